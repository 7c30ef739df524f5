//! What a model remembers of each fish besides its place and motion: its stamina, the clock of its kicks.

use super::fish::Fish;
use crate::geometry::fraction;
use crate::sim::random::{SchoolLuck, Stream};

/// One number that every fish of a school carries.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Names the stream that its first value is drawn from. A column of one name keeps its values through any edit.
    pub name: &'static str,
    /// A fish's first value, from a number in `0..1` of its own.
    pub start: fn(f32) -> f32,
}

/// A row of values for each ordinal. The sort never moves them, and a school with no columns pays nothing.
#[derive(Clone, Debug, Default)]
pub struct FishState {
    columns: Vec<Column>,
    /// Row after row.
    values: Vec<f32>,
}

impl FishState {
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The values of one fish, in the order of the columns.
    #[inline(always)]
    pub fn row(&self, ordinal: u32) -> &[f32] {
        let width = self.columns.len();
        &self.values[ordinal as usize * width..][..width]
    }

    /// Takes in the rows that a step gave, one for each of `fish` in turn.
    pub fn store(&mut self, fish: &[Fish], rows: &[f32]) {
        let width = self.columns.len();
        if width == 0 {
            return;
        }
        for (fish, row) in fish.iter().zip(rows.chunks(width)) {
            self.values[fish.ordinal() as usize * width..][..width].copy_from_slice(row);
        }
    }

    /// Makes it hold `columns` for `ordinals` fish. What it had is kept, and the rest is drawn from `luck`.
    pub fn fit(&mut self, columns: Vec<Column>, ordinals: u32, luck: SchoolLuck) {
        let sources: Vec<Option<usize>> = columns.iter().map(|column| self.index_of(column)).collect();
        let known_rows = self.values.len().checked_div(self.columns.len()).unwrap_or(0);
        let has_same_columns = sources.iter().copied().eq((0..self.columns.len()).map(Some));
        if has_same_columns && (columns.is_empty() || known_rows == ordinals as usize) {
            return;
        }
        let mut values = Vec::with_capacity(ordinals as usize * columns.len());
        for ordinal in 0..ordinals {
            for (column, source) in columns.iter().zip(&sources) {
                values.push(match *source {
                    Some(index) if (ordinal as usize) < known_rows => self.row(ordinal)[index],
                    _ => (column.start)(fraction(luck.of_fish(ordinal).bits(Stream::named(column.name)))),
                });
            }
        }
        *self = Self { columns, values };
    }

    fn index_of(&self, wanted: &Column) -> Option<usize> {
        self.columns.iter().position(|column| column.name == wanted.name)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.values.as_slice())
    }
}
