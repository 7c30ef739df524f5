//! Each folder of src/ imports only what the table in docs/architecture.md allows, and some libraries have homes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::module_tree::{ModuleId, ModuleTree, ROOT};
use super::resolve::{Target, resolve};
use super::source::{assert_none, entries, made_up_tree, name_of, package_root};

/// A library, and the only rooms that may name it.
struct Home {
    library: &'static str,
    rooms: &'static [&'static str],
}

const HOMES: [Home; 3] = [
    Home { library: "egui", rooms: &["ui", "render"] },
    Home { library: "three_d", rooms: &["render"] },
    Home { library: "rfd", rooms: &["platform"] },
];

/// For each room, the rooms that it may import.
type ImportTable = BTreeMap<String, Vec<String>>;

/// Reads the rows that look like ``| `sim/` | The engine | frame, scene, geometry |``.
fn read_table(page: &str) -> ImportTable {
    let mut table = ImportTable::new();
    for line in page.lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if let ["", folder, _job, imports, ""] = cells[..]
            && let Some(room) = folder.strip_prefix('`').and_then(|folder| folder.strip_suffix("/`"))
        {
            let allowed = imports.split(',').map(|name| name.trim().to_owned());
            table.insert(room.to_owned(), allowed.collect());
        }
    }
    table
}

fn documented_table() -> ImportTable {
    read_table(&fs::read_to_string(package_root().join("docs/architecture.md")).unwrap())
}

/// The folder of src/ that holds `file`; `None` for the files beside lib.rs.
fn room_of(file: &str) -> Option<&str> {
    let (room, _) = file.split_once('/')?;
    Some(room)
}

/// The rooms that a module's paths pass through or end in. A file beside lib.rs stands for itself.
fn rooms_used_by(tree: &ModuleTree, id: ModuleId) -> BTreeSet<&str> {
    let mut rooms = BTreeSet::new();
    for path in &tree.modules[id].mentions.paths {
        for length in 1..=path.len() {
            for target in resolve(tree, id, &path[..length]) {
                match target {
                    Target::Foreign | Target::Module(ROOT) => {}
                    Target::Module(used) | Target::ItemIn(used) => {
                        let file = &tree.modules[used].file;
                        rooms.insert(room_of(file).unwrap_or(file));
                    }
                }
            }
        }
    }
    rooms
}

fn forbidden_imports(tree: &ModuleTree, table: &ImportTable) -> BTreeSet<String> {
    let mut violations = BTreeSet::new();
    for (id, module) in tree.ids().zip(&tree.modules) {
        let Some(room) = room_of(&module.file) else { continue };
        let allowed = table.get(room).map_or(&[][..], Vec::as_slice);
        for used in rooms_used_by(tree, id) {
            if used != room && !allowed.iter().any(|name| name == used) {
                violations.insert(format!("{} imports {used}", module.file));
            }
        }
    }
    violations
}

fn libraries_away_from_home(tree: &ModuleTree) -> BTreeSet<String> {
    let mut violations = BTreeSet::new();
    for module in &tree.modules {
        let Some(room) = room_of(&module.file) else { continue };
        // All but a path's last name, since `eframe::egui::Ui` names egui too.
        let owners: Vec<&String> = module.mentions.paths.iter().flat_map(|path| &path[..path.len() - 1]).collect();
        for home in HOMES {
            let is_named = owners.iter().any(|owner| owner.ends_with(home.library));
            if is_named && !home.rooms.contains(&room) {
                violations.insert(format!("{} names {}", module.file, home.library));
            }
        }
    }
    violations
}

#[test]
fn the_table_has_a_row_for_each_room() {
    let source_entries = entries(&package_root().join("src"));
    let rooms: Vec<&str> = source_entries.iter().filter(|path| path.is_dir()).map(|path| name_of(path)).collect();
    let rows: Vec<String> = documented_table().into_keys().collect();
    assert_eq!(rows, rooms);
}

#[test]
fn rooms_import_only_what_the_table_allows() {
    let tree = ModuleTree::read(&package_root().join("src"));
    assert_none("A room must import only what its row allows", forbidden_imports(&tree, &documented_table()));
}

#[test]
fn libraries_stay_in_their_homes() {
    let tree = ModuleTree::read(&package_root().join("src"));
    assert_none("A library must be named only in its home", libraries_away_from_home(&tree));
}

#[test]
fn a_forbidden_import_and_a_stray_library_are_found() {
    let folder = made_up_tree(&[
        ("lib.rs", "mod scene; mod ui;"),
        ("scene/mod.rs", "mod world;"),
        ("scene/world.rs", "fn draw(ui: &mut eframe::egui::Ui) { super::super::ui::show(ui); }"),
        ("ui/mod.rs", "use crate::scene; pub fn show(ui: &mut egui::Ui) {}"),
    ]);
    let tree = ModuleTree::read(folder.path());
    let table = read_table("| `scene/` | The document | nothing |\n| `ui/` | The app | scene |");
    assert_eq!(Vec::from_iter(forbidden_imports(&tree, &table)), ["scene/world.rs imports ui"]);
    assert_eq!(Vec::from_iter(libraries_away_from_home(&tree)), ["scene/world.rs names egui"]);
}
