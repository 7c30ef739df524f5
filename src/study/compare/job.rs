//! Runs a scene for a comparison, a slice of time at once.

use std::sync::Arc;

use web_time::Instant;

use super::comparison::{Comparison, Source};
use super::observed::Observed;
use super::tracker::{Protocol, Tracker};
use crate::analysis::Ruler;
use crate::scene::{Scene, Unit};

/// A run is filmed for about this many positions, within these numbers of frames.
const POSITIONS: usize = 200_000;
const FEWEST_FRAMES: usize = 60;
const MOST_FRAMES: usize = 15_000;
/// A time step that is this many frames long has been rounded, and no more.
const ROUNDED_FRAME: f64 = 1.01;

pub struct Comparing {
    /// In the scene's world, if that holds it.
    observed: Option<Observed>,
    tracker: Tracker,
    warnings: Vec<String>,
}

impl Comparing {
    /// Of `scene` beside `observed`, or by itself.
    pub fn new(scene: Arc<Scene>, observed: Option<&Observed>) -> Result<Self, String> {
        let frames = (POSITIONS / scene.fish_count().max(1)).clamp(FEWEST_FRAMES, MOST_FRAMES) as u32;
        let Some(observed) = observed else {
            let protocol = Protocol::plain(&scene, frames)?;
            return Ok(Self { observed: None, tracker: Tracker::new(scene, Arc::new(protocol)), warnings: Vec::new() });
        };
        let moved = observed.moved_to(&scene.world);
        let warnings = warnings(&scene, observed, moved.is_some());
        let observed = moved.unwrap_or_else(|| observed.clone());
        let protocol = Protocol::like(&observed, &Ruler::of(&observed.clean), &scene, frames)?;
        Ok(Self { observed: Some(observed), tracker: Tracker::new(scene, Arc::new(protocol)), warnings })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.tracker.progress()
    }

    /// Works until about `deadline`. Once it has given its result, it is spent.
    pub fn work(&mut self, deadline: Instant) -> Option<Comparison> {
        while !self.tracker.is_done() {
            self.tracker.step_by(deadline);
            if Instant::now() >= deadline {
                return None;
            }
        }
        let run = self.tracker.take_recording();
        let mut comparison = match &self.observed {
            Some(observed) => {
                let mut comparison = Comparison::of_recording(&observed.clean);
                comparison.add_run(&run);
                comparison
            }
            None => Comparison::alone(Source::Simulation, &run),
        };
        comparison.warnings = std::mem::take(&mut self.warnings);
        if run.in_frame(run.facts().frames - 1).is_empty()
            && run.occupied_frames().count() < run.facts().frames as usize / 2
        {
            comparison
                .warnings
                .push("The scene's fish were gone for most of the run, so its plots rest on few frames.".into());
        }
        Some(comparison)
    }
}

fn warnings(scene: &Scene, observed: &Observed, holds_recording: bool) -> Vec<String> {
    let facts = observed.raw.facts();
    let mut warnings = Vec::new();
    if !holds_recording {
        warnings.push("The recording does not lie in the scene's world, so each is measured in its own arena.".into());
    }
    if !observed.could_be_of(scene.fish_count()) {
        warnings.push(format!(
            "The scene has {} fish and the recording {}, which alone changes spacing and polarization.",
            scene.fish_count(),
            observed.fish_at_once()
        ));
    }
    let units = [scene.world.unit, facts.world.unit];
    // A side that names no unit may well have the other's, if they fit together.
    if units[0] != units[1] && !(holds_recording && units.contains(&Unit::default())) {
        warnings.push(format!("The scene is in {} and the recording in {}; nothing is converted.", units[0], units[1]));
    }
    if f64::from(scene.time_step) * facts.frames_per_second > ROUNDED_FRAME {
        warnings
            .push("The scene's step is longer than a frame, so its fish move in straight pieces between steps.".into());
    }
    warnings
}
