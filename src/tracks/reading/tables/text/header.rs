//! Finds the names of the columns among the first lines of a text, and where its data start.

use super::pose::pose_headings;
use super::records::Line;
use crate::tracks::reading::columns::{Axis, Name, is_unit};
use crate::tracks::reading::tables::cell::{is_missing, number_in};
use crate::tracks::reading::tables::head::Heading;

/// TrackMate has three more rows below its names.
const MOST_SUBHEADINGS: usize = 3;
/// A shorter row of 0, 1, 2 is as likely to be data.
const FEWEST_NUMBERED_COLUMNS: usize = 4;

pub struct Header {
    pub headings: Vec<Heading>,
    /// Places among the lines: of the first that is no title, and of the first after the header.
    pub start: usize,
    pub end: usize,
}

/// `None` if there is neither a header nor a row of numbers.
pub fn find_header(lines: &[Line], is_spaced: bool) -> Option<Header> {
    if let Some((headings, rows)) = pose_headings(lines) {
        return Some(Header { headings, start: rows.start, end: rows.end });
    }
    // Of rows that are equally wide, this takes the first.
    let with_axes = (0..lines.len()).rev().filter(|&place| names_x_and_y(&lines[place]));
    if let Some(place) = with_axes.max_by_key(|&place| filled(&lines[place]).count()) {
        return Some(named_header(lines, place, is_spaced));
    }

    let mut widths: Vec<usize> = lines.iter().filter(|line| is_data(line)).map(|line| line.cells.len()).collect();
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() / 2)?;
    let first = lines.iter().position(|line| is_data(line) && 2 * line.cells.len() > usual_width)?;
    let is_header =
        |line: &Line| numbers_in(line) == 0 && 2 * filled(line).count() > usual_width && !is_prose(line, usual_width);
    match lines[..first].iter().rposition(is_header) {
        Some(place) if !has_stock_names(&lines[place]) => Some(named_header(lines, place, is_spaced)),
        Some(place) => Some(unnamed_header(lines, place, first)),
        None if numbers_its_columns(&lines[first..]) => Some(unnamed_header(lines, first, first + 1)),
        None => Some(unnamed_header(lines, first, first)),
    }
}

fn filled(line: &Line) -> impl Iterator<Item = &String> {
    line.cells.iter().filter(|cell| !cell.is_empty())
}

fn numbers_in(line: &Line) -> usize {
    filled(line).filter(|cell| number_in(cell).is_some()).count()
}

fn words_in(line: &Line) -> usize {
    filled(line).filter(|cell| !is_missing(cell)).count() - numbers_in(line)
}

fn is_data(line: &Line) -> bool {
    let words = words_in(line);
    let values = filled(line).count() - words;
    !line.cells[0].starts_with("# ") && line.cells[0] != "#" && (words == 0 || values >= words.max(2))
}

/// A title that happens to have separators in it. Names may be one short, of R's row names, or one over, of a `#`.
fn is_prose(line: &Line, usual_width: usize) -> bool {
    line.cells.len().abs_diff(usual_width) > 1
}

fn names_x_and_y(line: &Line) -> bool {
    let names = |axis| filled(line).any(|cell| Name::of(cell).axis == Some(axis));
    words_in(line) > 2 * numbers_in(line) && names(Axis::X) && names(Axis::Y)
}

/// R's V1, V2 and so on.
fn has_stock_names(line: &Line) -> bool {
    (1..).zip(filled(line)).all(|(number, name): (usize, _)| *name == format!("V{number}"))
}

/// pandas heads the columns of a bare array 0, 1, 2 and so on.
fn numbers_its_columns(lines: &[Line]) -> bool {
    let counts = (0..).zip(filled(&lines[0])).all(|(number, name): (usize, _)| *name == number.to_string());
    let has_index = lines[0].cells[0].is_empty();
    let is_frame_zero = lines.get(1).is_none_or(|next| next.cells[0] == "1");
    counts && (has_index || (lines[0].cells.len() >= FEWEST_NUMBERED_COLUMNS && !is_frame_zero))
}

fn unnamed_header(lines: &[Line], start: usize, end: usize) -> Header {
    let rows = &lines[end..];
    let used_width = |line: &Line| line.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let mut width = rows.iter().map(used_width).max().unwrap_or(0);
    // One empty cell is a separator at the line's end. More are fish that have not been seen yet.
    let full_width = rows.iter().map(|line| line.cells.len()).min().unwrap_or(0);
    width += full_width.saturating_sub(width) / 2 * 2;
    Header { headings: vec![Heading::default(); width], start, end }
}

fn named_header(lines: &[Line], start: usize, is_spaced: bool) -> Header {
    let mut names = lines[start].cells.clone();
    names[0] = names[0].trim_start_matches(['#', '%', ' ']).to_owned();
    if is_spaced {
        names = rejoined(names);
    }

    let is_subheading = |line: &&Line| numbers_in(line) == 0 && words_in(line) > 0;
    let mut end = start + 1;
    for line in lines[end..].iter().take(MOST_SUBHEADINGS).take_while(is_subheading) {
        end += 1;
        for (name, cell) in names.iter_mut().zip(&line.cells) {
            let unit = cell.trim_matches(['(', ')', '[', ']']);
            if is_unit(unit) && !unit.eq_ignore_ascii_case(name) {
                *name = format!("{name} ({unit})");
            }
        }
    }

    if starts_with_row_names(&lines[end..], names.len()) {
        names.insert(0, String::new());
    }
    Header { headings: names.into_iter().map(Heading::named).collect(), start, end }
}

/// Spaces also cut a unit from its name, and a `#` from the first.
fn rejoined(words: Vec<String>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for word in words.into_iter().filter(|word| !word.is_empty()) {
        match names.last_mut() {
            Some(name) if word.starts_with(['(', '[']) => *name = format!("{name} {word}"),
            _ => names.push(word),
        }
    }
    names
}

/// R's `write.table` gives them no heading, not even an empty one. They are rising numbers.
fn starts_with_row_names(rows: &[Line], names: usize) -> bool {
    let row_names: Option<Vec<u64>> = rows.iter().map(|row| row.cells[0].parse().ok()).collect();
    rows.iter().all(|row| row.cells.len() == names + 1)
        && rows.iter().any(|row| !row.cells[names].is_empty())
        && row_names.is_some_and(|numbers| numbers[0] > 0 && numbers.is_sorted_by(|one, next| one < next))
}
