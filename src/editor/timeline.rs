//! A run's past: checkpoints, and the edits between them. Replaying from a checkpoint gives the same bits.

use std::sync::Arc;

use crate::scene::Scene;
use crate::sim::{Simulation, Snapshot};

pub const BUDGET_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 256 << 20 };
const FIRST_INTERVAL: u64 = 16;

/// The scene as it became at a step.
pub type TimedEdit = (u64, Arc<Scene>);

struct Checkpoint {
    snapshot: Snapshot,
    /// How many of the edits it includes.
    edits: usize,
}

pub struct Timeline {
    pub simulation: Simulation,
    checkpoints: Vec<Checkpoint>,
    edits: Vec<TimedEdit>,
    /// How many of the edits the simulation includes.
    applied: usize,
    /// The last step that was reached.
    head: u64,
    interval: u64,
    budget: usize,
}

impl Timeline {
    /// `edits` lie in the future, in order of their steps.
    pub fn new(scene: Arc<Scene>, edits: Vec<TimedEdit>, budget: usize) -> Self {
        let simulation = Simulation::new(scene);
        let checkpoints = vec![Checkpoint { snapshot: simulation.snapshot(), edits: 0 }];
        Self { simulation, checkpoints, edits, applied: 0, head: 0, interval: FIRST_INTERVAL, budget }
    }

    /// The steps that can be gone back to.
    pub fn span(&self) -> std::ops::RangeInclusive<u64> {
        self.checkpoints[0].snapshot.step()..=self.head
    }

    /// Whether edits were made after the present step.
    pub fn predates_edits(&self) -> bool {
        self.applied < self.edits.len()
    }

    pub fn step(&mut self) {
        self.simulation.step();
        self.catch_up();
        let step = self.simulation.steps();
        if step > self.head {
            self.head = step;
            if step.is_multiple_of(self.interval) {
                self.checkpoint();
                self.fit_budget();
            }
        }
    }

    fn catch_up(&mut self) {
        while let Some((_, scene)) = self.edits.get(self.applied).filter(|(step, _)| *step <= self.simulation.steps()) {
            self.simulation.apply(scene.clone());
            self.applied += 1;
        }
    }

    fn checkpoint(&mut self) {
        self.checkpoints.push(Checkpoint { snapshot: self.simulation.snapshot(), edits: self.applied });
    }

    /// Changes the scene now. What came after this step is forgotten.
    pub fn edit(&mut self, scene: Arc<Scene>) {
        self.head = self.simulation.steps();
        self.checkpoints.retain(|checkpoint| checkpoint.snapshot.step() <= self.head);
        self.edits.truncate(self.applied);
        self.edits.push((self.head, scene));
        self.catch_up();
        self.fit_budget();
    }

    /// Jumps to the last checkpoint at or before `step`, unless stepping on from here is shorter.
    pub fn approach(&mut self, step: u64) {
        let nearest = &self.checkpoints
            [self.checkpoints.partition_point(|checkpoint| checkpoint.snapshot.step() <= step).saturating_sub(1)];
        if !(nearest.snapshot.step()..=step).contains(&self.simulation.steps()) {
            (self.simulation, self.applied) = (Simulation::restore(nearest.snapshot.clone()), nearest.edits);
            self.catch_up();
        }
    }

    fn edit_bytes(&self) -> usize {
        let bytes = |scene: &Scene| {
            size_of::<Scene>() + size_of_val(&*scene.objects) + size_of_val(&*scene.fish_types) + scene.notes.len()
        };
        self.edits[..self.applied].iter().map(|(_, scene)| bytes(scene)).sum()
    }

    pub fn bytes(&self) -> usize {
        self.edit_bytes() + self.checkpoints.iter().map(|checkpoint| checkpoint.snapshot.bytes()).sum::<usize>()
    }

    /// Checkpoints are thinned, which only slows a rewind. Edits cannot be, so too many cost the oldest past.
    fn fit_budget(&mut self) {
        while self.edit_bytes() > self.budget / 2 {
            if self.checkpoints.len() == 1 {
                self.checkpoint();
            }
            self.checkpoints.remove(0);
            let gone = self.checkpoints[0].edits;
            self.edits.drain(..gone);
            self.applied -= gone;
            self.checkpoints.iter_mut().for_each(|checkpoint| checkpoint.edits -= gone);
        }
        while self.bytes() > self.budget && self.checkpoints.len() > 1 {
            self.interval = self.interval.saturating_mul(2);
            let first = self.checkpoints.remove(0);
            self.checkpoints.retain(|checkpoint| {
                checkpoint.snapshot.step().is_multiple_of(self.interval) && checkpoint.snapshot.step() > 0
            });
            self.checkpoints.insert(0, first);
        }
    }
}
