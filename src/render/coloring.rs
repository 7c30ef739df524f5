//! The colors of fish, rules and scales.

use std::f32::consts::TAU;

use egui::Color32;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::figure::viridis;
use crate::frame::{FishView, Rule};
use crate::scene::{Build, Color, FishType, Trait};

/// The neighbor count at the bright end of its logarithmic scale.
pub const NEIGHBORS_AT_FULL_COLOR: f32 = 300.0;
/// The dark end of a ramp would vanish against the water, so fish leave out this share of it.
const UNUSED_DARK_SHARE: f64 = 0.25;
/// Keeps the scale of speeds from being empty when no fish can move.
const LEAST_TOP_SPEED: f32 = 1e-6;

/// The scale of a trait reaches this many standard deviations to either side of the mean.
const DEVIATIONS_SHOWN: f32 = 2.0;

/// As the shaders take it.
pub(super) const SHARK_COLOR: Vec3 = Vec3::new(0.40, 0.45, 0.51);

pub const GHOST_COLOR: Color32 = Color32::from_rgb(240, 246, 255);

/// What a fish's color tells. It is stored with the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColorBy {
    #[default]
    Type,
    Heading,
    Speed,
    Neighbors,
    Rule,
    /// What each fish drew for itself, as a factor on its type's.
    Trait(Trait),
}

pub fn color32(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// As the shaders take it: from 0 to 1.
pub(super) fn rgb(color: Color32) -> Vec3 {
    Vec3::new(color.r().into(), color.g().into(), color.b().into()) / f32::from(u8::MAX)
}

fn color_along(gradient: colorous::Gradient, share: f64) -> Color32 {
    let color = gradient.eval_continuous(share);
    Color32::from_rgb(color.r, color.g, color.b)
}

/// Viridis, which is perceptually uniform, from 0 to 1.
pub fn ramp(share: f32) -> Color32 {
    color32(viridis(share.into()))
}

pub fn rule_color(rule: Rule) -> Color32 {
    color32(rule.color())
}

impl ColorBy {
    const COMMON: [Self; 5] = [Self::Type, Self::Heading, Self::Speed, Self::Neighbors, Self::Rule];

    /// This mode, if what it tells is known of real fish.
    pub fn for_real_fish(self) -> Self {
        if matches!(self, Self::Rule | Self::Trait(_)) { Self::Type } else { self }
    }

    /// The modes that have something to tell of `fish_types`, and this one.
    pub fn choices(self, fish_types: &[FishType]) -> impl Iterator<Item = Self> {
        let is_offered = move |&which: &Trait| self == Self::Trait(which) || Self::trait_span(fish_types, which) > 0.0;
        Self::COMMON.into_iter().chain(Trait::ALL.into_iter().filter(is_offered).map(Self::Trait))
    }

    /// How far either end of a trait's scale is from the mean, as a share of it. Zero if it varies in no type.
    pub fn trait_span(fish_types: &[FishType], which: Trait) -> f32 {
        let widest_spread = fish_types.iter().map(|fish_type| fish_type.spread(which)).fold(0.0, f32::max);
        (DEVIATIONS_SHOWN * widest_spread).min(1.0)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Type => "Type",
            Self::Heading => "Heading",
            Self::Speed => "Speed",
            Self::Neighbors => "Neighbors",
            Self::Rule => "Deciding rule",
            Self::Trait(which) => which.label(),
        }
    }

    /// The color at `share` of the way along this mode's scale.
    pub fn scale(self, share: f32) -> Color32 {
        let share = f64::from(share);
        if self == Self::Heading {
            color_along(colorous::SINEBOW, share)
        } else {
            color_along(colorous::PLASMA, UNUSED_DARK_SHARE + (1.0 - UNUSED_DARK_SHARE) * share)
        }
    }

    /// The speed at the bright end of its scale.
    pub fn top_speed(fish_types: &[FishType]) -> f32 {
        let top_speeds = fish_types.iter().map(|fish_type| fish_type.calm_speed().max(fish_type.burst_speed));
        top_speeds.fold(LEAST_TOP_SPEED, f32::max)
    }
}

/// Colors fish from a table, which is fast enough for a hundred thousand a frame.
pub(super) struct FishColors {
    mode: ColorBy,
    /// By type, by rule or by step along the scale, as the mode needs.
    table: Vec<Vec3>,
    top_speed: f32,
    /// Of a trait: the shares of the scale that a factor of 1 more takes.
    per_factor: f32,
}

impl FishColors {
    /// A scale is cut into the steps from 0 to this.
    const LAST_STEP: f32 = 63.0;

    pub fn new(mode: ColorBy, fish_types: &[FishType]) -> Self {
        let table = match mode {
            ColorBy::Type => fish_types.iter().map(|fish_type| rgb(color32(fish_type.color))).collect(),
            ColorBy::Rule => Rule::ALL.iter().map(|&rule| rgb(rule_color(rule))).collect(),
            ColorBy::Heading | ColorBy::Speed | ColorBy::Neighbors | ColorBy::Trait(_) => {
                let shares = (0..=Self::LAST_STEP as usize).map(|step| step as f32 / Self::LAST_STEP);
                shares.map(|share| rgb(mode.scale(share))).collect()
            }
        };
        let span = if let ColorBy::Trait(which) = mode { ColorBy::trait_span(fish_types, which) } else { 0.0 };
        let per_factor = if span > 0.0 { 0.5 / span } else { 0.0 };
        Self { mode, table, top_speed: ColorBy::top_speed(fish_types), per_factor }
    }

    pub fn of_ghosts(mode: ColorBy, simulated_types: &[FishType]) -> Self {
        let colors = Self::new(mode.for_real_fish(), simulated_types);
        if colors.mode == ColorBy::Type { Self { table: vec![rgb(GHOST_COLOR)], ..colors } } else { colors }
    }

    #[inline]
    pub fn color(&self, type_index: usize, fish: &FishView, build: &Build) -> Vec3 {
        let share = match self.mode {
            ColorBy::Type => return self.table[type_index],
            ColorBy::Rule => return self.table[fish.rule as usize],
            ColorBy::Heading => fish.heading.y.atan2(fish.heading.x) / TAU + 0.5,
            ColorBy::Speed => fish.speed / self.top_speed,
            ColorBy::Neighbors => f32::from(fish.neighbors).ln_1p() / NEIGHBORS_AT_FULL_COLOR.ln_1p(),
            ColorBy::Trait(which) => 0.5 + (build[which] - 1.0) * self.per_factor,
        };
        let nearest_step = (share.clamp(0.0, 1.0) * Self::LAST_STEP + 0.5) as usize;
        self.table[nearest_step]
    }
}
