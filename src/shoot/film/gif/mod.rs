//! An animated GIF that does not flicker, and is small.

mod file;
mod painter;
mod palette;
mod phrases;
#[cfg(test)]
mod tests;

pub use file::Gif;
