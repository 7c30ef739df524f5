//! A file's bytes as named columns and rows of cells, whether it is text or NumPy's.

mod arrays;
mod cell;
mod foreign;
mod head;
mod npy;
mod npz;
mod table;
mod text;

pub use cell::{Cell, DecimalMarks, Row, is_missing, number_in};
pub use head::Head;
pub use table::Table;
