//! Keeps the run in step with the document.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::document::{Document, Selection};
use super::held_sharks::HeldSharks;
use super::labs::{EvolutionLab, SampleRun, SweepLab};
use super::playback::{Playback, Swimmer};
use crate::platform::Executor;
use crate::scene::{FishType, ObjectId, Scene};
use crate::study::{self, LineageId};

pub const MOST_PINS: usize = 5;

/// Background work that ended in a panic.
#[derive(Debug)]
pub struct Failure {
    pub title: &'static str,
    pub message: String,
}

/// A document with its run and its studies.
///
/// Data flows from the document to the run and never back. After each [`Self::tick`], the last scene on the run's
/// timeline is the document's, but for [`HeldSharks`], a watched evolution and a [`SampleRun`].
pub struct Editor {
    pub document: Document,
    pub playback: Playback,
    pub evolution: EvolutionLab,
    pub sweep: SweepLab,
    /// The swimmers that are plotted whatever is selected.
    pinned: Vec<Swimmer>,
    /// While there is one, `playback` is not the document's. Any change to the document ends it.
    detour: Option<Detour>,
    /// The objects under the user's hand. A shark among them does not swim off.
    pub held: Vec<ObjectId>,
    /// The real time that the last tick took.
    pub tick_duration: Duration,
    held_sharks: HeldSharks,
    sent: Sent,
}

