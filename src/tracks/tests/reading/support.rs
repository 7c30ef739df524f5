//! Files that are made by hand, and what was read of them.

use crate::tracks::{Calibration, ColumnChoices, Reading, Recording, TrackFile, read_tracks};

/// A frame counted from the first, a fish's place, x and y.
pub type Seen = (u32, u32, f32, f32);

/// What most fixtures say, each in its own way: two fish in three frames, of which the second is once lost.
pub const TWO_FISH: [Seen; 5] =
    [(0, 0, 10.5, 20.0), (0, 1, 30.0, 40.25), (1, 0, 11.5, 21.0), (2, 0, 12.0, 23.5), (2, 1, 32.0, 41.0)];
pub const LONG: &str = "frame,id,x,y\n0,1,10.5,20\n0,2,30,40.25\n1,1,11.5,21\n2,1,12,23.5\n2,2,32,41\n";
/// The rows of a wide table.
pub const PAIRS: &str = "10.5,20,30,40.25\n11.5,21,NaN,NaN\n12,23.5,32,41\n";

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> TrackFile {
    TrackFile { name: name.into(), bytes: bytes.into() }
}

#[track_caller]
pub fn read_with(files: &[TrackFile], choices: &ColumnChoices) -> Reading {
    read_tracks(files, choices).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&files[0].bytes)))
}

#[track_caller]
pub fn read(bytes: impl Into<Vec<u8>>) -> Reading {
    read_with(&[file("fish.csv", bytes)], &ColumnChoices::default())
}

pub fn recording(reading: &Reading) -> Recording {
    reading.recording(&Calibration::default()).unwrap()
}

pub fn seen_in(recording: &Recording) -> Vec<Seen> {
    recording.sightings().iter().map(|seen| (seen.frame, seen.fish, seen.position.x, seen.position.y)).collect()
}

pub fn seen(reading: &Reading) -> Vec<Seen> {
    seen_in(&recording(reading))
}

#[track_caller]
pub fn assert_two_fish(text: &str) -> Reading {
    let reading = read(text);
    assert_eq!(seen(&reading), TWO_FISH, "{text}");
    reading
}

/// [`TWO_FISH`] below `header`, with each row as `row` spells it.
pub fn long(header: &str, row: impl Fn(u32, u32, f32, f32) -> String) -> String {
    let rows: Vec<String> = TWO_FISH.iter().map(|&(frame, fish, x, y)| row(frame, fish, x, y)).collect();
    format!("{header}\n{}\n", rows.join("\n"))
}

/// [`PAIRS`] below `header`, with each row after what `leading` makes of its frame.
pub fn wide(header: &str, leading: impl Fn(u32) -> String) -> String {
    let rows: Vec<String> = (0..).zip(PAIRS.lines()).map(|(frame, row)| leading(frame) + row).collect();
    format!("{header}\n{}\n", rows.join("\n"))
}

/// From pairs such as "x=A,y=B".
pub fn choices(text: &str) -> ColumnChoices {
    let of = |role: &str| text.split(',').find_map(|pair| Some(pair.strip_prefix(role)?.strip_prefix('=')?.to_owned()));
    ColumnChoices {
        frame: of("frame"),
        time: of("time"),
        id: of("id"),
        x: of("x"),
        y: of("y"),
        z: of("z"),
        part: of("part"),
    }
}

#[track_caller]
pub fn assert_says(sentences: &[String], words: &str) {
    assert!(sentences.iter().any(|sentence| sentence.contains(words)), "{words:?} is not in {sentences:#?}");
}

#[track_caller]
pub fn assert_all_refused(files: &[TrackFile], words: &str) {
    match read_tracks(files, &ColumnChoices::default()) {
        Ok(reading) => panic!("{:?} instead of {words:?}", reading.understood()),
        Err(error) => assert_says(&[error.to_string()], words),
    }
}

#[track_caller]
pub fn assert_refused(bytes: impl Into<Vec<u8>>, words: &str) {
    assert_all_refused(&[file("fish.csv", bytes)], words);
}

/// `shape` is as Python writes it.
pub fn npy(descr: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}   \n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

pub fn doubles(shape: &str, values: &[f64]) -> Vec<u8> {
    npy("<f8", false, shape, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>())
}

/// An archive by the zip specification, with the fields that no reader needs left at zero.
pub fn zip(members: &[(&str, Vec<u8>)], is_deflated: bool) -> Vec<u8> {
    let mut archive = Vec::new();
    let mut directory = Vec::new();
    for (name, contents) in members {
        let packed = if is_deflated { miniz_oxide::deflate::compress_to_vec(contents, 6) } else { contents.clone() };
        let method = if is_deflated { 8 } else { 0 };
        let sizes = [rawzip::crc32(contents), packed.len() as u32, contents.len() as u32, name.len() as u32];
        let fields = [&[20, 0, 0, 0, method, 0, 0, 0, 0, 0], sizes.map(u32::to_le_bytes).as_flattened()].concat();
        let offset = (archive.len() as u32).to_le_bytes();
        directory.extend([b"PK\x01\x02\x14\x00", &fields[..], &[0; 10], &offset, name.as_bytes()].concat());
        archive.extend([b"PK\x03\x04", &fields[..], name.as_bytes(), &packed].concat());
    }
    let count = (members.len() as u16).to_le_bytes();
    let extent = [directory.len() as u32, archive.len() as u32].map(u32::to_le_bytes);
    [&archive[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, extent.as_flattened(), &[0, 0]].concat()
}
