//! Several files at once.

use super::support::*;
use crate::tracks::{Calibration, TrackFile, is_track_file};

const TREX_HEADER: &str = "frame,X (cm),Y (cm),VX (cm/s),X#wcentroid (cm),Y#wcentroid (cm),midline_x,missing";

fn trex_files() -> Vec<TrackFile> {
    let first = format!("{TREX_HEADER}\n5,inf,inf,0,10.5,20,1,0\n6,inf,inf,0,11.5,21,1,0\n7,inf,inf,0,12,23.5,1,0\n");
    let second = format!("{TREX_HEADER}\n5,1,1,0,30,40.25,1,0\n6,inf,inf,inf,inf,inf,inf,1\n7,1,1,0,32,41,1,0\n");
    vec![file("tank_fish10.csv", second), file("tank_fish2.csv", first)]
}

#[test]
fn trex_has_a_file_for_each_fish() {
    let recording = recording(&read_with(&trex_files(), &choices("")));
    assert_eq!(seen_in(&recording), TWO_FISH);
    assert_eq!(recording.facts().name, "tank");
    assert_eq!(recording.facts().fish_names, ["fish2", "fish10"]);
}

#[test]
fn plain_files_may_start_at_different_frames() {
    let files = [file("a.txt", "3 1.5 2\n4 2.5 3\n"), file("b.txt", "4 7.5 8\n5 9.5 9\n")];
    let expected = [(0, 0, 1.5, 2.0), (1, 0, 2.5, 3.0), (1, 1, 7.5, 8.0), (2, 1, 9.5, 9.0)];
    assert_eq!(seen(&read_with(&files, &choices(""))), expected);
}

#[test]
fn other_files_are_left_out_by_name() {
    let mut files = trex_files();
    files.extend([file("notes.txt", "Fed at noon"), file("areas.csv", "1,2\n3,4\n"), file("all.h5", *b"\x89HDF\r\n")]);
    files.push(files[0].clone());
    let reading = read_with(&files, &choices(""));
    assert_eq!(seen(&reading), TWO_FISH);
    assert_eq!(reading.used_files(), [0, 1]);
    assert_says(reading.warnings(), "notes.txt, all.h5 and areas.csv");
}

#[test]
fn a_damaged_fish_is_not_left_out() {
    let mut files = trex_files();
    files.push(file("tank_fish3.csv", "frame,X#wcentroid (cm)\n5,1\n"));
    assert_all_refused(&files, "tank_fish3.csv: there is no y column");
}

#[test]
fn different_recordings_are_not_mixed() {
    assert_all_refused(&[file("one.csv", LONG), file("two.csv", LONG)], "give one of them");
    let fish = |name: &str, header: &str| file(name, format!("{header}\n0,1,2\n"));
    assert_all_refused(&[fish("a_fish0.csv", "frame,x,y"), fish("b_fish0.csv", "frame,x,y")], "different videos");
    assert_all_refused(&[fish("a.csv", "frame,x,y"), fish("b.csv", "time,x,y")], "do not both have frames");
    assert_all_refused(&[fish("a.csv", "frame,x_cm,y_cm"), fish("b.csv", "frame,x_mm,y_mm")], "different units");
}

#[test]
fn attributes_give_the_rate_and_the_body_length() {
    let attributes = file("attributes.json", r#"{"frames_per_second": 28, "body_length": 50.0, "accuracy": NaN}"#);
    let tracks = file("trajectories.csv", wide("time,x1,y1,x2,y2", |frame| format!("{:.3},", f64::from(frame) / 28.0)));
    let reading = read_with(&[attributes.clone(), tracks], &choices(""));
    assert_eq!(reading.own_rate(), Some(28.0));
    let scaled = reading.recording(&Calibration { scale: Some(0.5), ..Calibration::default() }).unwrap();
    assert_eq!(scaled.facts().body_length, Some(25.0));

    let thinned = file("trajectories.csv", wide("time,x1,y1,x2,y2", |frame| format!("{},", f64::from(frame) / 4.0)));
    assert_eq!(read_with(&[attributes.clone(), thinned], &choices("")).own_rate(), Some(4.0));
    assert_all_refused(&[attributes], "no file of tracks");
}

#[test]
fn track_files_are_known_by_their_names() {
    assert!(["A.CSV", "a.npz", "a.h5", "attributes_tidy.json"].into_iter().all(is_track_file));
    assert!(!["a.ron", "checkpoint.json", "csv"].into_iter().any(is_track_file));
}
