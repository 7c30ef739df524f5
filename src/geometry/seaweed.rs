//! The seaweed templates: bent, tapered blades rooted at z = 0.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::Vec3;

use super::{Facet, chance, direction_at, left_of};

pub const TEMPLATES: usize = 4;

struct Recipe {
    blades: u64,
    height: f32,
    width: f32,
    /// How far the tips lean out from the root.
    spread: f32,
    root_color: [f32; 3],
    tip_color: [f32; 3],
}

const RECIPES: [Recipe; TEMPLATES] = [
    Recipe {
        blades: 16,
        height: 9.0,
        width: 0.26,
        spread: 3.0,
        root_color: [0.08, 0.33, 0.17],
        tip_color: [0.45, 0.82, 0.36],
    },
    Recipe {
        blades: 7,
        height: 16.0,
        width: 0.62,
        spread: 2.8,
        root_color: [0.20, 0.30, 0.10],
        tip_color: [0.70, 0.72, 0.24],
    },
    Recipe {
        blades: 20,
        height: 5.0,
        width: 0.34,
        spread: 3.6,
        root_color: [0.42, 0.10, 0.22],
        tip_color: [0.98, 0.48, 0.46],
    },
    Recipe {
        blades: 11,
        height: 7.0,
        width: 0.75,
        spread: 3.4,
        root_color: [0.05, 0.30, 0.26],
        tip_color: [0.26, 0.78, 0.58],
    },
];

pub fn template(index: u32) -> &'static [Facet] {
    static ALL: LazyLock<Vec<Vec<Facet>>> = LazyLock::new(|| {
        let plant = |(recipe, seed): (&Recipe, u64)| (0..recipe.blades).flat_map(|i| blade(recipe, i, seed)).collect();
        RECIPES.iter().zip(0..).map(plant).collect()
    });
    &ALL[index as usize % TEMPLATES]
}

fn blade(recipe: &Recipe, index: u64, seed: u64) -> Vec<Facet> {
    const SEGMENTS: usize = 9;
    let roll = |k: u64| chance(seed * 1000 + index * 10 + k);
    let out = direction_at(TAU * (index as f32 + roll(0)) / recipe.blades as f32);
    let (height, lean) = (recipe.height * (0.55 + 0.45 * roll(1)), recipe.spread * (0.3 + 0.7 * roll(2)));
    let section = |segment: usize| {
        let t = segment as f32 / SEGMENTS as f32;
        let ripple = left_of(out) * libm::sinf(t * 7.0 + TAU * roll(3)) * 0.04 * height * t;
        let spine = out * (0.3 + lean * t * t) + ripple + Vec3::Z * height * t * (1.0 - 0.12 * t);
        let twist = direction_at(1.6 * t * (roll(4) - 0.5) * 2.0);
        let across = (left_of(out) * twist.x + out * twist.y) * recipe.width * libm::sinf(PI * (0.14 + 0.85 * t));
        let color = Vec3::from(recipe.root_color).lerp(recipe.tip_color.into(), t * (0.7 + 0.3 * roll(5)));
        (spine - across, spine + across, color)
    };
    (0..SEGMENTS)
        .flat_map(|segment| {
            let ((a, b, low), (d, c, high)) = (section(segment), section(segment + 1));
            [
                Facet { corners: [a, b, c], colors: [low, low, high] },
                Facet { corners: [a, c, d], colors: [low, high, high] },
            ]
        })
        .collect()
}
