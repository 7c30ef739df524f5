//! How far swimmers lean into their turns. Fish turn in jerks, so the lean is smoothed from picture to picture.

use std::collections::{HashMap, HashSet};

use glam::Vec3;

use crate::frame::SchoolView;
use crate::render::motion::Motion;
use crate::scene::FishTypeId;

/// The lean that a turn of one radian a second calls for, and the most that any does.
const BANK_RAD_PER_TURN_RATE: f32 = 0.55;
const MOST_BANK_RAD: f32 = 0.8;
/// How fast a lean nears what its turn calls for.
const EASING_PER_SECOND: f64 = 3.0;
/// The share of a lean that the plan shows.
const SHOWN_IN_PLAN: f32 = 0.5;
/// Stands in for the time between two frames that are the same one.
const SHORTEST_STEP_SECONDS: f64 = 1e-6;

/// The bank angles that one view keeps between its pictures.
#[derive(Default)]
pub struct Banks {
    /// Each school's by ordinal.
    schools: HashMap<FishTypeId, Vec<f32>>,
    /// By [`SharkView::id`](crate::frame::SharkView::id).
    sharks: HashMap<u32, f32>,
    /// The clock of the last picture.
    seconds: f64,
}

/// How one picture moves the bank angles on.
#[derive(Clone, Copy)]
pub struct Leaning {
    /// The share of the way that an angle goes towards what its turn calls for.
    easing: f32,
    steps_per_second: f32,
    /// The share of a lean that is drawn.
    shown: f32,
}

impl Banks {
    /// Begins the picture of `motion` at `seconds`, and forgets the swimmers that have left it.
    pub(super) fn advance(&mut self, motion: &Motion<'_>, seconds: f64, is_plan: bool) -> Leaning {
        let elapsed = (seconds - self.seconds).abs();
        self.seconds = seconds;

        self.schools.retain(|&type_id, _| motion.now.school(type_id).is_some());
        let shark_ids: HashSet<u32> = motion.now.sharks.iter().map(|shark| shark.id).collect();
        self.sharks.retain(|id, _| shark_ids.contains(id));

        let step_seconds = (motion.now.time - motion.before.time).max(SHORTEST_STEP_SECONDS);
        Leaning {
            easing: 1.0 - (-EASING_PER_SECOND * elapsed).exp() as f32,
            steps_per_second: 1.0 / step_seconds as f32,
            shown: if is_plan { SHOWN_IN_PLAN } else { 1.0 },
        }
    }

    /// One angle for each ordinal.
    pub(super) fn of_school(&mut self, school: &SchoolView) -> &mut [f32] {
        let angles = self.schools.entry(school.type_id).or_default();
        angles.resize(school.fish.len(), 0.0);
        angles
    }

    pub(super) fn of_shark(&mut self, id: u32) -> &mut f32 {
        self.sharks.entry(id).or_default()
    }
}

impl Leaning {
    /// Moves `bank_rad` on for a turn between two headings, and gives the angle to draw.
    #[inline]
    pub fn lean(self, bank_rad: &mut f32, before: Vec3, now: Vec3) -> f32 {
        let turn_rate = before.cross(now).z * self.steps_per_second;
        let called_for = (turn_rate * BANK_RAD_PER_TURN_RATE).clamp(-MOST_BANK_RAD, MOST_BANK_RAD);
        *bank_rad += (called_for - *bank_rad) * self.easing;
        *bank_rad * self.shown
    }
}
