//! What every step reads and writes of every fish.

use glam::Vec3;

use crate::frame::Rule;
use crate::geometry::Bounds;
use crate::scene::{MAX_FISH, World};
use crate::sim::parallel;

/// The low bits of a fish's tag, which hold its ordinal. The rule is in the rest.
const ORDINAL_BITS: u32 = 24;

const _: () = assert!(MAX_FISH <= Fish::ORDINALS as usize, "an ordinal must fit in its bits of the tag");
const _: () = assert!(Rule::COUNT <= 1 << (u32::BITS - ORDINAL_BITS), "a rule must fit in its bits of the tag");
const _: () = assert!(size_of::<Fish>() == 32, "the sort moves a fish as one 256-bit vector");

/// One fish in 32 bytes. What only some fish need goes in its school's `fish_state`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Fish {
    pub position: Vec3,
    /// A unit vector.
    pub heading: Vec3,
    pub speed: f32,
    /// The ordinal, and the rule that decided the last step.
    tag: u32,
}

impl Fish {
    /// How many ordinals there are.
    pub const ORDINALS: u32 = 1 << ORDINAL_BITS;

    #[inline(always)]
    pub fn new(ordinal: u32, position: Vec3, heading: Vec3, speed: f32, rule: Rule) -> Self {
        let tag = ordinal | ((rule as u32) << ORDINAL_BITS);
        Self { position, heading, speed, tag }
    }

    /// Which of its type's fish this is, from 0 in the order that they joined the run.
    #[inline(always)]
    pub fn ordinal(&self) -> u32 {
        self.tag % Self::ORDINALS
    }

    pub fn rule(&self) -> Rule {
        Rule::ALL[(self.tag >> ORDINAL_BITS) as usize]
    }
}

/// A box that holds `fish`.
pub fn bounds_of(fish: &[Fish], world: &World) -> Bounds {
    if world.period().is_some() {
        return world.bounds();
    }
    let parts = parallel::map_chunks(fish.len(), |chunk| Bounds::around(fish[chunk].iter().map(|fish| fish.position)));
    parts.into_iter().fold(Bounds::EMPTY, Bounds::union)
}

/// The mean over all fish of a value that each type has. `value` gets the type's index.
pub fn mean_over_fish(schools: &[&[Fish]], value: impl Fn(usize) -> f32) -> f32 {
    let count: usize = schools.iter().map(|fish| fish.len()).sum();
    let share = |fish: &[Fish]| fish.len() as f32 / count.max(1) as f32;
    schools.iter().enumerate().map(|(type_index, fish)| value(type_index) * share(fish)).sum()
}
