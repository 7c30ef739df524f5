//! `shoal measure`.

use std::fs;

use serde_json::{Value, json as value};

use crate::support::{
    BAD_USAGE, FIXTURE, FIXTURE_FISH, Folder, WORK_FAILED, assert_contains, assert_fails, assert_starts_with, json,
};

/// Two fish that swim side by side, 10 apart and 2 a frame. The second is lost in frames 13 and 14.
fn side_by_side() -> Folder {
    let mut text = "frame,id,x,y\n".to_owned();
    for frame in 10..20 {
        text += &format!("{frame},a,{},0\n", 2 * frame);
        if !(13..15).contains(&frame) {
            text += &format!("{frame},b,{},10\n", 2 * frame);
        }
    }
    with_tracks(&text)
}

fn with_tracks(text: &str) -> Folder {
    let folder = Folder::with(FIXTURE);
    folder.write("fish.csv", text);
    folder
}

fn results(folder: &Folder, arguments: &str) -> Value {
    json(&folder.succeed(&format!("measure {arguments} --json")))
}

#[test]
fn json_has_the_measures_in_the_given_units() {
    let results = results(&side_by_side(), "fish.csv --fps 30 --scale 0.5 --unit cm");
    let expected = value!({
        "frames": 10, "fish": 2, "median_speed": 30.0, "polarization": 1.0, "rotation": 0.0, "nearest_neighbor": 5.0,
        "frames_per_second": 30.0, "unit": "cm",
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&results[key], value, "{key}");
    }
    assert!((results["missing"].as_f64().unwrap() - 0.1).abs() < 1e-9);
}

#[test]
fn the_report_starts_with_the_quality() {
    let report = side_by_side().succeed("measure fish.csv --fps 30 --unit mm");
    assert_starts_with(&report, "Quality\n  Fish seen in a frame: least 1, median 2, most 2, of 2 ids.");
    assert_contains(&report, "Gaps: 1, the longest of 2 frames.");
    assert_contains(&report, "60 mm/s");
}

#[test]
fn an_unknown_rate_is_told_and_not_claimed() {
    let folder = side_by_side();
    assert_contains(&folder.remarks("measure fish.csv"), "--fps");
    assert_contains(&folder.succeed("measure fish.csv"), "2 u/frame");
    assert_eq!(results(&folder, "fish.csv")["frames_per_second"], Value::Null);
}

#[test]
fn filling_changes_the_measures_but_not_the_quality() {
    let results = results(&side_by_side(), "fish.csv --fps 10 --fill 0.2");
    assert_eq!(results["missing"], 0.0);
    assert_eq!(results["quality"]["gaps"], 1);
}

#[test]
fn a_jump_is_counted() {
    let rows: String = (0..100).map(|frame| format!("{},5\n", frame + if frame < 50 { 0 } else { 30 })).collect();
    let quality = &results(&with_tracks(&format!("x,y\n{rows}")), "fish.csv")["quality"];
    assert_eq!(quality["jumps"], 1);
    assert_eq!(quality["jump_length"], 4.0);
}

#[test]
fn ids_that_are_no_identities_are_told_of() {
    let swapping = with_tracks(&format!("x1,y1,x2,y2,x3,y3\n{}", "0,1,1,1,9,1\n9,1,0,1,1,1\n".repeat(5)));
    assert_contains(&swapping.remarks("measure fish.csv"), "exceed the spacing");
    let fragments = with_tracks("frame,id,x,y\n0,1,1,1\n1,1,2,1\n2,2,3,1\n3,3,4,1\n");
    assert_contains(&fragments.remarks("measure fish.csv"), "3 ids, but at most 1 fish");
    assert!(!side_by_side().remarks("measure fish.csv --fps 1").contains("warning"));
}

#[test]
fn metrics_have_a_row_for_each_of_the_files_frames() {
    let metrics = side_by_side().succeed("measure fish.csv --fps 2 --metrics -");
    let rows: Vec<&str> = metrics.lines().collect();
    assert_eq!(rows.len(), 11);
    assert_eq!(rows[0], "frame,t,seen,polarization,rotation,nearest_neighbor,median_speed");
    assert_eq!(rows[1..3], ["10,0,2,,,10,", "11,0.5,2,1,0,10,4"]);
    assert_eq!(rows[4], "13,1.5,1,,,,4");
}

