//! The meshes of fish and sharks: 1 long, nose at +x, back at +z.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::meshes::Vertices;
use crate::geometry::unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Full,
    Simple,
    Speck,
}

/// A cross-section: its x, half width, half height and the height of its middle.
type Station = [f32; 4];

const FISH_BODY: [Station; 8] = [
    [0.50, 0.004, 0.006, 0.0],
    [0.455, 0.030, 0.046, 0.0],
    [0.37, 0.052, 0.092, 0.003],
    [0.24, 0.066, 0.128, 0.004],
    [0.08, 0.066, 0.136, 0.002],
    [-0.08, 0.048, 0.104, 0.0],
    [-0.21, 0.024, 0.052, 0.0],
    [-0.30, 0.008, 0.026, 0.0],
];

const SHARK_BODY: [Station; 8] = [
    [0.50, 0.003, 0.002, 0.006],
    [0.45, 0.034, 0.022, 0.002],
    [0.36, 0.062, 0.052, 0.0],
    [0.22, 0.080, 0.080, 0.0],
    [0.06, 0.080, 0.086, 0.0],
    [-0.10, 0.056, 0.062, 0.004],
    [-0.24, 0.028, 0.032, 0.008],
    [-0.35, 0.012, 0.016, 0.012],
];

fn add_body(mesh: &mut Vertices, stations: &[Station], sides: usize, widen: f32) {
    mesh.add_grid(sides + 1, stations.len(), |side, station| {
        let ([x, width, height, middle], (sin, cos)) =
            (stations[station], (TAU * side as f32 / sides as f32).sin_cos());
        let normal = unit(vec3(x * x * x * 6.0, sin, cos));
        (vec3(x, width * widen * sin, middle + height * cos).extend(0.0), normal.extend(0.0))
    });
}

/// A fan of triangles from the first point.
fn add_fin(mesh: &mut Vertices, outline: &[Vec3]) {
    for pair in outline[1..].windows(2) {
        [outline[0], pair[0], pair[1]].into_iter().for_each(|point| mesh.push(point.extend(1.0), Vec3::Z.extend(0.0)));
    }
}

fn add_fin_pair(mesh: &mut Vertices, outline: &[Vec3]) {
    add_fin(mesh, outline);
    add_fin(mesh, &outline.iter().map(|point| point.with_y(-point.y)).collect::<Vec<_>>());
}

/// A fin in the plane of the spine. From above it is laid on its side, as a drawing would show it.
fn add_tail(mesh: &mut Vertices, outline: &[[f32; 2]], from_above: bool) {
    let place = |&[x, out]: &[f32; 2]| if from_above { vec3(x, out, 0.0) } else { vec3(x, 0.0, out) };
    add_fin(mesh, &outline.iter().map(place).collect::<Vec<_>>());
}

pub fn fish(detail: Detail, from_above: bool) -> Vertices {
    let (mut mesh, widen) = (Vertices::default(), if from_above { 1.75 } else { 1.0 });
    match detail {
        Detail::Full => {
            add_body(&mut mesh, &FISH_BODY, 8, widen);
            let fork = [
                [-0.24, 0.0],
                [-0.37, 0.10],
                [-0.50, 0.16],
                [-0.45, 0.06],
                [-0.40, 0.0],
                [-0.45, -0.06],
                [-0.50, -0.16],
                [-0.37, -0.10],
            ];
            add_tail(&mut mesh, &fork, from_above);
            add_tail(&mut mesh, &[[0.22, 0.12], [0.10, 0.215], [0.0, 0.165], [-0.15, 0.12], [-0.17, 0.06]], false);
            add_tail(&mut mesh, &[[-0.03, -0.11], [-0.13, -0.155], [-0.18, -0.06]], false);
            add_fin_pair(
                &mut mesh,
                &[vec3(0.26, 0.055 * widen, -0.04), vec3(0.11, 0.135 * widen, -0.10), vec3(0.13, 0.06 * widen, -0.05)],
            );
        }
        Detail::Simple => {
            add_body(&mut mesh, &[0, 2, 4, 7].map(|station| FISH_BODY[station]), 4, widen * 1.15);
            add_tail(&mut mesh, &[[-0.22, 0.0], [-0.50, 0.16], [-0.41, 0.0], [-0.50, -0.16]], from_above);
        }
        Detail::Speck => {
            let outline = [[0.5, 0.0], [0.2, 0.15], [-0.5, 0.0], [0.2, -0.15]];
            add_tail(&mut mesh, &outline, true);
            if !from_above {
                add_tail(&mut mesh, &outline, false);
            }
        }
    }
    mesh
}

pub fn shark(from_above: bool) -> Vertices {
    let mut mesh = Vertices::default();
    add_body(&mut mesh, &SHARK_BODY, 8, if from_above { 1.1 } else { 1.0 });
    let tail =
        [[-0.31, 0.01], [-0.41, 0.12], [-0.52, 0.185], [-0.46, 0.075], [-0.41, 0.005], [-0.46, -0.11], [-0.38, -0.055]];
    add_tail(&mut mesh, &tail.map(|[x, out]| [x, if from_above { out * 0.65 } else { out }]), from_above);
    // The dorsal fin has two faces, so that it shows from above too.
    add_fin_pair(
        &mut mesh,
        &[
            vec3(0.04, 0.018, 0.07),
            vec3(0.16, 0.0, 0.078),
            vec3(0.08, 0.0, 0.175),
            vec3(0.0, 0.0, 0.22),
            vec3(0.01, 0.0, 0.12),
            vec3(-0.03, 0.0, 0.07),
        ],
    );
    add_tail(&mut mesh, &[[-0.16, 0.05], [-0.22, 0.085], [-0.23, 0.035]], false);
    add_tail(&mut mesh, &[[-0.18, -0.035], [-0.245, -0.065], [-0.24, -0.02]], false);
    add_fin_pair(
        &mut mesh,
        &[
            vec3(0.23, 0.065, -0.035),
            vec3(0.14, 0.19, -0.085),
            vec3(0.03, 0.27, -0.125),
            vec3(0.08, 0.14, -0.07),
            vec3(0.10, 0.065, -0.04),
        ],
    );
    add_fin_pair(&mut mesh, &[vec3(-0.06, 0.045, -0.035), vec3(-0.15, 0.10, -0.07), vec3(-0.14, 0.035, -0.03)]);
    mesh
}
