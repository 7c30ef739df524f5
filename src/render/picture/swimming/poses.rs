//! Swimmers as another program needs them: each with a place, a rotation and a beat.

use glam::{Mat3, Quat, Vec3};

use super::gaits::Gaits;
use crate::geometry::unit_or;
use crate::render::motion::Motion;
use crate::scene::{ObjectId, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Fish { type_index: usize, ordinal: u32 },
    Shark(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub who: Who,
    /// What exports call `particle`.
    pub id: u32,
    pub position: Vec3,
    /// It turns a body that points along +x, with its back at +z, to its heading and its lean.
    pub rotation: Quat,
    pub velocity: Vec3,
    pub length: f32,
    /// The body is bent aside by `effort` times the [`sway`](crate::render::sway) at this phase.
    pub tail_phase_rad: f32,
    pub effort: f32,
}

impl Gaits {
    /// Moves every swimmer on to `seconds`, whether a view would show it or not.
    pub fn poses(&mut self, motion: &Motion<'_>, seconds: f64) -> Vec<Pose> {
        let stride = self.advance(motion, seconds);
        let mut poses = Vec::with_capacity(motion.fish_shown() + motion.now.sharks.len());
        for school in motion.schools() {
            let gaits = self.of_school(school.now);
            for (ordinal, now) in school.living_now() {
                let gait = &mut gaits[ordinal as usize];
                let before = school.before(ordinal, now);
                let bank_rad = stride.lean(gait, before.heading, now.heading);
                let stroke = stride.fish_stroke(gait, &school, ordinal, now);
                poses.push(Pose {
                    who: Who::Fish { type_index: school.type_index, ordinal },
                    id: school.now.ids.id(ordinal),
                    position: school.position_between(before, now),
                    rotation: world_from_body(stride.heading(&school, ordinal, before, now), bank_rad),
                    velocity: now.velocity(),
                    length: school.fish_type.length * school.now.builds.of(ordinal)[Trait::Length],
                    tail_phase_rad: stroke.phase_rad,
                    effort: stroke.effort,
                });
            }
        }
        for moving in motion.shark_motions() {
            let shark = moving.shown;
            let (gait, jaw) = self.of_shark(shark.id);
            jaw.follow(&shark, motion.now, stride.seconds);
            let stroke = stride.shark_stroke(gait, &moving);
            poses.push(Pose {
                who: Who::Shark(shark.object),
                id: shark.id,
                position: shark.position,
                rotation: world_from_body(shark.heading, stride.shark_lean(gait, &moving)),
                velocity: shark.velocity(),
                length: shark.traits.length,
                tail_phase_rad: stroke.phase_rad,
                effort: stroke.effort,
            });
        }
        poses
    }
}

/// As `swimming.glsl` has it.
fn world_from_body(heading: Vec3, bank_rad: f32) -> Quat {
    let forward = unit_or(heading, Vec3::X);
    let level_left = unit_or(Vec3::Z.cross(forward), Vec3::Y);
    let level = Quat::from_mat3(&Mat3::from_cols(forward, level_left, forward.cross(level_left)));
    (level * Quat::from_rotation_x(-bank_rad)).normalize()
}
