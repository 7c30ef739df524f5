//! DeepLabCut's header: rows of the scorer, perhaps the individuals, the body parts and the coordinates.

use std::ops::Range;

use super::records::Line;
use crate::tracks::reading::tables::cell::number_in;
use crate::tracks::reading::tables::head::Heading;

const COORDINATES: [&str; 5] = ["x", "y", "z", "likelihood", ""];
/// Of the coordinates: the scorer, the individuals and the body parts.
const MOST_ROWS_ABOVE: usize = 3;

/// With the places of the header's lines. The rows are known by their labels, or by their order if those were cut off.
pub fn pose_headings(lines: &[Line]) -> Option<(Vec<Heading>, Range<usize>)> {
    let coordinates = lines.iter().position(|line| place_of(line, "coords").is_some() || is_only_coordinates(line))?;
    let width = lines[coordinates].cells.len();
    let is_row_of_names = |line: &&Line| 2 * line.cells.iter().filter(|cell| !cell.is_empty()).count() > width;
    let rows_above = lines[..coordinates].iter().rev().take_while(is_row_of_names).take(MOST_ROWS_ABOVE).count();
    let start = coordinates - rows_above;
    let parts = &lines[start..coordinates].last()?;
    let labelled = lines[start..coordinates].iter().find(|line| place_of(line, "individuals").is_some());
    let individuals = labelled.or((rows_above == MOST_ROWS_ABOVE)
        .then(|| &lines[start + 1])
        .filter(|line| place_of(line, "scorer").is_none()));

    let cell = |line: &Line, column: usize| line.cells.get(column).cloned().unwrap_or_default();
    let heading = |column| {
        let individual = individuals.map(|line| cell(line, column)).unwrap_or_default();
        let part = cell(parts, column);
        let name = format!("{individual} {part} {}", cell(&lines[coordinates], column)).trim().to_owned();
        Heading { name, individual_and_part: Some((individual, part)) }
    };
    let mut headings: Vec<Heading> = (0..width).map(heading).collect();
    // Below the labels are frames, or the names of pictures that were marked by hand.
    if let Some(labels) = place_of(&lines[coordinates], "coords") {
        let has_frames = lines.get(coordinates + 1).is_some_and(|line| number_in(&cell(line, labels)).is_some());
        headings[labels] = Heading::named(if has_frames { "frame" } else { "" });
    }
    Some((headings, start..coordinates + 1))
}

fn place_of(line: &Line, word: &str) -> Option<usize> {
    line.cells.iter().position(|cell| cell.eq_ignore_ascii_case(word))
}

fn is_only_coordinates(line: &Line) -> bool {
    let is_coordinate = |cell: &String| COORDINATES.iter().any(|word| cell.eq_ignore_ascii_case(word));
    place_of(line, "likelihood").is_some() && line.cells.iter().all(is_coordinate)
}
