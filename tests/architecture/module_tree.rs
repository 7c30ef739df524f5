//! A crate's modules, found by following `mod` items from its lib.rs. Those of every platform are there; tests are not.

use std::path::{Path, PathBuf};

use syn::{Expr, Item, ItemMod, Lit, Meta};

use super::mentions::Mentions;
use super::source::{arguments_of, is_test_only, parse};

/// A place in [`ModuleTree::modules`].
pub type ModuleId = usize;
pub const ROOT: ModuleId = 0;

pub struct ModuleTree {
    /// The folder that holds lib.rs.
    source_folder: PathBuf,
    pub modules: Vec<Module>,
}

pub struct Module {
    /// Not unique among its siblings: each platform may have its own module of a name.
    pub name: String,
    pub parent: Option<ModuleId>,
    pub children: Vec<ModuleId>,
    /// From the source folder, with `/` between the parts. An inline module has its parent's.
    pub file: String,
    pub mentions: Mentions,
}

/// Where a module is written, and where the files of its children are looked for.
struct Location {
    file: PathBuf,
    child_folder: PathBuf,
}

impl Location {
    /// A lib.rs, a mod.rs or a file named by `#[path]`, whose children lie beside it.
    fn heading_its_folder(file: PathBuf) -> Self {
        Self { child_folder: file.parent().unwrap().to_owned(), file }
    }
}

impl ModuleTree {
    pub fn read(source_folder: &Path) -> Self {
        let mut tree = Self { source_folder: source_folder.to_owned(), modules: Vec::new() };
        let location = Location::heading_its_folder(source_folder.join("lib.rs"));
        tree.add("crate", None, &location, &parse(&location.file).items);
        tree
    }

    pub fn ids(&self) -> impl Iterator<Item = ModuleId> {
        0..self.modules.len()
    }

    /// Whether `inner` is `outer` or lies below it.
    pub fn is_within(&self, inner: ModuleId, outer: ModuleId) -> bool {
        inner == outer || self.modules[inner].parent.is_some_and(|parent| self.is_within(parent, outer))
    }

    fn add(&mut self, name: &str, parent: Option<ModuleId>, location: &Location, items: &[Item]) {
        let id = self.modules.len();
        let from_source_folder = location.file.strip_prefix(&self.source_folder).unwrap();
        let file = from_source_folder.to_str().unwrap().replace('\\', "/");
        self.modules.push(Module {
            name: name.into(),
            parent,
            children: Vec::new(),
            file,
            mentions: Mentions::of(items),
        });
        if let Some(parent) = parent {
            self.modules[parent].children.push(id);
        }
        for item in items {
            if let Item::Mod(child) = item
                && !is_test_only(&child.attrs)
            {
                self.add_child(id, location, child);
            }
        }
    }

    fn add_child(&mut self, parent: ModuleId, parent_location: &Location, child: &ItemMod) {
        let name = child.ident.to_string();
        if let Some((_, items)) = &child.content {
            let child_folder = parent_location.child_folder.join(&name);
            self.add(&name, Some(parent), &Location { file: parent_location.file.clone(), child_folder }, items);
            return;
        }
        for location in locations_of(child, parent_location) {
            self.add(&name, Some(parent), &location, &parse(&location.file).items);
        }
    }
}

/// The files that `mod name;` may stand for.
fn locations_of(child: &ItemMod, parent: &Location) -> Vec<Location> {
    let named_paths: Vec<String> = child.attrs.iter().flat_map(|attribute| paths_named_by(&attribute.meta)).collect();
    if !named_paths.is_empty() {
        let beside_parent = |path: &String| Location::heading_its_folder(parent.file.with_file_name(path));
        return named_paths.iter().map(beside_parent).collect();
    }
    let child_folder = parent.child_folder.join(child.ident.to_string());
    let plain_file = child_folder.with_extension("rs");
    let file = if plain_file.exists() { plain_file } else { child_folder.join("mod.rs") };
    vec![Location { file, child_folder }]
}

/// The value of `path = ".."`, also from within a `cfg_attr`.
fn paths_named_by(meta: &Meta) -> Vec<String> {
    if let Meta::NameValue(pair) = meta
        && pair.path.is_ident("path")
        && let Expr::Lit(value) = &pair.value
        && let Lit::Str(text) = &value.lit
    {
        return vec![text.value()];
    }
    arguments_of(meta, "cfg_attr").iter().flat_map(paths_named_by).collect()
}
