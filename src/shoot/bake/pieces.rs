//! A file as a queue of its parts, so that it can be written out a little at a time.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read, Write};

const BYTES_AT_A_TIME: u64 = 4 << 20;

/// What is written to it becomes a part too.
#[derive(Default)]
pub struct Pieces {
    parts: VecDeque<Box<dyn Read + Send>>,
    /// Comes after `parts`.
    written: Vec<u8>,
}

impl Pieces {
    pub fn append(&mut self, part: impl Read + Send + 'static) {
        self.close_written();
        self.parts.push_back(Box::new(part));
    }

    /// Moves its next few megabytes to `out`, and lets go of what held them. True once nothing is left.
    pub fn pour_some(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        self.close_written();
        let Some(part) = self.parts.front_mut() else { return Ok(true) };
        if io::copy(&mut part.take(BYTES_AT_A_TIME), out)? < BYTES_AT_A_TIME {
            self.parts.pop_front();
        }
        Ok(self.parts.is_empty())
    }

    fn close_written(&mut self) {
        if !self.written.is_empty() {
            self.parts.push_back(Box::new(Cursor::new(std::mem::take(&mut self.written))));
        }
    }
}

impl Write for Pieces {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
