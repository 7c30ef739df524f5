//! A shark's mesh: one smooth body with a jaw, and fins that have thickness.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec3};

use super::anatomy::{Eye, Part, add_eyes, skin};
use super::hull::{Hull, Station, curve_through, normal_of};
use crate::render::meshes::vertices::{Vertex, Vertices};

/// From above the body is a little wider, and the tail, which lies on its side, is narrower.
const WIDENING_FROM_ABOVE: f32 = 1.08;
const TAIL_SPREAD_FROM_ABOVE: f32 = 0.65;

#[rustfmt::skip]
const BODY: [Station; 11] = [
    [0.500, 0.0, 0.0, 0.014], [0.484, 0.017, 0.013, 0.012], [0.44, 0.041, 0.034, 0.005], [0.37, 0.064, 0.062, -0.004],
    [0.28, 0.081, 0.086, -0.007], [0.16, 0.089, 0.099, -0.006], [0.03, 0.080, 0.091, -0.004], [-0.10, 0.057, 0.065, 0.0],
    [-0.22, 0.034, 0.034, 0.004], [-0.31, 0.023, 0.017, 0.006], [-0.385, 0.0, 0.008, 0.010],
];
const EYE: Eye = Eye { x: 0.418, around: 0.205, radius: 0.0068 };

/// How finely it is cut, for a shark that is near and one that is far.
struct Cuts {
    sides: usize,
    snout_rings: usize,
    trunk_rings: usize,
    fin_sides: usize,
    fin_rings: usize,
}
const FINE: Cuts = Cuts { sides: 40, snout_rings: 12, trunk_rings: 32, fin_sides: 12, fin_rings: 12 };
const COARSE: Cuts = Cuts { sides: 10, snout_rings: 3, trunk_rings: 7, fin_sides: 4, fin_rings: 4 };

/// The mouth is an arc, from this x under the chin back to that of its corners.
const CHIN_X: f32 = 0.418;
const MOUTH_CORNER_X: f32 = 0.345;
/// From under the chin to a corner, as a share of a turn.
const MOUTH_HALF_WIDTH: f32 = 0.2;
/// The lower jaw takes the skin along as far back as this.
const THROAT_X: f32 = 0.23;
/// Where the back of the mouth is drawn towards, so that an open one is hollow.
const GULLET: Vec3 = Vec3::new(0.31, 0.0, -0.02);
/// How much `out` grows for each share of the body's length that the skin is away from the lips.
const OUT_PER_ALONG: f32 = 20.0;

/// A cut across a fin: its leading point, its trailing point and half its thickness.
type Chord = [f32; 7];

#[rustfmt::skip]
const UPRIGHT_FINS: [&[Chord]; 3] = [
    &[
        [0.185, 0.0, 0.078, 0.0, 0.0, 0.072, 0.016], [0.135, 0.0, 0.122, 0.032, 0.0, 0.112, 0.011],
        [0.088, 0.0, 0.172, 0.034, 0.0, 0.160, 0.006], [0.022, 0.0, 0.212, 0.018, 0.0, 0.208, 0.0],
    ],
    &[[-0.185, 0.0, 0.038, -0.235, 0.0, 0.028, 0.005], [-0.21, 0.0, 0.056, -0.232, 0.0, 0.050, 0.003], [-0.236, 0.0, 0.068, -0.238, 0.0, 0.066, 0.0]],
    &[[-0.20, 0.0, -0.026, -0.25, 0.0, -0.016, 0.005], [-0.225, 0.0, -0.044, -0.247, 0.0, -0.038, 0.003], [-0.251, 0.0, -0.056, -0.253, 0.0, -0.054, 0.0]],
];
#[rustfmt::skip]
const TAIL_LOBES: [&[Chord]; 2] = [
    &[
        [-0.305, 0.0, 0.006, -0.405, 0.0, 0.004, 0.012], [-0.365, 0.0, 0.062, -0.425, 0.0, 0.046, 0.009],
        [-0.428, 0.0, 0.130, -0.464, 0.0, 0.112, 0.005], [-0.498, 0.0, 0.178, -0.50, 0.0, 0.174, 0.0],
    ],
    &[
        [-0.305, 0.0, 0.006, -0.405, 0.0, 0.004, 0.012], [-0.352, 0.0, -0.038, -0.412, 0.0, -0.028, 0.009],
        [-0.398, 0.0, -0.088, -0.432, 0.0, -0.074, 0.005], [-0.456, 0.0, -0.124, -0.458, 0.0, -0.120, 0.0],
    ],
];
#[rustfmt::skip]
const LEFT_FINS: [&[Chord]; 2] = [
    &[
        [0.262, 0.050, -0.030, 0.120, 0.048, -0.056, 0.014], [0.212, 0.116, -0.072, 0.118, 0.100, -0.092, 0.010],
        [0.152, 0.178, -0.124, 0.098, 0.162, -0.132, 0.005], [0.066, 0.224, -0.176, 0.064, 0.220, -0.175, 0.0],
    ],
    &[
        [-0.045, 0.030, -0.054, -0.115, 0.022, -0.044, 0.008], [-0.085, 0.058, -0.074, -0.122, 0.048, -0.064, 0.005],
        [-0.128, 0.080, -0.092, -0.130, 0.078, -0.090, 0.0],
    ],
];

