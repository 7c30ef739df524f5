//! Tables that are text: their separator, their header and their rows.

mod header;
mod pose;
mod records;
mod separator;
mod table;

pub use table::TextTable;
