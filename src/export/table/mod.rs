//! Tables, written row by row: as CSV that spreadsheets and data frames read as meant, or as typed columns.

mod cell;
mod columns;
mod csv_file;
mod rows;

pub(super) use cell::FORMULA_STARTS;
pub use cell::{AsCell, Cell, Text, text};
pub use columns::{Column, Columns};
pub use csv_file::Table;
pub use rows::{EVENT_COLUMNS, InMemory, MEASURE_COLUMNS, Rows, in_memory, metrics_header};
