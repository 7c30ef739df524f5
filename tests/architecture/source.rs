//! Finding and parsing source files, and telling test code from the rest.

use std::fs;
use std::path::{Path, PathBuf};

use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Token};

pub fn package_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// `path` as a message should show it: from the package's root.
pub fn shown(path: &Path) -> String {
    path.strip_prefix(package_root()).unwrap_or(path).display().to_string()
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// What is directly in `folder`, in order, without hidden files and build output.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !name_of(path).starts_with('.') && name_of(path) != "target");
    paths.sort();
    paths
}

/// `folder` and every folder below it.
pub fn folders(folder: &Path) -> Vec<PathBuf> {
    let mut all = vec![folder.to_owned()];
    for entry in entries(folder) {
        if entry.is_dir() {
            all.extend(folders(&entry));
        }
    }
    all
}

/// Every Rust file in or below `folder`.
pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let all_entries = folders(folder).into_iter().flat_map(|folder| entries(&folder));
    all_entries.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

pub fn parse(file: &Path) -> syn::File {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", shown(file)));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", shown(file)))
}

/// What is between the parentheses of `name(..)`; nothing if `meta` is something else.
pub fn arguments_of(meta: &Meta, name: &str) -> Vec<Meta> {
    match meta {
        Meta::List(list) if list.path.is_ident(name) => {
            list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap().into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether what has these attributes is compiled only for tests.
pub fn is_test_only(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().flat_map(|attribute| arguments_of(&attribute.meta, "cfg"));
    conditions.any(|condition| requires_test(&condition))
}

fn requires_test(condition: &Meta) -> bool {
    condition.path().is_ident("test") || arguments_of(condition, "all").iter().any(requires_test)
}

/// Fails with every violation, one to a line.
#[track_caller]
pub fn assert_none(rule: &str, violations: impl IntoIterator<Item = String>) {
    let violations: Vec<String> = violations.into_iter().collect();
    assert!(violations.is_empty(), "{rule}, but:\n{}", violations.join("\n"));
}

/// A source folder with these names and texts, for showing that a rule can fail.
pub fn made_up_tree(files: &[(&str, &str)]) -> tempfile::TempDir {
    let tree = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = tree.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    tree
}
