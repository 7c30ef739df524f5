//! The settings of the burst-and-coast model. The defaults are those of rummy-nose tetras, in centimeters.

use serde::{Deserialize, Serialize};

use crate::scene::numbers::whole;
use crate::scene::params::{DISTANCE, Group, Kind, Need, Param, RATE, SIZE, Spec, SweepRange, Table, param};

/// The body length that the defaults were measured at.
pub const TETRA_LENGTH: f32 = 3.0;
/// Scaled lengths keep two decimals.
const STEPS_PER_UNIT: f32 = 100.0;

/// The gains, lengths and times of a kick. Its table describes them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BurstCoast {
    pub kick_speed: f32,
    pub kick_interval: f32,
    pub attraction: f32,
    pub alignment: f32,
    #[serde(deserialize_with = "whole")]
    pub most_influential: u32,
    pub glide_time: f32,
    pub kick_noise: f32,
    pub straight_kicks: f32,
    pub spacing: f32,
    pub attraction_range: f32,
    pub alignment_range: f32,
    pub view_radius: f32,
    pub wall_turn: f32,
    pub wall_range: f32,
}

impl Default for BurstCoast {
    fn default() -> Self {
        Self {
            kick_speed: 14.0,
            kick_interval: 0.5,
            attraction: 0.12,
            alignment: 0.09,
            most_influential: 2,
            glide_time: 0.8,
            kick_noise: 0.45,
            straight_kicks: 0.0,
            spacing: 3.0,
            attraction_range: 20.0,
            alignment_range: 20.0,
            view_radius: 50.0,
            wall_turn: 0.15,
            wall_range: 6.0,
        }
    }
}

impl BurstCoast {
    /// The tetras' settings, with their lengths and speed in proportion for a fish of `length`.
    pub fn for_length(length: f32) -> Self {
        let tetra = Self::default();
        let scaled = |value: f32| {
            let rounded = (value * length / TETRA_LENGTH * STEPS_PER_UNIT).round() / STEPS_PER_UNIT;
            rounded.clamp(1.0 / STEPS_PER_UNIT, *SIZE.end() as f32)
        };
        Self {
            kick_speed: scaled(tetra.kick_speed),
            spacing: scaled(tetra.spacing),
            attraction_range: scaled(tetra.attraction_range),
            alignment_range: scaled(tetra.alignment_range),
            view_radius: scaled(tetra.view_radius),
            wall_range: scaled(tetra.wall_range),
            ..tetra
        }
    }
}

const SCHOOLING: Spec = Spec { group: Group::Schooling, ..Spec::NUMBER };
const DETAIL: Spec = Spec { group: Group::Kicks, ..Spec::NUMBER };
const GAIN: Spec = Spec { unit: " rad", limits: 0.0..=100.0, comfortable: 0.0..=0.5, ..SCHOOLING };

impl Table for BurstCoast {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            kick_speed,
            Spec {
                label: "Kick speed",
                unit: " u/s",
                help: "The mean speed that a kick gives a fish.",
                limits: RATE,
                comfortable: 0.0..=40.0,
                ..SCHOOLING
            }
        ),
        param!(
            kick_interval,
            Spec {
                label: "Kicks every",
                unit: " s",
                help: "The mean time from one kick to the next.",
                limits: 1e-3..=1e3,
                comfortable: 0.1..=2.0,
                ..SCHOOLING
            }
        ),
        param!(
            attraction,
            Spec {
                label: "Attraction",
                help: "How hard a kick turns a fish towards a far neighbor, and away from a close one.",
                sweep: Some(SweepRange { from: 0.0, to: 0.24, step: 0.04 }),
                ..GAIN
            }
        ),
        param!(
            alignment,
            Spec {
                label: "Alignment",
                help: "How hard a kick turns a fish to a neighbor's heading.",
                sweep: Some(SweepRange { from: 0.0, to: 0.18, step: 0.03 }),
                ..GAIN
            }
        ),
        param!(
            most_influential,
            Spec {
                label: "Heeds",
                unit: " fish",
                help: "A kick answers only this many neighbors, those that would turn it most; 0 is all of them.",
                limits: 0.0..=1e6,
                comfortable: 0.0..=10.0,
                kind: Kind::Whole,
                ..SCHOOLING
            }
        ),
        param!(
            glide_time,
            Spec {
                label: "Glide time",
                unit: " s",
                help: "The time in which a gliding fish slows to 37% of its speed.",
                limits: 1e-3..=1e3,
                comfortable: 0.1..=3.0,
                ..DETAIL
            }
        ),
        param!(
            kick_noise,
            Spec {
                label: "Kick noise",
                help: "The standard deviation of a kick's random turn, away from walls.",
                comfortable: 0.0..=1.5,
                group: Group::Kicks,
                ..GAIN
            }
        ),
        param!(
            straight_kicks,
            Spec {
                label: "Straight kicks",
                help: "The share of kicks with hardly any random turn, as zebrafish make; 0 is the published model.",
                ..DETAIL
            }
        ),
        param!(
            spacing,
            Spec {
                label: "Spacing",
                unit: " u",
                help: "The distance at which a neighbor neither attracts nor repels.",
                limits: SIZE,
                comfortable: 0.5..=12.0,
                ..DETAIL
            }
        ),
        param!(
            attraction_range,
            Spec {
                label: "Attracts to",
                unit: " u",
                help: "The distance beyond which attraction weakens.",
                limits: SIZE,
                comfortable: 1.0..=60.0,
                ..DETAIL
            }
        ),
        param!(
            alignment_range,
            Spec {
                label: "Aligns to",
                unit: " u",
                help: "The distance over which alignment fades.",
                limits: SIZE,
                comfortable: 1.0..=60.0,
                ..DETAIL
            }
        ),
        param!(
            view_radius,
            Spec {
                label: "View radius",
                unit: " u",
                help: "How far a fish sees other fish.",
                limits: DISTANCE,
                comfortable: 0.0..=100.0,
                ..DETAIL
            }
        ),
        param!(
            wall_turn,
            Spec {
                label: "Wall turn",
                help: "How hard a kick turns a fish away from a wall that is close; below 0, towards it.",
                limits: -100.0..=100.0,
                comfortable: -0.5..=0.5,
                group: Group::Kicks,
                needs: &[Need::Surfaces],
                ..GAIN
            }
        ),
        param!(
            wall_range,
            Spec {
                label: "Wall range",
                unit: " u",
                help: "The distance over which a wall's effect fades.",
                limits: SIZE,
                comfortable: 0.5..=20.0,
                needs: &[Need::Surfaces],
                ..DETAIL
            }
        ),
    ];
}
