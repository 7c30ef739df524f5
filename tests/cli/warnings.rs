//! What is allowed but surely not meant is said on standard error, and the command goes on.

use crate::support::*;

const OVERLISTED: &str = r#"(version: 2, fish_types: [(name: "Probe", count: 2, spawn: Listed([(), (), ()]))],
    evolution: (species: 2, fish_per_species: 1, generation_time: 0.1))"#;

#[test]
fn every_command_warns_once_about_its_scene() {
    let folder = Folder::with(OVERLISTED);
    for command in [
        "check scene.ron",
        "run scene.ron --steps 1",
        "sweep scene.ron --steps 1 --vary Probe.noise=1:3:1 --out -",
        "evolve scene.ron --generations 1 --out out",
    ] {
        let remarks = folder.remarks(command);
        assert_starts_with(&remarks, "warning: scene.ron: Probe lists 3 fish, but its count is 2");
        assert_eq!(remarks.matches("warning").count(), 1, "{command}");
    }
}

#[test]
fn the_scene_is_judged_as_the_flags_leave_it() {
    let folder = Folder::with(OVERLISTED);
    let mended = "scene.ron --steps 1 --set Probe.count=3";
    assert_eq!(folder.remarks(&format!("run {mended}")), "");
    // Only the first value is too slow: 1e-7 u in a step.
    let sweep = format!("sweep {mended} --set Probe.count=4 --vary Probe.speed=0.000001:3:1 --out -");
    assert_contains(&folder.remarks(&sweep), "Probe moves 0.0000001 u in a step");
}

#[test]
fn an_extension_that_is_not_written_is_named() {
    let folder = Folder::with(FIXTURE);
    for (command, file) in [
        ("run scene.ron --trajectory", "t.glb"),
        ("run scene.ron --metrics", "m.xyz"),
        ("sweep scene.ron --vary shark.speed=1:2:1 --out", "s.xlsx"),
    ] {
        assert_starts_with(
            &folder.remarks(&format!("{command} {file} --steps 1")),
            &format!("warning: {file} gets CSV"),
        );
        assert_contains(&folder.read(file), ",type,");
    }
    assert_eq!(folder.remarks("run scene.ron --steps 1 --trajectory t.XYZ --metrics speed-0.5"), "");
}

#[test]
fn flags_that_leave_next_to_nothing_to_write_are_named() {
    let folder = Folder::with(FIXTURE);
    assert_contains(&folder.remarks("run scene.ron --steps 5 --every 6 --metrics -"), "one frame is recorded");
    assert_eq!(folder.remarks("run scene.ron --steps 5 --every 5 --metrics -"), "");
    let sweep = "sweep scene.ron --steps 1 --vary shark.speed=1:2:1 --out - --shard";
    assert_contains(&folder.remarks(&format!("{sweep} 3/3")), "this shard is empty");
    assert_eq!(folder.remarks(&format!("{sweep} 2/3")), "");
}

#[test]
fn a_key_that_can_do_nothing_is_named() {
    let folder =
        Folder::with(r#"(version: 2, fish_types: [(name: "A", count: 2, model: BurstCoast())], objects: [Shark()])"#);
    assert_contains(&folder.remarks("run scene.ron --steps 1 --set A.surge=0.5"), "`A.surge` does nothing");
    let sweep = "sweep scene.ron --steps 1 --out - --vary";
    assert_contains(&folder.remarks(&format!("{sweep} A.speed=1,2")), "`A.speed` does nothing");
    assert_eq!(folder.remarks(&format!("{sweep} shark.target=Nearest,Center")), "");
    assert_eq!(folder.remarks(&format!("{sweep} shark.eats=false,true --set shark.confusion_radius=2")), "");
}
