//! A small picture of one prop, painted without the GPU so that it can sit on a button.

use egui::{Color32, Mesh, Rect, Vec2};
use glam::{Vec3, vec3};

use super::looks::Look;
use crate::geometry::{Bounds, Facet, unit};
use crate::scene::{Object, World};

/// The prop is seen from the front and a little above.
const UP: Vec3 = vec3(0.0, 0.342, 0.940);
const TOWARDS_EYE: Vec3 = vec3(0.0, -0.940, 0.342);
const SUN: Vec3 = vec3(-0.55, -0.45, 0.70);
/// A shape that is this many times as deep as wide, such as an arch, is seen from its side.
const SLENDER_RATIO: f32 = 1.5;
/// The light on a face that the sun misses, and what the sun adds.
const AMBIENT_LIGHT: f32 = 0.75;
const SUNLIGHT: f32 = 0.65;

/// The shape of `object`, not stretched, as large as fits `rect`. It is empty if that is no prop.
pub fn thumbnail(object: &Object, rect: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    let Look::Prop(look) = Look::of(object, &World::default()) else { return mesh };
    let mut facets = broadside(look.mesh.facets());
    let nearness = |facet: &Facet| facet.corners.iter().sum::<Vec3>().dot(TOWARDS_EYE);
    facets.sort_by(|one, other| nearness(one).total_cmp(&nearness(other)));

    let seen = |corner: Vec3| vec3(corner.x, -corner.dot(UP), 0.0);
    let outline = Bounds::around(facets.iter().flat_map(|facet| facet.corners).map(seen));
    let points_per_unit = (rect.width() / outline.size().x).min(rect.height() / outline.size().y);
    for facet in facets {
        let first = mesh.vertices.len() as u32;
        mesh.add_triangle(first, first + 1, first + 2);
        let light = look.tint * light_on(&facet);
        for (corner, color) in facet.corners.into_iter().zip(facet.colors) {
            let offset = (seen(corner) - outline.center()) * points_per_unit;
            let [red, green, blue] = (color * light).to_array().map(|share| (share * f32::from(u8::MAX)) as u8);
            mesh.colored_vertex(rect.center() + Vec2::new(offset.x, offset.y), Color32::from_rgb(red, green, blue));
        }
    }
    mesh
}

fn broadside(facets: &[Facet]) -> Vec<Facet> {
    let size = Bounds::around(facets.iter().flat_map(|facet| facet.corners)).size();
    if size.y < SLENDER_RATIO * size.x {
        return facets.to_vec();
    }
    let turned = |corner: Vec3| vec3(corner.y, -corner.x, corner.z);
    facets.iter().map(|facet| Facet { corners: facet.corners.map(turned), ..*facet }).collect()
}

fn light_on(facet: &Facet) -> f32 {
    let normal = unit(facet.area_normal());
    let seen_side = normal * normal.dot(TOWARDS_EYE).signum();
    AMBIENT_LIGHT + SUNLIGHT * seen_side.dot(SUN).max(0.0)
}
