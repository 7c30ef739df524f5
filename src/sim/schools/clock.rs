//! Time that is counted in steps, whose length may change on the way.

use crate::scene::{whole_nanoseconds, widen};

/// Counting steps, and not adding seconds, keeps a long run's time free of rounding errors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// The seconds that were counted at earlier time steps.
    banked_seconds: f64,
    /// The steps since the time step last changed.
    steps: u64,
}

impl Clock {
    pub fn add_steps(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// The seconds so far. `time_step` is the present one.
    pub fn seconds(&self, time_step: f32) -> f64 {
        whole_nanoseconds(self.banked_seconds + self.steps as f64 * widen(time_step))
    }

    /// Closes the account of `time_step`, which is about to change.
    pub fn bank(&mut self, time_step: f32) {
        *self = Self { banked_seconds: self.seconds(time_step), steps: 0 };
    }
}
