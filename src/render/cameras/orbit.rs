//! The viewport's camera.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Rect, Vec2};
use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

use super::lens::{Axes, Lens, Projection};
use super::zoom;
use crate::geometry::{Bounds, Sphere, direction_at, unit_or};
use crate::render::stage::Stage;
use crate::scene::Shot;

/// From the bottom of the view to its top.
const FIELD_OF_VIEW_RAD: f32 = 0.66;

/// A world is first seen from the front and a little above, and a flat one from high above.
const FIRST_YAW_RAD: f32 = -1.36;
const FIRST_PITCH_RAD: f32 = 0.27;
const FIRST_FLAT_YAW_RAD: f32 = -1.5;
const FIRST_FLAT_PITCH_RAD: f32 = 0.85;

/// The share of the view that a framed world fills.
const FRAMED_SHARE: f32 = 0.92;
/// How much larger the view is than a sphere in focus.
const FOCUS_ROOM: f32 = 1.7;

const ORBIT_RAD_PER_POINT: f32 = 0.007;
const LOWEST_PITCH_RAD: f32 = -1.5;
const HIGHEST_PITCH_RAD: f32 = 1.55;

/// The near plane, as a share of the distance to the target.
const NEAR_SHARE: f32 = 0.02;
/// How far the eye stays above a floor, as the same share. The near plane then clears it too.
const FLOOR_CLEARANCE_SHARE: f32 = 0.03;
/// The far plane, as a multiple of a distance that takes in the target and all of the water.
const FAR_ROOM: f32 = 4.0;

/// Where on an axis a view without perspective is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Right,
    Left,
    Back,
    Front,
    Top,
    Bottom,
}

impl Viewpoint {
    /// For x, y and z: the view from its positive end, and that from its negative one.
    pub const BY_AXIS: [[Self; 2]; 3] =
        [[Self::Right, Self::Left], [Self::Back, Self::Front], [Self::Top, Self::Bottom]];

    pub fn label(self) -> &'static str {
        match self {
            Self::Right => "Right",
            Self::Left => "Left",
            Self::Back => "Back",
            Self::Front => "Front",
            Self::Top => "Top",
            Self::Bottom => "Bottom",
        }
    }

    /// A floor cannot be seen through.
    pub fn is_possible_on(self, stage: &Stage) -> bool {
        self != Self::Bottom || !stage.has_floor()
    }

    fn yaw_and_pitch_rad(self) -> [f32; 2] {
        match self {
            Self::Right => [0.0, 0.0],
            Self::Left => [PI, 0.0],
            Self::Back => [FRAC_PI_2, 0.0],
            Self::Front => [-FRAC_PI_2, 0.0],
            Self::Top => [-FRAC_PI_2, FRAC_PI_2],
            Self::Bottom => [-FRAC_PI_2, -FRAC_PI_2],
        }
    }
}

/// Circles a target. It is stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrbitCamera {
    pub target: [f32; 3],
    /// Where the eye is as seen from the target: its bearing from +x, and its angle above the level.
    pub yaw_rad: f32,
    pub pitch_rad: f32,
    /// From the target to the eye.
    pub distance: f32,
    /// Whether it looks from a [`Viewpoint`]. It then shows at every depth what perspective would at the target's.
    #[serde(default)]
    pub is_parallel: bool,
}

/// How far the top edge of the view rises per unit of depth.
fn edge_slope() -> f32 {
    (FIELD_OF_VIEW_RAD / 2.0).tan()
}