pub fn shark(is_fine: bool, from_above: bool) -> Vertices {
    let cuts = if is_fine { &FINE } else { &COARSE };
    let hull = Hull { stations: &BODY, widening: if from_above { WIDENING_FROM_ABOVE } else { 1.0 } };
    let mut mesh = Vertices::default();
    add_body(&mut mesh, &hull, cuts);
    add_eyes(&mut mesh, &hull, EYE, cuts.fin_sides, false);
    for chords in UPRIGHT_FINS {
        add_fin(&mut mesh, chords, cuts, |point| point);
    }
    let lay_down = |point: Vec3| Vec3::new(point.x, point.z * TAIL_SPREAD_FROM_ABOVE, -point.y);
    for chords in TAIL_LOBES {
        add_fin(&mut mesh, chords, cuts, |point| if from_above { lay_down(point) } else { point });
    }
    for chords in LEFT_FINS {
        let mut left = Vertices::default();
        add_fin(&mut left, chords, cuts, |point| point);
        mesh.add_pair(&left);
    }
    mesh
}

/// The rings are bent so that one follows the mouth. That one comes three times: as the upper lip, as the back of the
/// mouth, and as the lower lip, which the jaw takes along. Above the corners of the mouth the three are one.
fn add_body(mesh: &mut Vertices, hull: &Hull, cuts: &Cuts) {
    let [chin, corner, throat] = [CHIN_X, MOUTH_CORNER_X, THROAT_X].map(|x| hull.along_at(x));
    let upper_lip = cuts.snout_rings;
    let lower_lip = upper_lip + 2;
    mesh.add_grid(cuts.sides + 1, lower_lip + cuts.trunk_rings + 1, |side, ring| {
        let around = (side % cuts.sides) as f32 / cuts.sides as f32;
        let towards_corner = ((around - 0.5).abs() / MOUTH_HALF_WIDTH).min(1.0);
        let lips = chin.lerp(corner, towards_corner * towards_corner);
        let in_mouth = 1.0 - towards_corner.powi(4);
        if ring <= upper_lip {
            let along = lips * ring as f32 / cuts.snout_rings as f32;
            return with_mouth(skin(hull, around, along), (along - lips) * OUT_PER_ALONG, 0.0);
        }
        if ring < lower_lip {
            let lip = skin(hull, around, lips);
            return with_mouth(Vertex { position: lip.position.lerp(GULLET, in_mouth), ..lip }, 0.5, in_mouth / 2.0);
        }
        let along = lips.lerp(1.0, (ring - lower_lip) as f32 / cuts.trunk_rings as f32);
        let to_throat = ((along - lips) / (throat - lips)).min(1.0);
        let on_jaw = 1.0 - to_throat * to_throat * (3.0 - 2.0 * to_throat);
        with_mouth(skin(hull, around, along), 1.0 + (along - lips) * OUT_PER_ALONG, in_mouth * on_jaw)
    });
}

fn with_mouth(vertex: Vertex, out: f32, share_of_gape: f32) -> Vertex {
    Vertex { paint: vertex.paint.with_z(out).with_w(share_of_gape), ..vertex }
}

/// A wing through `chords`, from its root to its tip. `place` moves each point of it.
fn add_fin(mesh: &mut Vertices, chords: &[Chord], cuts: &Cuts, place: impl Fn(Vec3) -> Vec3) {
    let ends_of = |chord: &Chord| [Vec3::from_slice(&chord[..3]), Vec3::from_slice(&chord[3..])];
    let [root_lead, root_trail] = ends_of(&chords[0]);
    let [tip, _] = ends_of(&chords[chords.len() - 1]);
    let aside = (root_trail - root_lead).cross(tip - root_lead).normalize_or(Vec3::Y);
    let surface = |around: f32, out: f32| {
        let chord = curve_through(chords, out);
        let [lead, trail] = ends_of(&chord);
        let [.., half_thickness] = chord;
        let (sin, cos) = (TAU * around).sin_cos();
        // Thickest ahead of its middle, and sharp behind.
        let thickness = half_thickness * sin * (1.0 + cos) / 1.5;
        place(lead.lerp(trail, (1.0 - cos) / 2.0) + aside * thickness)
    };
    mesh.add_grid(cuts.fin_sides + 1, cuts.fin_rings + 1, |side, ring| {
        let around = side as f32 / cuts.fin_sides as f32;
        let out = ring as f32 / cuts.fin_rings as f32;
        Vertex {
            position: surface(around, out),
            normal: normal_of(surface, around, out),
            paint: Part::Fin.paint(around, out),
        }
    });
}
