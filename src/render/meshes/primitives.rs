//! The plain white shapes: a square, a block and a capsule.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::{Vec3, Vec4};

use super::vertices::{Vertex, Vertices};
use crate::geometry::{Bounds, Facet};

/// The corners of each side of a box, numbered as in [`Bounds::corners`].
const BLOCK_SIDES: [[usize; 4]; 6] =
    [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];

/// How finely a capsule is cut around its axis, and from pole to pole.
const CAPSULE_SIDES: usize = 24;
const CAPSULE_RINGS: usize = 12;

fn white(position: Vec3) -> Vertex {
    Vertex::unlit(position, Vec4::ONE)
}

/// From -1 to 1 in x and y.
pub fn square() -> Vertices {
    const ENDS: [f32; 2] = [-1.0, 1.0];
    let mut vertices = Vertices::default();
    vertices.add_grid(ENDS.len(), ENDS.len(), |column, row| white(Vec3::new(ENDS[column], ENDS[row], 0.0)));
    vertices
}

/// The unit cube that stands on the origin.
pub fn block() -> &'static [Facet] {
    static FACETS: LazyLock<Vec<Facet>> = LazyLock::new(|| {
        let corners = Bounds { min: Vec3::new(-0.5, -0.5, 0.0), max: Vec3::new(0.5, 0.5, 1.0) }.corners();
        let mut facets = Vec::new();
        for side in BLOCK_SIDES {
            let [first, second, third, fourth] = side.map(|corner| corners[corner]);
            facets.push(Facet { corners: [first, second, third], colors: [Vec3::ONE; 3] });
            facets.push(Facet { corners: [first, third, fourth], colors: [Vec3::ONE; 3] });
        }
        facets
    });
    &FACETS
}

/// All that is within `radius` of the x axis from `-half_spine` to `half_spine`.
pub fn capsule(radius: f32, half_spine: f32) -> Vertices {
    let mut vertices = Vertices::default();
    // The equator comes twice, once at each end of the spine.
    vertices.add_grid(CAPSULE_SIDES + 1, CAPSULE_RINGS + 2, |side, row| {
        let is_in_front = row <= CAPSULE_RINGS / 2;
        let ring = if is_in_front { row } else { row - 1 };
        let end = if is_in_front { half_spine } else { -half_spine };
        let (girth, along) = (PI * ring as f32 / CAPSULE_RINGS as f32).sin_cos();
        let (sin, cos) = (TAU * side as f32 / CAPSULE_SIDES as f32).sin_cos();
        white(Vec3::new(end + along * radius, girth * sin * radius, girth * cos * radius))
    });
    vertices
}
