//! A fish's mesh, at four levels of detail.

use glam::{Vec2, Vec3};

use super::anatomy::{Part, add_eyes, skin};
use super::bodies::{Fin, Plan, Point, plan_of};
use super::hull::Hull;
use crate::render::meshes::vertices::{Vertex, Vertices};
use crate::scene::Body;

/// How many triangles a fish is worth, which depends on its size on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Fine,
    Full,
    Simple,
    Speck,
}

impl Detail {
    /// A level's place here is `detail as usize`.
    pub const ALL: [Self; 4] = [Self::Fine, Self::Full, Self::Simple, Self::Speck];
}

const FINE_SIDES: usize = 16;
const FINE_RINGS: usize = 25;
const FINE_EYE_SIDES: usize = 12;
const FULL_SIDES: usize = 8;
const FULL_RINGS: [f32; 8] = [0.0, 0.2, 0.34, 0.47, 0.6, 0.73, 0.86, 1.0];
const FULL_EYE_SIDES: usize = 5;
const SIMPLE_SIDES: usize = 4;
const SIMPLE_RINGS: [f32; 4] = [0.0, 0.32, 0.58, 1.0];
/// Makes up for the bulk that fewer sides lose.
const SIMPLE_WIDENING: f32 = 1.15;

/// The points of a tail's edge that give its two tips and its notch.
const TAIL_CORNERS: [usize; 3] = [1, 4, 7];
/// A tail that lies on its side is as wide as this, whatever its height.
const TAIL_HALF_SPAN_FROM_ABOVE: f32 = 0.15;

/// Where a pectoral fin's root is: its x, and from where to where round the body.
const PECTORAL_X: f32 = 0.27;
const PECTORAL_AROUND: [f32; 2] = [0.285, 0.32];
/// Its rays, for a fin of length 1.
const PECTORAL_RAYS: [Vec3; 3] =
    [Vec3::new(-0.9, 0.45, -0.12), Vec3::new(-0.72, 0.40, -0.28), Vec3::new(-0.42, 0.24, -0.28)];

/// A speck is widest here, and this much plumper than its body.
const SPECK_WAIST_X: f32 = 0.2;
const SPECK_PLUMPNESS: f32 = 1.4;

pub fn fish(body: Body, detail: Detail, from_above: bool) -> Vertices {
    let plan = plan_of(body);
    let hull = Hull { stations: plan.stations, widening: if from_above { plan.widening_from_above } else { 1.0 } };
    let mut mesh = Vertices::default();
    match detail {
        Detail::Fine => {
            let rings: Vec<f32> = (0..FINE_RINGS).map(|ring| ring as f32 / (FINE_RINGS - 1) as f32).collect();
            add_skin(&mut mesh, &hull, FINE_SIDES, &rings);
            add_eyes(&mut mesh, &hull, plan.eye, FINE_EYE_SIDES, true);
            add_all_fins(&mut mesh, &hull, plan, from_above);
        }
        Detail::Full => {
            add_skin(&mut mesh, &hull, FULL_SIDES, &FULL_RINGS);
            add_eyes(&mut mesh, &hull, plan.eye, FULL_EYE_SIDES, false);
            add_all_fins(&mut mesh, &hull, plan, from_above);
        }
        Detail::Simple => {
            let hull = Hull { widening: hull.widening * SIMPLE_WIDENING, ..hull };
            add_skin(&mut mesh, &hull, SIMPLE_SIDES, &SIMPLE_RINGS);
            add_tail(&mut mesh, plan.tail.root, &TAIL_CORNERS.map(|corner| plan.tail.edge[corner]), from_above);
        }
        Detail::Speck => add_speck(&mut mesh, &hull, from_above),
    }
    mesh
}

fn add_skin(mesh: &mut Vertices, hull: &Hull, sides: usize, rings: &[f32]) {
    mesh.add_grid(sides + 1, rings.len(), |side, ring| skin(hull, (side % sides) as f32 / sides as f32, rings[ring]));
}

fn add_all_fins(mesh: &mut Vertices, hull: &Hull, plan: &Plan, from_above: bool) {
    add_tail(mesh, plan.tail.root, plan.tail.edge, from_above);
    if !from_above {
        for &Fin { root, edge } in plan.upright_fins {
            add_fin(mesh, root.map(upright), &edge.iter().copied().map(upright).collect::<Vec<_>>());
        }
    }
    let root = PECTORAL_AROUND.map(|around| hull.point(around, hull.along_at(PECTORAL_X)));
    let spread = Vec3::new(1.0, hull.widening.sqrt(), 1.0) * plan.pectoral_length;
    let mut pectoral = Vertices::default();
    add_fin(&mut pectoral, root, &PECTORAL_RAYS.map(|ray| root[0] + ray * spread));
    mesh.add_pair(&pectoral);
}

fn upright([x, height]: Point) -> Vec3 {
    Vec3::new(x, 0.0, height)
}

/// From above a tail is laid on its side, as a drawing would show it.
fn add_tail(mesh: &mut Vertices, root: [Point; 2], edge: &[Point], from_above: bool) {
    let half_span = edge.iter().map(|[_, height]| *height).fold(0.0, f32::max);
    let level = |[x, height]: Point| (Vec2::new(x, height * TAIL_HALF_SPAN_FROM_ABOVE / half_span)).extend(0.0);
    let place = |point: Point| if from_above { level(point) } else { upright(point) };
    add_fin(mesh, root.map(place), &edge.iter().copied().map(place).collect::<Vec<_>>());
}

/// A flat membrane, which shows from both sides.
fn add_fin(mesh: &mut Vertices, root: [Vec3; 2], edge: &[Vec3]) {
    let normal = (edge[edge.len() - 1] - edge[0]).cross(edge[0] - root[0]).normalize_or(Vec3::Y);
    mesh.add_grid(edge.len(), 2, |ray, row| {
        let across = ray as f32 / (edge.len() - 1) as f32;
        let position = if row == 0 { root[0].lerp(root[1], across) } else { edge[ray] };
        Vertex { position, normal, paint: Part::Fin.paint(across, row as f32) }
    });
}

/// A diamond that lies on its side, and unless it is seen from above one that stands.
fn add_speck(mesh: &mut Vertices, hull: &Hull, from_above: bool) {
    let waist = hull.along_at(SPECK_WAIST_X);
    let sides: &[f32] = if from_above { &[0.25] } else { &[0.25, 0.0] };
    for &around in sides {
        let aside = hull.point(around, waist).with_x(0.0) * SPECK_PLUMPNESS;
        let middle = Vec3::X * SPECK_WAIST_X;
        let corners = [[Vec3::X / 2.0, middle + aside], [middle - aside, Vec3::NEG_X / 2.0]];
        let paint = Part::Skin.paint(0.0, 0.0);
        mesh.add_grid(2, 2, |column, row| Vertex { position: corners[row][column], normal: Vec3::Z, paint });
    }
}
