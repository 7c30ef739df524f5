//! No files import each other in a circle.
//!
//! A file depends on the one that defines what it names, however many re-exports lie between. Where a type's `impl`
//! blocks are spread over files, a call on `self` or `Self` counts too. Calls on other values would need type inference.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

use super::mentions::ImplBlock;
use super::module_tree::ModuleTree;
use super::resolve::{Target, resolve};
use super::source::{assert_none, made_up_tree, package_root};

/// For each file, the other files that it depends on, each with a name that it takes from there.
#[derive(Default)]
struct Dependencies<'a>(BTreeMap<&'a str, BTreeMap<&'a str, String>>);

/// An `impl` block, and what tells its type from others of the same name.
struct PlacedImpl<'a> {
    file: &'a str,
    block: &'a ImplBlock,
    type_home: Vec<Target>,
}

impl<'a> Dependencies<'a> {
    fn of(tree: &'a ModuleTree) -> Self {
        let mut dependencies = Self::default();
        dependencies.add_paths(tree);
        dependencies.add_own_calls(tree);
        dependencies
    }

    fn add(&mut self, user: &'a str, definer: &'a str, name: String) {
        if user != definer {
            self.0.entry(user).or_default().entry(definer).or_insert(name);
        }
    }

    fn add_paths(&mut self, tree: &'a ModuleTree) {
        for (id, module) in tree.ids().zip(&tree.modules) {
            for path in &module.mentions.paths {
                for target in resolve(tree, id, path) {
                    if let Target::ItemIn(definer) = target {
                        self.add(&module.file, &tree.modules[definer].file, path.last().unwrap().clone());
                    }
                }
            }
        }
    }

    fn add_own_calls(&mut self, tree: &'a ModuleTree) {
        let mut impls = Vec::new();
        for (id, module) in tree.ids().zip(&tree.modules) {
            for block in &module.mentions.impl_blocks {
                impls.push(PlacedImpl { file: &module.file, block, type_home: resolve(tree, id, &block.self_type) });
            }
        }
        for caller in &impls {
            for callee in &impls {
                let is_same_type = caller.type_home == callee.type_home
                    && caller.block.self_type.last() == callee.block.self_type.last();
                if is_same_type && let Some(name) = caller.block.own_calls.intersection(&callee.block.methods).next() {
                    self.add(caller.file, callee.file, format!("{name}()"));
                }
            }
        }
    }

