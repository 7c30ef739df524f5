//! What one stage of a sweep gave.

use super::plan::Direction;
use super::summary::Summary;

/// The result of one cell and replicate.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its place among this shard's results, whichever finishes first.
    pub sequence: usize,
    pub cell: usize,
    /// `None` outside a ramp.
    pub direction: Option<Direction>,
    pub replicate: usize,
    /// One per fish type.
    pub summaries: Vec<Summary>,
}
