//! How the scene is shown.

use std::ops::RangeInclusive;

use egui::os::OperatingSystem;
use serde::{Deserialize, Serialize};

use crate::render::{ColorBy, FieldOf, OrbitCamera, PlanCamera, Quality, Slice};
use crate::scene::KindTag;

const AXES: usize = 3;
/// Level, a quarter of the way up.
const FIRST_SLICE: Slice = Slice { axis: 2, share: 0.25 };
const FIRST_ROCK_RADIUS: f32 = 7.0;
const SANE_ROCK_RADII: RangeInclusive<f32> = 0.01..=1e6;
pub const TEXT_SCALES: RangeInclusive<f32> = 0.5..=3.0;

/// What the gizmo's handles do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GizmoMode {
    Move,
    Rotate,
    Scale,
}

/// What panels may change without an edit: none of it is part of the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewOptions {
    pub light_theme: bool,
    /// The size of all text and controls, where 1 is the system's.
    pub text_scale: f32,
    /// `None` leaves it to the device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality: Option<Quality>,
    pub grid: bool,
    /// Whether guides, cameras and start places are shown while they are not selected.
    pub guides: bool,
    pub gizmo_mode: GizmoMode,
    /// Whether the gizmo of a single object moves and turns it along its own axes, and not the world's.
    pub local_axes: bool,
    pub collision_zones: bool,
    pub force_field: bool,
    pub field_of: FieldOf,
    /// The plane in which the force field is shown.
    pub field_slice: Slice,
    /// For a field that depends on it: the heading of the fish that feels it, in degrees from +x.
    pub field_heading: f32,
    /// The index of the fish type whose field is shown.
    pub field_type: usize,
    pub trails: bool,
    pub color_by: ColorBy,
    /// Whether the camera moves with the fish in open water.
    pub follow_school: bool,
    /// Whether the camera moves with the selected fish.
    pub follow_fish: bool,
    /// The radius of the next round object that is placed.
    pub rock_radius: f32,
    /// The shape of the next object of this kind. Any other kind's is left to chance.
    #[serde(skip)]
    pub next_shape: Option<(KindTag, u32)>,
    /// `None` keeps the whole world in view.
    pub canvas_camera: Option<PlanCamera>,
    /// `None` keeps the whole world in view.
    pub viewport_camera: Option<OrbitCamera>,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self {
            light_theme: false,
            text_scale: 1.0,
            quality: None,
            grid: true,
            guides: true,
            gizmo_mode: GizmoMode::Move,
            local_axes: false,
            collision_zones: false,
            force_field: false,
            field_of: FieldOf::Dangers,
            field_slice: FIRST_SLICE,
            field_heading: 0.0,
            field_type: 0,
            trails: false,
            color_by: ColorBy::Type,
            follow_school: true,
            follow_fish: false,
            rock_radius: FIRST_ROCK_RADIUS,
            next_shape: None,
            canvas_camera: None,
            viewport_camera: None,
        }
    }
}

impl ViewOptions {
    /// A phone or a tablet starts with the light one.
    pub fn quality_on(&self, system: OperatingSystem) -> Quality {
        let is_handheld = matches!(system, OperatingSystem::Android | OperatingSystem::IOS);
        self.quality.unwrap_or(if is_handheld { Quality::Light } else { Quality::Full })
    }

    /// Whether the views can work with these values.
    pub(super) fn is_sane(&self) -> bool {
        self.canvas_camera.is_none_or(|camera| camera.is_sane())
            && self.viewport_camera.is_none_or(|camera| camera.is_sane())
            && self.field_slice.axis < AXES
            && (0.0..=1.0).contains(&self.field_slice.share)
            && self.field_heading.is_finite()
            && SANE_ROCK_RADII.contains(&self.rock_radius)
            && TEXT_SCALES.contains(&self.text_scale)
    }
}
