//! One number of a plot, as its table has it.

use crate::study::compare::comparison::Source;

pub struct Row {
    /// The plot's key; for a distribution, its measure's.
    pub plot: &'static str,
    pub source: Source,
    /// As the plot's axes have them.
    pub x: String,
    pub y: String,
    pub value: f64,
}

impl Row {
    /// Of a point of a curve.
    pub fn of_curve(plot: &'static str, source: Source, [x, value]: [f64; 2]) -> Self {
        Self { plot, source, x: (x as f32).to_string(), y: String::new(), value }
    }
}
