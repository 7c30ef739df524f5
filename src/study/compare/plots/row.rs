//! One number of a plot, as its table has it.

use crate::export::table::{AsCell, Cell};
use crate::study::compare::comparison::Source;

/// The `plot` of a row that has a distance, and belongs to a distribution.
pub const DISTANCE: &str = "distance";

pub struct Row {
    /// The plot's key; for a distribution, its measure's.
    pub plot: &'static str,
    pub source: Source,
    /// As the plot's axes have them.
    pub x: Place,
    pub y: Place,
    pub value: f64,
}

/// Along one axis of a plot.
pub enum Place {
    At(f64),
    Named(String),
    Nowhere,
}

impl AsCell for Place {
    fn as_cell(&self) -> Cell<'_> {
        match self {
            Self::At(place) => Cell::Single(Some(*place as f32)),
            Self::Named(name) => Cell::Text(name),
            Self::Nowhere => Cell::Single(None),
        }
    }
}

impl Row {
    /// Of a point of a curve.
    pub fn of_curve(plot: &'static str, source: Source, [x, value]: [f64; 2]) -> Self {
        Self { plot, source, x: Place::At(x), y: Place::Nowhere, value }
    }
}
