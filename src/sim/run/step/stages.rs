//! The stages of a step. It can break off in any that may take long, and then goes on from there.

use std::sync::Arc;

use fearless_simd::dispatch;
use web_time::Instant;

use super::confine::{Confinement, wrap_in_open_water};
use super::draft::{Draft, Stage};
use crate::scene::Scene;
use crate::sim::parallel::{Deadline, chunk_for_fish};
use crate::sim::run::change::Cause;
use crate::sim::run::prepared::{Behavior, Prepared};
use crate::sim::run::simulation::Simulation;
use crate::sim::run::state::State;
use crate::sim::schools::{Fish, School};
use crate::sim::sharks::{Bodies, Hunt, Rails, feed};
use crate::sim::steering::{OwnRule, Situation};
use crate::sim::surroundings::Sizes;

/// A step of fewer swimmers fits into a frame however they crowd, so it never breaks off.
const FEWEST_TO_BREAK_OFF: usize = 2048;
const SHARKS_PER_CHUNK: usize = 32;

/// Gets the index of each fish type.
type OwnRules<'a> = dyn Fn(usize) -> Option<OwnRule<'a>> + 'a;

impl Simulation {
    /// Advances by the scene's time step.
    pub fn step(&mut self) {
        self.finish_step(&|_| None);
    }

    /// Does the long part of the next step until about `deadline`, and says whether that is done. It changes nothing
    /// that can be seen: the next call, or [`Self::step`], goes on from there.
    pub fn prepare_step(&mut self, deadline: Instant) -> bool {
        let may_break_off = self.alive() + self.state.sharks.len() >= FEWEST_TO_BREAK_OFF;
        self.work_on_draft(&|_| None, Deadline(may_break_off.then_some(deadline)))
    }

    /// Takes a step if it can be [prepared](Self::prepare_step) by `deadline`, and says whether it did.
    pub fn step_by(&mut self, deadline: Instant) -> bool {
        let is_prepared = self.prepare_step(deadline);
        if is_prepared {
            self.step();
        }
        is_prepared
    }

    /// Whether part of a step is done, which a change to the run would waste.
    pub fn is_within_step(&self) -> bool {
        self.draft.is_begun()
    }

    pub(in crate::sim::run) fn step_with(&mut self, own_rule_of: &OwnRules<'_>) {
        self.draft.discard();
        self.finish_step(own_rule_of);
    }

    fn finish_step(&mut self, own_rule_of: &OwnRules<'_>) {
        self.work_on_draft(own_rule_of, Deadline::NEVER);
        let mut draft = std::mem::take(&mut self.draft);
        self.commit(&mut draft);
        self.draft = draft;
    }

    /// Says whether it is done.
    fn work_on_draft(&mut self, own_rule_of: &OwnRules<'_>, deadline: Deadline) -> bool {
        let mut draft = std::mem::take(&mut self.draft);
        while let Some(next_stage) = self.work_on_stage(&mut draft, own_rule_of, deadline) {
            draft.stage = next_stage;
        }
        self.draft = draft;
        self.draft.stage == Stage::Done
    }

    /// Gives the stage that follows, if this one is done.
    fn work_on_stage(&self, draft: &mut Draft, own_rule_of: &OwnRules<'_>, deadline: Deadline) -> Option<Stage> {
        let type_count = self.state.schools.len();
        Some(match draft.stage {
            Stage::Begin => {
                draft.next_pose = self.state.next_pose();
                draft.fish.resize_with(type_count, Vec::new);
                draft.rows.resize_with(type_count, Vec::new);
                Stage::Decide { type_index: 0 }
            }
            Stage::Decide { type_index } if type_index < type_count => {
                self.decide_and_move(draft, type_index, own_rule_of(type_index), deadline)?;
                Stage::Decide { type_index: type_index + 1 }
            }
            Stage::Decide { .. } => Stage::MoveSharks,
            Stage::MoveSharks => {
                self.move_sharks(draft, deadline)?;
                Stage::SeparateBodies
            }
            Stage::SeparateBodies => {
                self.separate_bodies(draft, deadline)?;
                Stage::Confine { type_index: 0 }
            }
            Stage::Confine { type_index } if type_index < type_count => {
                self.confine(draft, type_index, deadline)?;
                Stage::Confine { type_index: type_index + 1 }
            }
            Stage::Confine { .. } => Stage::Done,
            Stage::Done => return None,
        })
    }

