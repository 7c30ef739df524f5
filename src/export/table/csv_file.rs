//! A table as CSV.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use super::cell::{AsCell, Cell, Text, text};
use super::rows::{InMemory, Rows};

const BUFFER_BYTES: usize = 1 << 16;

/// A CSV file that is written cell by cell. Floats come out in the shortest form that reads back the same.
pub struct Table<W: Write> {
    writer: csv::Writer<W>,
    /// Where each cell is formatted, so that none allocates.
    cell: String,
    /// The bits of the last `f64`, and its text. In a trajectory that is the time, which a frame's rows share.
    double_bits: Option<u64>,
    double_text: String,
}

impl<W: Write> Table<W> {
    pub fn new(sink: W, header: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Self> {
        let mut table = Self::headless(sink);
        for name in header {
            table.cells(&[&Text(name.as_ref())])?;
        }
        table.row(&[])?;
        Ok(table)
    }

    /// For rows that follow those which a file already has.
    pub fn headless(sink: W) -> Self {
        let writer = csv::WriterBuilder::new().buffer_capacity(BUFFER_BYTES).from_writer(sink);
        Self { writer, cell: String::new(), double_bits: None, double_text: String::new() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    fn format(&mut self, cell: Cell<'_>) -> fmt::Result {
        self.cell.clear();
        match cell {
            Cell::Signed(value) => write!(self.cell, "{value}"),
            Cell::Unsigned(value) => write!(self.cell, "{value}"),
            Cell::Single(Some(value)) => write!(self.cell, "{value}"),
            Cell::Double(Some(value)) => {
                if self.double_bits.replace(value.to_bits()) != Some(value.to_bits()) {
                    self.double_text = value.to_string();
                }
                self.cell.write_str(&self.double_text)
            }
            Cell::Single(None) | Cell::Double(None) => Ok(()),
            Cell::Flag(value) => write!(self.cell, "{value}"),
            Cell::Word(word) => self.cell.write_str(word),
            Cell::Text(name) => self.cell.write_str(&text(name)),
        }
    }
}

impl<W: Write> Rows for Table<W> {
    fn cells(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        for cell in cells {
            self.format(cell.as_cell()).map_err(io::Error::other)?;
            self.writer.write_field(&self.cell)?;
        }
        Ok(())
    }

    fn row(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        self.cells(cells)?;
        self.writer.write_record(None::<&[u8]>)?;
        Ok(())
    }
}

impl InMemory for Vec<u8> {
    type Rows = Table<Self>;

    fn start(header: Vec<String>) -> io::Result<Table<Self>> {
        Table::new(Self::new(), header)
    }

    fn finish(table: Table<Self>) -> io::Result<Self> {
        table.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}
