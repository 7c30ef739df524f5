//! What is under the pointer.

use egui::Pos2;
use glam::Vec3;

use super::meshes::Mesh;
use super::{Lens, Motion, Stage};
use crate::geometry::Ray;
use crate::scene::{Object, Scene};

/// How far, in points, a click may miss something small.
const SLACK: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    Object(usize),
    /// By id.
    Fish(u32),
}

fn nearest<T>(hits: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    hits.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The distance at which `ray` passes within `radius` of the line between two points.
fn passes_line(ray: &Ray, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
    let steps = (from.distance(to) / radius).clamp(1.0, 400.0) as usize;
    (0..=steps).filter_map(|i| ray.passes(from.lerp(to, i as f32 / steps as f32), radius)).min_by(f32::total_cmp)
}

/// The object under `pointer`, and its distance.
pub fn pick_object(lens: &Lens, scene: &Scene, motion: &Motion<'_>, pointer: Pos2) -> Option<(usize, f32)> {
    let (ray, stage) = (lens.ray(pointer), Stage::new(&scene.world));
    let props = scene.objects.iter().enumerate().filter_map(|(index, object)| {
        let facets = Mesh::of_object(object, &scene.world).facets()?;
        let placement = stage.placement(object);
        let (local, slack) = (
            |x: f32, z: f32| placement.world_from_local(Vec3::new(x, 0.0, z)),
            SLACK * lens.units_per_point(placement.position),
        );
        ray.passes(placement.position, placement.scale.max_element() * 17.0 + slack)
            .or((!lens.is_plan).then_some(0.0))?;
        // Blades and thin walls are hard to hit exactly.
        let near_miss = || match object {
            Object::Seaweed(_) => {
                passes_line(&ray, local(0.0, 0.0), local(0.0, 5.0), (placement.scale.x * 1.8).max(slack))
            }
            Object::Wall(_) => passes_line(&ray, local(-0.5, 1.0), local(0.5, 1.0), slack * 0.6),
            _ => ray.passes(placement.position, slack * 0.6),
        };
        Some((index, ray.local_to(&placement).hits(facets).or_else(near_miss)?))
    });
    let sharks = motion
        .sharks()
        .filter(|shark| matches!(scene.objects.get(shark.object), Some(Object::Shark(_))))
        .filter_map(|shark| {
            let (spine, radius) = (
                shark.heading * shark.traits.length * 0.4,
                shark.radius().max(SLACK * lens.units_per_point(shark.position)),
            );
            Some((shark.object, passes_line(&ray, shark.position - spine, shark.position + spine, radius)? - radius))
        });
    nearest(props.chain(sharks))
}

/// The object or fish under `pointer`. A fish in front of an object has to be hit squarely.
pub fn pick(lens: &Lens, scene: &Scene, motion: &Motion<'_>, pointer: Pos2) -> Option<Picked> {
    let (ray, object) = (lens.ray(pointer), pick_object(lens, scene, motion, pointer));
    let fish =
        motion.now.schools.iter().zip(&motion.now.scene.fish_types).enumerate().flat_map(|(kind, (school, traits))| {
            school.living().filter_map(move |(ordinal, _)| {
                let position = motion.fish(kind, ordinal)?.position;
                let distance = match object {
                    Some((_, behind)) => {
                        ray.passes(position, traits.length * 0.25).filter(|&distance| distance < behind)?
                    }
                    None => ray.passes(position, (traits.length * 0.5).max(SLACK * lens.units_per_point(position)))?,
                };
                Some((school.ids.id(ordinal), ray.at(distance).distance(position) / lens.units_per_point(position)))
            })
        });
    nearest(fish).map(|(id, _)| Picked::Fish(id)).or(object.map(|(index, _)| Picked::Object(index)))
}
