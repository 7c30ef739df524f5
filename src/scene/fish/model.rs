//! The schooling models' settings. What a model does with them is in the engine, in one file each.

use serde::{Deserialize, Serialize};

use super::burst_coast::BurstCoast;
use crate::scene::params::{
    DISTANCE, Group, Kind, Need, Param, Parameters, Role, Spec, SweepRange, Table, WEIGHT, param,
};
use crate::scene::world::World;

/// Orientation radii that school: with more ways to point, 3D needs the wider zone.
const ORIENTATION_RADIUS_2D: f32 = 4.0;
const ORIENTATION_RADIUS_3D: f32 = 6.0;

const SCHOOLING: Spec = Spec { group: Group::Schooling, ..Spec::NUMBER };
const SWITCH: Spec = Spec { kind: Kind::Switch, ..SCHOOLING };
const GENE: Spec = Spec { role: Role::Gene, limits: WEIGHT, comfortable: WEIGHT, ..SCHOOLING };

/// The rule that a fish type schools by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    Couzin(Couzin),
    Boids(Boids),
    BurstCoast(BurstCoast),
}

impl Model {
    /// Every model, with settings that school in `world`.
    pub fn choices(world: &World) -> [Self; 3] {
        [
            Self::Couzin(Couzin::schooling_in(world)),
            Self::Boids(Boids::default()),
            Self::BurstCoast(BurstCoast::default()),
        ]
    }

    /// Whether its fish turn a little in every step and keep their speed.
    pub fn swims_steadily(&self) -> bool {
        !matches!(self, Self::BurstCoast(_))
    }

    /// Its name in the editor.
    pub fn title(&self) -> &'static str {
        if self.swims_steadily() { self.label() } else { "Burst & coast" }
    }

    /// Its name in files.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Couzin(_) => "Couzin",
            Self::Boids(_) => "Boids",
            Self::BurstCoast(_) => "BurstCoast",
        }
    }

    pub fn help(&self) -> &'static str {
        match self {
            Self::Couzin(_) => "Zones of repulsion, orientation and attraction (Couzin et al. 2002).",
            Self::Boids(_) => "A weighted sum of alignment, cohesion and separation (Reynolds 1987).",
            Self::BurstCoast(_) => "A turn at each kick, then a straight glide, as tetras swim (Calovi et al. 2018).",
        }
    }

    pub fn parameters(&self) -> &dyn Parameters {
        match self {
            Self::Couzin(zones) => zones,
            Self::Boids(boids) => boids,
            Self::BurstCoast(kicks) => kicks,
        }
    }

    pub fn parameters_mut(&mut self) -> &mut dyn Parameters {
        match self {
            Self::Couzin(zones) => zones,
            Self::Boids(boids) => boids,
            Self::BurstCoast(kicks) => kicks,
        }
    }
}

/// The outer radii of Couzin's three zones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Couzin {
    pub repulsion_radius: f32,
    pub orientation_radius: f32,
    pub attraction_radius: f32,
}

impl Default for Couzin {
    fn default() -> Self {
        Self { repulsion_radius: 1.0, orientation_radius: 5.0, attraction_radius: 14.0 }
    }
}

impl Couzin {
    /// Zones that make a school in `world`.
    pub fn schooling_in(world: &World) -> Self {
        let orientation_radius = if world.is_flat() { ORIENTATION_RADIUS_2D } else { ORIENTATION_RADIUS_3D };
        Self { orientation_radius, ..Self::default() }
    }
}

