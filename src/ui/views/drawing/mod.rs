//! What either view draws, and how much of it.

mod allowance;
mod field;
mod legend;
mod pacer;
mod paint;
mod real_fish;

pub use paint::Drawing;
