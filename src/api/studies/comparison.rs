//! A run beside a recording.

use std::time::Duration;

use super::study::deadline_in;
use crate::api::error::Error;
use crate::api::scene::Scene;
use crate::api::table::Table;
use crate::api::tracks::Tracks;
use crate::study::compare::{self, Comparing, Plot};

/// A run of a scene and a recording, measured alike; or either by itself.
pub struct Comparison(Stage);

enum Stage {
    Running(Box<Comparing>),
    Done(Box<compare::Comparison>),
}

impl Comparison {
    /// Of `scene` beside `tracks`, or by itself. It plays nothing yet.
    pub fn new(scene: &Scene, tracks: Option<&Tracks>) -> Result<Self, Error> {
        let observed = tracks.map(|tracks| tracks.loaded.for_runs()).transpose().map_err(Error::invalid)?;
        let comparing = Comparing::new(scene.content.clone(), observed).map_err(Error::invalid)?;
        Ok(Self(Stage::Running(Box::new(comparing))))
    }

    /// Of a recording by itself, which is done at once.
    pub fn of_tracks(tracks: &Tracks) -> Self {
        Self(Stage::Done(Box::new(compare::Comparison::of_recording(tracks.loaded.clean()))))
    }

    /// Works for about `time`, and says whether it is done.
    pub fn work(&mut self, time: Duration) -> bool {
        if let Stage::Running(comparing) = &mut self.0
            && let Some(comparison) = comparing.work(deadline_in(time))
        {
            self.0 = Stage::Done(Box::new(comparison));
        }
        self.done().is_some()
    }

    /// What `shoal compare --json` prints, once it is done.
    pub fn json(&self) -> Option<String> {
        Some(self.done()?.json().to_string())
    }

    /// The numbers of each plot, by the name that `--plot` takes, once it is done. They leave out the distances.
    pub fn plots(&self) -> Option<Vec<(&'static str, Table)>> {
        let comparison = self.done()?;
        Some(Plot::all().map(|plot| (plot.key(), Table(comparison.table(plot)))).collect())
    }

    fn done(&self) -> Option<&compare::Comparison> {
        match &self.0 {
            Stage::Running(_) => None,
            Stage::Done(comparison) => Some(comparison),
        }
    }
}
