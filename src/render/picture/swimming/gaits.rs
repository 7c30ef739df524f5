//! How swimmers lean into their turns and beat their tails. Both build on the picture before: fish turn in jerks, and a
//! beat that follows the speed has to be counted up.

use std::collections::{HashMap, HashSet};
use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::jaws::Jaw;
use crate::frame::{FishView, Kick, SchoolView};
use crate::render::motion::{Motion, SchoolMotion, SharkMotion};
use crate::render::picture::instances::Stroke;
use crate::scene::FishTypeId;

/// The lean that a turn of one radian a second calls for, and the most that any does.
const BANK_RAD_PER_TURN_RATE: f32 = 0.5;
const MOST_BANK_RAD: f32 = 0.8;
/// A shark is too heavy to lean as far.
const SHARK_BANK_SHARE: f32 = 0.55;
/// How fast a lean nears what its turn calls for.
const EASING_PER_SECOND: f64 = 3.5;
/// Stands in for the time between two frames that are the same one.
const SHORTEST_STEP_SECONDS: f64 = 1e-6;

/// A tail beats this often at rest, and this much more at any speed. It gains half of that at these lengths a second.
const RESTING_BEATS_PER_SECOND: f32 = 0.5;
const MOST_BEATS_GAINED: f32 = 4.8;
const HALF_GAIN_LENGTHS_PER_SECOND: f32 = 6.0;
const SHARK_BEAT_SHARE: f32 = 0.6;
/// A beat's width follows the speed, from this share of a cruising one up to that.
const LEAST_EFFORT: f32 = 0.3;
const MOST_EFFORT: f32 = 1.6;
/// So that a school does not beat in step, each swimmer is this far ahead of the last: the golden angle.
const PHASE_GAP_RAD: f32 = 2.399_963;
const PHASES: u32 = 987;
/// A kick is one beat of the tail, which takes this long and starts from this phase. The fish then glides straight.
const KICK_SECONDS: f32 = 0.3;
const KICK_START_RAD: f32 = 3.6;
const KICK_EFFORT: f32 = 1.5;

/// What one view keeps between its pictures.
#[derive(Default)]
pub struct Gaits {
    /// Each school's by ordinal.
    schools: HashMap<FishTypeId, Vec<Gait>>,
    /// By [`SharkView::id`](crate::frame::SharkView::id).
    sharks: HashMap<u32, (Gait, Jaw)>,
    /// The clock of the last picture.
    seconds: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Gait {
    bank_rad: f32,
    /// How far its tail is through a beat, from 0 to 1.
    beat: f32,
}

/// How one picture moves the gaits on.
#[derive(Clone, Copy)]
pub struct Stride {
    /// Since the picture before. It is negative after a rewind.
    pub seconds: f32,
    /// The share of the way that a lean goes towards what its turn calls for.
    easing: f32,
    steps_per_second: f32,
    blend: f32,
}

impl Gaits {
    /// Begins the picture of `motion` at `seconds`, and forgets the swimmers that have left it.
    pub(super) fn advance(&mut self, motion: &Motion<'_>, seconds: f64) -> Stride {
        let elapsed = seconds - self.seconds;
        self.seconds = seconds;

        self.schools.retain(|&type_id, _| motion.now.school(type_id).is_some());
        let shark_ids: HashSet<u32> = motion.now.sharks.iter().map(|shark| shark.id).collect();
        self.sharks.retain(|id, _| shark_ids.contains(id));

        let step_seconds = (motion.now.time - motion.before.time).max(SHORTEST_STEP_SECONDS);
        Stride {
            seconds: elapsed as f32,
            easing: 1.0 - (-EASING_PER_SECOND * elapsed.abs()).exp() as f32,
            steps_per_second: 1.0 / step_seconds as f32,
            blend: motion.blend,
        }
    }

    /// One for each ordinal.
    pub(super) fn of_school(&mut self, school: &SchoolView) -> &mut [Gait] {
        let gaits = self.schools.entry(school.type_id).or_default();
        gaits.resize(school.fish.len(), Gait::default());
        gaits
    }

