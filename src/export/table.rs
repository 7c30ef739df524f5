//! CSV that spreadsheets and data frames read as meant.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use crate::analysis::Measures;

/// The columns that describe a school, in the metrics and the sweep files.
pub const MEASURE_COLUMNS: [&str; 7] =
    ["type", "alive", "polarization", "rotation", "nearest_neighbor", "groups", "state"];

/// The columns that [`Table::measures_row`] fills.
pub fn metrics_header() -> impl Iterator<Item = &'static str> {
    ["frame", "t"].into_iter().chain(MEASURE_COLUMNS)
}

/// A spreadsheet runs a cell that starts with one of these.
pub(super) const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
const BUFFER_BYTES: usize = 1 << 16;

/// A user's text as a cell that no spreadsheet takes for a formula.
pub fn text(name: &str) -> Cow<'_, str> {
    let bare = name.trim_start_matches(|character: char| character == '\'' || character.is_whitespace());
    let is_risky = bare.starts_with(FORMULA_STARTS) || name.starts_with(['\t', '\r', '\n']);
    if is_risky { format!("'{name}").into() } else { name.into() }
}

/// A value, or an empty cell where there is none.
pub fn optional(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A CSV file that is written cell by cell.
pub struct Table<W: Write> {
    writer: csv::Writer<W>,
    /// Where each cell is formatted, so that none allocates.
    cell: String,
}

impl<W: Write> Table<W> {
    pub fn new(sink: W, header: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Self> {
        let mut table = Self::headless(sink);
        for name in header {
            table.cells(&[&text(name.as_ref())])?;
        }
        table.row(&[])?;
        Ok(table)
    }

    /// For rows that follow those which a file already has.
    pub fn headless(sink: W) -> Self {
        Self { writer: csv::WriterBuilder::new().buffer_capacity(BUFFER_BYTES).from_writer(sink), cell: String::new() }
    }

    /// Adds cells to the present row. Floats come out in the shortest form that reads back the same.
    pub fn cells(&mut self, cells: &[&dyn Display]) -> io::Result<()> {
        for cell in cells {
            self.cell.clear();
            write!(self.cell, "{cell}").map_err(io::Error::other)?;
            self.writer.write_field(&self.cell)?;
        }
        Ok(())
    }

    /// Adds cells and ends the row.
    pub fn row(&mut self, cells: &[&dyn Display]) -> io::Result<()> {
        self.cells(cells)?;
        self.writer.write_record(None::<&[u8]>)?;
        Ok(())
    }

    /// A row of a metrics file.
    pub fn measures_row(&mut self, step: u64, time: f64, type_name: &str, measures: &Measures) -> io::Result<()> {
        let Measures { alive, polarization, rotation, nearest_neighbor, groups, state, .. } = *measures;
        self.cells(&[&step, &time, &text(type_name)])?;
        let [polarization, rotation] =
            [polarization, rotation].map(|order| optional(measures.has_order().then_some(order)));
        self.row(&[&alive, &polarization, &rotation, &optional(nearest_neighbor), &groups, &state])
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The bytes of a table that `fill` writes.
pub fn in_memory(
    header: impl IntoIterator<Item = impl AsRef<str>>,
    fill: impl FnOnce(&mut Table<Vec<u8>>) -> io::Result<()>,
) -> Vec<u8> {
    let filled = Table::new(Vec::new(), header).and_then(|mut table| {
        fill(&mut table)?;
        table.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    });
    filled.expect("writing whole rows to memory cannot fail")
}
