//! Results as typed columns.

use crate::export::table::{Column, Columns};

/// Named columns of equal length: those of the CSV file that the command line writes for the same result.
#[derive(Clone, Debug)]
pub struct Table(pub(super) Columns);

impl Table {
    /// The number of rows.
    pub fn row_count(&self) -> usize {
        self.0.row_count
    }

    /// Each column with its name, in the file's order.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &Column)> {
        self.0.names.iter().map(String::as_str).zip(&self.0.columns)
    }
}
