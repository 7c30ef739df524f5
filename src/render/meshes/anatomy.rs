//! The parts that fish and sharks are built of. A swimmer is 1 long, with its nose at +x and its back at +z.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::vertices::{Vertex, Vertices};
use crate::geometry::unit;

/// How sharply a body's normals turn along it towards the nose and the tail.
const TAPER: f32 = 6.0;

/// What the shader reads from a position's `w`.
const ON_BODY: f32 = 0.0;
const ON_FIN: f32 = 1.0;

/// A cross-section: its x, half width, half height and the height of its middle.
pub type Station = [f32; 4];

/// A point of a flat fin's outline: its x, and how far out from the spine it is.
pub type FinPoint = [f32; 2];

/// A tube of `sides` sides through `stations`, `widen` times as wide as they say.
pub fn add_body(mesh: &mut Vertices, stations: &[Station], sides: usize, widen: f32) {
    mesh.add_grid(sides + 1, stations.len(), |side, station| {
        let [x, half_width, half_height, middle] = stations[station];
        let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
        let position = vec3(x, half_width * widen * sin, middle + half_height * cos);
        let normal = unit(vec3(x * x * x * TAPER, sin, cos));
        Vertex { position: position.extend(ON_BODY), detail: normal.extend(0.0) }
    });
}

/// A fin that stands in the plane of the spine.
pub fn add_upright_fin(mesh: &mut Vertices, outline: &[FinPoint]) {
    add_fin(mesh, outline.iter().map(|&[x, out]| vec3(x, 0.0, out)));
}

/// A fin that lies on its side.
pub fn add_level_fin(mesh: &mut Vertices, outline: &[FinPoint]) {
    add_fin(mesh, outline.iter().map(|&[x, out]| vec3(x, out, 0.0)));
}

/// From above a tail is laid on its side, as a drawing would show it.
pub fn add_tail(mesh: &mut Vertices, outline: &[FinPoint], from_above: bool) {
    if from_above {
        add_level_fin(mesh, outline);
    } else {
        add_upright_fin(mesh, outline);
    }
}

/// A fin on the left, and its mirror image on the right.
pub fn add_fin_pair(mesh: &mut Vertices, outline: &[Vec3]) {
    add_fin(mesh, outline.iter().copied());
    add_fin(mesh, outline.iter().map(|point| point.with_y(-point.y)));
}

/// A fan of triangles from the first point.
fn add_fin(mesh: &mut Vertices, outline: impl Iterator<Item = Vec3>) {
    let outline: Vec<Vec3> = outline.collect();
    for edge in outline[1..].windows(2) {
        for point in [outline[0], edge[0], edge[1]] {
            mesh.push(Vertex { position: point.extend(ON_FIN), detail: Vec3::Z.extend(0.0) });
        }
    }
}
