//! One swimmer's motion at every step of an unbroken stretch of a run.

use std::ops::{Range, RangeInclusive};

use glam::Vec3;

use crate::frame::Rule;
use crate::scene::{Model, ObjectId};
use crate::sim::Simulation;

/// A story has the last this many steps of a longer run.
pub const MAX_STORY_STEPS: u64 = 100_000;

/// Real fish have the ids from here on, which no run gets to. So they are selected, pinned and followed as any fish is.
pub(super) const FIRST_REAL_ID: u32 = 0xf000_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swimmer {
    /// By its id in the run.
    Fish(u32),
    Shark(ObjectId),
}

/// One step of a story.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub step: u64,
    pub time: f64,
    /// `None` before it joined the run and after it left.
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// What a trajectory file calls it.
    pub particle: u32,
    pub position: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    /// What decided the step that led here. A shark has none.
    pub rule: Option<Rule>,
    pub(super) period: Option<Vec3>,
}

/// Who a story is about, as of its last step alive.
#[derive(Clone, Debug)]
pub struct Character {
    /// That of a fish's type, or a shark's own.
    pub name: String,
    /// A shark and a real fish have none.
    pub model: Option<Model>,
    /// What its file calls a real fish.
    pub tracked_as: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Story {
    pub swimmer: Swimmer,
    /// `None` until an entry has a motion.
    pub character: Option<Character>,
    /// Of consecutive steps: there is never a hole.
    pub(super) entries: Vec<Entry>,
}

impl Swimmer {
    /// Whether it is a fish of a recording.
    pub fn is_real(self) -> bool {
        matches!(self, Self::Fish(id) if id >= FIRST_REAL_ID)
    }
}

impl Motion {
    pub fn velocity(&self) -> Vec3 {
        self.heading * self.speed
    }
}

impl Entry {
    /// Whether a path may be drawn from here to the entry of the next step: not across a periodic edge.
    pub fn leads_to(&self, next: &Self) -> bool {
        self.leads_along(0..3, next)
    }

    /// The same for a path that shows only these `axes`.
    pub fn leads_along(&self, mut axes: Range<usize>, next: &Self) -> bool {
        let Some((before, after)) = self.motion.zip(next.motion) else { return false };
        let travelled = (after.position - before.position).abs();
        after.period.is_none_or(|period| axes.all(|axis| travelled[axis] <= period[axis] * 0.5))
    }

    /// Over the step from `before`.
    pub fn acceleration(&self, before: &Self) -> Option<Vec3> {
        Some((self.motion?.velocity() - before.motion?.velocity()) / (self.time - before.time) as f32)
    }

    /// In degrees per second, over the step from `before`. In a flat world, a turn to the right is negative.
    pub fn turning(&self, before: &Self, is_flat: bool) -> Option<f64> {
        let from = before.motion?.heading.as_dvec3();
        let to = self.motion?.heading.as_dvec3();
        let sine = if is_flat { from.cross(to).z } else { from.cross(to).length() };
        Some(sine.atan2(from.dot(to)).to_degrees() / (self.time - before.time))
    }
}

impl Story {
    pub(super) fn new(swimmer: Swimmer) -> Self {
        Self { swimmer, character: None, entries: Vec::new() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries up to `step`.
    pub fn until(&self, step: u64) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.step <= step)]
    }

    /// `None` while it is empty.
    pub(super) fn steps(&self) -> Option<RangeInclusive<u64>> {
        Some(self.entries.first()?.step..=self.entries.last()?.step)
    }

    /// The steps that it has once it is whole, of a timeline with this `span`.
    pub(super) fn wanted_steps(span: &RangeInclusive<u64>) -> RangeInclusive<u64> {
        span.end().saturating_sub(MAX_STORY_STEPS - 1).max(*span.start())..=*span.end()
    }

    /// The share of what it should have of a timeline with this `span`; exactly 1 once it is whole.
    pub fn progress(&self, span: &RangeInclusive<u64>) -> f64 {
        if self.swimmer.is_real() {
            return 1.0;
        }
        let wanted = Self::wanted_steps(span);
        let too_early = self.entries.partition_point(|entry| entry.step < *wanted.start());
        (self.until(*wanted.end()).len() - too_early) as f64 / (wanted.end() - wanted.start() + 1) as f64
    }

    /// Whether the step that `simulation` is at comes next.
    pub(super) fn continues_with(&self, simulation: &Simulation) -> bool {
        self.entries.last().is_none_or(|last| last.step + 1 == simulation.steps())
    }

    /// Adds the step that `simulation` is at, which must come next.
    pub(super) fn append(&mut self, simulation: &Simulation) {
        let found = find(self.swimmer, simulation);
        let motion = found.as_ref().map(|(motion, _)| *motion);
        self.entries.push(Entry { step: simulation.steps(), time: simulation.time(), motion });
        if let Some((_, character)) = found {
            self.character = Some(character);
        }
        // In batches, since the rest has to move.
        let most = MAX_STORY_STEPS as usize;
        if self.entries.len() > most + most / 8 {
            self.entries.drain(..self.entries.len() - most);
        }
    }

    /// Puts `earlier` in front, if it ends just where this starts.
    pub(super) fn prepend(&mut self, earlier: Self) {
        if earlier.steps().zip(self.steps()).is_some_and(|(before, own)| before.end() + 1 == *own.start()) {
            self.entries.splice(..0, earlier.entries);
            self.character = self.character.take().or(earlier.character);
        }
    }

    /// Forgets `step` and all after it.
    pub(super) fn forget_from(&mut self, step: u64) {
        self.entries.truncate(self.entries.partition_point(|entry| entry.step < step));
    }
}

fn find(swimmer: Swimmer, simulation: &Simulation) -> Option<(Motion, Character)> {
    let scene = simulation.scene();
    let period = scene.world.period();
    match swimmer {
        Swimmer::Fish(particle) => {
            let (type_index, fish) = simulation.fish(particle)?;
            let fish_type = &scene.fish_types[type_index];
            let rule = Some(fish.rule);
            let motion =
                Motion { particle, position: fish.position, heading: fish.heading, speed: fish.speed, rule, period };
            Some((motion, Character { name: fish_type.name.clone(), model: Some(fish_type.model), tracked_as: None }))
        }
        Swimmer::Shark(object) => {
            let shark = simulation.shark(object)?;
            let particle = shark.id;
            let motion = Motion {
                particle,
                position: shark.position,
                heading: shark.heading,
                speed: shark.speed,
                rule: None,
                period,
            };
            Some((motion, Character { name: scene.object(object)?.name.clone(), model: None, tracked_as: None }))
        }
    }
}
