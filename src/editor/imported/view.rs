//! How the recording is shown, and what of it is on screen.

use std::sync::Arc;

use crate::editor::playback::{Story, StorySpan, Swimmer, Tape};
use crate::frame::Frame;

/// A playhead that is this little past a frame is at that frame.
const ROUNDING_FRAMES: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TracksView {
    /// In its own arena and on its own timeline. The document's run waits.
    Alone,
    /// Beside the document's run, on that one's timeline.
    Ghosts,
    Hidden,
}

/// The real fish part of the way from one frame to the next.
pub struct RealMoment {
    pub before: Arc<Frame>,
    pub now: Arc<Frame>,
    /// From 0 at `before` to 1 at `now`.
    pub blend: f32,
    counts_neighbors: bool,
}

#[derive(Default)]
pub struct RealView {
    /// Whether the document's run is shown without ghosts.
    pub(in crate::editor) hides_ghosts: bool,
    /// The frame that the ghosts are at when the run starts.
    pub first_ghost_frame: u64,
    /// Whether a recording that is shown alone stops at its end, or starts again.
    pub stops_at_end: bool,
    pub(in crate::editor) moment: Option<RealMoment>,
    /// Of the real fish that are followed.
    pub(in crate::editor) stories: Vec<Story>,
    story_span: StorySpan,
}

impl RealView {
    /// `playhead` is in frames.
    pub(in crate::editor) fn show(&mut self, tape: &Tape, playhead: f64, counts_neighbors: bool) {
        let step = (playhead - ROUNDING_FRAMES).ceil() as u64;
        let last = self.moment.take().filter(|last| last.counts_neighbors == counts_neighbors);
        let frame_at = |step: u64| {
            let known = last.iter().flat_map(|last| [&last.before, &last.now]).find(|frame| frame.step == step);
            known.cloned().unwrap_or_else(|| Arc::new(tape.frame(step, counts_neighbors)))
        };
        let blend = (1.0 + playhead - step as f64).min(1.0) as f32;
        let before = frame_at(step.saturating_sub(1));
        self.moment = Some(RealMoment { before, now: frame_at(step), blend, counts_neighbors });
    }

    pub(in crate::editor) fn tell(&mut self, tape: &Tape, followed: &[Swimmer], span: StorySpan) {
        self.stories.retain(|story| span == self.story_span && followed.contains(&story.swimmer));
        self.story_span = span;
        for &swimmer in followed {
            let is_told = self.stories.iter().any(|story| story.swimmer == swimmer);
            if let (Swimmer::Fish(id), false) = (swimmer, is_told) {
                self.stories.extend(tape.story(id, span));
            }
        }
    }

    /// Drops all that was made from the tape.
    pub(in crate::editor) fn clear(&mut self) {
        self.moment = None;
        self.stories.clear();
    }
}
