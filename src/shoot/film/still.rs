//! One frame as a PNG.

use std::io::{self, Write};
use std::path::Path;

use super::encoder::Encoder;
use super::size::Size;
use crate::export::png_of;
use crate::platform::PendingFile;

pub struct Still {
    file: PendingFile,
    size: Size,
}

impl Still {
    pub fn create(path: &Path, size: Size) -> io::Result<Self> {
        Ok(Self { file: PendingFile::create(path)?, size })
    }
}

impl Encoder for Still {
    fn add(&mut self, pixels: Vec<u8>) -> io::Result<()> {
        self.file.write_all(&png_of(&pixels, self.size.sides(), None)?)
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        self.file.commit()
    }
}