impl OrbitCamera {
    /// Shows all of `bounds` in a view that is `aspect` times as wide as high.
    pub fn framing(bounds: Bounds, is_flat: bool, aspect: f32) -> Self {
        let yaw_rad = if is_flat { FIRST_FLAT_YAW_RAD } else { FIRST_YAW_RAD };
        let pitch_rad = if is_flat { FIRST_FLAT_PITCH_RAD } else { FIRST_PITCH_RAD };
        let camera = Self { target: bounds.center().into(), yaw_rad, pitch_rad, distance: 1.0, is_parallel: false };

        let Axes { forward, right, up } = camera.axes();
        let slope = edge_slope() * FRAMED_SHARE;
        let distance_to_show = |corner: Vec3| {
            let offset = corner - bounds.center();
            let off_center = (offset.dot(right).abs() / aspect).max(offset.dot(up).abs());
            off_center / slope - offset.dot(forward)
        };
        let distance = bounds.corners().into_iter().map(distance_to_show).fold(zoom::NEAREST, f32::max);
        Self { distance: distance.min(zoom::FARTHEST), ..camera }
    }

    /// Stands and looks as `shot` does.
    pub fn of_shot(shot: Shot) -> Self {
        let towards_eye = unit_or(shot.eye - shot.target, Vec3::NEG_Y);
        let distance = zoom::clamp(shot.eye.distance(shot.target));
        // Straight down, +y is up in the picture.
        let yaw_rad = unit_or(towards_eye.with_z(0.0), Vec3::NEG_Y).truncate().to_angle();
        let pitch_rad = towards_eye.z.clamp(-1.0, 1.0).asin();
        Self { target: (shot.eye - towards_eye * distance).into(), yaw_rad, pitch_rad, distance, is_parallel: false }
    }

    /// Where it stands and what it sees, in perspective.
    pub fn shot(&self) -> Shot {
        Shot { eye: self.eye(), target: self.target.into(), field_of_view_deg: FIELD_OF_VIEW_RAD.to_degrees() }
    }

    pub fn eye(&self) -> Vec3 {
        Vec3::from(self.target) - self.axes().forward * self.distance
    }

    /// Turns to `sphere`, in a view that is `aspect` times as wide as high.
    /// The direction of view stays, unless it would be from under the floor.
    pub fn focus(&mut self, sphere: Sphere, aspect: f32, stage: &Stage) {
        self.target = sphere.center.into();
        self.distance = zoom::clamp(sphere.radius * FOCUS_ROOM / (edge_slope() * aspect.min(1.0)));
        if self.depth_too_low(stage).is_some() {
            self.pitch_rad = self.pitch_rad.max(FIRST_PITCH_RAD);
        }
    }

    /// Looks at the same target from `viewpoint`, or with none in perspective from where a world is first seen.
    pub fn look_from(&mut self, viewpoint: Option<Viewpoint>) {
        [self.yaw_rad, self.pitch_rad] =
            viewpoint.map_or([FIRST_YAW_RAD, FIRST_PITCH_RAD], Viewpoint::yaw_and_pitch_rad);
        self.is_parallel = viewpoint.is_some();
    }

