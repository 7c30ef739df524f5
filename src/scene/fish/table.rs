//! The parameters of a fish type, apart from its model's.

use super::fish_type::{FishType, MAX_FISH};
use crate::scene::params::{ANGLE, DISTANCE, Group, Kind, Need, Param, RATE, SIZE, Spec, SweepRange, Table, param};

const SWIMMING: Spec = Spec { group: Group::Swimming, needs: &[Need::SteadySwimming], ..Spec::NUMBER };
const NEIGHBORS: Spec = Spec { group: Group::Neighbors, ..Spec::NUMBER };
const FEAR: Spec = Spec { group: Group::Fear, needs: &[Need::Sharks], ..Spec::NUMBER };
const INDIVIDUALS: Spec = Spec { group: Group::Individuals, comfortable: 0.0..=0.5, ..Spec::NUMBER };

impl Table for FishType {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            count,
            Spec {
                label: "Count",
                unit: " fish",
                help: "How many fish of this type start.",
                limits: 0.0..=MAX_FISH as f64,
                comfortable: 0.0..=100_000.0,
                sweep: Some(SweepRange { from: 25.0, to: 200.0, step: 25.0 }),
                ..Spec::WHOLE
            }
        ),
        param!(
            length,
            Spec {
                label: "Length",
                unit: " u",
                help: "The body length, which sets how large a fish is drawn and how much room its solid body takes.",
                limits: SIZE,
                comfortable: 0.2..=6.0,
                ..Spec::NUMBER
            }
        ),
        param!(
            speed,
            Spec {
                label: "Speed",
                unit: " u/s",
                help: "The cruising speed.",
                limits: RATE,
                comfortable: 0.0..=20.0,
                group: Group::Schooling,
                ..SWIMMING
            }
        ),
        param!(
            turn_rate,
            Spec {
                label: "Turn rate",
                unit: " °/s",
                help: "The fastest that a fish can turn.",
                limits: RATE,
                comfortable: 0.0..=360.0,
                ..SWIMMING
            }
        ),
        param!(
            noise,
            Spec {
                label: "Noise",
                unit: "°",
                help: "The standard deviation of the random error in a fish's wish (Couzin) or in what it reads of its neighbors (boids), in each step.",
                limits: ANGLE,
                comfortable: 0.0..=30.0,
                ..SWIMMING
            }
        ),
        param!(
            wall_distance,
            Spec {
                label: "Wall distance",
                unit: " u",
                help: "How far a fish likes to keep from rocks, walls and the glass; at 0 it follows them.",
                limits: DISTANCE,
                comfortable: 0.0..=15.0,
                needs: &[Need::Surfaces],
                ..SWIMMING
            }
        ),
        param!(max_pitch, Spec { group: Group::Swimming, ..Spec::MAX_PITCH }),
        param!(
            leveling,
            Spec {
                label: "Leveling",
                help: "How much a fish prefers level swimming in 3D; 0 is the published model.",
                needs: &[Need::Depth, Need::SteadySwimming],
                ..SWIMMING
            }
        ),
        param!(
            surge,
            Spec {
                label: "Surge",
                help: "How far the school smoothly speeds up and slows down, as a share of its speed; 0 is off.",
                ..SWIMMING
            }
        ),
        param!(
            surge_time,
            Spec {
                label: "Surge time",
                unit: " s",
                help: "The time from one pace to the next.",
                limits: 1e-3..=1e6,
                comfortable: 0.5..=15.0,
                needs: &[Need::SteadySwimming, Need::Positive("surge")],
                ..SWIMMING
            }
        ),
        param!(
            field_of_view,
            Spec {
                label: "Field of view",
                unit: "°",
                help: "The full angle that a fish sees; the rest is a blind cone behind it.",
                limits: ANGLE,
                comfortable: ANGLE,
                needs: &[Need::SteadySwimming],
                ..NEIGHBORS
            }
        ),
        param!(
            nearest,
            Spec {
                label: "Nearest",
                unit: " fish",
                help: "Only this many of the nearest fish that it senses count; 0 is all of them.",
                limits: 0.0..=1e6,
                comfortable: 0.0..=20.0,
                kind: Kind::Whole,
                ..NEIGHBORS
            }
        ),
        param!(
            flee_radius,
            Spec {
                label: "Flee radius",
                unit: " u",
                help: "How near a shark comes before a fish flees.",
                limits: DISTANCE,
                comfortable: 0.0..=40.0,
                ..FEAR
            }
        ),
        param!(
            burst_speed,
            Spec {
                label: "Burst speed",
                unit: " u/s",
                help: "The speed of a fish in full flight, if that is above its cruising speed.",
                limits: RATE,
                comfortable: 0.0..=30.0,
                ..FEAR
            }
        ),
        param!(
            stamina,
            Spec {
                label: "Stamina",
                unit: " s",
                help: "How long a fish can keep up its burst speed before it must recover; 0 is for ever.",
                limits: RATE,
                comfortable: 0.0..=10.0,
                ..FEAR
            }
        ),
        param!(
            variation.speed,
            Spec {
                label: "Vary speed",
                help: "How much the speed differs from fish to fish: the standard deviation, as a share of the mean.",
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.length,
            Spec {
                label: "Vary length",
                help: "How much the length differs from fish to fish: the standard deviation, as a share of the mean.",
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.turn_rate,
            Spec {
                label: "Vary turning",
                help: "How much the turn rate differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::SteadySwimming],
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.repulsion_radius,
            Spec {
                label: "Vary repulsion",
                help: "How much the repulsion radius differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::ModelWith("repulsion_radius")],
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.orientation_radius,
            Spec {
                label: "Vary orienting",
                help: "How much the orientation radius differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::ModelWith("orientation_radius")],
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.attraction_radius,
            Spec {
                label: "Vary reach",
                help: "How much the attraction radius differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::ModelWith("attraction_radius")],
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.separation_radius,
            Spec {
                label: "Vary spacing",
                help: "How much the separation radius differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::ModelWith("separation_radius")],
                ..INDIVIDUALS
            }
        ),
        param!(
            variation.view_radius,
            Spec {
                label: "Vary view",
                help: "How much the view radius differs from fish to fish: the standard deviation, as a share of the mean.",
                needs: &[Need::ModelWith("view_radius")],
                ..INDIVIDUALS
            }
        ),
    ];
}
