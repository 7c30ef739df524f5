//! `shoal render`: a scene as a video, a GIF, a still or a folder of frames.

use std::path::PathBuf;
use std::time::Instant;

use super::arguments::ShotArguments;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_result, progress_bar, warn};
use crate::render::Quality;
use crate::scene::Scene;
use crate::shoot::{Film, FilmFormat, FilmOrder, Size, Span};

#[derive(clap::Args)]
pub struct RenderCommand {
    /// What to write: NAME.mp4 (needs ffmpeg), NAME.gif, NAME.png (one still), or FOLDER/ (a PNG for each frame)
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The picture's size in pixels [default: 1920x1080, and 640x360 for a GIF]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Light leaves out what is slowest to draw
    #[arg(long, value_enum, default_value_t = QualityName::Full)]
    quality: QualityName,
    #[command(flatten)]
    shot: ShotArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum QualityName {
    Light,
    Full,
}

impl RenderCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let order = self.order()?;
        let frame_count = order.span.frame_count();
        let size = order.size;
        let out = self.out.display();
        let start = Instant::now();
        let interrupt = Interrupt::catch();
        let mut film = Film::start(order).map_err(Failure::Work)?;

        let bar = progress_bar(frame_count.into(), "frames");
        while !film.work(next_pause()).map_err(Failure::Work)? && !interrupt.is_requested() {
            bar.set_position(film.frames_drawn().into());
            bar.set_message(format!("({:.0}% done)", (film.share_done() * 100.0).floor()));
        }
        if interrupt.is_requested() {
            return Err(Failure::Work(format!("interrupted; nothing was written to {out}")));
        }
        film.finish().map_err(Failure::Work)?;
        drop(bar);

        let noun = if frame_count == 1 { "frame" } else { "frames" };
        print_result(format!("{out}: {frame_count} {noun} of {size} in {:.1} s", start.elapsed().as_secs_f64()))
    }

    fn order(&self) -> Result<FilmOrder, Failure> {
        let scene = self.shot.prepare(&self.out)?;
        let format = FilmFormat::of_path(&self.out).map_err(Failure::Usage)?;
        let span = self.span(&scene, format)?;
        let size = self.size.unwrap_or(format.usual_size());
        format.check(size, span).map_err(Failure::Usage)?;
        let view = self.shot.view(&scene)?;
        let quality = match self.quality {
            QualityName::Light => Quality::Light,
            QualityName::Full => Quality::Full,
        };
        Ok(FilmOrder { scene, span, view, size, quality, format, path: self.out.clone() })
    }

    fn span(&self, scene: &Scene, format: FilmFormat) -> Result<Span, Failure> {
        if format != FilmFormat::Still {
            return self.shot.span(scene, format.usual_fps());
        }
        if self.shot.seconds.is_some() || self.shot.fps.is_some() {
            warn("a .png is the one frame at --from, whatever --seconds and --fps are; FOLDER/ gets every frame");
        }
        Span::instant(self.shot.from).map_err(Failure::Usage)
    }
}
