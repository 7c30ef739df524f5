//! What either view draws, and how much of it.

mod allowance;
mod field;
mod legend;
mod pacer;
mod paint;

pub use paint::Drawing;
