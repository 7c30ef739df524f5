//! From the world to the screen and back.

use egui::{Pos2, Rect, Vec2};
use glam::{Mat4, Vec3};

use crate::geometry::{Ray, unit};

/// What is less deep than this counts as behind the camera.
const LEAST_DEPTH: f32 = 1e-3;
/// A line is cut off at this share of the distance in focus.
const NEAREST_LINE: f32 = 0.01;
/// The height of every picture for a file, in points. So what is sized in points looks the same at any resolution.
const PICTURE_HEIGHT: f32 = 720.0;

/// What stands for the screen in a picture for a file, which is `aspect` times as wide as high.
pub fn picture_rect(aspect: f32) -> Rect {
    Rect::from_min_size(Pos2::ZERO, Vec2::new(PICTURE_HEIGHT * aspect, PICTURE_HEIGHT))
}

/// The directions of a view.
#[derive(Clone, Copy)]
pub struct Axes {
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
}

/// How a view's rays run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Projection {
    Perspective,
    /// Side by side, from this far behind the eye.
    Parallel {
        setback: f32,
    },
    /// Side by side, and straight down.
    Plan,
}

/// A camera as it maps the world onto one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// In screen points.
    pub rect: Rect,
    /// Whether it is the canvas's: straight down, with no perspective, and drawn as a map.
    pub is_plan: bool,
    projection: Projection,
    pub eye: Vec3,
    /// How far ahead that is which it looks at.
    pub focus_distance: f32,
    /// A unit vector.
    pub forward: Vec3,
    /// From the middle of the view to its right and top edges: per unit of depth in perspective, and else in units.
    pub right: Vec3,
    pub up: Vec3,
    pub view_from_world: Mat4,
    pub clip_from_view: Mat4,
    pub clip_from_world: Mat4,
}

impl Lens {
    pub(super) fn new(
        rect: Rect,
        projection: Projection,
        eye: Vec3,
        focus_distance: f32,
        axes: Axes,
        clip_from_view: Mat4,
    ) -> Self {
        let Axes { forward, right, up } = axes;
        let view_from_world = Mat4::look_to_rh(eye, forward, unit(up));
        let clip_from_world = clip_from_view * view_from_world;
        let is_plan = projection == Projection::Plan;
        Self {
            rect,
            is_plan,
            projection,
            eye,
            focus_distance,
            forward,
            right,
            up,
            view_from_world,
            clip_from_view,
            clip_from_world,
        }
    }

    /// Whether it has no perspective.
    #[inline]
    pub fn is_parallel(&self) -> bool {
        self.projection != Projection::Perspective
    }

    /// The unit vector from `point` back along the ray that shows it.
    pub fn towards_eye(&self, point: Vec3) -> Vec3 {
        if self.is_parallel() { -self.forward } else { unit(self.eye - point) }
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
        match self.projection {
            Projection::Perspective => Ray { origin: self.eye, direction: unit(self.forward + aside) },
            Projection::Parallel { setback } => {
                Ray { origin: self.eye + aside - self.forward * setback, direction: self.forward }
            }
            Projection::Plan => Ray { origin: self.eye + aside, direction: self.forward },
        }
    }

    /// The part of a line that is ahead of the camera.
    pub fn ahead(&self, ends: [Vec3; 2]) -> Option<[Vec3; 2]> {
        if self.is_parallel() {
            return Some(ends);
        }
        let [first, second] = ends.map(|end| (end - self.eye).dot(self.forward) - NEAREST_LINE * self.focus_distance);
        let crossing = || ends[0].lerp(ends[1], first / (first - second));
        match [first > 0.0, second > 0.0] {
            [true, true] => Some(ends),
            [true, false] => Some([ends[0], crossing()]),
            [false, true] => Some([crossing(), ends[1]]),
            [false, false] => None,
        }
    }

    /// The size in the world of one screen point at `point`.
    #[inline]
    pub fn units_per_point(&self, point: Vec3) -> f32 {
        let depth = if self.is_parallel() { 1.0 } else { (point - self.eye).dot(self.forward).max(LEAST_DEPTH) };
        depth * (2.0 / (self.clip_from_view.y_axis.y * self.rect.height()))
    }

    /// False if a ball is sure to be out of view.
    #[inline]
    pub fn may_show(&self, center: Vec3, radius: f32) -> bool {
        self.sight(center).may_show(radius)
    }

    /// For asking both how large and whether in view, with one projection.
    #[inline(always)]
    pub fn sight(&self, point: Vec3) -> Sight {
        let clip = self.clip_from_world * point.extend(1.0);
        let zoom = Vec2::new(self.clip_from_view.x_axis.x, self.clip_from_view.y_axis.y);
        let beyond_edges = Vec2::new(clip.x.abs() - clip.w, clip.y.abs() - clip.w);
        Sight { units_per_point: clip.w * (2.0 / (zoom.y * self.rect.height())), beyond_edges, zoom }
    }
}

/// One point as a lens sees it.
pub struct Sight {
    /// It is negative behind the camera.
    pub units_per_point: f32,
    /// In clip space, and how much of that a unit is.
    beyond_edges: Vec2,
    zoom: Vec2,
}

impl Sight {
    /// False if a ball about the point is sure to be out of view.
    #[inline(always)]
    pub fn may_show(&self, radius: f32) -> bool {
        self.beyond_edges.x < radius * self.zoom.x && self.beyond_edges.y < radius * self.zoom.y
    }
}
