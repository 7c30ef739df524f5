//! What the fish of one school read in a step.

use fearless_simd::Level;
use glam::Vec3;

use super::body::Body;
use super::guides::Guidance;
use super::wish::Say;
use crate::frame::Builds;
use crate::scene::{Build, World};
use crate::sim::neighbors::NearGrid;
use crate::sim::random::SchoolLuck;
use crate::sim::schools::{Fish, School};
use crate::sim::sharks::Pack;
use crate::sim::surroundings::Obstacles;

/// All that the fish of one school read in a step.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub level: Level,
    pub world: &'a World,
    pub time_step: f32,
    /// The seconds since step 0, if the school surges.
    pub time: f64,
    pub school: &'a School,
    pub builds: &'a Builds,
    pub body: &'a Body,
    pub luck: SchoolLuck,
    pub schools: &'a [School],
    /// The indices of the schools that it schools with, its own among them.
    pub mates: &'a [usize],
    /// Whether each fish has zones of its own.
    pub zones_vary: bool,
    /// The fish of all types.
    pub near: &'a NearGrid,
    pub sharks: &'a Pack,
    pub obstacles: &'a Obstacles,
    /// The solids that block sight.
    pub blinds: &'a Obstacles,
    pub guidance: Guidance<'a>,
    pub own_rule: Option<OwnRule<'a>>,
}

/// What a program's own rule tells the fish of one school in one step.
#[derive(Clone, Copy)]
pub struct OwnRule<'a> {
    pub say: Say,
    /// By ordinal.
    pub vectors: &'a [Vec3],
}

impl OwnRule<'_> {
    #[inline(always)]
    pub fn of(&self, fish: &Fish) -> Vec3 {
        self.vectors[fish.ordinal() as usize]
    }
}

impl<'a> Situation<'a> {
    #[inline(always)]
    pub fn build_of(&self, fish: &Fish) -> &'a Build {
        self.builds.of(fish.ordinal())
    }

    /// False if a program's own rule has taken the place of the model's.
    #[inline(always)]
    pub fn follows_model(&self) -> bool {
        self.own_rule.is_none_or(|rule| rule.say == Say::Term)
    }

    /// The sharks' field as the school feels it at `point`.
    #[inline(always)]
    pub fn threat(&self, point: Vec3) -> Vec3 {
        self.body.wariness.threat(self.blinds, self.sharks, point)
    }
}
