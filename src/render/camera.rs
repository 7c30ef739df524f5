use egui::{Pos2, Rect, Vec2};
use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::geometry::{Bounds, Ray, Sphere, direction_at, left_of, unit};

const FIELD_OF_VIEW_RAD: f32 = 0.66;
const ZOOM_LIMITS: (f32, f32) = (0.05, 1e10);

/// A camera as it maps the world onto one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub rect: Rect,
    pub is_plan: bool,
    pub eye: Vec3,
    pub forward: Vec3,
    /// From the middle of the view to its right and top edges: in units in the plan, per unit of depth in perspective.
    pub right: Vec3,
    pub up: Vec3,
    pub view_from_world: Mat4,
    pub clip_from_view: Mat4,
    pub clip_from_world: Mat4,
}

impl Lens {
    fn new(rect: Rect, is_plan: bool, eye: Vec3, [forward, right, up]: [Vec3; 3], clip_from_view: Mat4) -> Self {
        let view_from_world = Mat4::look_to_rh(eye, forward, unit(up));
        Self {
            rect,
            is_plan,
            eye,
            forward,
            right,
            up,
            view_from_world,
            clip_from_view,
            clip_from_world: clip_from_view * view_from_world,
        }
    }

    /// `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let clip = self.clip_from_world * point.extend(1.0);
        (clip.w > 1e-3).then(|| self.rect.center() + Vec2::new(clip.x, -clip.y) / clip.w * self.rect.size() / 2.0)
    }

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
        let depth = if self.is_plan { 1.0 } else { (point - self.eye).dot(self.forward).max(1e-3) };
        depth * (2.0 / (self.clip_from_view.y_axis.y * self.rect.height()))
    }

    /// False if a ball is sure to be out of view.
    #[inline]
    pub fn may_show(&self, center: Vec3, radius: f32) -> bool {
        let (clip, projection) = (self.clip_from_world * center.extend(1.0), &self.clip_from_view);
        clip.x.abs() < clip.w + radius * projection.x_axis.x && clip.y.abs() < clip.w + radius * projection.y_axis.y
    }
}

/// Looks straight down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanCamera {
    pub center: [f32; 2],
    /// The units from the bottom of the view to its top.
    pub height: f32,
}

impl PlanCamera {
    pub fn framing(bounds: Bounds, aspect: f32) -> Self {
        let height = bounds.size().y.max(bounds.size().x / aspect) * 1.08;
        Self { center: bounds.center().truncate().into(), height: height.clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1) }
    }

    pub fn is_sane(&self) -> bool {
        glam::Vec2::from(self.center).is_finite() && (ZOOM_LIMITS.0..=ZOOM_LIMITS.1).contains(&self.height)
    }

    pub fn lens(&self, rect: Rect, stage: &Stage) -> Lens {
        let (half_width, half_height) = (self.height / 2.0 * rect.aspect_ratio(), self.height / 2.0);
        let reach = 2000.0 + stage.water.size().z;
        let eye = glam::Vec2::from(self.center).extend(stage.water.center().z + reach);
        let clip_from_view =
            Mat4::orthographic_rh_gl(-half_width, half_width, -half_height, half_height, 0.0, 2.0 * reach);
        Lens::new(rect, true, eye, [Vec3::NEG_Z, Vec3::X * half_width, Vec3::Y * half_height], clip_from_view)
    }

    /// Drags the world along by `delta` screen points.
    pub fn pan(&mut self, rect: Rect, delta: Vec2) {
        let units = delta * self.height / rect.height();
        self.center = [self.center[0] - units.x, self.center[1] + units.y];
    }

    /// Magnifies by `factor`, keeping what is under `pointer` there.
    pub fn zoom(&mut self, rect: Rect, pointer: Pos2, factor: f32) {
        self.pan(rect, rect.center() - pointer);
        self.height = (self.height / factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        self.pan(rect, pointer - rect.center());
    }
}

/// Circles a target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrbitCamera {
    pub target: [f32; 3],
    pub yaw_rad: f32,
    pub pitch_rad: f32,
    pub distance: f32,
}

impl OrbitCamera {
    /// From the front and a little above, or for a flat world from high above.
    pub fn framing(bounds: Bounds, is_flat: bool, aspect: f32) -> Self {
        let (yaw_rad, pitch_rad) = if is_flat { (-1.5, 0.85) } else { (-1.36, 0.27) };
        let mut camera = Self { target: bounds.center().into(), yaw_rad, pitch_rad, distance: 1.0 };
        let ([forward, right, up], slope) = (camera.axes(), (FIELD_OF_VIEW_RAD / 2.0).tan() * 0.92);
        let needed = |corner: Vec3| {
            let offset = corner - bounds.center();
            (offset.dot(right).abs() / aspect).max(offset.dot(up).abs()) / slope - offset.dot(forward)
        };
        camera.distance = bounds.corners().into_iter().map(needed).fold(ZOOM_LIMITS.0, f32::max).min(ZOOM_LIMITS.1);
        camera
    }

    /// Turns to `sphere` without changing the direction of view.
    pub fn focus(&mut self, sphere: Sphere) {
        self.target = sphere.center.into();
        self.distance = (sphere.radius * 1.7 / (FIELD_OF_VIEW_RAD / 2.0).tan()).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
    }

    pub fn is_sane(&self) -> bool {
        Vec3::from(self.target).is_finite()
            && self.yaw_rad.is_finite()
            && self.pitch_rad.abs() < 1.57
            && (ZOOM_LIMITS.0..=ZOOM_LIMITS.1).contains(&self.distance)
    }

    fn axes(&self) -> [Vec3; 3] {
        let forward = -(direction_at(self.yaw_rad) * self.pitch_rad.cos() + Vec3::Z * self.pitch_rad.sin());
        let right = -left_of(forward);
        [forward, right, right.cross(forward)]
    }

    pub fn lens(&self, rect: Rect, stage: &Stage) -> Lens {
        let ([forward, right, up], slope, aspect) = (self.axes(), (FIELD_OF_VIEW_RAD / 2.0).tan(), rect.aspect_ratio());
        let eye = Vec3::from(self.target) - forward * self.distance;
        let far = 4.0 * (self.distance + eye.distance(stage.water.center()) + stage.water.size().length());
        let clip_from_view = Mat4::perspective_rh_gl(FIELD_OF_VIEW_RAD, aspect, self.distance * 0.02, far);
        Lens::new(rect, false, eye, [forward, right * slope * aspect, up * slope], clip_from_view)
    }

    pub fn orbit(&mut self, delta: Vec2) {
        self.yaw_rad -= delta.x * 0.007;
        self.pitch_rad = (self.pitch_rad + delta.y * 0.007).clamp(-1.5, 1.55);
    }

    pub fn pan(&mut self, rect: Rect, delta: Vec2) {
        let [_, right, up] = self.axes();
        let units = delta * 2.0 * self.distance * (FIELD_OF_VIEW_RAD / 2.0).tan() / rect.height();
        self.target = (Vec3::from(self.target) - right * units.x + up * units.y).into();
    }

    pub fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance / factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
    }

    /// Moves right, ahead on the level, and up, in shares of the distance to the target.
    pub fn fly(&mut self, shares: Vec3) {
        let (ahead, right) = (-direction_at(self.yaw_rad), self.axes()[1]);
        self.target = (Vec3::from(self.target)
            + (right * shares.x + ahead * shares.y + Vec3::Z * shares.z) * self.distance)
            .into();
    }
}
