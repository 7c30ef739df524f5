//! The set: a scene's props that are not hidden, and its floor.

use std::collections::HashMap;
use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};

use super::contents::{Prop, Shape};
use super::mesh::Mesh;
use crate::geometry::Placement;
use crate::render::{self, Corner, Sculpture, Stage, prop_of};
use crate::scene::{Boundary, Scene};

const FLOOR_NAME: &str = "Floor";
const SAND_COLOR: Vec3 = Vec3::new(0.66, 0.61, 0.49);
const ROUND_FLOOR_SIDES: u16 = 96;
/// An ocean's floor has no end, so it gets this many times the world's longest side.
const OCEAN_FLOOR_SPREAD: f32 = 20.0;

/// The shapes that the props of `scene` share, and the props.
pub fn build(scene: &Scene) -> (Vec<Shape>, Vec<Prop>) {
    let stage = Stage::new(&scene.world);
    let mut shapes = Vec::new();
    let mut props = Vec::new();
    let mut shapes_by_name: HashMap<String, usize> = HashMap::new();
    for (name, prop) in shown_props(scene, &stage) {
        let shape = *shapes_by_name.entry(prop.shape_name.clone()).or_insert_with(|| {
            shapes.push(Shape { name: prop.shape_name.clone(), mesh: Mesh::welded(&prop.sculpture()), bends: false });
            shapes.len() - 1
        });
        props.push(Prop { name: name.to_owned(), shape });
    }
    if has_floor(&stage) {
        props.push(Prop { name: FLOOR_NAME.into(), shape: shapes.len() });
        shapes.push(Shape { name: FLOOR_NAME.into(), mesh: Mesh::welded(&floor_sculpture(&stage)), bends: false });
    }
    (shapes, props)
}

/// Of the props that [`build`] gives for any pose of the same scene.
pub fn placements(scene: &Scene) -> Vec<Placement> {
    let stage = Stage::new(&scene.world);
    let of_props = shown_props(scene, &stage).map(|(_, prop)| prop.placement);
    of_props.chain(has_floor(&stage).then(|| floor_placement(&stage))).collect()
}

fn shown_props<'a>(scene: &'a Scene, stage: &'a Stage) -> impl Iterator<Item = (&'a str, render::Prop)> {
    let shown = scene.objects.iter().filter(|object| !object.hidden);
    shown.filter_map(|object| Some((object.name.as_str(), prop_of(object, stage)?)))
}

fn has_floor(stage: &Stage) -> bool {
    matches!(stage.world.boundary, Boundary::Tank | Boundary::Ocean)
}

/// A square or a disc that is 1 wide.
fn floor_sculpture(stage: &Stage) -> Sculpture {
    let on_circle = |side| Vec2::from_angle(TAU * f32::from(side) / f32::from(ROUND_FLOOR_SIDES)) / 2.0;
    let outline: Vec<Vec2> = match stage.world.circle() {
        Some(_) => (0..ROUND_FLOOR_SIDES).map(on_circle).collect(),
        None => [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(Vec2::from).into(),
    };
    let fan = outline[1..].windows(2).flat_map(|edge| [outline[0], edge[0], edge[1]]);
    let corner = |point: Vec2| Corner { position: point.extend(0.0), normal: Vec3::Z, color: SAND_COLOR };
    Sculpture { corners: fan.map(corner).collect() }
}

fn floor_placement(stage: &Stage) -> Placement {
    let size = stage.water.size();
    let sides =
        if stage.world.is_endless() { Vec2::splat(size.max_element() * OCEAN_FLOOR_SPREAD) } else { size.truncate() };
    let position = stage.water.center().with_z(stage.water.min.z);
    Placement { position, rotation: Quat::IDENTITY, scale: sides.extend(1.0) }
}
