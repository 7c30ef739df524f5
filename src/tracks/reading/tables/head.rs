//! The top of a table: its columns' names and its first rows.

use super::cell::number_in;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::file::{MAX_COLUMNS, past_limit};
use crate::tracks::reading::words::quoted;

/// Enough to get past a long title, and to tell a frame number from a coordinate.
pub const SAMPLE_ROWS: usize = 200;
/// Fewer rows are sampled of a table that is very wide.
pub const SAMPLE_CELLS: usize = 200_000;
/// Room for four rows of names and a few of numbers.
pub const FEWEST_SAMPLE_ROWS: usize = 8;
const LEAST_NUMBER_SHARE: f64 = 0.9;

#[derive(Clone, Debug, Default)]
pub struct Head {
    pub headings: Vec<Heading>,
    /// The first rows of data.
    pub sample: Vec<Vec<String>>,
    /// Such as "text with commas".
    pub format: String,
    /// What messages call the place of a row.
    pub row_word: &'static str,
    /// Frames a second, if the file states that apart from its columns.
    pub stated_rate: Option<f64>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// Empty if it has none.
    pub name: String,
    /// DeepLabCut says these in rows of their own. The individual is empty if there is only one.
    pub individual_and_part: Option<(String, String)>,
}

impl Heading {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), individual_and_part: None }
    }
}

impl Head {
    pub fn has_names(&self) -> bool {
        self.headings.iter().any(|heading| !heading.name.is_empty())
    }

    /// What messages call a column.
    pub fn shown(&self, column: usize) -> String {
        match self.headings[column].name.as_str() {
            "" => format!("column {}", column + 1),
            name => quoted(name),
        }
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.sample.iter().map(move |row| row.get(column).map_or("", String::as_str))
    }

    /// Of the sampled rows. `None` if more than a stray few have none there.
    pub fn numbers(&self, column: usize) -> Option<Vec<f64>> {
        let numbers: Vec<f64> = self.cells(column).filter_map(number_in).collect();
        (numbers.len() as f64 >= self.sample.len() as f64 * LEAST_NUMBER_SHARE).then_some(numbers)
    }

    /// A number may be spelled in two ways, as in "3" and "3.00".
    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        let value = |cell| number_in(cell).ok_or(cell);
        self.cells(one).map(value).eq(self.cells(other).map(value))
    }
}

pub fn refuse_columns(columns: usize) -> Result<(), TracksError> {
    if columns > MAX_COLUMNS {
        return Err(past_limit(format!("{MAX_COLUMNS} columns")));
    }
    Ok(())
}
