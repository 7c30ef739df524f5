//! `shoal fit`.

use super::compare::recorded;
use crate::support::*;

const TETRAS: &str = "(version: 2, world: (dimensions: Two, solid_bodies: false), fish_types: [(count: 20, length: 3, model: BurstCoast())])";
const FIT: &str = "fit fish.csv --scene scene.ron --free kick_speed --effort 0.01";

#[test]
fn a_fit_saves_an_ordinary_scene_and_keeps_the_one_before() {
    let folder = recorded(TETRAS, 300);
    folder.write("fitted.ron", TETRAS);
    let report = json(&folder.succeed(&format!("{FIT} --out fitted.ron --json")));
    assert_eq!(report["model"], "Burst & coast");
    let value = report["parameters"]["Fish.kick_speed"]["value"].as_f64().unwrap();
    assert_contains(&folder.read("fitted.ron"), &format!("kick_speed: {value:?},"));
    assert_eq!(folder.remarks("check fitted.ron"), "");
    assert_eq!(folder.read("fitted.previous.ron"), TETRAS);
    assert_eq!(folder.list("."), ["fish.csv", "fitted.previous.ron", "fitted.ron", "scene.ron"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_stopped_fit_resumes_to_the_scene_of_an_unbroken_one() {
    let folder = recorded(TETRAS, 300);
    folder.succeed(&format!("{FIT} --out whole.ron --threads 2"));

    // A longer search begins with the same runs.
    let endless = folder.start("fit fish.csv --scene scene.ron --free kick_speed --effort 20 --out parts.ron");
    wait_until("there is a checkpoint", || folder.path("parts.ron.checkpoint.json").exists());
    endless.signal("TERM");
    assert_fails(&endless.end(), WORK_FAILED, "--resume");
    assert!(!folder.path("parts.ron").exists());

    assert_fails(
        &folder.run(&format!("{FIT} --out parts.ron --resume --smooth 0.4")),
        WORK_FAILED,
        "another recording",
    );
    folder.succeed(&format!("{FIT} --out parts.ron --resume --threads 1"));
    assert_eq!(folder.read("parts.ron"), folder.read("whole.ron"));
}

#[test]
fn a_fit_that_cannot_be_saved_is_refused_before_it_starts() {
    let folder = recorded(TETRAS, 300);
    let refusals = [
        ("--out fish.csv", BAD_USAGE, "a file of the recording"),
        ("--out scene.ron", BAD_USAGE, "already the scene"),
        ("--out nowhere/fitted.ron", WORK_FAILED, "cannot write"),
        ("--out fitted.ron --model fishy", BAD_USAGE, "couzin, boids"),
        ("--out fitted.ron --free kick_sped", WORK_FAILED, "did you mean"),
    ];
    for (arguments, status, cause) in refusals {
        assert_fails(&folder.run(&format!("fit fish.csv --scene scene.ron --effort 20 {arguments}")), status, cause);
        assert_eq!(folder.list("."), ["fish.csv", "scene.ron"], "{arguments}");
    }
}
