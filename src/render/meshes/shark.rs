//! A shark's mesh.

use glam::{Vec3, vec3};

use super::anatomy::{FinPoint, Station, add_body, add_fin_pair, add_tail, add_upright_fin};
use super::vertices::Vertices;

/// From above the body is a little wider, and the tail, which lies on its side, is narrower.
const WIDENING_FROM_ABOVE: f32 = 1.1;
const TAIL_SPREAD_FROM_ABOVE: f32 = 0.65;

const SIDES: usize = 8;
const BODY: [Station; 8] = [
    [0.50, 0.003, 0.002, 0.006],
    [0.45, 0.034, 0.022, 0.002],
    [0.36, 0.062, 0.052, 0.0],
    [0.22, 0.080, 0.080, 0.0],
    [0.06, 0.080, 0.086, 0.0],
    [-0.10, 0.056, 0.062, 0.004],
    [-0.24, 0.028, 0.032, 0.008],
    [-0.35, 0.012, 0.016, 0.012],
];
const TAIL: [FinPoint; 7] =
    [[-0.31, 0.01], [-0.41, 0.12], [-0.52, 0.185], [-0.46, 0.075], [-0.41, 0.005], [-0.46, -0.11], [-0.38, -0.055]];
/// One of its two faces, which part at the base so that it shows from above too.
const DORSAL_FIN: [Vec3; 6] = [
    vec3(0.04, 0.018, 0.07),
    vec3(0.16, 0.0, 0.078),
    vec3(0.08, 0.0, 0.175),
    vec3(0.0, 0.0, 0.22),
    vec3(0.01, 0.0, 0.12),
    vec3(-0.03, 0.0, 0.07),
];
const SECOND_DORSAL_FIN: [FinPoint; 3] = [[-0.16, 0.05], [-0.22, 0.085], [-0.23, 0.035]];
const ANAL_FIN: [FinPoint; 3] = [[-0.18, -0.035], [-0.245, -0.065], [-0.24, -0.02]];
const PECTORAL_FIN: [Vec3; 5] = [
    vec3(0.23, 0.065, -0.035),
    vec3(0.14, 0.19, -0.085),
    vec3(0.03, 0.27, -0.125),
    vec3(0.08, 0.14, -0.07),
    vec3(0.10, 0.065, -0.04),
];
const PELVIC_FIN: [Vec3; 3] = [vec3(-0.06, 0.045, -0.035), vec3(-0.15, 0.10, -0.07), vec3(-0.14, 0.035, -0.03)];

pub fn vertices(from_above: bool) -> Vertices {
    let widen = if from_above { WIDENING_FROM_ABOVE } else { 1.0 };
    let tail_spread = if from_above { TAIL_SPREAD_FROM_ABOVE } else { 1.0 };
    let mut mesh = Vertices::default();
    add_body(&mut mesh, &BODY, SIDES, widen);
    add_tail(&mut mesh, &TAIL.map(|[x, out]| [x, out * tail_spread]), from_above);
    add_fin_pair(&mut mesh, &DORSAL_FIN);
    add_upright_fin(&mut mesh, &SECOND_DORSAL_FIN);
    add_upright_fin(&mut mesh, &ANAL_FIN);
    add_fin_pair(&mut mesh, &PECTORAL_FIN);
    add_fin_pair(&mut mesh, &PELVIC_FIN);
    mesh
}
