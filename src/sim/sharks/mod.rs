//! Sharks: their bodies, the chase and their catches.

mod body;
mod feed;
mod hunt;

pub use body::{SharkState, keep_out_of_sharks};
pub use feed::feed;
pub use hunt::{shark_look_ahead, swim};
