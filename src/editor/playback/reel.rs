//! The moments that the run has delivered, and the playhead among them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::messages::Moment;
use crate::frame::Frame;

/// The most earlier frames that are kept for trails, and the most fish in all of them together.
const TRAIL_FRAMES: usize = 16;
const TRAIL_FISH_BUDGET: usize = 600_000;

/// By their steps: `earlier` < `shown` <= `queue`. After [`Self::show_what_is_due`], the playhead is not past `shown`.
pub struct Reel {
    /// The moment that the views move towards.
    pub shown: Moment,
    /// The frames before it, newest first.
    earlier: VecDeque<Arc<Frame>>,
    /// Moments that came before they were due, oldest first.
    queue: VecDeque<Moment>,
    /// The step on screen, with the fraction that is interpolated.
    pub playhead: f64,
}

impl Reel {
    /// A reel that stands at `moment`, with nothing before or after it.
    pub fn at(moment: Moment) -> Self {
        let playhead = moment.frame.step as f64;
        Self { shown: moment, earlier: VecDeque::new(), queue: VecDeque::new(), playhead }
    }

    pub fn enqueue(&mut self, moment: Moment) {
        self.queue.push_back(moment);
    }

    /// Forgets the moments that are not shown yet.
    pub fn clear_queue(&mut self) {
        self.queue.clear();
    }

    /// While playing, shows the first moment that the playhead has not passed; otherwise the last that there is.
    pub fn show_what_is_due(&mut self, is_playing: bool) {
        while let Some(next) = self.queue.pop_front() {
            let shown_step = self.shown.frame.step;
            // One of the same step shows an edit or a new watch, and is due at once.
            let is_later = next.frame.step > shown_step;
            if is_later && is_playing && self.playhead <= shown_step as f64 {
                self.queue.push_front(next);
                break;
            }
            let replaced = std::mem::replace(&mut self.shown, next);
            if is_later {
                self.keep_for_trails(replaced.frame);
            }
        }
        let shown_step = self.shown.frame.step as f64;
        self.playhead = if is_playing { self.playhead.min(shown_step) } else { shown_step };
    }

    fn keep_for_trails(&mut self, frame: Arc<Frame>) {
        let affordable = TRAIL_FISH_BUDGET / frame.alive().max(1);
        self.earlier.push_front(frame);
        self.earlier.truncate(affordable.clamp(1, TRAIL_FRAMES));
    }

    /// The frames before the shown one, newest first.
    pub fn earlier_frames(&self) -> impl Iterator<Item = &Frame> {
        self.earlier.iter().map(Arc::as_ref)
    }

    /// The frame that the views come from, and how far they are from it to the shown one: 0 to 1.
    pub fn blend(&self) -> (&Frame, f32) {
        let Some(before) = self.earlier.front() else { return (&self.shown.frame, 1.0) };
        let steps_between = (self.shown.frame.step - before.step) as f64;
        let share = (self.playhead - before.step as f64) / steps_between;
        (before, share.clamp(0.0, 1.0) as f32)
    }

    /// The simulated time on screen.
    pub fn seconds(&self) -> f64 {
        let (before, share) = self.blend();
        let shown_time = self.shown.frame.time;
        shown_time - (shown_time - before.time) * f64::from(1.0 - share)
    }
}
