//! The seaweed templates: bent, tapered blades rooted at z = 0.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::Vec3;

use super::direction::{direction_at, left_of};
use super::facet::Facet;
use super::random::{Span, chance};

pub const TEMPLATES: usize = 4;

/// A tuft of blades that lean away from one root.
struct Recipe {
    blades: u64,
    /// The most that a blade may be long.
    height: f32,
    /// From a blade's spine to its edge, where it is widest.
    half_width: f32,
    /// How far the tips lean out from the root.
    spread: f32,
    root_color: Vec3,
    tip_color: Vec3,
}

const RECIPES: [Recipe; TEMPLATES] = [
    Recipe {
        blades: 16,
        height: 9.0,
        half_width: 0.26,
        spread: 3.0,
        root_color: Vec3::new(0.08, 0.33, 0.17),
        tip_color: Vec3::new(0.45, 0.82, 0.36),
    },
    Recipe {
        blades: 7,
        height: 16.0,
        half_width: 0.62,
        spread: 2.8,
        root_color: Vec3::new(0.20, 0.30, 0.10),
        tip_color: Vec3::new(0.70, 0.72, 0.24),
    },
    Recipe {
        blades: 20,
        height: 5.0,
        half_width: 0.34,
        spread: 3.6,
        root_color: Vec3::new(0.42, 0.10, 0.22),
        tip_color: Vec3::new(0.98, 0.48, 0.46),
    },
    Recipe {
        blades: 11,
        height: 7.0,
        half_width: 0.75,
        spread: 3.4,
        root_color: Vec3::new(0.05, 0.30, 0.26),
        tip_color: Vec3::new(0.26, 0.78, 0.58),
    },
];

/// Each template, and each blade in it, has its own stretch of random keys.
const KEYS_PER_TEMPLATE: u64 = 1000;
const KEYS_PER_BLADE: u64 = 10;
const SEGMENTS_PER_BLADE: usize = 14;

/// How blades differ, as shares of the recipe's height, its spread and the way to its tip color.
const HEIGHT_SHARE: Span = Span { least: 0.55, extra: 0.45 };
const SPREAD_SHARE: Span = Span { least: 0.3, extra: 0.7 };
const TIP_COLOR_SHARE: Span = Span { least: 0.7, extra: 0.3 };

/// From the axis of the tuft to the foot of a blade.
const ROOT_RADIUS: f32 = 0.3;
/// The share of its height that a blade's tip loses by bending over.
const DROOP: f32 = 0.12;
/// The sideways wave of a blade: its phase from root to tip, and its size at the tip as a share of the height.
const RIPPLE_RAD: f32 = 7.0;
const RIPPLE_SIZE: f32 = 0.04;
/// One edge is darker than the other, which makes a flat blade look curled.
const FAR_EDGE_BRIGHTNESS: f32 = 0.68;
/// The most that a tip is turned about its spine.
const MOST_TWIST_RAD: f32 = 1.6;
/// A blade's width follows this part of a sine's arch, from root to tip.
const OUTLINE_ARCH: Span = Span { least: 0.14, extra: 0.85 };

/// The template with this index, counting round again past the last.
pub fn template(index: u32) -> &'static [Facet] {
    static ALL: LazyLock<[Vec<Facet>; TEMPLATES]> = LazyLock::new(|| std::array::from_fn(build));
    &ALL[index as usize % TEMPLATES]
}

fn build(index: usize) -> Vec<Facet> {
    let recipe = &RECIPES[index];
    let seed = index as u64 * KEYS_PER_TEMPLATE;
    (0..recipe.blades).flat_map(|place| Blade::new(recipe, place, seed).facets()).collect()
}

struct Blade {
    recipe: &'static Recipe,
    /// The horizontal unit vector that it leans along.
    outward: Vec3,
    height: f32,
    /// How much farther out its tip is than its foot.
    lean: f32,
    ripple_phase_rad: f32,
    /// From -1 to 1, as a share of the most.
    twist: f32,
    tip_color_share: f32,
}

/// A cut across a blade.
struct Section {
    right: Vec3,
    left: Vec3,
    color: Vec3,
}

impl Blade {
    /// The blade at `place` in the ring around the root.
    fn new(recipe: &'static Recipe, place: u64, seed: u64) -> Self {
        let key = seed + place * KEYS_PER_BLADE;
        Self {
            recipe,
            outward: direction_at(TAU * (place as f32 + chance(key)) / recipe.blades as f32),
            height: recipe.height * HEIGHT_SHARE.pick(key + 1),
            lean: recipe.spread * SPREAD_SHARE.pick(key + 2),
            ripple_phase_rad: TAU * chance(key + 3),
            twist: (chance(key + 4) - 0.5) * 2.0,
            tip_color_share: TIP_COLOR_SHARE.pick(key + 5),
        }
    }

    fn facets(&self) -> Vec<Facet> {
        let mut facets = Vec::new();
        for segment in 0..SEGMENTS_PER_BLADE {
            let low = self.section(segment as f32 / SEGMENTS_PER_BLADE as f32);
            let high = self.section((segment + 1) as f32 / SEGMENTS_PER_BLADE as f32);
            facets.extend([
                Facet {
                    corners: [low.right, low.left, high.left],
                    colors: [low.color * FAR_EDGE_BRIGHTNESS, low.color, high.color],
                },
                Facet {
                    corners: [low.right, high.left, high.right],
                    colors: [low.color * FAR_EDGE_BRIGHTNESS, high.color, high.color * FAR_EDGE_BRIGHTNESS],
                },
            ]);
        }
        facets
    }

    /// `along` is 0 at the root and 1 at the tip.
    fn section(&self, along: f32) -> Section {
        let sideways = left_of(self.outward);
        let wave = libm::sinf(along * RIPPLE_RAD + self.ripple_phase_rad);
        let ripple = sideways * wave * RIPPLE_SIZE * self.height * along;
        let bend = self.outward * (ROOT_RADIUS + self.lean * along * along);
        let rise = Vec3::Z * self.height * along * (1.0 - DROOP * along);
        let spine = bend + ripple + rise;

        let twist = direction_at(MOST_TWIST_RAD * along * self.twist);
        let taper = libm::sinf(PI * OUTLINE_ARCH.at(along));
        let to_edge = (sideways * twist.x + self.outward * twist.y) * self.recipe.half_width * taper;

        let color = self.recipe.root_color.lerp(self.recipe.tip_color, along * self.tip_color_share);
        Section { right: spine - to_edge, left: spine + to_edge, color }
    }
}
