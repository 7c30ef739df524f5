//! The one table of parameters. Sliders, tooltips, validation, `--set`, sweeps and genes all read it.

use std::ops::RangeInclusive;

use super::{Boids, Couzin, EvolutionSettings, FishType, MAX_FISH, MAX_TYPES, Scene, Shark, World, widen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Whole,
    /// 0 is off and 1 is on.
    Switch,
}

/// What a parameter is, apart from where it is stored.
#[derive(Debug)]
pub struct Spec {
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    /// What can be simulated.
    pub limits: RangeInclusive<f64>,
    /// What a slider spans.
    pub comfortable: RangeInclusive<f64>,
}

impl Spec {
    /// Says what is wrong with `value`, to follow the parameter's name.
    pub fn check(&self, value: f64) -> Result<(), String> {
        let (low, high) = (self.limits.start(), self.limits.end());
        let fits = self.limits.contains(&value) && (self.kind == Kind::Number || value.fract() == 0.0);
        match self.kind {
            _ if fits => Ok(()),
            Kind::Number => Err(format!("must be a number from {low} to {high}, not {value}")),
            Kind::Whole => Err(format!("must be a whole number from {low} to {high}, not {value}")),
            Kind::Switch => Err(format!("must be true or false, not {value}")),
        }
    }
}

/// A parameter stored in a `T`.
pub struct Param<T> {
    pub spec: Spec,
    pub get: fn(&T) -> f64,
    pub set: fn(&mut T, f64),
}

trait Value {
    fn read(self) -> f64;
    fn from_f64(value: f64) -> Self;
}

impl Value for f32 {
    fn read(self) -> f64 {
        widen(self)
    }
    fn from_f64(value: f64) -> Self {
        value as Self
    }
}

impl Value for u32 {
    fn read(self) -> f64 {
        self.into()
    }
    fn from_f64(value: f64) -> Self {
        value.round() as Self
    }
}

impl Value for bool {
    fn read(self) -> f64 {
        u8::from(self).into()
    }
    fn from_f64(value: f64) -> Self {
        value != 0.0
    }
}

macro_rules! table {
    ($name:ident of $owner:ty: $($field:ident, $label:literal, $unit:literal, $kind:ident, $limits:expr, $comfortable:expr, $help:literal;)*) => {
        pub static $name: &[Param<$owner>] = &[$(Param {
            spec: Spec {
                key: stringify!($field),
                label: $label,
                unit: $unit,
                help: $help,
                kind: Kind::$kind,
                limits: $limits,
                comfortable: $comfortable,
            },
            get: |owner| owner.$field.read(),
            set: |owner, value| owner.$field = Value::from_f64(value),
        }),*];
    };
}

pub const COORDINATE: RangeInclusive<f64> = -1e9..=1e9;
pub const DISTANCE: RangeInclusive<f64> = 0.0..=1e9;
pub const SIZE: RangeInclusive<f64> = 1e-4..=1e6;
const RATE: RangeInclusive<f64> = 0.0..=1e6;
const ANGLE: RangeInclusive<f64> = 0.0..=360.0;
const WEIGHT: RangeInclusive<f64> = 0.0..=100.0;
const SHARE: RangeInclusive<f64> = 0.0..=1.0;

table! { SCENE of Scene:
    time_step, "Time step", " s", Number, 1e-6..=1e3, 0.01..=0.5, "The simulated time that one step covers.";
}

table! { WORLD of World:
    solid_bodies, "Solid bodies", "", Switch, SHARE, SHARE, "Pushes overlapping fish apart; the published model does not.";
}

table! { FISH of FishType:
    count, "Count", " fish", Whole, 0.0..=MAX_FISH as f64, 0.0..=100_000.0, "How many fish of this type start.";
    length, "Length", " u", Number, SIZE, 0.2..=6.0, "The body length, which sets how large a fish is drawn and how much room its solid body takes.";
    speed, "Speed", " u/s", Number, RATE, 0.0..=20.0, "The cruising speed.";
    turn_rate, "Turn rate", " °/s", Number, RATE, 0.0..=360.0, "The fastest that a fish can turn.";
    field_of_view, "Field of view", "°", Number, ANGLE, ANGLE, "The full angle that a fish sees; the rest is a blind cone behind it.";
    noise, "Noise", "°", Number, ANGLE, 0.0..=30.0, "The standard deviation of the random error in a fish's wish (Couzin) or in what it reads of its neighbors (boids).";
    flee_radius, "Flee radius", " u", Number, DISTANCE, 0.0..=40.0, "How near a shark comes before a fish flees.";
    burst_speed, "Burst speed", " u/s", Number, RATE, 0.0..=30.0, "The speed of a fish in full flight, if that is above its cruising speed.";
    leveling, "Leveling", "", Number, SHARE, SHARE, "How much a fish prefers level swimming in 3D; 0 is the published model.";
}

