//! Folders stay small, and a mod.rs is only its folder's table of contents.

use std::path::Path;

use syn::Item;

use super::source::{assert_none, entries, folders, made_up_tree, name_of, package_root, parse, rust_files, shown};

const MAX_ENTRIES: usize = 12;

fn holds_code(file: &Path) -> bool {
    parse(file).items.iter().any(|item| match item {
        Item::Mod(module) => module.content.is_some(),
        Item::Use(_) => false,
        _ => true,
    })
}

fn entries_but_tests(folder: &Path) -> usize {
    entries(folder).iter().filter(|entry| !matches!(name_of(entry), "tests" | "tests.rs")).count()
}

#[test]
fn a_mod_rs_holds_only_mod_and_use_items() {
    let mut violations = Vec::new();
    for file in rust_files(&package_root().join("src")) {
        if name_of(&file) == "mod.rs" && holds_code(&file) {
            violations.push(format!("{} holds more", shown(&file)));
        }
    }
    assert_none("A mod.rs must hold only `mod` and `use` items", violations);
}

#[test]
fn no_folder_holds_more_than_a_dozen_entries() {
    let mut violations = Vec::new();
    // src/ itself is the list of rooms, which the import table holds.
    let rooms = entries(&package_root().join("src")).into_iter().filter(|entry| entry.is_dir());
    for folder in rooms.flat_map(|room| folders(&room)) {
        let count = entries_but_tests(&folder);
        if count > MAX_ENTRIES {
            violations.push(format!("{} holds {count}", shown(&folder)));
        }
    }
    assert_none(&format!("A folder must hold at most {MAX_ENTRIES} entries beside its tests"), violations);
}

#[test]
fn code_is_told_from_a_table_of_contents() {
    let folder = made_up_tree(&[
        ("contents.rs", "//! A room.\n#[cfg(test)] mod tests; mod a; pub use a::A;"),
        ("constant.rs", "mod a; const LIMIT: u32 = 1;"),
        ("inline.rs", "mod a { fn hidden() {} }"),
    ]);
    assert!(!holds_code(&folder.path().join("contents.rs")));
    assert!(holds_code(&folder.path().join("constant.rs")));
    assert!(holds_code(&folder.path().join("inline.rs")));
}

#[test]
fn tests_are_not_counted_as_entries() {
    let folder = made_up_tree(&[("a.rs", ""), ("b/c.rs", ""), ("b/d.rs", ""), ("tests.rs", ""), ("tests/e.rs", "")]);
    assert_eq!(entries_but_tests(folder.path()), 2);
}
