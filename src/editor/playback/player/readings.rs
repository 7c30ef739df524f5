//! What the views and panels read of the run.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::state::{Phase, Playback};
use crate::editor::playback::messages::{Moment, Watch};
use crate::editor::playback::story::{Story, Swimmer};
use crate::frame::Frame;
use crate::scene::{whole_nanoseconds, widen};
use crate::sim::Explanation;

/// A replay that takes longer is spoken of.
const NOTICEABLE_REPLAY: Duration = Duration::from_millis(400);

impl Playback {
    /// The moment that the views show, or are moving towards.
    pub fn moment(&self) -> &Moment {
        &self.reel.shown
    }

    pub fn frame(&self) -> &Frame {
        &self.reel.shown.frame
    }

    /// Whether the shown moment is from before an edit. A newer edit ends that at once, since it is made to this moment.
    pub fn predates_edits(&self) -> bool {
        let shown = &self.reel.shown;
        shown.predates_edits && shown.revisions == self.sent.revisions
    }

    /// Why the fish with this id turns, once the run has said.
    pub fn explanation(&self, id: u32) -> Option<&Explanation> {
        let explanation = self.reel.shown.explanation.as_ref()?;
        let is_about_it = self.frame().locate(id) == Some((explanation.type_index, explanation.ordinal));
        is_about_it.then_some(explanation)
    }

    /// What there is so far of the story of a swimmer that is followed.
    pub fn story(&self, swimmer: Swimmer) -> Option<&Story> {
        self.reel.shown.stories.iter().map(Arc::as_ref).find(|story| story.swimmer == swimmer)
    }

    /// The frames before the present one, newest first.
    pub fn earlier_frames(&self) -> impl Iterator<Item = &Frame> {
        self.reel.earlier_frames()
    }

    /// The frame that the views come from, and how far they are from it to the present one.
    pub fn blend(&self) -> (&Frame, f32) {
        self.reel.blend()
    }

    /// The step on screen, with its fraction.
    pub(in crate::editor) fn playhead(&self) -> f64 {
        self.reel.playhead
    }

    pub(in crate::editor) fn watch(&self) -> &Watch {
        &self.sent.watch
    }

    /// The simulated time on screen.
    pub fn seconds(&self) -> f64 {
        self.reel.seconds()
    }

    /// The time that is being sought, or else that on screen.
    pub fn sought_seconds(&self) -> f64 {
        if matches!(self.phase, Phase::Seeking { .. }) { self.position_seconds() } else { self.seconds() }
    }

    /// The time of [`Self::position`].
    pub fn position_seconds(&self) -> f64 {
        let frame = self.frame();
        match self.errand {
            Some(errand) => errand.seconds,
            None if self.position() == 0 => 0.0,
            None => whole_nanoseconds(
                frame.time + (self.position() as f64 - frame.step as f64) * widen(frame.scene.time_step),
            ),
        }
    }

    /// The times that the run has been through.
    pub fn simulated_seconds(&self) -> RangeInclusive<f64> {
        self.replay.map_or(self.moment().span_seconds.clone(), |replay| 0.0..=replay.reached_seconds)
    }

    /// The share of its way that a replay has come, once it has taken long enough to be noticed.
    pub fn replay_progress(&self) -> Option<f64> {
        let replay = self.replay.filter(|replay| replay.started.elapsed() > NOTICEABLE_REPLAY)?;
        Some((replay.reached_seconds / self.position_seconds().max(f64::MIN_POSITIVE)).min(1.0))
    }

    /// The time that any other seek is on its way to, once that has taken as long.
    pub fn slow_seek_seconds(&self) -> Option<f64> {
        let is_on_its_way = self.replay.is_none() && self.position() != self.frame().step;
        (is_on_its_way && self.seeking_since.elapsed() > NOTICEABLE_REPLAY).then(|| self.position_seconds())
    }

    pub fn steps_per_second(&self) -> Option<f64> {
        if self.paused { None } else { self.pace.steps_per_second }
    }

    /// The step being shown, or sought.
    pub fn position(&self) -> u64 {
        if let Phase::Seeking { to } = self.phase { to } else { self.frame().step }
    }

    /// Whether the worker has panicked since the last start.
    pub fn has_crashed(&self) -> bool {
        self.phase == Phase::Crashed
    }

    pub(in crate::editor) fn has_reached(&self, step: u64) -> bool {
        matches!(self.phase, Phase::Holding | Phase::Playing { .. }) && self.reel.playhead >= step as f64
    }
}

/// The step that is nearest to `seconds`, if all steps are as long as that of `frame`.
pub(in crate::editor) fn step_near(frame: &Frame, seconds: f64) -> u64 {
    let steps_ahead = ((seconds - frame.time) / widen(frame.scene.time_step)).round();
    frame.step.saturating_add_signed(steps_ahead as i64)
}
