//! The import table of docs/architecture.md, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first name after each `prefix` in `code`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()],
    })
}

#[test]
fn modules_import_only_what_the_table_allows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    for folder in
        fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let row = page
            .lines()
            .find(|line| line.starts_with(&format!("| `{module}/` |")))
            .unwrap_or_else(|| panic!("{module} is not in the table"));
        let allowed: Vec<&str> = row.split('|').nth(3).unwrap().split(',').map(str::trim).chain([module]).collect();
        for path in
            sources(&folder).iter().filter(|path| !path.strip_prefix(root).unwrap().to_str().unwrap().contains("tests"))
        {
            let code = fs::read_to_string(path).unwrap();
            for import in names_after(&code, "crate::") {
                assert!(allowed.contains(&import), "{} imports {import}", path.display());
            }
            for (library, homes) in
                [("egui::", &["ui", "render"][..]), ("three_d::", &["render"]), ("rfd::", &["platform"])]
            {
                assert!(!code.contains(library) || homes.contains(&module), "{} names {library}", path.display());
            }
        }
    }
}
