//! Makes edits, and tells the user how they went.

mod cameras;
mod objects;
mod tracks;

pub(super) use objects::Among;
