//! A GIF's header and frames.

use std::io::{self, Write};
use std::path::Path;

use gif::{DisposalMethod, Frame, Repeat};

use super::painter::Painter;
use super::palette::{Palette, Swatches, TRANSPARENT};
use crate::platform::PendingFile;
use crate::shoot::film::encoder::Encoder;
use crate::shoot::film::size::Size;

/// The frames that the palette is chosen from.
const PREVIEWS: u32 = 8;
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Gif {
    file: PendingFile,
    size: Size,
    fps: f64,
    swatches: Swatches,
    /// From the first frame on.
    stream: Option<Stream>,
    frames_written: u32,
}

struct Stream {
    painter: Painter,
    /// It holds the bytes of at most one frame.
    encoder: gif::Encoder<Vec<u8>>,
}

impl Gif {
    pub fn create(path: &Path, size: Size, fps: f64) -> io::Result<Self> {
        let file = PendingFile::create(path)?;
        Ok(Self { file, size, fps, swatches: Swatches::new(), stream: None, frames_written: 0 })
    }

    fn start_stream(&self) -> Result<Stream, gif::EncodingError> {
        let palette = Palette::choose(&self.swatches);
        let [width, height] = self.size.sides().map(|side| side as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Stream { painter: Painter::new(palette, self.size.width as usize), encoder })
    }
}

/// How long `frame` is shown. Each starts at the tick nearest to its true time, so no error builds up.
fn delay_ticks(frame: u32, fps: f64) -> u16 {
    let start_of = |frame: u32| (f64::from(frame) * TICKS_PER_SECOND / fps).round();
    (start_of(frame + 1) - start_of(frame)) as u16
}

impl Encoder for Gif {
    fn previews_wanted(&self) -> u32 {
        PREVIEWS
    }

    fn preview(&mut self, pixels: &[u8]) {
        self.swatches.sample(pixels);
    }

    fn add(&mut self, pixels: Vec<u8>) -> io::Result<()> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => self.start_stream().map_err(io::Error::other)?,
        };
        let stream = self.stream.insert(stream);
        let frame = Frame {
            delay: delay_ticks(self.frames_written, self.fps),
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            width: self.size.width as u16,
            height: self.size.height as u16,
            buffer: stream.painter.paint(&pixels).into(),
            ..Frame::default()
        };
        stream.encoder.write_frame(&frame).map_err(io::Error::other)?;
        self.frames_written += 1;
        self.file.write_all(&std::mem::take(stream.encoder.get_mut()))
    }

    fn commit(mut self: Box<Self>) -> io::Result<()> {
        if let Some(stream) = self.stream.take() {
            self.file.write_all(&stream.encoder.into_inner().map_err(io::Error::other)?)?;
        }
        self.file.commit()
    }
}
