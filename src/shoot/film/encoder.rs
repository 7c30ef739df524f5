//! What turns a film's pixels into a file.

use std::io;

use web_time::Instant;

/// Pixels are RGBA, row by row from the top. Until [`Self::commit`], what is at the film's path is not touched, and
/// dropping the encoder leaves nothing behind.
pub trait Encoder {
    /// How many frames from all over the film it wants to [`Self::preview`] before the first is added.
    fn previews_wanted(&self) -> u32 {
        0
    }

    fn preview(&mut self, _pixels: &[u8]) {}

    fn add(&mut self, pixels: Vec<u8>) -> io::Result<()>;

    /// Says that no more frames will come.
    fn close(&mut self) {}

    /// Waits, at most until `deadline`, to be ready for another frame, or once closed for the commit. True if it is.
    fn catch_up(&mut self, _deadline: Instant) -> io::Result<bool> {
        Ok(true)
    }

    /// Puts the film at its path.
    fn commit(self: Box<Self>) -> io::Result<()>;
}
