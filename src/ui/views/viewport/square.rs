//! The level square in the gizmo's middle, which slides the selection over the floor.
//!
//! The gizmo's crate has squares too, but they tilt with the object, and are misplaced by their names.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use glam::{Vec3, vec3};

use super::grip::Grip;
use crate::geometry::unit;
use crate::render::Lens;

/// Half its side is this share of the rings' radius, within these limits in points.
const HALF_SIDE_SHARE: f32 = 0.14;
const MIN_HALF_SIDE: f32 = 10.0;
const MAX_HALF_SIDE: f32 = 22.0;
/// However flat it is seen, it can be grabbed over this height in points.
const MIN_TARGET_HEIGHT: f32 = 16.0;
/// Seen at a smaller slant than this sine, a nudge of the pointer would be a leap in the world, so it is not offered.
const EDGE_ON_SINE: f32 = 0.05;
/// Near the horizon, a slide stops at this many times the pivot's distance from the eye.
const FARTHEST_SLIDE: f32 = 4.0;

const FILL: Color32 = Color32::from_rgba_premultiplied(150, 150, 150, 150);
const LIT_FILL: Color32 = Color32::WHITE;
const OUTLINE: Stroke = Stroke { width: 1.0, color: Color32::from_black_alpha(160) };

/// The square on screen.
pub struct Square {
    corners: Vec<Pos2>,
}

impl Square {
    /// `None` if it is seen from the edge, or is behind the eye.
    pub fn about(center: Vec3, lens: &Lens, grip: &Grip) -> Option<Self> {
        if unit(center - lens.eye).z.abs() < EDGE_ON_SINE {
            return None;
        }
        let half_side_points = (grip.ring_radius * HALF_SIDE_SHARE).clamp(MIN_HALF_SIDE, MAX_HALF_SIDE);
        let half_side = half_side_points * lens.units_per_point(center);
        let offsets = [vec3(1.0, 1.0, 0.0), vec3(1.0, -1.0, 0.0), vec3(-1.0, -1.0, 0.0), vec3(-1.0, 1.0, 0.0)];
        let corners = offsets.into_iter().map(|offset| lens.project(center + offset * half_side));
        Some(Self { corners: corners.collect::<Option<_>>()? })
    }

    pub fn is_under(&self, pointer: Pos2) -> bool {
        let outline = Rect::from_points(&self.corners);
        let target_size = outline.size().max(Vec2::Y * MIN_TARGET_HEIGHT);
        Rect::from_center_size(outline.center(), target_size).contains(pointer)
    }

    pub fn paint(self, painter: &Painter, is_lit: bool) {
        painter.add(Shape::convex_polygon(self.corners, if is_lit { LIT_FILL } else { FILL }, OUTLINE));
    }
}

/// The point under `pointer` of the level plane through `pivot`.
pub fn level_point(lens: &Lens, pivot: Vec3, pointer: Pos2) -> Vec3 {
    let ray = lens.ray(pointer);
    let farthest = FARTHEST_SLIDE * lens.eye.distance(pivot);
    let distance = ray.at_height(pivot.z).map_or(farthest, |point| point.distance(ray.origin));
    ray.at(distance.min(farthest)).with_z(pivot.z)
}
