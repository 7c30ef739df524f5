//! One file, opened as a table.

use super::arrays::ArrayTable;
use super::cell::Visit;
use super::foreign::refuse_other_formats;
use super::head::Head;
use super::text::TextTable;
use super::{npy, npz};
use crate::tracks::reading::error::TracksError;

pub enum Table<'a> {
    Text(TextTable<'a>),
    Arrays(ArrayTable<'a>),
}

impl<'a> Table<'a> {
    /// Goes by the contents, since a name can be wrong. Of a text it looks only at the top.
    pub fn open(bytes: &'a [u8]) -> Result<Self, TracksError> {
        if bytes.starts_with(npy::MAGIC) {
            ArrayTable::bare(npy::Array::read(bytes.into())?).map(Self::Arrays)
        } else if bytes.starts_with(npz::MAGIC) {
            ArrayTable::of_archive(npz::unpack(bytes)?).map(Self::Arrays)
        } else {
            refuse_other_formats(bytes)?;
            TextTable::open(bytes).map(Self::Text)
        }
    }

    pub fn head(&self) -> &Head {
        match self {
            Self::Text(table) => &table.head,
            Self::Arrays(table) => &table.head,
        }
    }

    /// Gives warnings about the rows.
    pub fn visit_rows(&self, visit: &mut Visit<'_>) -> Result<Vec<String>, TracksError> {
        match self {
            Self::Text(table) => table.visit_rows(visit),
            Self::Arrays(table) => table.visit_rows(visit).map(|()| Vec::new()),
        }
    }
}