    pub(super) fn of_shark(&mut self, id: u32) -> &mut (Gait, Jaw) {
        self.sharks.entry(id).or_default()
    }
}

impl Stride {
    /// Moves the lean on for a turn between two headings, and gives it.
    #[inline(always)]
    pub fn lean(self, gait: &mut Gait, before: Vec3, now: Vec3) -> f32 {
        let turn_rate = before.cross(now).z * self.steps_per_second;
        let called_for = (turn_rate * BANK_RAD_PER_TURN_RATE).clamp(-MOST_BANK_RAD, MOST_BANK_RAD);
        gait.bank_rad += (called_for - gait.bank_rad) * self.easing;
        gait.bank_rad
    }

    pub(in crate::render) fn shark_lean(self, gait: &mut Gait, shark: &SharkMotion) -> f32 {
        SHARK_BANK_SHARE * self.lean(gait, shark.heading_before, shark.heading_now)
    }

    /// Where a fish's body points, with any length.
    #[inline(always)]
    pub(in crate::render) fn heading(
        self,
        school: &SchoolMotion<'_>,
        ordinal: u32,
        before: &FishView,
        now: &FishView,
    ) -> Vec3 {
        match self.kick(school, ordinal) {
            Some(kick) => Quat::from_rotation_z(-kick.swing_left_rad()) * now.heading,
            None => before.heading.lerp(now.heading, self.blend),
        }
    }

    /// Moves a fish's tail on.
    #[inline]
    pub(in crate::render) fn fish_stroke(
        self,
        gait: &mut Gait,
        school: &SchoolMotion<'_>,
        ordinal: u32,
        now: &FishView,
    ) -> Stroke {
        if let Some(kick) = self.kick(school, ordinal) {
            let done = (kick.age / KICK_SECONDS).clamp(0.0, 1.0);
            return Stroke { phase_rad: KICK_START_RAD + TAU * done, effort: KICK_EFFORT * 4.0 * done * (1.0 - done) };
        }
        let speed = school.before(ordinal, now).speed * (1.0 - self.blend) + now.speed * self.blend;
        let beats_per_second = beats_per_second(now.speed / school.fish_type.length);
        self.stroke(gait, ordinal, beats_per_second, speed, school.fish_type.speed)
    }

    pub(in crate::render) fn shark_stroke(self, gait: &mut Gait, shark: &SharkMotion) -> Stroke {
        let shark = &shark.shown;
        let beats_per_second = SHARK_BEAT_SHARE * beats_per_second(shark.speed / shark.traits.length);
        self.stroke(gait, shark.id, beats_per_second, shark.speed, shark.traits.speed)
    }

    #[inline]
    fn stroke(self, gait: &mut Gait, number: u32, beats_per_second: f32, speed: f32, cruising_speed: f32) -> Stroke {
        let beats = gait.beat + beats_per_second * self.seconds;
        gait.beat = beats - beats as i32 as f32;
        let phase_rad = TAU * gait.beat + (number % PHASES) as f32 * PHASE_GAP_RAD;
        Stroke { phase_rad, effort: (speed / cruising_speed.max(f32::MIN_POSITIVE)).clamp(LEAST_EFFORT, MOST_EFFORT) }
    }

    /// The last kick of a fish that bursts and coasts, as old as it is in this picture.
    #[inline(always)]
    fn kick(self, school: &SchoolMotion<'_>, ordinal: u32) -> Option<Kick> {
        let kick = school.now.kicks.get(ordinal as usize)?;
        Some(Kick { age: kick.age - (1.0 - self.blend) / self.steps_per_second, ..*kick })
    }
}

#[inline]
fn beats_per_second(lengths_per_second: f32) -> f32 {
    RESTING_BEATS_PER_SECOND
        + MOST_BEATS_GAINED * lengths_per_second / (lengths_per_second + HALF_GAIN_LENGTHS_PER_SECOND)
}
