//! From the world to the screen and back.

use egui::{Pos2, Rect, Vec2};
use glam::{Mat4, Vec3};

use crate::geometry::{Ray, unit};

/// What is less deep than this counts as behind the camera.
const LEAST_DEPTH: f32 = 1e-3;

/// The directions of a view.
#[derive(Clone, Copy)]
pub struct Axes {
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
}

/// A camera as it maps the world onto one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// In screen points.
    pub rect: Rect,
    /// Whether it looks straight down, with no perspective.
    pub is_plan: bool,
    pub eye: Vec3,
    /// A unit vector.
    pub forward: Vec3,
    /// From the middle of the view to its right and top edges: in units in the plan, per unit of depth in perspective.
    pub right: Vec3,
    pub up: Vec3,
    pub view_from_world: Mat4,
    pub clip_from_view: Mat4,
    pub clip_from_world: Mat4,
}

impl Lens {
    pub(super) fn new(rect: Rect, is_plan: bool, eye: Vec3, axes: Axes, clip_from_view: Mat4) -> Self {
        let Axes { forward, right, up } = axes;
        let view_from_world = Mat4::look_to_rh(eye, forward, unit(up));
        let clip_from_world = clip_from_view * view_from_world;
        Self { rect, is_plan, eye, forward, right, up, view_from_world, clip_from_view, clip_from_world }
    }

    /// `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let clip = self.clip_from_world * point.extend(1.0);
        let is_ahead = clip.w > LEAST_DEPTH;
        is_ahead.then(|| self.rect.center() + Vec2::new(clip.x, -clip.y) / clip.w * self.rect.size() / 2.0)
    }

    /// Through everything that is under `pointer`.
    pub fn ray(&self, pointer: Pos2) -> Ray {
        let from_middle = (pointer - self.rect.center()) / self.rect.size() * 2.0;
        let aside = self.right * from_middle.x - self.up * from_middle.y;
        if self.is_plan {
            Ray { origin: self.eye + aside, direction: self.forward }
        } else {
            Ray { origin: self.eye, direction: unit(self.forward + aside) }
        }
    }

    /// The size in the world of one screen point at `point`.
    #[inline]
    pub fn units_per_point(&self, point: Vec3) -> f32 {
        let depth = if self.is_plan { 1.0 } else { (point - self.eye).dot(self.forward).max(LEAST_DEPTH) };
        depth * (2.0 / (self.clip_from_view.y_axis.y * self.rect.height()))
    }

    /// False if a ball is sure to be out of view.
    #[inline]
    pub fn may_show(&self, center: Vec3, radius: f32) -> bool {
        let clip = self.clip_from_world * center.extend(1.0);
        let projection = &self.clip_from_view;
        clip.x.abs() < clip.w + radius * projection.x_axis.x && clip.y.abs() < clip.w + radius * projection.y_axis.y
    }
}
