//! The top of a file as a table, for a user who has to choose its columns.

use super::columns::Name;
use super::file::{TrackFile, is_attributes_file};
use super::tables::{Head, Table};

const ROWS: usize = 6;

/// Empty if no file is a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub file: String,
    /// As [`ColumnChoices`](super::ColumnChoices) takes them: each column's name, or else its number from 1.
    pub columns: Vec<String>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<String>>,
}

/// Of the first file that names a coordinate, or else of the first table.
pub fn preview(files: &[TrackFile]) -> Preview {
    let mut first = None;
    for file in files.iter().filter(|file| !is_attributes_file(&file.name)) {
        let Ok(table) = Table::open(&file.bytes) else { continue };
        let head = table.head();
        if head.headings.iter().any(|heading| Name::of(&heading.name).axis.is_some()) {
            return preview_of(file, head);
        }
        first.get_or_insert_with(|| preview_of(file, head));
    }
    first.unwrap_or_default()
}

fn preview_of(file: &TrackFile, head: &Head) -> Preview {
    let mut columns: Vec<String> = Vec::new();
    let mut taken = std::collections::HashSet::new();
    for (number, heading) in (1_usize..).zip(&head.headings) {
        let is_own = !heading.name.is_empty() && taken.insert(&heading.name);
        columns.push(if is_own { heading.name.clone() } else { number.to_string() });
    }
    let filled = |row: &Vec<String>| (0..columns.len()).map(|at| row.get(at).cloned().unwrap_or_default()).collect();
    let rows = head.sample.iter().take(ROWS).map(filled).collect();
    Preview { file: file.name.clone(), columns, rows }
}
