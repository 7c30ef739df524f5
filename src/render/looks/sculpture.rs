//! Meshes with their colors painted on, for programs that do not have Shoal's shaders.

use glam::{FloatExt, Vec3};

use super::kinds::Look;
use crate::geometry::Placement;
use crate::render::coloring::{SHARK_COLOR, color32, rgb};
use crate::render::meshes::{Carving, Detail, Mesh, Part, Vertex};
use crate::render::stage::Stage;
use crate::scene::{FishType, Object, Pattern};

const PUPIL_COLOR: Vec3 = Vec3::splat(0.02);
const PUPIL_RADIUS: f32 = 0.58;
const BELLY_COLOR: Vec3 = Vec3::splat(0.93);
/// The share of a fish's color that its back, and a stripe or a bar, keep.
const BACK_BRIGHTNESS: f32 = 0.35;
const MARK_BRIGHTNESS: f32 = 0.3;
/// Where round the body the flank turns into the back and into the belly, from 1 at the spine to -1.
const INTO_BACK: [f32; 2] = [0.25, 0.7];
const INTO_BELLY: [f32; 2] = [-0.2, -0.9];
const INTO_SHARK_BELLY: [f32; 2] = [-0.2, -0.4];
/// How far a stripe reaches to either side of the flank's middle, and where the bars are.
const STRIPE_HALF_WIDTH: f32 = 0.2;
const BAR_XS: [f32; 3] = [0.22, 0.03, -0.16];
const BAR_HALF_WIDTH: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    /// sRGB from 0 to 1.
    pub color: Vec3,
}

/// Three corners to a triangle, counterclockwise from outside. Fins and blades are single sheets.
#[derive(Clone, Debug)]
pub struct Sculpture {
    pub corners: Vec<Corner>,
}

impl Sculpture {
    /// It is 1 long, with its nose at +x and its back at +z.
    pub fn of_fish(fish_type: &FishType) -> Self {
        let color = rgb(color32(fish_type.color));
        let mesh = Mesh::Fish { detail: Detail::Fine, body: fish_type.looks.body, from_above: false };
        Self::painted(mesh, |vertex| fish_color(vertex, color, fish_type.looks.pattern))
    }

    pub fn of_shark() -> Self {
        Self::painted(Mesh::Shark { is_fine: true, from_above: false }, |vertex| match Part::of(vertex.paint) {
            Part::Skin => SHARK_COLOR.lerp(BELLY_COLOR, share_of_way(INTO_SHARK_BELLY, vertex.paint.y)),
            Part::Fin => SHARK_COLOR,
            Part::Eye => PUPIL_COLOR,
        })
    }

    fn painted(mesh: Mesh, color_of: impl Fn(&Vertex) -> Vec3) -> Self {
        let corner =
            |vertex: &Vertex| Corner { position: vertex.position, normal: vertex.normal, color: color_of(vertex) };
        Self { corners: mesh.vertices().corners.iter().map(corner).collect() }
    }
}

fn share_of_way([from, to]: [f32; 2], value: f32) -> f32 {
    f32::inverse_lerp(from, to, value).clamp(0.0, 1.0)
}

fn fish_color(vertex: &Vertex, color: Vec3, pattern: Pattern) -> Vec3 {
    match Part::of(vertex.paint) {
        Part::Eye if vertex.paint.z < PUPIL_RADIUS => PUPIL_COLOR,
        Part::Eye => BELLY_COLOR,
        Part::Fin => color,
        Part::Skin => {
            let height = vertex.paint.y;
            let is_marked = match pattern {
                Pattern::Plain => false,
                Pattern::Striped => height.abs() < STRIPE_HALF_WIDTH,
                Pattern::Barred => BAR_XS.iter().any(|x| (vertex.position.x - x).abs() < BAR_HALF_WIDTH),
            };
            let flank = color.lerp(BELLY_COLOR, share_of_way(INTO_BELLY, height));
            let skin = flank.lerp(color * BACK_BRIGHTNESS, share_of_way(INTO_BACK, height));
            if is_marked { color * MARK_BRIGHTNESS } else { skin }
        }
    }
}

/// A rock, a wall or seaweed, as it stands.
pub struct Prop {
    /// Those with the same name have the same sculpture.
    pub shape_name: String,
    pub placement: Placement,
    mesh: Mesh,
    tint: Vec3,
}

impl Prop {
    pub fn sculpture(&self) -> Sculpture {
        Sculpture::painted(self.mesh, |vertex| vertex.paint.truncate() * self.tint)
    }
}

/// `None` for a swimmer, a guide or a camera.
pub fn prop_of(object: &Object, stage: &Stage) -> Option<Prop> {
    let Look::Prop(look) = Look::of(object, &stage.world) else { return None };
    let label = object.descriptor().label;
    let shape_name = match look.mesh {
        Mesh::Rock { index, .. } | Mesh::Seaweed { index } => format!("{label} shape {index}"),
        _ => format!("{label} shape"),
    };
    let placement = stage.placement(object, &look);
    Some(Prop { shape_name, placement, mesh: look.mesh.carved(Carving::Fine), tint: look.tint })
}
