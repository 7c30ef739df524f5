//! Fish and sharks. A swimmer is 1 long, with its nose at +x and its back at +z.

mod anatomy;
mod bodies;
mod fish;
mod hull;
mod shark;
mod wave;

pub use anatomy::Part;
pub use fish::{Detail, fish};
pub use shark::shark;
pub use wave::{WAVE_CONSTANTS, sway};
