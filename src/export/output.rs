//! What every kind of recorded file can do.

use std::io::{self, Write};

use crate::frame::Frame;

pub type Stream = Box<dyn Write + Send>;

/// A file that grows by one frame at a time.
pub trait Output: Send {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()>;

    /// Writes out what is buffered.
    fn flush(&mut self) -> io::Result<()>;
}
