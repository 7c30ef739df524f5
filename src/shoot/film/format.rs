//! What a film can be written as, and what each format allows.

use std::path::{Path, is_separator};

#[cfg(not(target_arch = "wasm32"))]
use super::ffmpeg::Ffmpeg;
use super::size::Size;
use crate::shoot::span::Span;

const FULL_HD: Size = Size::new(1920, 1080);
const USUAL_GIF_SIZE: Size = Size::new(640, 360);
/// A GIF counts in hundredths of a second, so its frames are evenly spaced at this rate.
const USUAL_GIF_FPS: f64 = 25.0;
/// Browsers slow down a frame that is shorter than two hundredths.
const MOST_GIF_FPS: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmFormat {
    Mp4,
    Gif,
    /// One PNG.
    Still,
    /// A folder with a PNG for each frame.
    Frames,
}

impl FilmFormat {
    /// What the name asks for.
    pub fn of_path(path: &Path) -> Result<Self, String> {
        if path.to_string_lossy().ends_with(is_separator) {
            return Ok(Self::Frames);
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let named = [Self::Mp4, Self::Gif, Self::Still].into_iter().find(|format| extension == format.extension());
        named.or(path.is_dir().then_some(Self::Frames)).ok_or_else(|| {
            format!("{} names no format; end it in .mp4, .gif or .png, or in / for a folder of frames", path.display())
        })
    }

    /// Without its dot. A folder has none.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Gif => "gif",
            Self::Still => "png",
            Self::Frames => "",
        }
    }

    pub fn usual_size(self) -> Size {
        if self == Self::Gif { USUAL_GIF_SIZE } else { FULL_HD }
    }

    pub fn usual_fps(self) -> f64 {
        if self == Self::Gif { USUAL_GIF_FPS } else { Span::USUAL_FPS }
    }

    /// Says so if this machine lacks a program that it needs.
    pub fn check_tools(self) -> Result<(), String> {
        #[cfg(not(target_arch = "wasm32"))]
        if self == Self::Mp4 {
            Ffmpeg::find()?;
        }
        Ok(())
    }

    /// Refuses what this format cannot hold.
    pub fn check(self, size: Size, span: Span) -> Result<(), String> {
        let even = Size::new(size.width.next_multiple_of(2), size.height.next_multiple_of(2));
        match self {
            Self::Mp4 if size != even => Err(format!("an MP4 needs an even width and height: {even}, not {size}")),
            Self::Gif if span.fps() > MOST_GIF_FPS => {
                Err(format!("a GIF plays at most {MOST_GIF_FPS} frames a second, not {}", span.fps()))
            }
            _ => Ok(()),
        }
    }
}
