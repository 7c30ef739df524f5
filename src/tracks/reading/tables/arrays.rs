//! NumPy's arrays as a table.

use super::cell::{Cell, Row, Visit};
use super::head::{FEWEST_SAMPLE_ROWS, Head, Heading, SAMPLE_CELLS, SAMPLE_ROWS, refuse_columns};
use super::npy::Array;
use crate::tracks::reading::columns::{Axis, Name};
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::words::{listed, quoted};

const RATE_NAMES: [&str; 3] = ["frame_rate", "frames_per_second", "fps"];
/// TRex's name for a body's center. Its archives are in centimeters, though only its CSV files say so.
const TREX_CENTER: &str = "X#wcentroid";

pub struct ArrayTable<'a> {
    pub head: Head,
    rows: usize,
    /// One array of two or three axes, or one of a single axis for each column.
    arrays: Vec<Array<'a>>,
}

impl<'a> ArrayTable<'a> {
    /// An array of frames, fish and coordinates, or of rows and columns without names.
    pub fn bare(array: Array<'a>) -> Result<Self, TracksError> {
        let shape = array.shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" x ");
        let mut head = Head { format: format!("a NumPy array of {shape}"), ..Head::default() };
        match array.shape[..] {
            [frames, fish, axes @ (2 | 3)] if frames > 0 && fish > 0 => {
                refuse_columns(fish * axes)?;
                let names =
                    (1..=fish).flat_map(|fish| Axis::ALL[..axes].iter().map(move |axis| format!("{axis}{fish}")));
                head.headings = names.map(Heading::named).collect();
                if fish > frames {
                    head.warnings.push(format!(
                        "The array is taken as {frames} frames of {fish} fish. \
                         If it is the other way round, swap its first two axes."
                    ));
                }
            }
            [rows, columns] if rows > 0 && columns > 1 => {
                refuse_columns(columns)?;
                head.headings = vec![Heading::default(); columns];
            }
            _ => {
                let message = format!("the array's shape is ({shape}); save one of frames x fish x 2 or 3");
                return Err(TracksError::new(message).foreign());
            }
        }
        Ok(Self::sampled(head, array.shape[0], vec![array]))
    }

    /// An array for each column, as TRex writes, or one bare array among others.
    pub fn of_archive(mut arrays: Vec<(String, Array<'a>)>) -> Result<Self, TracksError> {
        let is_single = |array: &Array<'_>| array.shape.iter().all(|&length| length == 1);
        let rate = arrays.iter().find(|(name, array)| RATE_NAMES.contains(&name.as_str()) && is_single(array));
        let stated_rate = rate.map(|(_, array)| array.at(&[]));

        let names_axis = |name: &str| Name::of(name).axis.is_some();
        let lists = || arrays.iter().filter(|(_, array)| array.shape.len() == 1);
        let coordinates = lists().filter(|(name, _)| names_axis(name)).map(|(_, array)| array.shape[0]);
        let mut table = if let Some(rows) = coordinates.max() {
            arrays.retain(|(_, array)| array.shape == [rows]);
            let is_trex = arrays.iter().any(|(name, _)| name == TREX_CENTER);
            let unit = |name: &str| if is_trex && names_axis(name) { " (cm)" } else { "" };
            let headings = arrays.iter().map(|(name, _)| Heading::named(format!("{name}{}", unit(name)))).collect();
            let head = Head { headings, format: "a NumPy archive".into(), ..Head::default() };
            Self::sampled(head, rows, arrays.into_iter().map(|(_, array)| array).collect())
        } else {
            Self::bare(only_block(arrays)?)?
        };
        table.head.stated_rate = stated_rate;
        Ok(table)
    }

    fn sampled(head: Head, rows: usize, arrays: Vec<Array<'a>>) -> Self {
        let columns = head.headings.len();
        let mut table = Self { head: Head { row_word: "row", ..head }, rows, arrays };
        let sampled_rows = (SAMPLE_CELLS / columns).clamp(FEWEST_SAMPLE_ROWS, SAMPLE_ROWS).min(rows);
        let cells = |row| (0..columns).map(|column| table.value(row, column).to_string()).collect();
        table.head.sample = (0..sampled_rows).map(cells).collect();
        table
    }

    fn value(&self, row: usize, column: usize) -> f64 {
        let first = &self.arrays[0];
        match first.shape[..] {
            [_, _, axes] => first.at(&[row, column / axes, column % axes]),
            [_, _] => first.at(&[row, column]),
            _ => self.arrays[column].at(&[row]),
        }
    }

    pub fn visit_rows(&self, visit: &mut Visit<'_>) -> Result<(), TracksError> {
        for row in 0..self.rows {
            visit(&Row {
                line: row as u32 + 1,
                is_blank: false,
                cell: &|column| Cell::Number(self.value(row, column)),
            })?;
        }
        Ok(())
    }
}

/// The archive's one array, or its one of three axes.
fn only_block(mut arrays: Vec<(String, Array<'_>)>) -> Result<Array<'_>, TracksError> {
    let names = listed(arrays.iter().map(|(name, _)| quoted(name)));
    if arrays.len() > 1 {
        arrays.retain(|(_, array)| array.shape.len() == 3);
    }
    match arrays.pop() {
        Some((_, array)) if arrays.is_empty() => Ok(array),
        _ => Err(TracksError::new(format!(
            "it is unclear which of the arrays {names} holds the positions; \
             save one of frames x fish x 2 or 3 by itself"
        ))
        .foreign()),
    }
}