table! { COUZIN of Couzin:
    repulsion_radius, "Repulsion", " u", Number, DISTANCE, 0.0..=6.0, "A fish turns away from any fish this close, and then ignores all others.";
    orientation_radius, "Orientation", " u", Number, DISTANCE, 0.0..=30.0, "A fish lines up with fish of its type that it sees within this radius.";
    attraction_radius, "Attraction", " u", Number, DISTANCE, 0.0..=40.0, "A fish swims towards fish of its type between the orientation radius and this one.";
}

table! { BOIDS of Boids:
    view_radius, "View radius", " u", Number, DISTANCE, 0.0..=30.0, "How far a fish sees other fish.";
    separation_radius, "Keep apart", " u", Number, DISTANCE, 0.0..=10.0, "The separation radius: a fish steers away from any fish that it sees this close.";
    alignment, "Alignment", "", Number, WEIGHT, WEIGHT, "The weight of matching the heading of neighbors of the same type.";
    cohesion, "Cohesion", "", Number, WEIGHT, WEIGHT, "The weight of steering towards the center of neighbors of the same type.";
    separation, "Separation", "", Number, WEIGHT, WEIGHT, "The weight of steering away from fish that are too close.";
    shark_avoidance, "Shark fear", "", Number, WEIGHT, WEIGHT, "The weight of shark avoidance: steering away from sharks and speeding up.";
    alignment_on, "Use alignment", "", Switch, SHARE, SHARE, "Switches alignment on or off and keeps its weight.";
    cohesion_on, "Use cohesion", "", Switch, SHARE, SHARE, "Switches cohesion on or off and keeps its weight.";
    separation_on, "Use separation", "", Switch, SHARE, SHARE, "Switches separation on or off and keeps its weight.";
    shark_avoidance_on, "Use shark fear", "", Switch, SHARE, SHARE, "Switches shark avoidance on or off and keeps its weight.";
}

/// The four weights of a boid, which are also a species' genes.
pub fn genes() -> &'static [Param<Boids>] {
    &BOIDS[2..6]
}

table! { SHARK of Shark:
    length, "Length", " u", Number, SIZE, 2.0..=20.0, "The body length, which also sets the size of the bite.";
    speed, "Speed", " u/s", Number, RATE, 0.0..=20.0, "The speed in a chase; a shark with no prey in sight cruises at 70% of it.";
    turn_rate, "Turn rate", " °/s", Number, RATE, 0.0..=360.0, "The fastest that the shark can turn.";
    sight, "Sight", " u", Number, DISTANCE, 0.0..=100.0, "How far the shark sees fish.";
    field_of_view, "Field of view", "°", Number, ANGLE, ANGLE, "The full angle that the shark sees.";
    eats, "Eats fish", "", Switch, SHARE, SHARE, "Whether a fish that the shark catches leaves the run.";
    catch_pause, "Catch pause", " s", Number, RATE, 0.0..=10.0, "The time after a catch before the shark can eat again.";
}

table! { EVOLUTION of EvolutionSettings:
    species, "Species", "", Whole, 2.0..=MAX_TYPES as f64, 2.0..=50.0, "How many species share the arena.";
    fish_per_species, "Fish each", " fish", Whole, 1.0..=5000.0, 1.0..=100.0, "How many fish each species starts a generation with.";
    generation_time, "Generation", " s", Number, 1e-3..=1e6, 5.0..=120.0, "How long a generation lasts.";
    trials, "Trials", "", Whole, 1.0..=1000.0, 1.0..=16.0, "How many times each generation is played, from different starts; fitness is the mean.";
    memory, "Memory", " gen.", Whole, 3.0..=1000.0, 3.0..=20.0, "How many recent scores a species is ranked on.";
    elitism, "Elitism", "", Switch, SHARE, SHARE, "Keeps the best species and crosses the others with it.";
    crossover, "Crossover", "", Number, SHARE, SHARE, "The share that a child takes from the best species; 0.5 is the mean of both parents.";
    mutation, "Mutation", "", Number, WEIGHT, 0.0..=30.0, "The largest random change to a gene; 0 switches mutation off.";
    variable_mutation, "Variable mutation", "", Switch, SHARE, SHARE, "Makes mutations grow while the same species stays best.";
    mutation_growth, "Growth", "", Number, WEIGHT, 0.0..=10.0, "What the mutation step gains in each generation without a new best.";
    mutation_cap, "Cap", "", Number, WEIGHT, WEIGHT, "The mutation step beyond which it starts again from its base.";
    random_predation, "Random predation", "", Switch, SHARE, SHARE, "Now and then replaces the worst species with a random one.";
    predation_interval, "Every", " gen.", Whole, 1.0..=1e6, 1.0..=50.0, "The number of generations between replacements.";
    validation_seeds, "Verdict seeds", "", Whole, 30.0..=10_000.0, 30.0..=200.0, "How many fresh seeds the winner and the control are tried on.";
}
