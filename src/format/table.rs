//! CSV that spreadsheets and data frames read as meant.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use crate::sim::Measures;

/// The columns that describe a school, in the metrics and the sweep files.
pub const MEASURE_COLUMNS: [&str; 7] =
    ["type", "alive", "polarization", "rotation", "nearest_neighbor", "groups", "state"];

/// A user's text as a cell that no spreadsheet takes for a formula.
pub fn text(name: &str) -> Cow<'_, str> {
    let first = name.trim_start_matches(|c: char| c == '\'' || c.is_whitespace());
    let risky = first.starts_with(['=', '+', '-', '@']) || name.starts_with(['\t', '\r', '\n']);
    if risky { format!("'{name}").into() } else { name.into() }
}

/// A number, or an empty cell where there is none.
pub fn optional(value: Option<f64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub struct Table<W: Write> {
    writer: csv::Writer<W>,
    cell: String,
}

impl<W: Write> Table<W> {
    pub fn new(sink: W, header: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Self> {
        let mut table =
            Self { writer: csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(sink), cell: String::new() };
        header.into_iter().try_for_each(|name| table.cells(&[&text(name.as_ref())]))?;
        table.row(&[])?;
        Ok(table)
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
        Ok(self.writer.write_record(None::<&[u8]>)?)
    }

    /// A row of a metrics file.
    pub fn measures_row(&mut self, step: u64, time: f64, name: &str, m: &Measures) -> io::Result<()> {
        self.cells(&[&step, &time, &text(name), &m.alive])?;
        self.row(&[&m.polarization, &m.rotation, &optional(m.nearest_neighbor), &m.groups, &m.state])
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