#[test]
fn only_short_stretches_without_fish_get_rows() {
    let folder = with_tracks("frame,x,y\n0,1,1\n1,1,1\n3,1,1\n90000000,1,1\n");
    let metrics = folder.succeed("measure fish.csv --metrics -");
    let frames: Vec<&str> = metrics.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(frames, ["0", "1", "2", "3", "90000000"]);
    assert_fails(&folder.run("measure fish.csv --fill 1e9"), BAD_USAGE, "limit of 10000000 positions");
}

#[test]
fn metrics_replace_no_input_and_keep_what_they_replace() {
    let folder = side_by_side();
    let tracks = folder.read("fish.csv");
    assert_fails(&folder.run("measure . --metrics ./fish.csv"), BAD_USAGE, "is a file of the recording");
    assert_fails(&folder.run("measure fish.csv --metrics scene.ron"), BAD_USAGE, "scene file");
    assert_eq!(folder.read("fish.csv"), tracks);
    folder.write("out.csv", "earlier");
    folder.succeed("measure . --metrics out.csv");
    assert_eq!(folder.read("out.csv.previous"), "earlier");
    assert_eq!(results(&folder, ".")["fish"], 2);
}

#[test]
fn shoals_own_export_is_measured_without_its_shark() {
    let folder = Folder::with(FIXTURE);
    folder.succeed("run scene.ron --steps 20 --every 4 --trajectory run.csv");
    let results = results(&folder, "run.csv");
    assert_eq!(results["fish"], FIXTURE_FISH);
    assert_eq!(results["frames"], 6);
    assert_eq!(results["frames_per_second"], 5.0);
}

#[test]
fn a_session_of_idtrackerai_is_found_with_its_attributes() {
    let folder = Folder::with(FIXTURE);
    let inner = "session/trajectories/trajectories_csv";
    fs::create_dir_all(folder.path(inner)).unwrap();
    folder.write(&format!("{inner}/trajectories.csv"), "x1,y1\n1,2\n");
    folder.write(&format!("{inner}/areas.csv"), "mean,median,std\n1,2,3\n");
    folder.write(&format!("{inner}/attributes.json"), r#"{"frames_per_second": 28}"#);
    assert_eq!(results(&folder, "session")["frames_per_second"], 28.0);
    assert_eq!(results(&folder, &format!("{inner}/trajectories.csv"))["frames_per_second"], 28.0);
}

#[test]
fn a_refusal_names_the_flag_that_mends_it() {
    let folder = with_tracks("n,who,a,b\n0,p,1,2\n0,q,3,4\n");
    assert_fails(&folder.run("measure fish.csv"), WORK_FAILED, "--columns");
    assert_eq!(results(&folder, "fish.csv --columns frame=n,id=who,x=a,y=4")["fish"], 2);
}

#[test]
fn tracks_come_from_standard_input_too() {
    let output = side_by_side().run_with_input("measure - --json", "x,y\n1,2\n3,4\n");
    assert_eq!(json(&String::from_utf8(output.stdout).unwrap())["frames"], 2);
}

#[test]
fn bad_arguments_are_refused() {
    let folder = side_by_side();
    assert_fails(&folder.run("measure fish.csv --fps 0"), BAD_USAGE, "frame rate");
    assert_fails(&folder.run("measure fish.csv --scale nan"), BAD_USAGE, "scale");
    assert_fails(&folder.run("measure fish.csv --smooth -1"), BAD_USAGE, "0 or more");
    assert_fails(&folder.run("measure fish.csv --columns w=1"), BAD_USAGE, "the roles are");
    assert_fails(&folder.run("measure fish.csv --json --metrics -"), BAD_USAGE, "standard output");
    assert_fails(&folder.run("measure none.csv"), WORK_FAILED, "cannot read none.csv");
    fs::create_dir(folder.path("empty")).unwrap();
    assert_fails(&folder.run("measure empty"), WORK_FAILED, "holds no file of tracks");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = Folder::with(FIXTURE);
    fs::File::create(folder.path("huge.csv")).unwrap().set_len(513 << 20).unwrap();
    assert_fails(&folder.run("measure huge.csv"), WORK_FAILED, "limit of 512 MB");
}
