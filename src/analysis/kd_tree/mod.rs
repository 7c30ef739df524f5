//! A k-d tree for the measures, whose searches have no fixed radius. Distances are the world's, so they cross
//! periodic edges. No result depends on the tree's shape.

mod groups;
mod leaf;
mod nearest;
#[cfg(test)]
mod tests;
mod tree;

pub use tree::KdTree;
