//! Adds fish and their shadows to a picture.

use glam::Vec2;

use super::gaits::{Gaits, Stride};
use crate::render::coloring::FishColors;
use crate::render::meshes::{Detail, Material, Mesh};
use crate::render::motion::{Motion, SchoolMotion};
use crate::render::picture::batches::{Batch, Picture, Shadow};
use crate::render::picture::instances::{Bearing, Instances, Swimmer};
use crate::scene::{Body, Trait};

/// The lengths on screen, in points, from which a fish gets a better shape, and to which a tiny one is enlarged.
const FINE_FROM: f32 = 70.0;
const FULL_FROM: f32 = 14.0;
const SIMPLE_FROM: f32 = 5.0;
const SMALLEST: f32 = 3.0;

/// In a larger school, specks neither lean nor turn between steps, which saves much of the time that each takes.
const MOST_SUPPLE_SPECKS: usize = 30_000;

/// Times an ordinal, it spreads the fish of a school evenly over all values of a `u32`: 2^32 over the golden ratio.
const LUCK_MULTIPLIER: u32 = 0x9e37_79b9;

/// The radii of a shadow, per unit of body length.
const SHADOW_RADII: Vec2 = Vec2::new(0.6, 0.22);
/// A shadow widens with its fish's height above the floor, and pales as it widens.
const BLUR_PER_HEIGHT: f32 = 0.045;
const PALING_PER_BLUR: f32 = 9.0;
const SHADOW_DARKNESS: f32 = 0.24;

/// The fish of one body, by their level of detail.
type Levels = [Instances; Detail::ALL.len()];

impl Picture {
    pub(super) fn add_fish(
        &mut self,
        motion: &Motion<'_>,
        material: Material,
        colors: &FishColors,
        stride: Stride,
        gaits: &mut Gaits,
    ) {
        for body in Body::ALL {
            let mut levels = Levels::default();
            for school in motion.schools().filter(|school| school.fish_type.looks.body == body) {
                self.sort_school(&school, colors, stride, gaits, &mut levels);
            }
            for (detail, instances) in Detail::ALL.into_iter().zip(levels) {
                let mesh = Mesh::Fish { detail, body, from_above: self.lens.is_plan };
                self.batches.insert(Batch { material, mesh }, instances);
            }
        }
    }

    /// This loop is most of a frame's work in a large scene. Apart from its callers, it has the registers to itself.
    #[inline(never)]
    fn sort_school(
        &self,
        school: &SchoolMotion<'_>,
        colors: &FishColors,
        stride: Stride,
        gaits: &mut Gaits,
        levels: &mut Levels,
    ) {
        let lens = self.lens;
        let detail_share = self.quality.detail_share();
        let are_specks_stiff = school.shown.len() > MOST_SUPPLE_SPECKS;
        let gaits = gaits.of_school(school.now);
        let [fine, full, simple, specks] = levels;
        specks.reserve_specks(school.shown.len());
        for (ordinal, now) in school.living_now() {
            let before = school.before(ordinal, now);
            let position = school.position_between(before, now);
            let sight = lens.sight(position);
            let build = school.now.builds.of(ordinal);
            let length = (SMALLEST * sight.units_per_point).max(school.fish_type.length * build[Trait::Length]);
            if !sight.may_show(length) {
                continue;
            }
            let color = colors.color(school.type_index, now, build);
            let luck = ordinal.wrapping_mul(LUCK_MULTIPLIER) as f32 / u32::MAX as f32;
            let stiff = Swimmer { position, heading: now.heading, length, bank_rad: 0.0, color, luck };
            let reaches = |points: f32| length * detail_share >= points * sight.units_per_point;
            let is_speck = !reaches(SIMPLE_FROM);
            if is_speck && are_specks_stiff {
                specks.push_speck(stiff);
                continue;
            }
            let gait = &mut gaits[ordinal as usize];
            let heading = stride.heading(school, ordinal, before, now);
            let swimmer = Swimmer { heading, bank_rad: stride.lean(gait, before.heading, now.heading), ..stiff };
            if is_speck {
                specks.push_speck(swimmer);
                continue;
            }
            let instances = match [FINE_FROM, FULL_FROM].map(reaches) {
                [true, _] => &mut *fine,
                [_, true] => &mut *full,
                _ => &mut *simple,
            };
            let stroke = stride.fish_stroke(gait, school, ordinal, now);
            instances.push_swimmer(swimmer, Bearing { stroke, pattern: school.fish_type.looks.pattern, gape: 0.0 });
        }
    }

    pub(super) fn add_fish_shadows(&mut self, motion: &Motion<'_>) {
        let floor = self.stage.water.min.z;
        for school in motion.schools() {
            for (ordinal, fish) in school.living() {
                let length = school.fish_type.length * school.now.builds.of(ordinal)[Trait::Length];
                let blur = (fish.position.z - floor).max(0.0) * BLUR_PER_HEIGHT;
                self.add_shadow(Shadow {
                    caster: fish.position,
                    along: fish.heading,
                    radii: length * SHADOW_RADII + blur,
                    core: 0.0,
                    darkness: SHADOW_DARKNESS * length / (length + PALING_PER_BLUR * blur),
                });
            }
        }
    }
}
