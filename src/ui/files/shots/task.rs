//! One shot as background work.

use web_time::Instant;

use super::order::{ShotFormat, ShotOrder};
use crate::platform::Task;
use crate::render::Quality;
use crate::shoot::{Film, FilmOrder};

/// Its one command.
pub struct Cancel;

pub enum Report {
    /// The share that is done, from 0 to 1.
    Progress(f32),
    /// The last report. By then the file is in its place, or else nothing is left of it.
    Ended(Ending),
}

pub enum Ending {
    Written,
    Cancelled,
    Failed(String),
}

pub struct ShotTask {
    /// `None` once it has ended.
    stage: Option<Stage>,
    is_cancelled: bool,
}

enum Stage {
    Ordered(ShotOrder),
    Filming { film: Box<Film>, frame_count: u32 },
}

enum Outcome {
    GoesOn(Stage),
    Written,
}

impl ShotTask {
    pub fn new(order: ShotOrder) -> Self {
        Self { stage: Some(Stage::Ordered(order)), is_cancelled: false }
    }
}

impl Task for ShotTask {
    type Command = Cancel;
    type Report = Report;

    fn handle(&mut self, _cancel: Cancel) {
        self.is_cancelled = true;
    }

    fn is_busy(&self) -> bool {
        self.stage.is_some()
    }

    fn work(&mut self, deadline: Instant) -> Option<Report> {
        let stage = self.stage.take()?;
        if self.is_cancelled {
            return Some(Report::Ended(Ending::Cancelled));
        }
        Some(match stage.advance(deadline) {
            Ok(Outcome::GoesOn(stage)) => Report::Progress(self.stage.insert(stage).share_done()),
            Ok(Outcome::Written) => Report::Ended(Ending::Written),
            Err(problem) => Report::Ended(Ending::Failed(problem)),
        })
    }
}

impl Stage {
    fn start(order: ShotOrder) -> Result<Self, String> {
        let ShotOrder { scene, format, span, view, size, path } = order;
        match format {
            ShotFormat::Film(format) => {
                let film = Film::start(FilmOrder { scene, span, view, size, quality: Quality::Full, format, path })?;
                Ok(Self::Filming { film: Box::new(film), frame_count: span.frame_count() })
            }
        }
    }

    fn advance(self, deadline: Instant) -> Result<Outcome, String> {
        match self {
            Self::Ordered(order) => Self::start(order).map(Outcome::GoesOn),
            Self::Filming { mut film, frame_count } => {
                if !film.work(deadline)? {
                    return Ok(Outcome::GoesOn(Self::Filming { film, frame_count }));
                }
                film.finish().map(|()| Outcome::Written)
            }
        }
    }

    fn share_done(&self) -> f32 {
        match self {
            Self::Ordered(_) => 0.0,
            Self::Filming { film, frame_count } => film.frames_drawn() as f32 / *frame_count as f32,
        }
    }
}
