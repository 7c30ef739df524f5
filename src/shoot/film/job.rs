//! Making a film: simulating, drawing and encoding, one frame after the other.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use web_time::Instant;

use super::encoder::Encoder;
use super::format::FilmFormat;
use super::gif::Gif;
use super::size::Size;
use super::still::Still;
#[cfg(not(target_arch = "wasm32"))]
use super::{ffmpeg::Ffmpeg, frames::Frames, video::Video};
use crate::render::{Offscreen, Picture, Quality};
use crate::scene::{Scene, widen};
use crate::shoot::span::Span;
use crate::shoot::take::Take;
use crate::shoot::vantage::{Vantage, View};

/// For showing progress: drawing a picture takes about as long as this many steps.
const STEPS_PER_PICTURE: f64 = 50.0;

/// All that decides what a film is.
#[derive(Clone)]
pub struct FilmOrder {
    pub scene: Arc<Scene>,
    pub span: Span,
    pub view: View,
    pub size: Size,
    pub quality: Quality,
    pub format: FilmFormat,
    pub path: PathBuf,
}

/// A film in the making. It holds one frame at a time, and stays on the thread that started it.
///
/// If the encoder wants previews, the shot is played twice: for those, and then for the frames. Dropping it before
/// [`Self::finish`] leaves the path as it was.
pub struct Film {
    order: FilmOrder,
    encoder: Box<dyn Encoder>,
    offscreen: Offscreen,
    pass: Pass,
    previews_drawn: u32,
    /// Those of the first pass, once that is over.
    steps_for_previews: u64,
    frames_drawn: u32,
}

impl Film {
    /// Finds out at once whatever would keep it from being drawn or written.
    pub fn start(order: FilmOrder) -> Result<Self, String> {
        order.format.check(order.size, order.span)?;
        let encoder = order.open_encoder()?;
        let offscreen = Offscreen::open(order.size.sides(), order.quality == Quality::Full)?;
        Ok(Self {
            pass: Pass::start(&order),
            order,
            encoder,
            offscreen,
            previews_drawn: 0,
            steps_for_previews: 0,
            frames_drawn: 0,
        })
    }

    pub fn frames_drawn(&self) -> u32 {
        self.frames_drawn
    }

    /// A guess from 0 to 1, which also moves on the way to the first frame.
    pub fn share_done(&self) -> f32 {
        let frame_count = self.order.span.frame_count();
        let steps = self.order.span.seconds_at(frame_count - 1) / widen(self.order.scene.time_step);
        let passes = if self.preview_count() > 0 { 2.0 } else { 1.0 };
        let whole = passes * steps + STEPS_PER_PICTURE * f64::from(self.preview_count() + frame_count);
        let pictures = f64::from(self.previews_drawn + self.frames_drawn);
        let steps_taken = self.steps_for_previews + self.pass.steps();
        ((steps_taken as f64 + STEPS_PER_PICTURE * pictures) / whole).min(1.0) as f32
    }

    /// Works until about `deadline`. True once only [`Self::finish`] is left.
    pub fn work(&mut self, deadline: Instant) -> Result<bool, String> {
        loop {
            if !self.encoder.catch_up(deadline).map_err(|error| self.order.cannot_write(&error))? {
                return Ok(false);
            }
            if self.frames_drawn == self.order.span.frame_count() {
                return Ok(true);
            }
            if self.previews_drawn < self.preview_count() {
                self.approach_preview(deadline)?;
            } else {
                self.approach_frame(deadline)?;
            }
            if Instant::now() >= deadline {
                return Ok(false);
            }
        }
    }

    /// Puts the film at its path.
    pub fn finish(self) -> Result<(), String> {
        self.encoder.commit().map_err(|error| self.order.cannot_write(&error))
    }

    fn preview_count(&self) -> u32 {
        self.encoder.previews_wanted().min(self.order.span.frame_count())
    }

    /// Each is of the middle of its part of the film.
    fn approach_preview(&mut self, deadline: Instant) -> Result<(), String> {
        let share = (f64::from(self.previews_drawn) + 0.5) / f64::from(self.preview_count());
        let frame = (share * f64::from(self.order.span.frame_count())) as u32;
        let Some(picture) = self.pass.approach(frame, &self.order, deadline) else { return Ok(()) };
        self.encoder.preview(&self.offscreen.draw(&picture)?);
        self.previews_drawn += 1;
        if self.previews_drawn == self.preview_count() {
            self.steps_for_previews = self.pass.steps();
            self.pass = Pass::start(&self.order);
        }
        Ok(())
    }

    fn approach_frame(&mut self, deadline: Instant) -> Result<(), String> {
        let Some(picture) = self.pass.approach(self.frames_drawn, &self.order, deadline) else { return Ok(()) };
        let pixels = self.offscreen.draw(&picture)?;
        self.encoder.add(pixels).map_err(|error| self.order.cannot_write(&error))?;
        self.frames_drawn += 1;
        if self.frames_drawn == self.order.span.frame_count() {
            self.encoder.close();
        }
        Ok(())
    }
}

impl FilmOrder {
    fn open_encoder(&self) -> Result<Box<dyn Encoder>, String> {
        fn boxed(encoder: impl Encoder + 'static) -> Box<dyn Encoder> {
            Box::new(encoder)
        }
        let encoder = match self.format {
            FilmFormat::Still => Still::create(&self.path, self.size).map(boxed),
            FilmFormat::Gif => Gif::create(&self.path, self.size, self.span.fps()).map(boxed),
            #[cfg(not(target_arch = "wasm32"))]
            FilmFormat::Mp4 => Video::create(&Ffmpeg::find()?, &self.path, self.size, self.span.fps()).map(boxed),
            #[cfg(not(target_arch = "wasm32"))]
            FilmFormat::Frames => Frames::create(&self.path, self.size, self.span).map(boxed),
            #[cfg(target_arch = "wasm32")]
            FilmFormat::Mp4 | FilmFormat::Frames => Err(io::Error::other("a browser writes only a GIF or a still")),
        };
        encoder.map_err(|error| self.cannot_write(&error))
    }

    fn cannot_write(&self, error: &io::Error) -> String {
        format!("cannot write {}: {error}", self.path.display())
    }
}

/// The shot, played once from its start.
struct Pass {
    take: Take,
    vantage: Vantage,
}

impl Pass {
    fn start(order: &FilmOrder) -> Self {
        let take = Take::new(order.scene.clone());
        let mut vantage = Vantage::new(&order.scene, order.view, order.size.aspect());
        vantage.follow(&take.motion());
        Self { take, vantage }
    }

    fn steps(&self) -> u64 {
        self.take.motion().now.step
    }

    /// Takes at most one step towards `frame`, and gives its picture once it is there.
    fn approach(&mut self, frame: u32, order: &FilmOrder, deadline: Instant) -> Option<Picture> {
        let seconds = order.span.seconds_at(frame);
        if !self.take.prepare(seconds, deadline) {
            return None;
        }
        let has_arrived = self.take.approach(seconds);
        self.vantage.follow(&self.take.motion());
        if !has_arrived {
            return None;
        }
        let lens = self.vantage.lens(&self.take.motion());
        Some(self.take.picture(lens, order.quality))
    }
}
