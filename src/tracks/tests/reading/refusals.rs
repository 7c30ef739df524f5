//! What cannot be read is told its cause.

use super::support::*;
use crate::tracks::{Remedy, read_tracks};

#[test]
fn a_lacking_column_is_named() {
    assert_refused("frame,id,x\n0,1,2\n", r#"no y column to go with "x""#);
    assert_refused("x1,y1,x2\n0,1,2\n", r#"no y column to go with "x2""#);
    assert_refused("frame,id,y\n0,1,2\n", "no x column");
    assert_refused("a,b,c\n0,1,2\n", r#"its columns are "a", "b" and "c""#);
    assert_refused("id,x,y\n0,1,2\n", "no column of frames or times");
    assert_refused("frame,x,y\n0,1,\n", "no row has both an x and a y");
}

#[test]
fn a_fish_twice_in_a_frame_is_named_with_its_lines() {
    let text = format!("Title\n\n{LONG}\n1,1,5,5\n");
    for line_end in ["\n", "\r\n"] {
        assert_refused(text.replace('\n', line_end), r#"fish.csv: fish "1" is twice in frame 1, on lines 6 and 10"#);
    }
    assert_refused("t,who,x,y\n0.5,a,1,1\n0.5,b,2,2\n", "twice in the frame at 0.5 s");
}

#[test]
fn a_bad_cell_is_named_with_its_place() {
    assert_refused(LONG.replace("11.5", "11.5cm"), r#"line 4: "11.5cm" in "x" is no number"#);
    assert_refused(LONG.replace("1,1,11.5", "1.5,1,11.5"), "is no frame number");
    assert_refused(PAIRS.replace("10.5", "lost"), r#"line 1: "lost" in column 1"#);
    assert_refused("time,x,y\n2020-01-01 10:00:00,1,2\n", "is no time");
}

#[test]
fn rows_that_do_not_fit_the_header_are_refused() {
    assert_refused(LONG.replace('.', ","), "save it with semicolons");
    assert_refused(LONG.replace("11.5,", "").replace(',', " "), "line 4 has 3 cells");
    assert_refused(format!("frame,x,y,note\n0,1,1,\n1,1,1,\"open\n{}", "2,1,1,\n".repeat(9)), "line 3 opens a quote");
}

#[test]
fn ambiguous_columns_are_left_to_the_user() {
    let texts = [
        "frame,fish,track,x,y\n0,1,2,3,4\n",
        "frame,id,x_raw,y_raw,x_smooth,y_smooth\n0,1,2,3,4,5\n",
        "frame,id,x,y,x,y\n0,1,2,3,4,5\n",
        "frame,id,x,y,x\n0,1,2,3,4\n",
        &LONG.replace("frame,id", "Bild,Tier"),
        &(100..110).map(|frame| format!("{frame},5.5,6.5,7.5\n")).collect::<String>(),
        "frame,id,x_cm,y_mm\n0,1,2,3\n",
        &LONG.replace("frame,id,x,y", ""),
        "0,5.5,6.5,7.5\n1,5.1,6.1,7.1\n2,5.3,6.3,7.3\n",
        "0,1,5.5,6.5,7.5\n1,1,5.1,6.1,7.1\n2,1,5.3,6.3,7.3\n",
        "5.5,6.5,7.5\n5.1,6.1,7.1\n5.3,6.3,7.3\n",
    ];
    for text in texts {
        let outcome = read_tracks(&[file("fish.csv", text)], &choices(""));
        assert_eq!(outcome.err().and_then(|error| error.remedy()), Some(Remedy::Columns), "{text}");
    }
}

#[test]
fn a_wrong_choice_lists_what_there_is() {
    let refusal = |text: &str, chosen| read_tracks(&[file("a.csv", text)], &choices(chosen)).unwrap_err().to_string();
    assert_says(&[refusal(LONG, "x=left")], r#"no column "left"; its columns are "frame""#);
    assert_says(&[refusal(LONG, "x=y,y=y")], "chosen for two things");
    assert_says(&[refusal("head_x,head_y\n1,2\n", "part=tail")], r#"the file has "head""#);
}

#[test]
fn other_formats_are_told_the_way_out() {
    assert_refused(*b"\x89HDF\r\n\x1a\n", "the CSV that idtracker.ai");
    assert_refused(*b"MATLAB 5.0 MAT-file", "trajectories.txt");
    assert_refused(*b"\x80\x04\x95", "pickled");
    assert_refused(*b"\xd0\xcf\x11\xe0", "spreadsheet");
    assert_refused(*b"\x89PNG\0\0", "neither text nor");
    assert_refused(" \n", "the file is empty");
    assert_refused("frame,id,x,y\n", "no rows of numbers");
}

#[test]
fn what_is_too_large_is_refused() {
    assert_refused("x,y\n500000.01,5400000.02\n500001.03,5400001.04\n", "subtract a corner");
    assert_refused("x,y\n1e300,1\n", "line 2 has a coordinate that is too large");
    assert_refused("frame,x,y\n0,1,1\n1,1,1\n4000000000,1,1\n", "limit of 100000000");
}

#[test]
fn stand_ins_and_fish_that_are_never_seen_are_told_of() {
    assert_says(read(format!("x,y\n{}", "-1,-1\n".repeat(10))).warnings(), "10 positions are exactly (-1, -1)");
    assert_says(read("x1,y1,x2,y2\n1,2,3,\n").warnings(), r#"for fish "2""#);
}
