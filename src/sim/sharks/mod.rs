//! Sharks: their bodies, the chase and their strikes.

mod body;
mod feed;
mod hunt;
mod pack;
mod rails;
mod target;
#[cfg(test)]
mod tests;

pub use body::SharkState;
pub use feed::feed;
pub use hunt::{Hunt, shark_lookout};
pub use pack::{Bodies, Pack};
pub use rails::Rails;
