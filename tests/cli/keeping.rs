//! Running a command again works, and keeps what it replaces.

use crate::support::*;

/// Each writes out.csv.
const COMMANDS: [&str; 3] = [
    "run scene.ron --steps 2 --trajectory out.csv",
    "run scene.ron --steps 2 --metrics out.csv",
    "sweep scene.ron --steps 2 --vary shark.speed=1:2:1 --out out.csv",
];

#[test]
fn every_earlier_result_is_kept_and_named() {
    for command in COMMANDS {
        let folder = Folder::with(FIXTURE);
        assert_eq!(folder.remarks(command), "");
        let mut kept = Vec::new();
        for (seed, copy) in ["out.csv.previous", "out.csv.previous-2", "out.csv.previous-3"].into_iter().enumerate() {
            kept.push((copy, folder.read("out.csv")));
            let remarks = folder.remarks(&format!("{command} --seed {seed}"));
            assert_eq!(remarks, format!("note: the earlier out.csv is kept as {copy}\n"));
        }
        for (copy, text) in kept {
            assert_eq!(folder.read(copy), text, "{command}");
        }
    }
}

#[test]
fn the_same_result_is_kept_once_and_an_empty_file_not_at_all() {
    let folder = Folder::with(FIXTURE);
    folder.write("out.csv", "");
    for _ in 0..4 {
        folder.succeed(COMMANDS[0]);
    }
    assert_eq!(folder.list("."), ["out.csv", "out.csv.previous", "scene.ron"]);
}

#[test]
fn a_result_of_the_same_length_is_not_taken_for_the_same() {
    let folder = Folder::with(FIXTURE);
    let long_start = "0".repeat(100_000);
    for ending in ["a", "b"] {
        folder.write("out.csv", &format!("{long_start}{ending}"));
        folder.succeed(COMMANDS[0]);
    }
    assert!(folder.read("out.csv.previous").ends_with('a'));
    assert!(folder.read("out.csv.previous-2").ends_with('b'));
}

#[test]
fn overwrite_keeps_nothing_and_leaves_no_tail_of_a_longer_file() {
    for command in COMMANDS {
        let folder = Folder::with(FIXTURE);
        folder.write("out.csv", &"old results\n".repeat(10_000));
        assert_eq!(folder.remarks(&format!("{command} --overwrite")), "");
        assert_eq!(folder.read("out.csv"), folder.succeed(&command.replace("out.csv", "-")));
        assert_eq!(folder.list("."), ["out.csv", "scene.ron"]);
    }
}

#[test]
fn a_result_that_cannot_be_kept_is_not_replaced() {
    // Within the 255 bytes that a name may have, which the copy's is not.
    let name = "n".repeat(250);
    let folder = Folder::with(FIXTURE);
    folder.write(&name, "old results\n");
    assert_fails(&folder.run(&format!("run scene.ron --steps 1 --metrics {name}")), WORK_FAILED, "--overwrite");
    assert_eq!(folder.read(&name), "old results\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_result_stays_private() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(FIXTURE);
    folder.write("real.csv", "old results\n");
    fs::set_permissions(folder.path("real.csv"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("real.csv", folder.path("out.csv")).unwrap();
    folder.succeed(COMMANDS[0]);
    assert_starts_with(&folder.read("real.csv"), "frame,");
    assert_eq!(folder.read("real.csv.previous"), "old results\n");
    assert_eq!(fs::metadata(folder.path("real.csv.previous")).unwrap().permissions().mode() & 0o777, 0o600);
}
