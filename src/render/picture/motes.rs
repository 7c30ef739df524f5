//! Adds the specks that drift in the water. They give it depth, and show that a camera moves.

use glam::{DVec3, Quat, Vec3, Vec4};

use super::batches::Picture;
use super::quality::Quality;
use crate::geometry::{Placement, chance, jitter};
use crate::render::meshes::{Material, Mesh};

/// The same motes repeat through all the water, and those in a cube ahead of the eye are drawn.
const MOTES: u64 = 1400;
/// Without perspective the whole cube is in view, so fewer will do.
const MOTES_WITHOUT_PERSPECTIVE: u64 = 260;
/// Half the cube's side: in features of the water, or without perspective as a share of the view's longer side.
const REACH_FEATURES: f32 = 4.5;
const REACH_OF_VIEW: f32 = 0.6;
/// They fade out over this outer share of their cube, so that none is seen to jump across it.
const FADING_SHARE: f32 = 0.25;

/// In features a second: all sink and drift together, and each strays.
const DRIFT: DVec3 = DVec3::new(0.03, 0.012, -0.018);
const STRAY: f32 = 0.025;
/// The largest mote's radius in features, and the least that any has on screen.
const RADIUS_FEATURES: f32 = 0.011;
const LEAST_RADIUS_POINTS: f32 = 1.1;
const OPACITY: f32 = 0.5;
/// One that is near is out of focus, and the paler the more it is larger than this.
const SHARP_RADIUS_POINTS: f32 = 2.0;

impl Picture {
    pub(super) fn add_motes(&mut self) {
        let lens = self.lens;
        let is_endless = self.stage.world.is_endless();
        // They are all that shows movement in endless water, so a light picture has them too.
        if !is_endless && (lens.is_parallel() || self.quality == Quality::Light) {
            return;
        }
        let feature = self.stage.feature_size();
        let (count, reach, center) = if lens.is_parallel() {
            let view = lens.units_per_point(lens.eye) * lens.rect.size().max_elem();
            // A power of two, so that they stay put while the camera zooms a little.
            let reach = (view * REACH_OF_VIEW).log2().round().exp2();
            (MOTES_WITHOUT_PERSPECTIVE, reach, lens.eye + lens.forward * lens.focus_distance)
        } else {
            let reach = feature * REACH_FEATURES;
            (MOTES, reach, lens.eye + lens.forward * reach)
        };
        for key in 0..(count as f32 * self.quality.detail_share()) as u64 {
            let velocity = (DRIFT + (jitter(key + MOTES) * STRAY).as_dvec3()) * f64::from(feature);
            let unwrapped = (jitter(key) * reach - center).as_dvec3() + velocity * self.seconds;
            let offset = unwrapped.rem_euclid(DVec3::splat(f64::from(2.0 * reach))).as_vec3() - reach;
            let share_from_side = 1.0 - offset.abs().max_element() / reach;
            let radius = feature * RADIUS_FEATURES * chance(key).powi(2);
            self.add_mote(center + offset, radius, (share_from_side / FADING_SHARE).min(1.0));
        }
    }

    fn add_mote(&mut self, position: Vec3, radius: f32, presence: f32) {
        let is_wet = self.lens.is_plan || self.stage.holds(position);
        if !is_wet || !self.lens.may_show(position, radius) {
            return;
        }
        let units_per_point = self.lens.units_per_point(position);
        let radius_points = (radius / units_per_point).max(LEAST_RADIUS_POINTS);
        let opacity = OPACITY * presence * (SHARP_RADIUS_POINTS / radius_points).min(1.0);
        let scale = Vec3::splat(radius_points * units_per_point);
        let placement = Placement { position, rotation: Quat::IDENTITY, scale };
        self.add_prop(Material::Mote, Mesh::Square, &placement, Vec4::ONE.with_w(opacity));
    }
}
