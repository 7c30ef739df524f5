//! `shoal compare`, and the plots of `shoal measure`.

use std::collections::BTreeSet;

use crate::support::*;

const SCHOOL: &str =
    "(version: 2, name: \"<b> & co\", world: (dimensions: Two), fish_types: [(count: 50, surge: 0.3)])";

/// A folder with a scene, and a run of it as fish.csv.
pub fn recorded(scene: &str, steps: u32) -> Folder {
    let folder = Folder::with(scene);
    folder.succeed(&format!("run scene.ron --steps {steps} --warmup 200 --seed 8 --trajectory fish.csv"));
    folder
}

#[test]
fn a_comparison_gives_its_distances_a_sheet_and_a_table() {
    let folder = recorded(SCHOOL, 600);
    let results = json(&folder.succeed("compare scene.ron fish.csv --set Fish.speed=6 --out f.svg --out t.csv --json"));
    assert_eq!(results["warnings"], serde_json::json!([]));
    assert!(results["distances"]["speed"].as_f64().unwrap() > 0.8, "{results}");

    let svg = folder.read("f.svg");
    let sheet = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> = sheet.descendants().filter_map(|node| node.text()).collect();
    for expected in ["fish beside <b> & co", "Recording", "Simulation", "Chance", "Leader", "Polarization"] {
        assert!(texts.iter().any(|text| text.contains(expected)), "no {expected} in {texts:?}");
    }
    let table = folder.read("t.csv");
    let plots: BTreeSet<&str> = table.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    for expected in ["distance", "following", "neighbors", "order", "speed", "speeding-map", "turning-map", "wall"] {
        assert!(plots.contains(expected), "no {expected} in {plots:?}");
    }
}

#[test]
fn a_run_and_a_recording_are_each_plotted_alone_too() {
    let folder = recorded(SCHOOL, 50);
    let sources = |arguments: &str| -> BTreeSet<String> {
        folder.succeed(arguments).lines().skip(1).map(|row| row.split(',').nth(1).unwrap().to_owned()).collect()
    };
    assert_eq!(sources("compare scene.ron --set Fish.count=900 --plot speed --out -"), ["simulation".into()].into());
    assert_eq!(sources("measure fish.csv --plot speed --out -"), ["recording".into()].into());
}

#[test]
fn no_plot_replaces_an_input_and_a_refusal_writes_nothing() {
    let folder = recorded(SCHOOL, 20);
    folder.write("frames.csv", "frame,id,x,y\n0,1,0,0\n1,1,1,1\n");
    let refusals = [
        ("compare scene.ron fish.csv --out fish.csv", "a file of the recording"),
        ("compare scene.ron fish.csv --out scene.ron", "already the scene"),
        ("compare scene.ron frames.csv --out f.svg", "--fps"),
        ("compare scene.ron fish.csv --out f.svg --plot sped", "write one of"),
        ("compare scene.ron", "name a recording"),
        ("measure fish.csv --out t.csv --metrics t.csv", "the same file"),
    ];
    for (arguments, cause) in refusals {
        assert_fails(&folder.run(arguments), BAD_USAGE, cause);
        assert_eq!(folder.list("."), ["fish.csv", "frames.csv", "scene.ron"], "{arguments}");
    }
}
