//! The exact bytes that a save writes today. Unlike a frozen fixture, the snapshot follows the format.

use std::path::Path;
use std::{env, fs};

use super::samples::{EVERY_FIELD, load};
use crate::format::{read, write};

const SNAPSHOT: &str = "tests/snapshots/every-field.ron";
const HOW_TO_UPDATE: &str = "`SHOAL_UPDATE_SNAPSHOTS=1 cargo test snapshot` rewrites it.";

fn written_today() -> String {
    let heading = format!("// What Shoal writes today from tests/fixtures/v1/every-field.ron.\n// {HOW_TO_UPDATE}");
    write(&load(EVERY_FIELD).unwrap(), &heading)
}

#[test]
fn a_save_writes_the_snapshot() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(SNAPSHOT);
    let written = written_today();
    if env::var("SHOAL_UPDATE_SNAPSHOTS").is_ok_and(|value| value == "1") {
        fs::write(&path, &written).unwrap();
    }
    let snapshot = fs::read_to_string(&path).unwrap_or_default();
    let advice = format!("A save differs from {SNAPSHOT}. If that is meant, {HOW_TO_UPDATE}");
    // Line by line first, for a failure that can be read.
    for (written_line, snapshot_line) in written.lines().zip(snapshot.lines()) {
        assert_eq!(written_line, snapshot_line, "{advice}");
    }
    assert_eq!(written, snapshot, "{advice}");
}

#[test]
fn a_saved_file_is_saved_again_to_the_same_bytes() {
    let written = written_today();
    let (scene, comments) = read("snapshot", written.as_bytes()).unwrap();
    assert_eq!(write(&scene, &comments.leading), written);
}
