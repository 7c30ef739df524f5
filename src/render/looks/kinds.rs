//! The look of each kind.

use glam::{Vec2, Vec3, vec2, vec3};

use super::sketch::Sketch;
use crate::geometry::{Flow, rock, seaweed};
use crate::render::meshes::{Carving, Material, Mesh};
use crate::scene::{Object, ObjectKind, World};

/// No prop's mesh reaches farther than this from its origin, before it is scaled.
pub const WIDEST_MESH: f32 = 17.0;
const ARCH_SHADOW_SPREAD: Vec2 = vec2(0.4, 1.25);

/// All that drawing and picking need to know of an object's kind.
pub enum Look {
    /// It stands where its scene puts it.
    Prop(PropLook),
    /// It is drawn and picked where a frame has it.
    Swimmer { length: f32 },
    /// It directs, and is no part of the picture. The views sketch it over that.
    Sketch,
}

pub struct PropLook {
    pub mesh: Mesh,
    pub material: Material,
    /// Multiplies the mesh's own colors.
    pub tint: Vec3,
    pub shadow: ShadowLook,
    pub flat_height: FlatHeight,
    pub near_miss: NearMiss,
}

/// The soft ellipse on the floor under a prop.
pub struct ShadowLook {
    /// Its radii are the prop's scale in x and y times `spread`, plus `margin` units.
    pub spread: Vec2,
    pub margin: Vec2,
    /// The share of its radii that is fully dark.
    pub core: f32,
    pub darkness: f32,
}

/// A prop's scale in z in a flat world, where it stands on the floor of a shallow pool.
#[derive(Clone, Copy)]
pub enum FlatHeight {
    /// This many times the pool's depth.
    Depths(f32),
    /// The share `kept` of its own, up to `most_depths` times the pool's depth.
    Squashed { kept: f32, most_depths: f32 },
}

/// What picks a prop when a click misses its mesh: blades, thin walls and pebbles are hard to hit exactly.
/// `slack_share` is how much of the pointer's slack it is given.
#[derive(Clone, Copy)]
pub enum NearMiss {
    /// A ball about its position.
    Ball { slack_share: f32 },
    /// A rod between two points of its mesh's space, whose radius is at least `girth` times its scale in x.
    Rod { from: Vec3, to: Vec3, girth: f32, slack_share: f32 },
}

impl Look {
    pub fn of(object: &Object, world: &World) -> Self {
        match &object.kind {
            ObjectKind::Rock(rock) => Self::Prop(rock_look(rock.template, world)),
            ObjectKind::Wall(_) => Self::Prop(WALL_LOOK),
            ObjectKind::Seaweed(seaweed) => Self::Prop(seaweed_look(seaweed.template)),
            ObjectKind::Shark(shark) => Self::Swimmer { length: shark.length },
            ObjectKind::Goal(_) | ObjectKind::Path(_) | ObjectKind::Current(_) | ObjectKind::Camera(_) => Self::Sketch,
        }
    }
}

impl Sketch {
    /// `None` unless its look is [`Look::Sketch`]. `aim` is where a camera that follows something looks.
    pub fn of(object: &Object, world: &World, aim: Option<Vec3>) -> Option<Self> {
        match &object.kind {
            ObjectKind::Goal(goal) => Some(Self::of_goal(goal, &object.placement(world), world)),
            ObjectKind::Path(path) => Some(Self::of_path(path, &object.transform, world)),
            ObjectKind::Current(current) => Some(Self::of_current(current, &object.placement(world), world)),
            ObjectKind::Camera(camera) => Some(Self::of_camera(camera.shot(&object.transform, aim), world)),
            ObjectKind::Rock(_) | ObjectKind::Wall(_) | ObjectKind::Seaweed(_) | ObjectKind::Shark(_) => None,
        }
    }
}

/// The moving water of `object`, if it is a current.
pub fn flow_of(object: &Object, world: &World) -> Option<Flow> {
    if let ObjectKind::Current(current) = &object.kind { Some(current.flow(&object.transform, world)) } else { None }
}

fn rock_look(index: u32, world: &World) -> PropLook {
    let index = index % rock::TEMPLATES as u32;
    let is_arch = index as usize >= rock::BOULDERS;
    let spread = if is_arch { ARCH_SHADOW_SPREAD } else { Vec2::splat(1.35) };
    PropLook {
        mesh: Mesh::Rock { index, is_flat: world.is_flat(), carving: Carving::Medium },
        material: Material::Stone,
        tint: Vec3::ONE,
        shadow: ShadowLook { spread, margin: Vec2::ZERO, core: 0.55, darkness: 0.6 },
        flat_height: FlatHeight::Squashed { kept: 0.7, most_depths: 1.5 },
        near_miss: NearMiss::Ball { slack_share: 0.6 },
    }
}

const WALL_LOOK: PropLook = PropLook {
    mesh: Mesh::Block,
    material: Material::Wall,
    tint: vec3(0.70, 0.66, 0.60),
    shadow: ShadowLook { spread: vec2(0.62, 1.0), margin: vec2(0.0, 2.5), core: 0.5, darkness: 0.35 },
    flat_height: FlatHeight::Depths(1.0),
    // Along its top.
    near_miss: NearMiss::Rod { from: vec3(-0.5, 0.0, 1.0), to: vec3(0.5, 0.0, 1.0), girth: 0.0, slack_share: 0.6 },
};

fn seaweed_look(index: u32) -> PropLook {
    PropLook {
        mesh: Mesh::Seaweed { index: index % seaweed::TEMPLATES as u32 },
        material: Material::Seaweed,
        tint: Vec3::ONE,
        shadow: ShadowLook { spread: Vec2::splat(3.2), margin: Vec2::ZERO, core: 0.0, darkness: 0.25 },
        flat_height: FlatHeight::Depths(0.1),
        // Up through the thick of its blades.
        near_miss: NearMiss::Rod { from: Vec3::ZERO, to: vec3(0.0, 0.0, 5.0), girth: 1.8, slack_share: 1.0 },
    }
}
