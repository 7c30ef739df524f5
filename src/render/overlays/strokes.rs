//! The lines, arrows and labels that overlays are made of.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, Vec2};
use glam::Vec3;

use crate::geometry::direction_at;
use crate::render::cameras::Lens;

/// A shape with a corner more than this many points outside the view is not drawn.
const MOST_POINTS_OUTSIDE: f32 = 20_000.0;
const ARC_SEGMENTS: usize = 64;

/// An arrow's head grows with the width of its stroke, but takes only so much of the arrow.
const HEAD_BASE_LENGTH: f32 = 2.5;
const HEAD_LENGTH_PER_WIDTH: f32 = 2.8;
const MOST_HEAD_SHARE: f32 = 0.6;
/// In lengths of the head: half its width, and how far short of its tip the shaft ends.
const HEAD_HALF_WIDTH: f32 = 0.45;
const SHAFT_SETBACK: f32 = 0.8;

const LABEL_FONT: FontId = FontId::proportional(12.0);
const LABEL_SHADOW_OFFSET: Vec2 = Vec2::splat(1.0);
const LABEL_SHADOW: Color32 = Color32::from_black_alpha(200);

/// A circle in the world.
#[derive(Clone, Copy)]
pub struct Circle {
    pub center: Vec3,
    /// From the center to the rim, at the angle 0 and a quarter turn on.
    pub start: Vec3,
    pub quarter: Vec3,
}

impl Circle {
    pub fn arc(self, from_rad: f32, to_rad: f32) -> impl Iterator<Item = Vec3> {
        (0..=ARC_SEGMENTS).map(move |step| {
            let turn = direction_at(from_rad + (to_rad - from_rad) * step as f32 / ARC_SEGMENTS as f32);
            self.center + self.start * turn.x + self.quarter * turn.y
        })
    }

    /// All the way round, so that the first point comes again as the last.
    pub fn rim(self) -> impl Iterator<Item = Vec3> {
        self.arc(0.0, TAU)
    }
}

/// The points on screen, or none if any is behind the camera or far out of view.
pub fn project_all(lens: &Lens, points: impl IntoIterator<Item = Vec3>) -> Vec<Pos2> {
    let near_view = lens.rect.expand(MOST_POINTS_OUTSIDE);
    let mut on_screen = Vec::new();
    for point in points {
        match lens.project(point) {
            Some(at) if near_view.contains(at) => on_screen.push(at),
            _ => return Vec::new(),
        }
    }
    on_screen
}

pub fn line(painter: &Painter, lens: &Lens, points: impl IntoIterator<Item = Vec3>, stroke: Stroke) {
    painter.add(Shape::line(project_all(lens, points), stroke));
}

pub fn arrow(painter: &Painter, lens: &Lens, from: Vec3, to: Vec3, stroke: Stroke) {
    let [tail, tip] = project_all(lens, [from, to])[..] else { return };
    let full_head = HEAD_BASE_LENGTH + HEAD_LENGTH_PER_WIDTH * stroke.width;
    let back = (tail - tip).normalized() * full_head.min(tail.distance(tip) * MOST_HEAD_SHARE);
    let aside = back.rot90() * HEAD_HALF_WIDTH;
    painter.line_segment([tail, tip + back * SHAFT_SETBACK], stroke);
    let head = vec![tip, tip + back + aside, tip + back - aside];
    painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}

/// Text with a shadow, which can be read against any water.
pub fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) {
    painter.text(at + LABEL_SHADOW_OFFSET, anchor, text, LABEL_FONT, LABEL_SHADOW);
    painter.text(at, anchor, text, LABEL_FONT, color);
}
