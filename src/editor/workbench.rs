//! Keeps the run in step with the document.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::document::{Document, Edit};
use super::held_sharks::HeldSharks;
use super::labs::{EvolutionLab, SweepLab};
use super::playback::{Playback, TimedEdit};
use crate::platform::Executor;
use crate::scene::{FishType, ObjectId, Scene};
use crate::study::{self, Direction, Plan};

/// Background work that ended in a panic.
#[derive(Debug)]
pub struct Failure {
    pub title: &'static str,
    pub message: String,
}

/// A document with its run and its studies.
///
/// Data flows from the document to the run and never back. After each [`Self::tick`], the last scene on the run's
/// timeline is the document's, but for [`HeldSharks`] and a watched evolution.
pub struct Editor {
    pub document: Document,
    pub playback: Playback,
    pub evolution: EvolutionLab,
    pub sweep: SweepLab,
    /// The objects under the user's hand. A shark among them does not swim off.
    pub held: Vec<ObjectId>,
    /// The real time that the last tick took.
    pub tick_duration: Duration,
    held_sharks: HeldSharks,
    sent: Sent,
}

/// What the run last heard, and what that was made from.
struct Sent {
    scene: Arc<Scene>,
    document: Arc<Scene>,
    held: Vec<ObjectId>,
}

impl Editor {
    pub fn new(document: Document, executor: &Executor) -> Self {
        let scene = document.scene().clone();
        Self {
            playback: Playback::new(scene.clone(), executor),
            evolution: EvolutionLab::new(executor.clone()),
            sweep: SweepLab::new(executor.clone()),
            held: Vec::new(),
            tick_duration: Duration::ZERO,
            held_sharks: HeldSharks::default(),
            sent: Sent { scene: scene.clone(), document: scene, held: Vec::new() },
            document,
        }
    }

    /// Swaps in another document and runs it from the start. The studies end: a click on an old result would replace it.
    pub fn open(&mut self, document: Document) {
        self.document = document;
        self.evolution.reset();
        self.sweep.reset();
        self.playback.paused = false;
        self.restart();
    }

    /// The studies that another document or the end of the window would lose, in words.
    pub fn studies_so_far(&self) -> Vec<String> {
        self.evolution.work_so_far().into_iter().chain(self.sweep.work_so_far()).collect()
    }

    pub fn restart(&mut self) {
        self.held_sharks = HeldSharks::default();
        self.sent = self.scene_to_send(&[]);
        self.playback.start(self.sent.scene.clone(), Vec::new());
    }

    /// Takes back the gesture in progress. A shark in the hand swims on from where it was picked up.
    pub fn cancel_drag(&mut self) {
        self.document.cancel();
        self.held_sharks.put_back(self.document.scene());
        self.held.clear();
    }

    /// The scene whose world and objects the views draw and pick: the document's, unless the playhead is before an edit.
    pub fn shown_scene(&self) -> &Arc<Scene> {
        if self.playback.predates_edits() { &self.playback.frame().scene } else { self.document.scene() }
    }

    /// Passes edits on to the run and moves everything on by `seconds` of real time.
    pub fn tick(&mut self, seconds: f64) {
        let started = Instant::now();
        self.sweep.poll();
        let has_bred = self.evolution.poll();
        if has_bred && self.evolution.is_watching {
            self.restart();
        } else {
            self.send_edits();
        }
        let scene = self.document.scene();
        let generation_end = self.evolution.is_watching.then(|| study::generation_steps(scene));
        self.playback.tick(seconds, generation_end);
        if let Some(end) = generation_end
            && self.playback.has_reached(end)
            && self.evolution.can_breed_unasked()
        {
            self.evolution.breed(scene, 1, end);
        }
        self.tick_duration = started.elapsed();
    }

    /// Tells the run of every real change, and of nothing else: each one costs it its future.
    fn send_edits(&mut self) {
        if Arc::ptr_eq(self.document.scene(), &self.sent.document) && self.held == self.sent.held {
            return;
        }
        self.held_sharks.pick_up(&self.held, self.playback.frame());
        let last_scene = self.sent.scene.clone();
        let sent = self.scene_to_send(&last_scene.fish_types);
        if sent.scene != last_scene {
            self.playback.edit(sent.scene.clone());
        }
        self.sent = sent;
    }

    /// `swimming` are the fish types of the run that is to carry on with it.
    fn scene_to_send(&mut self, swimming: &[FishType]) -> Sent {
        let document = self.document.scene();
        let mut scene = match self.evolution.watched_arena(document) {
            Some(arena) => Arc::new(with_ids_of(arena, swimming)),
            None => document.clone(),
        };
        self.held_sharks.adapt(&mut scene, &self.held);
        Sent { scene, document: document.clone(), held: self.held.clone() }
    }

    /// The next crash of background work that nobody has been told of.
    pub fn take_failure(&mut self) -> Option<Failure> {
        let failure = |title: &'static str, cause: String, what_now: &str| Failure {
            title,
            message: format!("This is a fault in Shoal: {cause}\nYour scene is unchanged. {what_now}"),
        };
        if let Some(cause) = self.playback.take_crash() {
            return Some(failure("The run stopped", cause, "Restart runs it again."));
        }
        if let Some(cause) = self.evolution.take_crash() {
            return Some(failure("The evolution stopped", cause, "The generations that had ended are kept."));
        }
        let cause = self.sweep.take_crash()?;
        Some(failure("The sweep stopped", cause, "The results so far are kept."))
    }

    /// Shows the present generation's arena in the views, or the document's own fish again.
    pub fn watch_evolution(&mut self, is_watching: bool) {
        self.evolution.is_watching = is_watching;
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
        let plan = self.sweep.plan().cloned().ok_or("There is no sweep to take a run from.")?;
        self.document.apply("Open sweep run", Edit::Replace(Box::new(plan.scene_at(cell, replicate))))?;
        self.watch_evolution(false);
        if plan.is_ramp
            && let Some(stage) = (0..plan.stages()).find(|&stage| plan.stage(0, stage) == (cell, direction))
        {
            self.replay_ramp(&plan, stage, replicate);
        }
        Ok(())
    }

    /// Starts the run at the ramp's first stage, and seeks to where `last_stage`, which is the document, begins.
    fn replay_ramp(&mut self, plan: &Plan, last_stage: usize, replicate: usize) {
        let scene_of = |stage: usize| {
            let (cell, _) = plan.stage(0, stage);
            let mut scene = plan.scene_at(cell, replicate);
            scene.inherit_ids(self.document.scene());
            Arc::new(scene)
        };
        let first_step_of = |stage: usize| stage as u64 * plan.steps;
        let edits = (1..=last_stage).map(|stage| TimedEdit::new(first_step_of(stage), scene_of(stage))).collect();
        self.playback.start(scene_of(0), edits);
        self.playback.seek(first_step_of(last_stage));
    }
}

/// An arena's species are made anew for every edit. With the ids of those that are `swimming`, their fish swim on.
fn with_ids_of(mut arena: Scene, swimming: &[FishType]) -> Scene {
    for (species, earlier) in arena.fish_types.iter_mut().zip(swimming) {
        species.id = earlier.id;
    }
    arena
}
