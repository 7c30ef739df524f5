use egui::Color32;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::scene::{Color, FishType, PALETTE};
use crate::sim::{FishView, Rule};

/// The neighbor count at the bright end of its logarithmic scale.
pub const NEIGHBORS_AT_FULL_COLOR: f32 = 300.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColorBy {
    #[default]
    Type,
    Heading,
    Speed,
    Neighbors,
    Rule,
}

pub fn color32(Color([r, g, b]): Color) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(super) fn rgb(color: Color32) -> Vec3 {
    Vec3::new(color.r().into(), color.g().into(), color.b().into()) / 255.0
}

/// Viridis, which is perceptually uniform, from 0 to 1.
pub fn ramp(share: f32) -> Color32 {
    let color = colorous::VIRIDIS.eval_continuous(share.clamp(0.0, 1.0).into());
    Color32::from_rgb(color.r, color.g, color.b)
}

pub fn rule_color(rule: Rule) -> Color32 {
    match rule {
        Rule::Cruise => Color32::from_gray(225),
        Rule::Repulsion => Color32::from_rgb(0xf0, 0x64, 0x1e),
        Rule::Alignment => color32(PALETTE[3]),
        Rule::Attraction => Color32::from_rgb(0x1e, 0xd2, 0x9b),
        Rule::Shark => Color32::from_rgb(0xf0, 0x82, 0xc8),
        Rule::Obstacle => Color32::from_rgb(0x8c, 0xc8, 0xff),
    }
}

impl ColorBy {
    pub const ALL: [Self; 5] = [Self::Type, Self::Heading, Self::Speed, Self::Neighbors, Self::Rule];

    pub fn label(self) -> &'static str {
        ["Type", "Heading", "Speed", "Neighbors", "Deciding rule"][self as usize]
    }

    /// The color at `share` of the way along this mode's scale.
    pub fn scale(self, share: f32) -> Color32 {
        // The dark end of a ramp would vanish against the water.
        let color = match self {
            Self::Heading => colorous::SINEBOW.eval_continuous(share.into()),
            _ => colorous::PLASMA.eval_continuous(0.25 + 0.75 * f64::from(share)),
        };
        Color32::from_rgb(color.r, color.g, color.b)
    }

    /// The speed at the bright end of its scale.
    pub fn top_speed(types: &[FishType]) -> f32 {
        types.iter().map(|kind| kind.speed.max(kind.burst_speed)).fold(1e-6, f32::max)
    }
}

/// Colors fish from a table, which is fast enough for a hundred thousand a frame.
pub(super) struct Painter {
    mode: ColorBy,
    table: Vec<Vec3>,
    top_speed: f32,
}

impl Painter {
    const STEPS: f32 = 63.0;

    pub fn new(mode: ColorBy, types: &[FishType]) -> Self {
        let table = match mode {
            ColorBy::Type => types.iter().map(|kind| rgb(color32(kind.color))).collect(),
            ColorBy::Rule => Rule::ALL.iter().map(|&rule| rgb(rule_color(rule))).collect(),
            _ => (0..=Self::STEPS as usize).map(|step| rgb(mode.scale(step as f32 / Self::STEPS))).collect(),
        };
        Self { mode, table, top_speed: ColorBy::top_speed(types) }
    }

    #[inline]
    pub fn color(&self, kind: usize, fish: &FishView) -> Vec3 {
        let share = match self.mode {
            ColorBy::Type => return self.table[kind],
            ColorBy::Rule => return self.table[fish.rule as usize],
            ColorBy::Heading => fish.heading.y.atan2(fish.heading.x) / std::f32::consts::TAU + 0.5,
            ColorBy::Speed => fish.speed / self.top_speed,
            ColorBy::Neighbors => f32::from(fish.neighbors).ln_1p() / NEIGHBORS_AT_FULL_COLOR.ln_1p(),
        };
        self.table[(share.clamp(0.0, 1.0) * Self::STEPS + 0.5) as usize]
    }
}