    fn decide_and_move(
        &self,
        draft: &mut Draft,
        type_index: usize,
        own_rule: Option<OwnRule<'_>>,
        deadline: Deadline,
    ) -> Option<()> {
        let situation = Situation { own_rule, ..self.situation(type_index) };
        let model = &self.prepared.behaviors[type_index].model;
        let fish = &situation.school.fish;
        let next = &mut draft.fish[type_index];
        next.resize(fish.len(), Fish::default());
        let rows = draft.decisions.resume(next, chunk_for_fish(fish.len()), deadline, &|first, chunk| {
            let before = &fish[first..first + chunk.len()];
            let rows = model.advance(&situation, before, chunk);
            situation.guidance.carry(before, chunk, situation.time_step);
            wrap_in_open_water(situation.obstacles, chunk);
            rows
        })?;
        draft.rows[type_index] = rows.concat();
        Some(())
    }

    fn move_sharks(&self, draft: &mut Draft, deadline: Deadline) -> Option<()> {
        let State { script, scene, schools, sharks, .. } = &self.state;
        let Prepared { obstacles, guides, .. } = &self.prepared;
        if !draft.moves.is_begun() {
            draft.sharks.clone_from(sharks);
        }
        let hunt = Hunt::new(self.level, scene, obstacles, schools, sharks);
        draft.moves.resume(&mut draft.sharks, SHARKS_PER_CHUNK, deadline, &|_, chunk| {
            for shark in chunk {
                *shark = hunt.advance(shark);
            }
        })?;
        hunt.settle(&guides.of_sharks, &mut draft.sharks);
        if !scene.keyframes.is_empty() {
            let next_pose = draft.next_pose.as_ref().unwrap_or(scene);
            let rails = Rails { script, seconds: self.state.seconds(), time_step: scene.time_step, next_pose };
            rails.hold(obstacles, sharks, &mut draft.sharks);
        }
        Some(())
    }

    fn separate_bodies(&self, draft: &mut Draft, deadline: Deadline) -> Option<()> {
        let world = &self.state.scene.world;
        if !world.solid_bodies {
            return Some(());
        }
        let schools = self.state.schools.iter().zip(&self.prepared.behaviors);
        let sizes: Vec<Sizes<'_>> = schools.map(|(school, behavior)| sizes_of(school, behavior)).collect();
        draft.contacts.separate(self.level, world, &sizes, &mut draft.fish, deadline)
    }

    /// The hard guarantee. It comes after every push, and judges the whole way from the old position.
    fn confine(&self, draft: &mut Draft, type_index: usize, deadline: Deadline) -> Option<()> {
        let Prepared { behaviors, obstacles, .. } = &self.prepared;
        let world = &self.state.scene.world;
        if obstacles.is_open_water() && draft.sharks.is_empty() && !world.solid_bodies {
            return Some(());
        }
        let school = &self.state.schools[type_index];
        let behavior = &behaviors[type_index];
        let largest_radius = behavior.body.radius * school.traits.longest();
        let sharks = &Bodies::new(world, &draft.sharks, largest_radius);
        let confinement =
            Confinement { obstacles, sharks, sizes: sizes_of(school, behavior), largest_radius, behavior };
        let confine = |first: usize, chunk: &mut [Fish]| dispatch!(self.level, simd => confinement.apply(simd, &school.fish[first..], chunk));
        draft.moves.resume(&mut draft.fish[type_index], chunk_for_fish(school.fish.len()), deadline, &confine)?;
        Some(())
    }

    /// Makes `draft` the run's state, by way of the stages that cannot break off.
    fn commit(&mut self, draft: &mut Draft) {
        let time_step = self.state.scene.time_step;
        for ((school, fish), rows) in self.state.schools.iter_mut().zip(&draft.fish).zip(&draft.rows) {
            school.fish_state.store(fish, rows);
        }
        std::mem::swap(&mut self.state.sharks, &mut draft.sharks);
        self.state.count_step();
        self.feed_sharks(&mut draft.fish);
        self.direct(draft.next_pose.take(), &mut draft.fish);
        self.sort(&draft.fish);
        self.follow_paths();
        self.state.aim_cameras(time_step);
        draft.stage = Stage::Begin;
    }

    fn feed_sharks(&mut self, next: &mut [Vec<Fish>]) {
        let State { scene, step, schools, sharks, events, .. } = &mut self.state;
        *events = feed(scene, *step, &self.prepared.obstacles, sharks, schools, next);
    }

    /// Gives the scene its `next_pose`, if keyframes have changed it, and releases the fish that are due.
    fn direct(&mut self, next_pose: Option<Arc<Scene>>, next: &mut [Vec<Fish>]) {
        let time_step = self.state.scene.time_step;
        // For this stage the schools hold the new fish, so that one sort serves it and the step.
        self.state.swap_fish(next);
        if let Some(pose) = next_pose {
            self.change_scene(pose, Cause::Keyframes);
        }
        self.state.release(&self.prepared, time_step);
        self.state.swap_fish(next);
    }
}

fn sizes_of<'a>(school: &'a School, behavior: &Behavior) -> Sizes<'a> {
    Sizes { typical_radius: behavior.body.radius, builds: &school.traits.builds }
}