    fn of_file(&self, file: &str) -> impl Iterator<Item = &'a str> {
        self.0.get(file).into_iter().flat_map(|definers| definers.keys().copied())
    }

    /// The files on the shortest way from `start` back to itself, if there is one.
    fn shortest_circle_through(&self, start: &'a str) -> Option<Vec<&'a str>> {
        let mut seen = BTreeSet::new();
        let mut ways = VecDeque::from([vec![start]]);
        while let Some(way) = ways.pop_front() {
            for next in self.of_file(way.last().unwrap()) {
                if next == start {
                    return Some(way);
                }
                if seen.insert(next) {
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    }

    /// "a.rs -[B]-> b.rs -[A]-> a.rs", from the file that is first in the alphabet.
    fn describe(&self, mut circle: Vec<&'a str>) -> String {
        let first = (0..circle.len()).min_by_key(|&index| circle[index]).unwrap();
        circle.rotate_left(first);
        circle.push(circle[0]);
        let mut text = circle[0].to_owned();
        for pair in circle.windows(2) {
            let name = &self.0[pair[0]][pair[1]];
            text += &format!(" -[{name}]-> {}", pair[1]);
        }
        text
    }
}

/// The shortest circle through each file that is in any.
fn circles_in(source_folder: &Path) -> Vec<String> {
    let tree = ModuleTree::read(source_folder);
    let dependencies = Dependencies::of(&tree);
    let circles = dependencies.0.keys().filter_map(|file| dependencies.shortest_circle_through(file));
    let distinct: BTreeSet<String> = circles.map(|circle| dependencies.describe(circle)).collect();
    distinct.into_iter().collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none("Files must not import each other in a circle", circles_in(&package_root().join("src")));
}

/// A name that is lost on the way would hide a circle. As a mod.rs defines nothing, that is where it would be left.
#[test]
fn every_import_is_followed_to_its_end() {
    let tree = ModuleTree::read(&package_root().join("src"));
    let mut lost = Vec::new();
    for (user, definers) in Dependencies::of(&tree).0 {
        for (definer, name) in definers {
            if definer.ends_with("/mod.rs") {
                lost.push(format!("{user} takes {name} from {definer}"));
            }
        }
    }
    assert_none("Every name must be traced to the file that defines it", lost);
}

fn circles_among(files: &[(&str, &str)]) -> Vec<String> {
    circles_in(made_up_tree(files).path())
}

#[test]
fn a_direct_circle_is_found() {
    let circles = circles_among(&[
        ("lib.rs", "mod a; mod b; mod c;"),
        ("a.rs", "use super::b::B; pub struct A(B);"),
        ("b.rs", "pub struct B; fn make() -> crate::a::A { todo!() }"),
        ("c.rs", "use crate::{a::A, b::B};"),
    ]);
    assert_eq!(circles, ["a.rs -[B]-> b.rs -[A]-> a.rs"]);
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let circles = circles_among(&[
        ("lib.rs", "mod a; mod room;"),
        ("a.rs", "use crate::room::Renamed; pub struct A;"),
        ("room/mod.rs", "mod b; mod c; pub use b::B as Renamed; pub use c::c;"),
        ("room/b.rs", "pub struct B; fn call() { super::c() }"),
        ("room/c.rs", "use crate::a::{self}; pub fn c() { println!(\"{:?}\", a::A); }"),
    ]);
    assert_eq!(circles, ["a.rs -[Renamed]-> room/b.rs -[c]-> room/c.rs -[A]-> a.rs"]);
}

#[test]
fn a_circle_through_a_glob_and_one_platforms_module_is_found() {
    let host = r#"
        #[cfg_attr(unix, path = "desktop/mod.rs")]
        #[cfg_attr(not(unix), path = "web/mod.rs")]
        mod host;
        pub use host::*;
    "#;
    let circles = circles_among(&[
        ("lib.rs", "mod a; mod platform;"),
        ("a.rs", "use crate::platform::Store; pub struct A;"),
        ("platform/mod.rs", host),
        ("platform/desktop/mod.rs", "mod store; pub use store::Store;"),
        ("platform/desktop/store.rs", "pub struct Store;"),
        ("platform/web/mod.rs", "mod store; pub use self::store::*;"),
        ("platform/web/store.rs", "settings! { pub struct Store(crate::a::A); }"),
    ]);
    assert_eq!(circles, ["a.rs -[Store]-> platform/web/store.rs -[A]-> a.rs"]);
}

#[test]
fn a_circle_through_impl_blocks_is_found() {
    let circles = circles_among(&[
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "pub struct A; impl A { fn step(&self) { self.help(); } }"),
        ("b.rs", "use super::a::A; impl A { pub fn help(&self) {} }"),
    ]);
    assert_eq!(circles, ["a.rs -[help()]-> b.rs -[A]-> a.rs"]);
}

#[test]
fn tests_and_shared_re_exports_make_no_circle() {
    let circles = circles_among(&[
        ("lib.rs", "mod room;"),
        ("room/mod.rs", "mod a; mod b; #[cfg(test)] mod tests; pub use a::*; pub use b::*;"),
        ("room/a.rs", "use crate::room::B; pub struct A(B);"),
        ("room/b.rs", "pub struct B; #[cfg(all(test, unix))] mod tests { use crate::room::A; }"),
    ]);
    assert_eq!(circles, Vec::<String>::new());
}
