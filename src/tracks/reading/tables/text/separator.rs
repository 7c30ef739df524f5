//! Finds what stands between the cells of a text.

use super::records::{Records, SPACES};
use crate::tracks::reading::tables::cell::number_in;
use crate::tracks::reading::tables::head::SAMPLE_ROWS;

/// The comma is last, since it may be a decimal mark between any of the others.
const SEPARATORS: [(u8, &str); 4] = [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas")];
/// Spaces also stand beside other separators and in names, so they must find this many times more numbers.
const LEAD_OF_SPACES: f64 = 1.5;
const SAMPLE_BYTES: usize = 1 << 18;

/// The one that finds the most numbers at the top of `text`, and its name.
pub fn separator_of(text: &str) -> (u8, &'static str) {
    // A header may be longer than the sample, so that starts at the first line with a number of its own.
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let has_number = |line: &&str| line.split([',', ';', '|', '\t', ' ', '"', '\r', '\n']).any(is_number);
    let lines = text.split_inclusive('\n').filter(has_number).take(SAMPLE_ROWS);
    let mut sample = String::new();
    for line in lines {
        sample.push_str(&line[..line.floor_char_boundary(SAMPLE_BYTES - sample.len())]);
    }

    let mut best = SEPARATORS[0];
    let mut most = 0;
    for candidate in SEPARATORS {
        let numbers = count_numbers(&sample, candidate.0);
        if numbers > most {
            best = candidate;
            most = numbers;
        }
    }
    let between_spaces = count_numbers(&sample.replace('\t', " "), SPACES);
    if between_spaces as f64 > most as f64 * LEAD_OF_SPACES { (SPACES, "spaces") } else { best }
}

/// NaN and inf count, for a recording that starts before any fish is seen.
fn count_numbers(sample: &str, separator: u8) -> usize {
    let mut records = Records::new(sample, separator);
    let mut numbers = 0;
    while records.advance() {
        if records.width() > 1 {
            numbers += records.cells().filter(|cell| cell.parse::<f64>().is_ok() || number_in(cell).is_some()).count();
        }
    }
    numbers
}
