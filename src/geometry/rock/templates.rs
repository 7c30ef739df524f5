//! The rocks: six boulders about a core of prisms, and the arch.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::Vec3;

use super::arch;
use super::fit::{enclosing_sphere, fit_spheres};
use super::prism;
use crate::geometry::bounds::Sphere;
use crate::geometry::direction::direction_at;
use crate::geometry::random::{Span, chance};

/// The arch comes after the boulders.
pub const BOULDERS: usize = 6;
pub const TEMPLATES: usize = BOULDERS + 1;
/// A little over the unit circle, so that a fish is never inside what is drawn.
const DISC: Sphere = Sphere { center: Vec3::ZERO, radius: 1.001 };

/// One rock shape and the spheres that it collides as.
pub struct Template {
    /// The triangles of a boulder's prisms. The arch has none.
    pub core: Vec<[Vec3; 3]>,
    /// Together they enclose the core, and all that is drawn.
    pub spheres: Vec<Sphere>,
    /// Encloses the spheres.
    pub bound: Sphere,
    /// What it collides as in a flat scene. They lie within [`Self::FLAT_BOUND`].
    pub discs: Vec<Sphere>,
}

impl Template {
    pub const FLAT_BOUND: Sphere = DISC;
}

/// A tall prism with lower ones around it.
struct Recipe {
    outer_prisms: u64,
    middle_radius: f32,
    middle_height: f32,
}

const RECIPES: [Recipe; BOULDERS] = [
    Recipe { outer_prisms: 6, middle_radius: 0.52, middle_height: 1.05 },
    Recipe { outer_prisms: 4, middle_radius: 0.66, middle_height: 0.80 },
    Recipe { outer_prisms: 7, middle_radius: 0.42, middle_height: 1.55 },
    Recipe { outer_prisms: 8, middle_radius: 0.58, middle_height: 0.58 },
    Recipe { outer_prisms: 5, middle_radius: 0.48, middle_height: 1.30 },
    Recipe { outer_prisms: 9, middle_radius: 0.40, middle_height: 0.95 },
];

/// Each template, and each prism in it, has its own stretch of random keys.
const KEYS_PER_TEMPLATE: u64 = 1000;
const KEYS_PER_PRISM: u64 = 20;

const OUTER_RADIUS: Span = Span { least: 0.26, extra: 0.16 };
/// As a share of the middle prism's height.
const OUTER_HEIGHT: Span = Span { least: 0.28, extra: 0.55 };
/// As a share of the distance from the axis at which the prism would touch the unit circle.
const OUTER_DISTANCE: Span = Span { least: 0.78, extra: 0.22 };
/// How far an outer prism may stray from even spacing, as a share of the angle to the next.
const OUTER_STRAY: f32 = 0.5;

/// The template with this index, counting round again past the last.
pub fn template(index: u32) -> &'static Template {
    static ALL: LazyLock<[Template; TEMPLATES]> = LazyLock::new(|| std::array::from_fn(build));
    &ALL[index as usize % TEMPLATES]
}

fn build(index: usize) -> Template {
    let seed = index as u64 * KEYS_PER_TEMPLATE;
    RECIPES.get(index).map_or_else(build_arch, |recipe| build_boulder(recipe, seed))
}

fn build_arch() -> Template {
    let spheres = arch::spheres();
    let bound = enclosing_sphere(&spheres);
    let discs = arch::feet().into();
    Template { core: Vec::new(), spheres, bound, discs }
}

fn build_boulder(recipe: &Recipe, seed: u64) -> Template {
    let mut core = prism::triangles(Vec3::ZERO, recipe.middle_radius, recipe.middle_height, seed);
    for place in 0..recipe.outer_prisms {
        core.extend(outer_prism(recipe, place, seed));
    }
    let spheres = fit_spheres(&core);
    let bound = enclosing_sphere(&spheres);
    Template { core, spheres, bound, discs: vec![DISC] }
}

/// The prism at `place` in the ring around the middle one.
fn outer_prism(recipe: &Recipe, place: u64, seed: u64) -> Vec<[Vec3; 3]> {
    let key = seed + KEYS_PER_PRISM * (place + 1);
    let radius = OUTER_RADIUS.pick(key);
    let angle_rad = TAU * (place as f32 + OUTER_STRAY * chance(key + 1)) / recipe.outer_prisms as f32;
    let foot = direction_at(angle_rad) * (1.0 - radius) * OUTER_DISTANCE.pick(key + 2);
    let height = recipe.middle_height * OUTER_HEIGHT.pick(key + 3);
    prism::triangles(foot, radius, height, key + 4)
}
