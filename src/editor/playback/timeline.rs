//! A run's past: checkpoints, and the edits between them. Replaying from a checkpoint gives the same bits.

use std::ops::RangeInclusive;
use std::sync::Arc;

use web_time::Instant;

use crate::scene::Scene;
use crate::sim::{Simulation, Snapshot};

pub const BUDGET_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 256 << 20 };
/// The steps between checkpoints until they have to be thinned.
const FIRST_INTERVAL: u64 = 16;

/// The scene as it became at a step.
#[derive(Clone)]
pub struct TimedEdit {
    step: u64,
    scene: Arc<Scene>,
    /// About what the scene takes. Listed fish are shared between its versions.
    bytes: usize,
}

impl TimedEdit {
    pub fn new(step: u64, scene: Arc<Scene>) -> Self {
        let names: usize = scene.objects.iter().map(|object| object.name.len()).sum();
        let lists = size_of_val(scene.objects.as_slice()) + size_of_val(scene.fish_types.as_slice());
        let bytes = size_of::<Scene>() + lists + names + scene.notes.len();
        Self { step, scene, bytes }
    }
}

struct Checkpoint {
    snapshot: Snapshot,
    /// How many of the timeline's edits it includes.
    edits: usize,
}

/// A simulation that can go back.
///
/// - The state at a step includes every edit that was made at that step.
/// - There is always a checkpoint, and the first is the oldest step that can be shown.
/// - Going back keeps the future, and playing on replays it. An edit replaces it.
pub struct Timeline {
    simulation: Simulation,
    /// Both are in order of their steps.
    checkpoints: Vec<Checkpoint>,
    edits: Vec<TimedEdit>,
    /// How many of the edits the simulation includes.
    applied: usize,
    /// The last step that was reached.
    head: u64,
    head_seconds: f64,
    /// The steps between checkpoints.
    interval: u64,
    budget_bytes: usize,
}

