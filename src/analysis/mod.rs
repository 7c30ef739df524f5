//! What schools are doing, in numbers. It takes frames and recordings, and nothing here runs unless it is asked for.

mod estimate;
mod group_state;
mod kd_tree;
mod measures;
#[cfg(test)]
mod tests;
mod tracked;

pub use estimate::Estimate;
pub use group_state::GroupState;
pub use measures::{Measures, measures};
pub use tracked::*;