    /// `None` in perspective.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        let mut all = Viewpoint::BY_AXIS.into_iter().flatten();
        all.find(|viewpoint| self.is_parallel && viewpoint.yaw_and_pitch_rad() == [self.yaw_rad, self.pitch_rad])
    }

    /// How far the eye is below the least height that the floor allows it.
    fn depth_too_low(&self, stage: &Stage) -> Option<f32> {
        let lowest = stage.water.min.z + self.distance * FLOOR_CLEARANCE_SHARE;
        let eye_height = self.target[2] + self.distance * self.pitch_rad.sin();
        // Without perspective a level view sees over the floor from any height.
        let is_bound = stage.has_floor() && !(self.is_parallel && self.pitch_rad >= 0.0);
        (is_bound && eye_height < lowest).then_some(lowest - eye_height)
    }

    /// Brings the eye out from under the floor by circling the target, as far as that can.
    pub fn tilt_above_floor(&mut self, stage: &Stage) {
        if let Some(depth) = self.depth_too_low(stage) {
            let sine = self.pitch_rad.sin() + depth / self.distance;
            self.pitch_rad = sine.min(1.0).asin().min(HIGHEST_PITCH_RAD);
            self.is_parallel = false;
        }
    }

    /// Brings the eye out from under the floor, and the target along with it.
    pub fn lift_above_floor(&mut self, stage: &Stage) {
        self.target[2] += self.depth_too_low(stage).unwrap_or(0.0);
    }

    /// Whether a stored camera can be used.
    pub fn is_sane(&self) -> bool {
        Vec3::from(self.target).is_finite()
            && self.yaw_rad.is_finite()
            && self.pitch_rad.abs() <= FRAC_PI_2
            && zoom::allows(self.distance)
    }

    /// As unit vectors.
    fn axes(&self) -> Axes {
        let towards_eye = direction_at(self.yaw_rad) * self.pitch_rad.cos() + Vec3::Z * self.pitch_rad.sin();
        let forward = -towards_eye;
        let right = direction_at(self.yaw_rad + FRAC_PI_2);
        Axes { forward, right, up: right.cross(forward) }
    }

    pub fn lens(&self, rect: Rect, stage: &Stage) -> Lens {
        self.lens_with(rect, stage, FIELD_OF_VIEW_RAD)
    }

    /// The lens of a view, `rect`, in whose middle `frame` shows the picture of `shot`.
    pub fn lens_of_shot(shot: Shot, rect: Rect, frame: Rect, stage: &Stage) -> Lens {
        let slope = (shot.field_of_view_deg.to_radians() / 2.0).tan() * rect.height() / frame.height();
        Self::of_shot(shot).lens_with(rect, stage, 2.0 * slope.atan())
    }

    fn lens_with(&self, rect: Rect, stage: &Stage, field_of_view_rad: f32) -> Lens {
        let Axes { forward, right, up } = self.axes();
        let aspect = rect.aspect_ratio();
        let eye = self.eye();
        let near = self.distance * NEAR_SHARE;
        let far = FAR_ROOM * (self.distance + eye.distance(stage.water.center()) + stage.water.size().length());
        if self.is_parallel {
            let half_height = self.distance * edge_slope();
            let half_width = half_height * aspect;
            let clip_from_view =
                Mat4::orthographic_rh_gl(-half_width, half_width, -half_height, half_height, -far, far);
            let to_edges = Axes { forward, right: right * half_width, up: up * half_height };
            return Lens::new(
                rect,
                Projection::Parallel { setback: far },
                eye,
                self.distance,
                to_edges,
                clip_from_view,
            );
        }
        let clip_from_view = Mat4::perspective_rh_gl(field_of_view_rad, aspect, near, far);
        let slope = (field_of_view_rad / 2.0).tan();
        let to_edges = Axes { forward, right: right * slope * aspect, up: up * slope };
        Lens::new(rect, Projection::Perspective, eye, self.distance, to_edges, clip_from_view)
    }

    /// Circles the target as a drag of `delta` screen points does, which brings perspective back.
    pub fn orbit(&mut self, delta: Vec2) {
        self.is_parallel = false;
        self.yaw_rad -= delta.x * ORBIT_RAD_PER_POINT;
        self.pitch_rad = (self.pitch_rad + delta.y * ORBIT_RAD_PER_POINT).clamp(LOWEST_PITCH_RAD, HIGHEST_PITCH_RAD);
    }

    /// Drags what is as far away as the target along by `delta` screen points.
    pub fn pan(&mut self, rect: Rect, delta: Vec2) {
        let Axes { right, up, .. } = self.axes();
        let units = delta * 2.0 * self.distance * edge_slope() / rect.height();
        self.target = (Vec3::from(self.target) - right * units.x + up * units.y).into();
    }

    /// Magnifies by `factor`.
    pub fn zoom(&mut self, factor: f32) {
        self.distance = zoom::clamp(self.distance / factor);
    }

    /// Moves right, ahead on the level, and up, in shares of the distance to the target.
    pub fn fly(&mut self, shares: Vec3) {
        let right = self.axes().right;
        let ahead = -direction_at(self.yaw_rad);
        let way = (right * shares.x + ahead * shares.y + Vec3::Z * shares.z) * self.distance;
        self.target = (Vec3::from(self.target) + way).into();
    }
}
