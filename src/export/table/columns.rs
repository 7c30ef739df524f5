//! A table as typed columns.

use std::io;
use std::sync::Arc;

use super::cell::{AsCell, Cell};
use super::rows::{InMemory, Rows};

/// The columns of text in the tables that can be without rows, where no cell tells their type.
const TEXT_COLUMNS: [&str; 8] = ["type", "event", "state", "direction", "quantity", "scene_hash", "plot", "source"];

/// The values of one column of a table. A missing number is NaN, and a missing word is empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Column {
    /// Whole numbers. In a table without rows, every column of numbers is of this kind.
    Signed(Vec<i64>),
    /// Steps and seeds.
    Unsigned(Vec<u64>),
    /// What the engine keeps as `f32`, such as coordinates.
    Single(Vec<f32>),
    /// Times, measures and parameters.
    Double(Vec<f64>),
    /// True or false.
    Flag(Vec<bool>),
    /// Names and words, as they are: unlike a CSV file's, none gets a guard against spreadsheets.
    Text(Vec<Arc<str>>),
}

impl Column {
    fn empty_for(cell: Cell<'_>) -> Self {
        match cell {
            Cell::Signed(_) => Self::Signed(Vec::new()),
            Cell::Unsigned(_) => Self::Unsigned(Vec::new()),
            Cell::Single(_) => Self::Single(Vec::new()),
            Cell::Double(_) => Self::Double(Vec::new()),
            Cell::Flag(_) => Self::Flag(Vec::new()),
            Cell::Word(_) | Cell::Text(_) => Self::Text(Vec::new()),
        }
    }

    fn push(&mut self, cell: Cell<'_>) -> io::Result<()> {
        match (self, cell) {
            (Self::Signed(values), Cell::Signed(value)) => values.push(value),
            (Self::Unsigned(values), Cell::Unsigned(value)) => values.push(value),
            (Self::Single(values), Cell::Single(value)) => values.push(value.unwrap_or(f32::NAN)),
            (Self::Double(values), Cell::Double(value)) => values.push(value.unwrap_or(f64::NAN)),
            (Self::Flag(values), Cell::Flag(value)) => values.push(value),
            (Self::Text(values), Cell::Word(text) | Cell::Text(text)) => {
                // A trajectory has one name in thousands of rows on end.
                let repeated = values.last().filter(|last| ***last == *text).cloned();
                values.push(repeated.unwrap_or_else(|| text.into()));
            }
            _ => return Err(io::Error::other("the cells of a column differ in type")),
        }
        Ok(())
    }
}

/// A table that grows in memory. Its first row decides each column's type.
#[derive(Clone, Debug)]
pub struct Columns {
    pub names: Vec<String>,
    pub columns: Vec<Column>,
    pub row_count: usize,
    /// The column of the next cell.
    next: usize,
}

impl Rows for Columns {
    fn cells(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        for cell in cells {
            let cell = cell.as_cell();
            let column = &mut self.columns[self.next];
            if self.row_count == 0 {
                *column = Column::empty_for(cell);
            }
            column.push(cell)?;
            self.next += 1;
        }
        Ok(())
    }

    fn row(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        self.cells(cells)?;
        if std::mem::take(&mut self.next) != self.columns.len() {
            return Err(io::Error::other("a row lacks cells"));
        }
        self.row_count += 1;
        Ok(())
    }
}

impl InMemory for Columns {
    type Rows = Self;

    fn start(names: Vec<String>) -> io::Result<Self> {
        let empty = |name: &String| {
            if TEXT_COLUMNS.contains(&name.as_str()) { Column::Text(Vec::new()) } else { Column::Signed(Vec::new()) }
        };
        Ok(Self { columns: names.iter().map(empty).collect(), names, row_count: 0, next: 0 })
    }

    fn finish(columns: Self) -> io::Result<Self> {
        Ok(columns)
    }
}
