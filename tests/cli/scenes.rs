//! Where a scene comes from, and how flags and the library change it.

use crate::support::*;

#[test]
fn the_library_and_the_command_line_agree() {
    let mut scene = shoal::Scene::from_ron(FIXTURE).unwrap();
    scene.set("shark.speed", 9.0).unwrap();
    assert!(scene.set("shark.speed", -1.0).is_err());
    let reread = shoal::Scene::from_ron(scene.to_ron()).unwrap();
    let mut simulation = shoal::Simulation::new(&reread);
    for _ in 0..20 {
        simulation.step();
    }
    let summary = Folder::with(FIXTURE).succeed("run scene.ron --steps 20 --set shark.speed=9");
    assert_contains(&summary, &format!("{:016x}", simulation.state_hash()));
}

#[test]
fn the_library_names_the_line_of_an_error() {
    let error = shoal::Scene::from_ron("(version: 1,\nx: 1)").unwrap_err();
    assert_eq!(error.line(), Some(2));
}

/// The state hash after a short run of a scene in which the sharks Bruce and Anchor have these speeds.
fn hash_with_sharks(bruce_speed: u32, anchor_speed: u32, flags: &str) -> String {
    let scene = format!(
        r#"Scene(
            version: 2,
            fish_types: [(name: "Sardine", count: 10)],
            objects: [
                Shark(name: "Anchor", position: (-20, 0, 10), speed: {anchor_speed}),
                Shark(name: "Bruce", position: (20, 0, 10), speed: {bruce_speed}),
            ],
        )"#
    );
    let summary = json(&Folder::with(&scene).succeed(&format!("run scene.ron --steps 10 --json {flags}")));
    summary["state_hash"].as_str().unwrap().to_owned()
}

#[test]
fn a_key_changes_one_shark_by_its_name_or_every_shark() {
    let as_written = hash_with_sharks(3, 5, "");
    let fast_bruce = hash_with_sharks(9, 5, "");
    let both_fast = hash_with_sharks(9, 9, "");
    assert_ne!(fast_bruce, as_written, "the hash must show Bruce's speed");
    assert_ne!(both_fast, fast_bruce, "the hash must show Anchor's speed");

    assert_eq!(hash_with_sharks(3, 5, "--set Bruce.speed=9"), fast_bruce);
    assert_eq!(hash_with_sharks(3, 5, "--set shark.speed=9"), both_fast);
}

#[test]
fn every_command_reads_a_scene_from_standard_input() {
    let folder = Folder::with(FIXTURE);
    for command in [
        "run SCENE --steps 3 --trajectory -",
        "sweep SCENE --vary shark.speed=1:2:1 --steps 3 --out -",
        "evolve SCENE --generations 1 --out evolved --json",
    ] {
        let from_file = folder.succeed(&command.replace("SCENE", "scene.ron"));
        let from_input = folder.run_with_input(&command.replace("SCENE", "-"), FIXTURE);
        assert!(from_input.status.success(), "{command}");
        assert_eq!(String::from_utf8_lossy(&from_input.stdout), from_file, "{command}");
    }
    let checked = folder.run_with_input("check scene.ron -", FIXTURE);
    assert_contains(&String::from_utf8_lossy(&checked.stdout), "\nstandard input: ok (fish: 43,");
}

#[test]
fn an_error_in_standard_input_has_its_line() {
    let folder = Folder::with(FIXTURE);
    assert_fails(&folder.run_with_input("check -", "(version: 2,\nx: 1)"), WORK_FAILED, "standard input:2:1:");
    assert_fails(&folder.run_with_input("run - --steps 1", ""), WORK_FAILED, "there is no scene here");
    assert_fails(&folder.run("-"), BAD_USAGE, "the editor opens a file");
}
