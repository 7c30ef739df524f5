//! A command that is refused, or cannot start, leaves every file as it was.

use std::fs;

use crate::support::*;

const OLD: &str = "old results\n";

#[test]
fn one_export_that_cannot_be_opened_spares_the_other() {
    let folder = Folder::with(FIXTURE);
    folder.write("old.csv", OLD);
    for flags in [
        "--trajectory old.csv --metrics nowhere/m.csv",
        "--trajectory nowhere/t.csv --metrics old.csv",
        "--trajectory old.csv --metrics . --overwrite",
        "--trajectory new.csv --metrics nowhere/m.csv",
    ] {
        assert_fails(&folder.run(&format!("run scene.ron --steps 1 {flags}")), WORK_FAILED, "cannot write");
    }
    assert_eq!(folder.read("old.csv"), OLD);
    assert_eq!(folder.list("."), ["old.csv", "scene.ron"]);
}

#[test]
fn no_export_replaces_any_scene() {
    let folder = Folder::with(FIXTURE);
    let scenes =
        [("other.ron", FIXTURE), ("scene.txt", FIXTURE), ("broken.ron", "Scen(version 2"), ("history.csv", FIXTURE)];
    for (name, text) in scenes {
        folder.write(name, text);
        for command in
            ["run scene.ron --trajectory", "run scene.ron --metrics", "sweep scene.ron --vary shark.speed=1:2:1 --out"]
        {
            assert_fails(&folder.run(&format!("{command} {name} --steps 1 --overwrite")), BAD_USAGE, "is a scene file");
        }
    }
    assert_fails(&folder.run("evolve scene.ron --generations 1 --out ."), BAD_USAGE, "is a scene file");
    for (name, text) in scenes {
        assert_eq!(folder.read(name), text);
    }
}

#[track_caller]
fn assert_taken_for_one(folder: &Folder, first: &str, second: &str) {
    let before = folder.list(".");
    let output = folder.run(&format!("run scene.ron --steps 1 --trajectory {first} --metrics {second}"));
    assert_fails(&output, BAD_USAGE, "are the same file");
    assert_eq!(folder.list("."), before);
}

#[test]
fn two_exports_share_no_file_through_a_detour_or_a_hard_link() {
    let folder = Folder::with(FIXTURE);
    folder.write("old.csv", OLD);
    fs::create_dir(folder.path("below")).unwrap();
    fs::hard_link(folder.path("old.csv"), folder.path("linked.csv")).unwrap();
    assert_taken_for_one(&folder, "new.csv", "below/../new.csv");
    assert_taken_for_one(&folder, "old.csv", "linked.csv");
    assert_taken_for_one(&folder, "-", "-");
    assert_eq!(folder.read("old.csv"), OLD);

    fs::hard_link(folder.path("scene.ron"), folder.path("scene.csv")).unwrap();
    assert_fails(&folder.run("run scene.ron --steps 1 --metrics scene.csv"), BAD_USAGE, "already the scene");
}

#[cfg(unix)]
#[test]
fn two_outputs_share_no_file_through_a_symlink() {
    use std::os::unix::fs::symlink;

    let folder = Folder::with(FIXTURE);
    symlink("new.csv", folder.path("link.csv")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    assert_taken_for_one(&folder, "link.csv", "new.csv");
    assert_taken_for_one(&folder, "new.csv", "here/new.csv");
    assert_taken_for_one(&folder, "-", "/dev/stdout");

    symlink("checkpoint.json", folder.path("history.csv")).unwrap();
    assert_fails(&folder.run("evolve scene.ron --generations 1 --out ."), BAD_USAGE, "are the same file");
}

#[cfg(unix)]
#[test]
fn a_command_that_is_still_at_work_keeps_its_files() {
    for (command, file) in [
        ("run scene.ron --steps 1000000000 --every 1000000000 --metrics out.csv", "out.csv"),
        ("sweep scene.ron --steps 1000000000 --vary shark.speed=1:2:1 --out out.csv", "out.csv"),
        ("evolve scene.ron --generations 1000000 --out out", "out/history.csv"),
    ] {
        let folder = Folder::with(FIXTURE);
        let _first = folder.start(command);
        folder.wait_for_lines(file, 1);
        assert_fails(&folder.start(command).end(), WORK_FAILED, "another command is still writing");
        assert_eq!(folder.list(".").len(), 2, "{command}");
    }
}
