//! The canvas's camera.

use egui::{Pos2, Rect, Vec2};
use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

use super::lens::{Axes, Lens, Projection};
use super::zoom;
use crate::geometry::{Bounds, Sphere};
use crate::render::stage::Stage;

/// How much larger a view is than what it frames.
const FRAMING_ROOM: f32 = 1.08;
/// A view of a sphere shows this many of its radii on each side of its middle.
const FRAMED_RADII: f32 = 1.5;
/// How far above and below the water things are still drawn, in units.
const HEADROOM: f32 = 2000.0;

/// Looks straight down. It is stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanCamera {
    pub center: [f32; 2],
    /// The units from the bottom of the view to its top.
    pub height: f32,
}

impl PlanCamera {
    /// Shows all of `bounds` in a view that is `aspect` times as wide as high.
    pub fn framing(bounds: Bounds, aspect: f32) -> Self {
        let size = bounds.size();
        let height = size.y.max(size.x / aspect) * FRAMING_ROOM;
        Self { center: bounds.center().truncate().into(), height: zoom::clamp(height) }
    }

    /// Shows `focus` with room about it.
    pub fn focused_on(focus: Sphere, aspect: f32) -> Self {
        Self::framing(Bounds::around([focus.center]).grown(focus.radius * FRAMED_RADII), aspect)
    }

    /// Whether a stored camera can be used.
    pub fn is_sane(&self) -> bool {
        glam::Vec2::from(self.center).is_finite() && zoom::allows(self.height)
    }

    /// It sees far above and below the height `level`, but not without end.
    pub fn lens(&self, rect: Rect, stage: &Stage, level: f32) -> Lens {
        let half_height = self.height / 2.0;
        let half_width = half_height * rect.aspect_ratio();
        let half_depth = HEADROOM + stage.water.size().z;
        let eye = glam::Vec2::from(self.center).extend(level + half_depth);
        let axes = Axes { forward: Vec3::NEG_Z, right: Vec3::X * half_width, up: Vec3::Y * half_height };
        let clip_from_view =
            Mat4::orthographic_rh_gl(-half_width, half_width, -half_height, half_height, 0.0, 2.0 * half_depth);
        Lens::new(rect, Projection::Plan, eye, half_depth, axes, clip_from_view)
    }

    /// Drags the world along by `delta` screen points.
    pub fn pan(&mut self, rect: Rect, delta: Vec2) {
        let units = delta * self.height / rect.height();
        self.center[0] -= units.x;
        self.center[1] += units.y;
    }

    /// Magnifies by `factor`, keeping what is under `pointer` there.
    pub fn zoom(&mut self, rect: Rect, pointer: Pos2, factor: f32) {
        self.pan(rect, rect.center() - pointer);
        self.height = zoom::clamp(self.height / factor);
        self.pan(rect, pointer - rect.center());
    }
}
