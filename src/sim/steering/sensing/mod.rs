//! The passes in which fish find out what is about them.

mod dangers;
mod listing;
mod survey;

pub use listing::Seeker;
