//! A fit.

use std::time::Duration;

use super::study::{Checkpointed, Finding, Study, deadline_in};
use crate::api::error::Error;
use crate::api::scene::Scene;
use crate::api::table::Table;
use crate::api::tracks::Tracks;
use crate::study::fit::{self, EFFORTS, Problem, Report, Wishes};

/// What to fit. Each field is the `shoal fit` flag of its name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FitOptions {
    /// Gives the arena, its objects, the model and all that is not free.
    pub scene: Option<Scene>,
    /// couzin, boids, burst-coast or best. By default the scene's, or else the best.
    pub model: Option<String>,
    /// Each `KEY` or `KEY=LOW:HIGH`. With none, the model's usual parameters are free.
    pub free: Vec<String>,
    /// How long the search is: 1 is usual.
    pub effort: f64,
    /// Of the search.
    pub seed: u64,
}

impl Default for FitOptions {
    fn default() -> Self {
        let Wishes { effort, seed, .. } = Wishes::default();
        Self { scene: None, model: None, free: Vec::new(), effort, seed }
    }
}

/// The search for a scene that swims as a recording does.
pub struct Fit {
    fit: fit::Fit,
    report: Option<Report>,
}

impl Fit {
    /// Measures `tracks`, and plays nothing yet.
    pub fn new(tracks: &Tracks, options: &FitOptions) -> Result<Self, Error> {
        let FitOptions { effort, seed, .. } = *options;
        if !EFFORTS.contains(&effort) {
            let (low, high) = EFFORTS.into_inner();
            return Err(Error::invalid(format_args!("`effort` must be from {low} to {high}, not {effort}")));
        }
        let models = options.model.as_deref().map(str::parse).transpose();
        let wishes = Wishes {
            scene: options.scene.as_ref().map(|scene| scene.content.clone()),
            models: models.map_err(|problem| Error::invalid(format_args!("in `model`: {problem}")))?,
            free: options.free.clone(),
            seed,
            effort,
        };
        let observed = tracks.loaded.for_runs().map_err(Error::invalid)?;
        let problem = Problem::new(observed, &wishes).map_err(Error::invalid)?;
        Ok(Self { fit: fit::Fit::new(problem), report: None })
    }

    /// The fitted scene and how far to trust it, once it is done.
    pub fn finding(&self) -> Option<Finding> {
        let report = self.report.as_ref()?;
        Some(Finding {
            scene: Scene::of(report.documented_scene()),
            table: Table(report.parameters_table()),
            json: report.json().to_string(),
            text: report.to_string(),
        })
    }
}

impl Study for Fit {
    fn work(&mut self, time: Duration) -> bool {
        self.report = self.fit.work(deadline_in(time));
        self.report.is_some()
    }

    fn progress(&self) -> f64 {
        let [played, most] = self.fit.progress();
        if self.report.is_some() { 1.0 } else { (played as f64 / most.max(1) as f64).min(1.0) }
    }

    fn warnings(&self) -> Vec<String> {
        self.fit.problem().notes.clone()
    }
}

impl Checkpointed for Fit {
    fn checkpoint(&self) -> Vec<u8> {
        self.fit.checkpoint().write()
    }

    fn take_up(&mut self, checkpoint: &[u8]) -> Result<(), String> {
        let checkpoint = fit::Checkpoint::read(self.fit.problem(), checkpoint)?;
        self.fit = fit::Fit::resume(self.fit.problem().clone(), checkpoint);
        self.report = None;
        Ok(())
    }
}