impl Timeline {
    /// `edits` lie in the future, in order of their steps.
    pub fn new(scene: Arc<Scene>, edits: Vec<TimedEdit>, budget_bytes: usize) -> Self {
        let simulation = Simulation::new(scene);
        let checkpoints = vec![Checkpoint { snapshot: simulation.snapshot(), edits: 0 }];
        Self {
            simulation,
            checkpoints,
            edits,
            applied: 0,
            head: 0,
            head_seconds: 0.0,
            interval: FIRST_INTERVAL,
            budget_bytes,
        }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The steps that can be gone back to.
    pub fn span(&self) -> RangeInclusive<u64> {
        self.checkpoints[0].snapshot.step()..=self.head
    }

    pub fn span_seconds(&self) -> RangeInclusive<f64> {
        self.checkpoints[0].snapshot.seconds()..=self.head_seconds
    }

    /// Whether edits were made after the present step.
    pub fn predates_edits(&self) -> bool {
        self.applied < self.edits.len()
    }

    /// As [`Simulation::step_by`].
    pub fn step_by(&mut self, deadline: Instant) -> bool {
        let is_taken = self.simulation.step_by(deadline);
        if is_taken {
            self.apply_due_edits();
            self.extend_to_now();
        }
        is_taken
    }

    fn extend_to_now(&mut self) {
        let step = self.simulation.steps();
        if step <= self.head {
            return;
        }
        self.head = step;
        self.head_seconds = self.simulation.time();
        if step.is_multiple_of(self.interval) {
            self.add_checkpoint();
            self.fit_budget();
        }
    }

    fn apply_due_edits(&mut self) {
        self.applied += apply_due(&mut self.simulation, &self.edits[self.applied..]);
    }

    fn add_checkpoint(&mut self) {
        self.checkpoints.push(Checkpoint { snapshot: self.simulation.snapshot(), edits: self.applied });
    }

    /// Changes the scene now. What came after this step is forgotten, even if `scene` is the present one.
    pub fn edit(&mut self, scene: Arc<Scene>) {
        self.head = self.simulation.steps();
        self.head_seconds = self.simulation.time();
        self.checkpoints.retain(|checkpoint| checkpoint.snapshot.step() <= self.head);
        self.edits.truncate(self.applied);
        self.edits.push(TimedEdit::new(self.head, scene));
        self.apply_due_edits();
        self.fit_budget();
    }

    /// Jumps to the last checkpoint at or before `step`, unless stepping on from here is shorter.
    pub fn approach(&mut self, step: u64) {
        let nearest = &self.checkpoints[self.checkpoints_until(step).saturating_sub(1)];
        let is_on_the_way = (nearest.snapshot.step()..=step).contains(&self.simulation.steps());
        if !is_on_the_way {
            self.simulation = Simulation::restore(nearest.snapshot.clone());
            self.applied = nearest.edits;
            self.apply_due_edits();
        }
    }

    fn checkpoints_until(&self, step: u64) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.snapshot.step() <= step)
    }

    /// The step of the first checkpoint after `step`, or else the head.
    pub fn checkpoint_after(&self, step: u64) -> u64 {
        self.checkpoints.get(self.checkpoints_until(step)).map_or(self.head, |checkpoint| checkpoint.snapshot.step())
    }

    /// A run of its own, from the last checkpoint at or before `from` to `last_step`.
    pub fn replay(&self, from: u64, last_step: u64) -> Replay {
        let checkpoint = &self.checkpoints[self.checkpoints_until(from).saturating_sub(1)];
        let mut simulation = Simulation::restore(checkpoint.snapshot.clone());
        let on_the_way = self.edits[checkpoint.edits..].iter().take_while(|edit| edit.step <= last_step);
        let edits: Vec<TimedEdit> = on_the_way.cloned().collect();
        let applied = apply_due(&mut simulation, &edits);
        Replay { simulation, edits, applied, last_step }
    }

    fn edit_bytes(&self) -> usize {
        self.edits[..self.applied].iter().map(|edit| edit.bytes).sum()
    }

    pub fn bytes(&self) -> usize {
        let checkpoint_bytes: usize = self.checkpoints.iter().map(|checkpoint| checkpoint.snapshot.bytes()).sum();
        self.edit_bytes() + checkpoint_bytes
    }

    /// Checkpoints are thinned, which only slows a rewind. Edits cannot be, so too many cost the oldest past.
    fn fit_budget(&mut self) {
        while self.edit_bytes() > self.budget_bytes / 2 {
            self.forget_oldest_past();
        }
        while self.bytes() > self.budget_bytes && self.checkpoints.len() > 1 {
            self.thin_checkpoints();
        }
    }

    /// Makes the second checkpoint the first; with only one, the present.
    fn forget_oldest_past(&mut self) {
        if self.checkpoints.len() == 1 {
            self.add_checkpoint();
        }
        self.checkpoints.remove(0);
        let forgotten = self.checkpoints[0].edits;
        self.edits.drain(..forgotten);
        self.applied -= forgotten;
        for checkpoint in &mut self.checkpoints {
            checkpoint.edits -= forgotten;
        }
    }

    /// Keeps the first checkpoint and every other one of the rest.
    fn thin_checkpoints(&mut self) {
        self.interval = self.interval.saturating_mul(2);
        let first = self.checkpoints.remove(0);
        self.checkpoints.retain(|checkpoint| {
            let step = checkpoint.snapshot.step();
            step > 0 && step.is_multiple_of(self.interval)
        });
        self.checkpoints.insert(0, first);
    }
}

/// A stretch of a timeline that is played again beside it.
pub struct Replay {
    simulation: Simulation,
    edits: Vec<TimedEdit>,
    /// How many of the edits the simulation includes.
    applied: usize,
    last_step: u64,
}

impl Replay {
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn last_step(&self) -> u64 {
        self.last_step
    }

    pub fn is_over(&self) -> bool {
        self.simulation.steps() >= self.last_step
    }

    /// As [`Simulation::step_by`].
    pub fn step_by(&mut self, deadline: Instant) -> bool {
        let is_taken = self.simulation.step_by(deadline);
        if is_taken {
            self.applied += apply_due(&mut self.simulation, &self.edits[self.applied..]);
        }
        is_taken
    }
}

/// Applies those of `edits` whose steps have come, and says how many they were.
fn apply_due(simulation: &mut Simulation, edits: &[TimedEdit]) -> usize {
    let due = edits.partition_point(|edit| edit.step <= simulation.steps());
    for edit in &edits[..due] {
        simulation.apply(edit.scene.clone());
    }
    due
}
