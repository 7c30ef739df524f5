//! NumPy's arrays and archives.

use super::support::*;
use crate::scene::Dimensions;

const NAN: f64 = f64::NAN;
const INFINITY: f64 = f64::INFINITY;
const BLOCK: [f64; 12] = [10.5, 20.0, 30.0, 40.25, 11.5, 21.0, NAN, NAN, 12.0, 23.5, 32.0, 41.0];

#[test]
fn floats_are_read_in_either_size_and_byte_order() {
    let files = [
        npy("<f8", false, "(3, 2, 2)", BLOCK.map(f64::to_le_bytes).as_flattened()),
        npy(">f8", false, "(3L, 2L, 2L)", BLOCK.map(f64::to_be_bytes).as_flattened()),
        npy("<f4", false, "(3, 4)", BLOCK.map(|value| (value as f32).to_le_bytes()).as_flattened()),
        npy(">f4", false, "(3, 2, 2)", BLOCK.map(|value| (value as f32).to_be_bytes()).as_flattened()),
    ];
    for bytes in files {
        assert_eq!(seen(&read(bytes)), TWO_FISH);
    }
}

#[test]
fn fortran_order_runs_through_the_frames_first() {
    let values = [10.5, 11.5, 12.0, 30.0, NAN, 32.0, 20.0, 21.0, 23.5, 40.25, NAN, 41.0];
    assert_eq!(seen(&read(npy("<f8", true, "(3, 2, 2)", values.map(f64::to_le_bytes).as_flattened()))), TWO_FISH);
}

#[test]
fn integers_keep_their_sign() {
    assert_eq!(seen(&read(npy("<i2", false, "(1, 1, 2)", &[0xfe, 0xff, 1, 1]))), [(0, 0, -2.0, 257.0)]);
    assert_eq!(seen(&read(npy("|u1", false, "(1, 1, 2)", &[0xfe, 1]))), [(0, 0, 254.0, 1.0)]);
    assert_eq!(
        seen(&read(npy(">i8", false, "(1, 1, 2)", [-3, 4].map(i64::to_be_bytes).as_flattened()))),
        [(0, 0, -3.0, 4.0)]
    );
}

#[test]
fn three_coordinates_make_three_dimensions() {
    let recording = recording(&read(doubles("(2, 1, 3)", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])));
    assert_eq!(recording.facts().world.dimensions, Dimensions::Three);
    assert_eq!(recording.sightings()[1].position.to_array(), [4.0, 5.0, 6.0]);
}

fn trex_archive(is_deflated: bool) -> Vec<u8> {
    let members = [
        ("X.npy", doubles("(3,)", &[INFINITY; 3])),
        ("Y.npy", doubles("(3,)", &[INFINITY; 3])),
        ("X#wcentroid.npy", doubles("(3,)", &[1.0, INFINITY, 3.0])),
        ("Y#wcentroid.npy", doubles("(3,)", &[4.0, INFINITY, 6.0])),
        ("poseX0.npy", doubles("(3,)", &[9.0; 3])),
        ("poseY0.npy", doubles("(3,)", &[9.0; 3])),
        ("frame.npy", doubles("(3,)", &[8.0, 9.0, 10.0])),
        ("frame_segments.npy", doubles("(1, 2)", &[8.0, 8.0])),
        ("frame_rate.npy", doubles("(1,)", &[40.0])),
        ("id.npy", doubles("(1,)", &[3.0])),
        ("notes.npy", npy("|O", false, "()", b"")),
    ];
    zip(&members, is_deflated)
}

#[test]
fn trex_archives_are_read_stored_or_deflated() {
    for is_deflated in [false, true] {
        let reading = read(trex_archive(is_deflated));
        assert_eq!(seen(&reading), [(0, 0, 1.0, 4.0), (2, 0, 3.0, 6.0)]);
        assert_eq!(reading.own_rate(), Some(40.0));
        assert_eq!(reading.own_unit().unwrap().to_string(), "cm");
    }
}

#[test]
fn a_fish_in_two_formats_counts_once() {
    let files = [file("a_id0.csv", "frame,x,y\n8,1,4\n"), file("a_id0.npz", trex_archive(false))];
    assert_eq!(recording(&read_with(&files, &choices(""))).fish(), 1);
}

#[test]
fn an_archive_may_hold_a_bare_array() {
    let members = [("arr_0.npy", doubles("(3, 2, 2)", &BLOCK)), ("fps.npy", doubles("()", &[30.0]))];
    assert_eq!(seen(&read(zip(&members, true))), TWO_FISH);
}

#[test]
fn other_arrays_are_refused() {
    assert_refused(npy("|O", false, "()", b"\x80\x03"), "trajectories_csv");
    assert_refused(npy("<c16", false, "(1, 1, 2)", &[0; 32]), "save it as float64");
    assert_refused(doubles("(1, 2, 6)", &BLOCK), "shape is (1 x 2 x 6)");
    assert_refused(doubles("(0, 2, 2)", &[]), "shape is (0 x 2 x 2)");
    assert_refused(doubles("(4, 2, 2)", &BLOCK), "cut off");
    assert_refused(doubles("(4294967296, 4294967296, 2)", &BLOCK), "cut off");
}

#[test]
fn other_archives_are_refused() {
    assert_refused(zip(&[("xl/workbook.xml", vec![0])], true), "save its sheet as CSV");
    assert_refused(zip(&[("fish.csv", LONG.into())], true), "unpack it first");
    let mut flipped = zip(&[("a.npy", doubles("(3, 2, 2)", &BLOCK))], false);
    flipped[130] ^= 1;
    assert_refused(flipped, "damaged");
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused_at_once() {
    const SIZE_IN_DIRECTORY: usize = 24;
    let mut archive = zip(&[("a.npy", doubles("(3, 2, 2)", &BLOCK))], true);
    let directory = archive.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
    archive[directory + SIZE_IN_DIRECTORY..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_refused(archive, "limit of 512 MB");
}
