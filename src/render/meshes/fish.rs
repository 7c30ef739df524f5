//! A fish's mesh, at three levels of detail.

use glam::{Vec3, vec3};

use super::anatomy::{FinPoint, Station, add_body, add_fin_pair, add_level_fin, add_tail, add_upright_fin};
use super::vertices::Vertices;

/// How many triangles a fish is worth, which depends on its size on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Full,
    Simple,
    Speck,
}

/// A fish of its true width would be a sliver from above.
const WIDENING_FROM_ABOVE: f32 = 1.75;

const SIDES: usize = 8;
const BODY: [Station; 8] = [
    [0.50, 0.004, 0.006, 0.0],
    [0.455, 0.030, 0.046, 0.0],
    [0.37, 0.052, 0.092, 0.003],
    [0.24, 0.066, 0.128, 0.004],
    [0.08, 0.066, 0.136, 0.002],
    [-0.08, 0.048, 0.104, 0.0],
    [-0.21, 0.024, 0.052, 0.0],
    [-0.30, 0.008, 0.026, 0.0],
];
const TAIL: [FinPoint; 8] = [
    [-0.24, 0.0],
    [-0.37, 0.10],
    [-0.50, 0.16],
    [-0.45, 0.06],
    [-0.40, 0.0],
    [-0.45, -0.06],
    [-0.50, -0.16],
    [-0.37, -0.10],
];
const DORSAL_FIN: [FinPoint; 5] = [[0.22, 0.12], [0.10, 0.215], [0.0, 0.165], [-0.15, 0.12], [-0.17, 0.06]];
const ANAL_FIN: [FinPoint; 3] = [[-0.03, -0.11], [-0.13, -0.155], [-0.18, -0.06]];
const PECTORAL_FIN: [Vec3; 3] = [vec3(0.26, 0.055, -0.04), vec3(0.11, 0.135, -0.10), vec3(0.13, 0.06, -0.05)];

const SIMPLE_SIDES: usize = 4;
/// Makes up for the bulk that fewer sides lose.
const SIMPLE_WIDENING: f32 = 1.15;
const SIMPLE_BODY: [Station; 4] = [BODY[0], BODY[2], BODY[4], BODY[7]];
const SIMPLE_TAIL: [FinPoint; 4] = [[-0.22, 0.0], [-0.50, 0.16], [-0.41, 0.0], [-0.50, -0.16]];

const SPECK: [FinPoint; 4] = [[0.5, 0.0], [0.2, 0.15], [-0.5, 0.0], [0.2, -0.15]];

pub fn vertices(detail: Detail, from_above: bool) -> Vertices {
    let mut mesh = Vertices::default();
    let widen = if from_above { WIDENING_FROM_ABOVE } else { 1.0 };
    match detail {
        Detail::Full => {
            add_body(&mut mesh, &BODY, SIDES, widen);
            add_tail(&mut mesh, &TAIL, from_above);
            add_upright_fin(&mut mesh, &DORSAL_FIN);
            add_upright_fin(&mut mesh, &ANAL_FIN);
            add_fin_pair(&mut mesh, &PECTORAL_FIN.map(|point| point.with_y(point.y * widen)));
        }
        Detail::Simple => {
            add_body(&mut mesh, &SIMPLE_BODY, SIMPLE_SIDES, widen * SIMPLE_WIDENING);
            add_tail(&mut mesh, &SIMPLE_TAIL, from_above);
        }
        Detail::Speck => {
            add_level_fin(&mut mesh, &SPECK);
            if !from_above {
                add_upright_fin(&mut mesh, &SPECK);
            }
        }
    }
    mesh
}
