//! What a table's cell can hold.

use std::borrow::Cow;

/// A spreadsheet runs a cell that starts with one of these.
pub const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// All cells of a column are of one variant. Only floats can be missing.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Signed(i64),
    Unsigned(u64),
    Single(Option<f32>),
    Double(Option<f64>),
    Flag(bool),
    /// One of Shoal's own.
    Word(&'a str),
    /// A user's.
    Text(&'a str),
}

pub trait AsCell {
    fn as_cell(&self) -> Cell<'_>;
}

/// Marks a user's text.
pub struct Text<'a>(pub &'a str);

/// A user's text as a cell that no spreadsheet takes for a formula.
pub fn text(name: &str) -> Cow<'_, str> {
    let bare = name.trim_start_matches(|character: char| character == '\'' || character.is_whitespace());
    let is_risky = bare.starts_with(FORMULA_STARTS) || name.starts_with(['\t', '\r', '\n']);
    if is_risky { format!("'{name}").into() } else { name.into() }
}

macro_rules! as_cells {
    ($($type:ty: $value:ident => $cell:expr,)*) => {$(
        impl AsCell for $type {
            fn as_cell(&self) -> Cell<'_> {
                let $value = self;
                $cell
            }
        }
    )*};
}

as_cells! {
    i64: value => Cell::Signed(*value),
    u32: value => Cell::Signed((*value).into()),
    usize: value => Cell::Signed(*value as i64),
    u64: value => Cell::Unsigned(*value),
    f32: value => Cell::Single(Some(*value)),
    Option<f32>: value => Cell::Single(*value),
    f64: value => Cell::Double(Some(*value)),
    Option<f64>: value => Cell::Double(*value),
    bool: value => Cell::Flag(*value),
    &str: word => Cell::Word(word),
    String: word => Cell::Word(word),
    Text<'_>: text => Cell::Text(text.0),
}
