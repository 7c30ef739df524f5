//! The editor without its widgets: the document, the run beside it, and the studies.

mod charts;
mod document;
mod edit;
mod evolution_lab;
pub mod examples;
pub mod factory;
mod origin;
mod playback;
mod run;
mod session;
mod sweep_lab;
#[cfg(test)]
mod tests;
mod timeline;
mod traces;

use std::sync::Arc;

pub use charts::{Chart, Series};
pub use document::{Document, Selection};
pub use edit::Edit;
use evolution_lab::EvolutionLab;
pub use origin::{Origin, unused_sibling};
pub use playback::Playback;
pub use run::Watch;
pub use session::{Leftover, Sessions};
pub use sweep_lab::{Quantity, Spread, SweepLab};

use crate::platform::Executor;
use crate::scene::{Object, Scene};
use crate::study::{self, Direction};

pub struct Editor {
    pub document: Document,
    pub playback: Playback,
    pub evolution: EvolutionLab,
    pub sweep: SweepLab,
    /// The objects under the user's hand. A shark among them does not swim off.
    pub held: Vec<usize>,
    /// The document and the held objects that the run last heard of.
    synced: (Arc<Scene>, Vec<usize>),
}

impl Editor {
    pub fn new(document: Document, executor: &Executor) -> Self {
        let scene = document.scene().clone();
        Self {
            playback: Playback::new(scene.clone(), executor),
            evolution: EvolutionLab::new(executor.clone()),
            sweep: SweepLab::new(executor.clone()),
            held: Vec::new(),
            synced: (scene, Vec::new()),
            document,
        }
    }

    /// Swaps in another document and runs it from the start.
    pub fn open(&mut self, document: Document) {
        self.document = document;
        self.evolution.reset();
        self.playback.paused = false;
        self.restart();
    }

    pub fn restart(&mut self) {
        self.synced = (self.document.scene().clone(), self.held.clone());
        self.playback.start(self.scene_to_run(), Vec::new());
    }

    /// The scene whose world and objects the views show: the document's, unless the past is being replayed.
    pub fn shown_scene(&self) -> &Arc<Scene> {
        let moment = self.playback.moment();
        if moment.predates_edits { &moment.frame.scene } else { self.document.scene() }
    }

    fn scene_to_run(&self) -> Arc<Scene> {
        let mut scene =
            self.evolution.watched_arena(self.document.scene()).map_or_else(|| self.document.scene().clone(), Arc::new);
        for &index in &self.held {
            if let Some(&Object::Shark(shark)) = scene.objects.get(index) {
                Arc::make_mut(&mut scene).objects[index] = Object::Shark(crate::scene::Shark { speed: 0.0, ..shark });
            }
        }
        scene
    }

    /// Passes edits on to the run and moves everything on by `seconds` of real time.
    pub fn tick(&mut self, seconds: f64) {
        let scene = self.document.scene().clone();
        self.sweep.poll();
        if self.evolution.poll() && self.evolution.is_watching {
            self.restart();
        } else if !Arc::ptr_eq(&scene, &self.synced.0) || self.held != self.synced.1 {
            self.synced = (scene.clone(), self.held.clone());
            self.playback.edit(self.scene_to_run());
        }
        let end = self.evolution.is_watching.then(|| study::generation_steps(&scene));
        self.playback.tick(seconds, end);
        if let Some(end) = end.filter(|&end| self.playback.has_reached(end) && !self.evolution.is_busy()) {
            self.evolution.breed(&scene, 1, end);
        }
    }

    /// Shows the present generation's arena in the views, or the document's own fish again.
    pub fn watch_evolution(&mut self, watching: bool) {
        self.evolution.is_watching = watching;
        self.playback.paused = false;
        self.restart();
    }

    /// Ends the present generation: where it stands if it is being watched, else after its full time.
    pub fn evolve_now(&mut self) {
        let scene = self.document.scene();
        let steps =
            if self.evolution.is_watching { self.playback.frame().step } else { study::generation_steps(scene) };
        self.evolution.breed(scene, 1, steps.max(1));
    }

    /// Makes one run of the sweep the document, undoably, and plays it. For a ramp, the way there is replayed first.
    pub fn open_sweep_run(
        &mut self,
        cell: usize,
        direction: Option<Direction>,
        replicate: usize,
    ) -> Result<(), String> {
        let Some(plan) = self.sweep.plan().cloned() else { return Ok(()) };
        self.document.apply("Open sweep run", Edit::Replace(Box::new(plan.scene_at(cell, replicate))))?;
        self.watch_evolution(false);
        if let Some(last) = (0..plan.stages()).find(|&stage| plan.is_ramp && plan.stage(0, stage) == (cell, direction))
        {
            let scene_of = |stage: usize| Arc::new(plan.scene_at(plan.stage(0, stage).0, replicate));
            self.playback
                .start(scene_of(0), (1..=last).map(|stage| (stage as u64 * plan.steps, scene_of(stage))).collect());
            self.playback.seek(last as u64 * plan.steps);
        }
        Ok(())
    }
}