impl Table for Couzin {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            repulsion_radius,
            Spec {
                label: "Repulsion",
                unit: " u",
                help: "A fish turns away from any fish this close, and then ignores all others.",
                limits: DISTANCE,
                comfortable: 0.0..=6.0,
                ..SCHOOLING
            }
        ),
        param!(
            orientation_radius,
            Spec {
                label: "Orientation",
                unit: " u",
                help: "A fish lines up with fish of its type that it sees within this radius.",
                limits: DISTANCE,
                comfortable: 0.0..=30.0,
                sweep: Some(SweepRange { from: 1.0, to: 5.0, step: 0.5 }),
                ..SCHOOLING
            }
        ),
        param!(
            attraction_radius,
            Spec {
                label: "Attraction",
                unit: " u",
                help: "A fish swims towards fish of its type between the orientation radius and this one.",
                limits: DISTANCE,
                comfortable: 0.0..=40.0,
                sweep: Some(SweepRange { from: 6.0, to: 26.0, step: 4.0 }),
                ..SCHOOLING
            }
        ),
    ];
}

/// How far a boid sees, and the weights of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boids {
    pub view_radius: f32,
    pub separation_radius: f32,
    pub alignment: f32,
    pub cohesion: f32,
    pub separation: f32,
    pub shark_avoidance: f32,
    pub alignment_on: bool,
    pub cohesion_on: bool,
    pub separation_on: bool,
    pub shark_avoidance_on: bool,
}

impl Default for Boids {
    fn default() -> Self {
        Self {
            view_radius: 8.0,
            separation_radius: 2.0,
            alignment: 50.0,
            cohesion: 50.0,
            separation: 50.0,
            shark_avoidance: 50.0,
            alignment_on: true,
            cohesion_on: true,
            separation_on: true,
            shark_avoidance_on: true,
        }
    }
}

impl Boids {
    /// The weights that evolution breeds.
    pub fn genes() -> impl Iterator<Item = &'static Param<Self>> {
        Self::PARAMS.iter().filter(|param| param.spec.role == Role::Gene)
    }
}

impl Table for Boids {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            view_radius,
            Spec {
                label: "View radius",
                unit: " u",
                help: "How far a fish sees other fish.",
                limits: DISTANCE,
                comfortable: 0.0..=30.0,
                ..SCHOOLING
            }
        ),
        param!(
            separation_radius,
            Spec {
                label: "Keep apart",
                unit: " u",
                help: "The separation radius: a fish steers away from any fish that it sees this close.",
                limits: DISTANCE,
                comfortable: 0.0..=10.0,
                ..SCHOOLING
            }
        ),
        param!(
            alignment,
            Spec {
                label: "Alignment",
                help: "The weight of matching the heading of neighbors of the same type.",
                switch: Some("alignment_on"),
                sweep: Some(SweepRange { from: 0.0, to: 100.0, step: 10.0 }),
                ..GENE
            }
        ),
        param!(
            cohesion,
            Spec {
                label: "Cohesion",
                help: "The weight of steering towards the center of neighbors of the same type.",
                switch: Some("cohesion_on"),
                sweep: Some(SweepRange { from: 0.0, to: 100.0, step: 10.0 }),
                ..GENE
            }
        ),
        param!(
            separation,
            Spec {
                label: "Separation",
                help: "The weight of steering away from fish that are too close.",
                switch: Some("separation_on"),
                ..GENE
            }
        ),
        param!(
            shark_avoidance,
            Spec {
                label: "Shark fear",
                help: "The weight of shark avoidance: steering away from sharks and speeding up.",
                needs: &[Need::Sharks],
                switch: Some("shark_avoidance_on"),
                ..GENE
            }
        ),
        param!(
            alignment_on,
            Spec { label: "Use alignment", help: "Switches alignment on or off and keeps its weight.", ..SWITCH }
        ),
        param!(
            cohesion_on,
            Spec { label: "Use cohesion", help: "Switches cohesion on or off and keeps its weight.", ..SWITCH }
        ),
        param!(
            separation_on,
            Spec { label: "Use separation", help: "Switches separation on or off and keeps its weight.", ..SWITCH }
        ),
        param!(
            shark_avoidance_on,
            Spec {
                label: "Use shark fear",
                help: "Switches shark avoidance on or off and keeps its weight.",
                ..SWITCH
            }
        ),
    ];
}
