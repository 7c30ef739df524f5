//! How fast the run is really going.

/// The real time that one reading covers.
const READING_SECONDS: f64 = 1.0;
/// A reading waits up to this long for a whole step, or slow ones would read as none.
const LONGEST_READING_SECONDS: f64 = 10.0;

/// The steps per real second over the last second or so.
#[derive(Default)]
pub struct Pace {
    /// Since the last reading.
    steps: f64,
    seconds: f64,
    /// The last reading; `None` before the first.
    pub steps_per_second: Option<f64>,
}

impl Pace {
    pub fn add(&mut self, steps: f64, seconds: f64) {
        self.steps += steps;
        self.seconds += seconds;
        if self.seconds >= READING_SECONDS && (self.steps >= 1.0 || self.seconds >= LONGEST_READING_SECONDS) {
            *self = Self { steps_per_second: Some(self.steps / self.seconds), ..Self::default() };
        }
    }
}
