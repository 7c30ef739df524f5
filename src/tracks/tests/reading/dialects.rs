//! One table as people and their programs save it.

use super::support::*;

#[test]
fn any_separator_serves_with_either_decimal_mark() {
    for separator in [";", "\t", "|", " ", "   ", " \t", "; "] {
        let text = LONG.replace(',', separator);
        assert_two_fish(&text);
        assert_two_fish(&text.replace('.', ","));
    }
    assert_two_fish(&LONG.replace(',', ", "));
    assert_two_fish(&long("frame,id,x,y", |frame, fish, x, y| {
        format!("{frame};{fish};\"{x}\";\"{y}\"").replace('.', ",").replace(';', ",")
    }));
}

#[test]
fn any_encoding_and_line_end_serves() {
    assert_two_fish(&format!("\u{feff}{LONG}"));
    assert_two_fish(&LONG.replace('\n', "\r\n"));
    assert_two_fish(&LONG.replace('\n', "\r"));
    let utf16: Vec<u8> = format!("\u{feff}{LONG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(seen(&read(utf16)), TWO_FISH);
    assert_eq!(seen(&read([b"Gr\xf6\xdfe\n", LONG.as_bytes()].concat())), TWO_FISH);
}

#[test]
fn titles_blank_rows_and_comments_are_passed_over() {
    for title in [
        "Trial 3 of 5\n\n",
        "sep=,\n",
        "Tank 2,,,\nfps,30,,\n,,,\n",
        "# x and y, in pixels\n",
        "Arena x,Arena y\n5,5\n",
    ] {
        assert_two_fish(&format!("{title}{LONG}"));
    }
    for title in ["Trial 3 of 5\n\n", "Tank 2,,,\nfps,30,,\n,,,\n", "Zebrafish, tank 2\n"] {
        assert_two_fish(&format!("{title}{PAIRS}"));
    }
    for between in ["\n\n", "\n,,,\n", "\n# a note\n", "\nframe,id,x,y\n", ",\n"] {
        assert_two_fish(&LONG.replace('\n', between));
    }
    assert_says(assert_two_fish(&format!("{LONG}End of trial\n")).warnings(), "1 row (line 7) with only a remark");
}

#[test]
fn a_row_of_empty_cells_is_a_frame_only_where_missing_fish_are_empty() {
    let blank = PAIRS.replacen('\n', "\n,,,\n", 1);
    assert_says(assert_two_fish(&blank).warnings(), "Left out 1 row of empty cells");
    let reading = read(blank.replace("NaN", ""));
    assert_eq!(recording(&reading).facts().frames, 4);
    assert_says(reading.warnings(), "Took 1 row of empty cells");
}

#[test]
fn names_are_matched_whatever_their_case_and_unit() {
    for header in [
        "FRAME,ID,X,Y",
        "Frame No.,Fish ID,X [cm],Y [cm]",
        "frame_id,track_id,x_px,y_px",
        "frame,fish,posx,posy",
        "frame,id,cx,cy",
    ] {
        assert_two_fish(&LONG.replace("frame,id,x,y", header));
    }
    let spaced = LONG.replace("frame,id,x,y", "# frame id x (cm) y (cm)").replace(',', " ");
    assert_eq!(assert_two_fish(&spaced).own_unit().unwrap().to_string(), "cm");
}

#[test]
fn r_writes_row_names_and_na() {
    let row = |frame: u32, fish: u32, x, y| format!("\"{}\" {frame} \"fish {fish}\" {x} {y}", 2 * frame + fish + 1);
    let table = long(r#""frame" "id" "x" "y""#, row) + "\"9\" 1 \"fish 1\" NA NA\n";
    assert_two_fish(&table);
    assert_two_fish(&long("X,frame,id,x,y", |frame, fish, x, y| {
        format!("{},{frame},{fish},{x},{y}", 2 * frame + fish)
    }));
}

#[test]
fn ids_are_in_natural_order_however_they_are_written() {
    let reading = read("frame,id,x,y\n0,10,1,1\n0,2.0,2,2\n1,2,3,3\n1,1.0e+01,4,4\n");
    assert_eq!(recording(&reading).facts().fish_names, ["2", "10"]);
}

#[test]
fn thousands_are_read_only_where_the_decimal_mark_is_plain() {
    assert_eq!(seen(&read("x;y\n1.234,5;\u{2212}2,5\n")), [(0, 0, 1234.5, -2.5)]);
    assert_eq!(seen(&read("x\ty\n1,234.5\t2.5\n")), [(0, 0, 1234.5, 2.5)]);
    assert_refused("x\ty\n1,234\t2.5\n", "which mark is the decimal one");
}

#[test]
fn a_row_that_is_cut_short_is_told_of() {
    assert_says(assert_two_fish(&format!("{LONG}1,2,31")).warnings(), "1 row (line 7)");
}