/// A run of a study in the views, and all that comes back after it.
struct Detour {
    sample_run: SampleRun,
    playback: Playback,
    was_paused: bool,
    pinned: Vec<Swimmer>,
    selection: Selection,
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
            pinned: Vec::new(),
            detour: None,
            held: Vec::new(),
            tick_duration: Duration::ZERO,
            held_sharks: HeldSharks::default(),
            sent: Sent { scene: scene.clone(), document: scene, held: Vec::new() },
            document,
        }
    }

    /// Swaps in another document and runs it from the start. The studies go on, and remember what they are of.
    pub fn open(&mut self, document: Document) {
        self.end_detour();
        self.document = document;
        self.play_from_start();
    }

    /// Plays the document's own fish from step 0, and follows none of them.
    pub fn play_from_start(&mut self) {
        self.watch_evolution(false);
        self.forget_fish();
    }

    /// In another run, the same ids are other fish.
    fn forget_fish(&mut self) {
        self.pinned.clear();
        if self.document.selection.fish().is_some() {
            self.document.selection = Selection::Nothing;
        }
    }

    pub fn restart(&mut self) {
        if let Some(Detour { sample_run, .. }) = &self.detour {
            self.playback.start(sample_run.first_scene(), sample_run.edits());
            return self.playback.seek(sample_run.first_step_of_interest());
        }
        self.held_sharks = HeldSharks::default();
        self.sent = self.scene_to_send(&[]);
        self.playback.start(self.sent.scene.clone(), Vec::new());
    }

    pub fn undo(&mut self) {
        if let Some(set_aside) = self.document.undo() {
            self.switch_population(Some(set_aside));
        }
    }

    pub fn redo(&mut self) {
        if self.document.redo().is_some() {
            self.switch_population(None);
        }
    }

    pub fn sample_run(&self) -> Option<&SampleRun> {
        self.detour.as_ref().map(|detour| &detour.sample_run)
    }

    /// Plays a run of a study from its start. The document is not touched, and its own run waits where it is.
    pub fn show_sample_run(&mut self, sample_run: SampleRun) {
        self.end_detour();
        if self.evolution.is_watching {
            self.play_from_start();
        }
        let was_paused = self.playback.paused;
        let mut playback = self.playback.another(sample_run.first_scene());
        self.playback.trade_places(&mut playback);
        let pinned = std::mem::take(&mut self.pinned);
        let selection = std::mem::take(&mut self.document.selection);
        self.detour = Some(Detour { sample_run, playback, was_paused, pinned, selection });
        self.restart();
    }

    /// Goes back to the document's run, if a study's is being shown.
    pub fn end_detour(&mut self) {
        let Some(Detour { mut playback, was_paused, pinned, selection, .. }) = self.detour.take() else { return };
        self.playback.trade_places(&mut playback);
        self.playback.paused = was_paused;
        self.pinned = pinned;
        // An edit that ends the detour has selected what it is about.
        if self.document.selected_objects().is_empty() || Arc::ptr_eq(self.document.scene(), &self.sent.document) {
            self.document.selection = selection;
        }
    }

    /// A path for an export of the run, named after the scene that it is of.
    pub fn suggest_path(&self, ending: &str) -> PathBuf {
        match self.sample_run() {
            Some(sample_run) => sample_run.origin.suggest_path(&self.document, ending),
            None => self.document.suggest_path(ending),
        }
    }

    /// The selected fish, or the shark that is selected alone.
    pub fn selected_swimmer(&self) -> Option<Swimmer> {
        match self.document.selection {
            Selection::Fish(id) => Some(Swimmer::Fish(id)),
            Selection::Objects(ref ids) if ids.len() == 1 => {
                self.shown_scene().object(ids[0])?.shark().map(|_| Swimmer::Shark(ids[0]))
            }
            Selection::Objects(_) | Selection::Nothing => None,
        }
    }

    pub fn pinned(&self) -> &[Swimmer] {
        &self.pinned
    }

    /// The pinned swimmers, and after them the selected one.
    pub fn followed(&self) -> Vec<Swimmer> {
        let selected = self.selected_swimmer().filter(|selected| !self.pinned.contains(selected));
        self.pinned.iter().copied().chain(selected).collect()
    }

    /// Pins a swimmer if there is room, or unpins it.
    pub fn toggle_pin(&mut self, swimmer: Swimmer) {
        if self.pinned.contains(&swimmer) {
            self.pinned.retain(|&other| other != swimmer);
        } else if self.pinned.len() < MOST_PINS {
            self.pinned.push(swimmer);
        }
    }

    /// Takes back the gesture in progress. A shark in the hand swims on from where it was picked up.
    pub fn cancel_drag(&mut self) {
        self.document.cancel();
        self.held_sharks.put_back(self.document.scene());
        self.held.clear();
    }

    /// The scene whose world and objects the views draw and pick: the document's, unless the playhead is before an edit or
    /// the run is a study's.
    pub fn shown_scene(&self) -> &Arc<Scene> {
        if self.playback.predates_edits() {
            return &self.playback.frame().scene;
        }
        self.sample_run().map_or(self.document.scene(), SampleRun::scene)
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
            self.evolution.breed(&self.document, 1, end);
        }
        self.tick_duration = started.elapsed();
    }

    /// Tells the run of every real change, and of nothing else: each one costs it its future.
    fn send_edits(&mut self) {
        if Arc::ptr_eq(self.document.scene(), &self.sent.document) && self.held == self.sent.held {
            return;
        }
        self.end_detour();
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
        self.end_detour();
        self.evolution.is_watching = is_watching;
        self.playback.paused = false;
        self.restart();
    }

    /// Ends the present generation: where it stands if it is being watched, else after its full time.
    pub fn evolve_now(&mut self) {
        let scene = self.document.scene();
        let steps =
            if self.evolution.is_watching { self.playback.frame().step } else { study::generation_steps(scene) };
        self.evolution.breed(&self.document, 1, steps.max(1));
    }

    /// Sets the population aside, as an undo step, and starts from random species.
    pub fn reset_evolution(&mut self) {
        if let Some(lineage) = self.evolution.lineage() {
            self.document.note_set_aside("Reset evolution", lineage.id);
            self.switch_population(None);
        }
    }

    /// Sets the population aside, and carries on with an earlier one or with random species.
    pub fn switch_population(&mut self, earlier: Option<LineageId>) {
        self.evolution.switch_to(earlier);
        if self.evolution.is_watching {
            self.restart();
        }
    }
}

/// An arena's species are made anew for every edit. With the ids of those that are `swimming`, their fish swim on.
fn with_ids_of(mut arena: Scene, swimming: &[FishType]) -> Scene {
    for (species, earlier) in arena.fish_types.iter_mut().zip(swimming) {
        species.id = earlier.id;
    }
    arena
}
