//! Who is near whom: fish sorted into cells, and searches that read them eight at a time.
//!
//! A fish's index in a grid's sorted order is its *place*. Whatever takes a `simd` token or a vector of lanes is
//! `#[inline(always)]`: only code that is inlined into a `dispatch!` is compiled for the best instruction set.

mod axis;
mod box_grid;
mod columns;
mod cone;
mod grid;
mod lanes;
mod near;
mod seam;
mod search;
mod shortlist;
mod window;

pub use box_grid::BoxGrid;
pub use columns::{Columns, ColumnsRef};
pub use cone::{ALL_ROUND_DEG, Cone};
pub use grid::Grid;
pub use lanes::{LANES, Packed, Vectors, live_lanes, only, set_lanes};
pub use near::NearGrid;
pub use seam::Seam;
pub use search::{Block, Candidates, Search};
pub use shortlist::{Gaze, Shortlist, Sighting, nearest_limit};
