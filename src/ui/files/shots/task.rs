//! One shot as background work.

use web_time::Instant;

use super::order::{ShotFormat, ShotOrder};
use crate::platform::Task;
use crate::render::Quality;
use crate::shoot::{Bake, BakeOrder, Film, FilmOrder};

/// The rest is for the file to take its place.
const MOST_PERCENT: f32 = 99.0;

/// Its one command.
pub struct Cancel;

pub enum Report {
    /// Only when this has changed, since every report has the window drawn again.
    Percent(u8),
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
    percent: u8,
    is_cancelled: bool,
}

enum Stage {
    Ordered(ShotOrder),
    Filming(Box<Film>),
    Baking { bake: Box<Bake>, frame_count: u32 },
}

impl ShotTask {
    pub fn new(order: ShotOrder) -> Self {
        Self { stage: Some(Stage::Ordered(order)), percent: 0, is_cancelled: false }
    }

    fn go_on(&mut self, stage: Stage) -> Option<Report> {
        let before = self.percent;
        self.percent = (stage.share_done() * 100.0).min(MOST_PERCENT) as u8;
        self.stage = Some(stage);
        (self.percent != before).then_some(Report::Percent(self.percent))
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
        match stage.advance(deadline) {
            Ok(Some(stage)) => self.go_on(stage),
            Ok(None) => Some(Report::Ended(Ending::Written)),
            Err(problem) => Some(Report::Ended(Ending::Failed(problem))),
        }
    }
}

impl Stage {
    fn start(order: ShotOrder) -> Result<Self, String> {
        let ShotOrder { scene, format, span, view, size, path } = order;
        match format {
            ShotFormat::Film(format) => {
                let film = Film::start(FilmOrder { scene, span, view, size, quality: Quality::Full, format, path })?;
                Ok(Self::Filming(Box::new(film)))
            }
            ShotFormat::Bake(format) => {
                let bake = Bake::start(BakeOrder { scene, span, view, format, path })?;
                Ok(Self::Baking { bake: Box::new(bake), frame_count: span.frame_count() })
            }
        }
    }

    /// What is left to do at about `deadline`; `None` once the file is written.
    fn advance(mut self, deadline: Instant) -> Result<Option<Self>, String> {
        let is_over = match &mut self {
            Self::Ordered(_) => true,
            Self::Filming(film) => film.work(deadline)?,
            Self::Baking { bake, .. } => bake.work(deadline)?,
        };
        if !is_over {
            return Ok(Some(self));
        }
        match self {
            Self::Ordered(order) => Self::start(order).map(Some),
            Self::Filming(film) => film.finish().map(|()| None),
            Self::Baking { bake, .. } => bake.finish().map(|()| None),
        }
    }

    fn share_done(&self) -> f32 {
        match self {
            Self::Ordered(_) => 0.0,
            Self::Filming(film) => film.share_done(),
            Self::Baking { bake, frame_count } => bake.frames_baked() as f32 / *frame_count as f32,
        }
    }
}
