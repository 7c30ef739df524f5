//! Whether a winner is really better, and the runs that tell.

mod trial;
mod verdict;

pub use trial::Trial;
#[cfg(test)]
pub(super) use verdict::Pair;
pub use verdict::Verdict;
