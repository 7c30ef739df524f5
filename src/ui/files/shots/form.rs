//! What has been chosen and typed for a shot, and the order that this comes to.

use std::path::PathBuf;
use std::sync::Arc;

use super::order::{ShotFormat, ShotOrder};
use crate::editor::{Editor, TracksView};
use crate::platform::{Errand, Executor, HAS_FILES};
use crate::scene::Scene;
use crate::shoot::{BakeFormat, FilmFormat, Span, View};
use crate::ui::widgets::Numbers;

const TIMES: Numbers = Numbers::number(0.0..=Span::LATEST_SECONDS, " s");
const RATES: Numbers = Numbers::number(Span::LEAST_FPS..=Span::MOST_FPS, " fps");
const MILLISECONDS_PER_SECOND: f64 = 1000.0;

/// The choices that suit any scene, and so are offered again the next time.
#[derive(Clone)]
pub struct Habits {
    format: ShotFormat,
    pub size: String,
    pub fps: String,
}

impl Habits {
    pub fn of_rendering() -> Self {
        Self::usual(ShotFormat::Film(if HAS_FILES { FilmFormat::Mp4 } else { FilmFormat::Gif }))
    }

    pub fn of_exporting() -> Self {
        Self::usual(ShotFormat::Bake(BakeFormat::Gltf))
    }

    fn usual(format: ShotFormat) -> Self {
        let film = match format {
            ShotFormat::Film(film) => film,
            // A bake has the frame rate of a video, and no use for a size.
            ShotFormat::Bake(_) => FilmFormat::Mp4,
        };
        Self { format, size: film.usual_size().to_string(), fps: film.usual_fps().to_string() }
    }

    pub fn format(&self) -> ShotFormat {
        self.format
    }

    /// What has not been changed from the old format's usual becomes the new one's.
    pub fn set_format(&mut self, format: ShotFormat) {
        let old = Self::usual(self.format);
        let new = Self::usual(format);
        self.format = format;
        if self.size == old.size {
            self.size = new.size;
        }
        if self.fps == old.fps {
            self.fps = new.fps;
        }
    }
}

/// The texts are as typed.
pub struct ShotForm {
    pub scene: Arc<Scene>,
    pub habits: Habits,
    pub view: View,
    /// The time of a still.
    pub at: String,
    pub from: String,
    /// Empty for the rest of the scene's duration.
    pub seconds: String,
    /// What the views show that the shot is not of, in words.
    pub left_out: Option<&'static str>,
    /// The path to suggest, without an ending.
    stem: PathBuf,
    /// It gives why no MP4 can be made, if so.
    ffmpeg_search: Option<Errand<Option<String>>>,
    ffmpeg_problem: Option<String>,
}

impl ShotForm {
    /// For the document as it is now.
    pub fn new(editor: &Editor, habits: Habits, view: View) -> Self {
        let left_out = match editor.tracks_view() {
            TracksView::Alone | TracksView::Ghosts => Some("the real fish"),
            TracksView::Hidden => editor.sample_run().map(|_| "the study's run"),
        };
        let playhead = if editor.shows_guest() { 0.0 } else { editor.playback.seconds() };
        Self {
            scene: editor.document.scene().clone(),
            habits,
            view,
            at: ((playhead * MILLISECONDS_PER_SECOND).round() / MILLISECONDS_PER_SECOND).to_string(),
            from: "0".to_owned(),
            seconds: String::new(),
            left_out,
            stem: editor.document.suggest_path(""),
            ffmpeg_search: None,
            ffmpeg_problem: None,
        }
    }

    /// So that its absence is told before a file is asked for.
    pub fn look_for_ffmpeg(&mut self, executor: &Executor) {
        self.ffmpeg_search = Some(executor.start_errand(|| FilmFormat::Mp4.check_tools().err()));
    }

    pub fn poll(&mut self) {
        if let Some(problem) = self.ffmpeg_search.as_ref().and_then(Errand::poll) {
            self.ffmpeg_problem = problem;
        }
    }

    /// What an empty length stands for.
    pub fn usual_seconds(&self) -> Option<f64> {
        Span::usual_seconds(&self.scene, TIMES.read(&self.from).ok()?)
    }

    /// An error is a sentence without its capital and its full stop.
    pub fn order(&self) -> Result<ShotOrder, String> {
        let format = self.habits.format;
        if let Some(problem) = self.ffmpeg_problem.as_ref().filter(|_| format == ShotFormat::Film(FilmFormat::Mp4)) {
            return Err(problem.clone());
        }
        let size = self.habits.size.parse()?;
        let span = self.span()?;
        match format {
            ShotFormat::Film(film) => film.check(size, span)?,
            ShotFormat::Bake(bake) => bake.check(&self.scene, span)?,
        }
        Ok(ShotOrder { scene: self.scene.clone(), format, span, view: self.view, size, path: self.suggestion() })
    }

    fn span(&self) -> Result<Span, String> {
        let read =
            |label: &str, numbers: Numbers, text: &str| numbers.read(text).map_err(|flaw| format!("{label} {flaw}"));
        if self.habits.format == ShotFormat::STILL {
            return Span::instant(read("Time", TIMES, &self.at)?);
        }
        let from = read("From", TIMES, &self.from)?;
        let seconds = if self.seconds.trim().is_empty() { None } else { Some(read("Length", TIMES, &self.seconds)?) };
        Span::new(&self.scene, from, seconds, read("Frame rate", RATES, &self.habits.fps)?)
    }

    fn suggestion(&self) -> PathBuf {
        let mut path = self.stem.clone().into_os_string();
        match self.habits.format.kinds().first() {
            Some(kind) => path.push(format!(".{}", kind.extension)),
            None => path.push("-frames"),
        }
        path.into()
    }
}
