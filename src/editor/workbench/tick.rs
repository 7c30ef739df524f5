//! Moves the run and the studies on together, once a frame.

use web_time::Instant;

use super::state::Editor;
use crate::editor::playback::{Playback, step_near};
use crate::study;

impl Editor {
    /// Passes edits on to the run and moves everything on by `seconds` of real time.
    pub fn tick(&mut self, seconds: f64) {
        let started = Instant::now();
        self.sweep.poll();
        self.fit.poll();
        self.compare.follow(self.document.scene(), self.tracks.as_ref(), seconds);
        let has_bred = self.evolution.poll();
        if has_bred && self.evolution.is_watching {
            self.restart();
        } else {
            self.send_edits();
        }
        let scene = self.document.scene();
        let generation_end = self.evolution.is_watching.then(|| study::generation_steps(scene));
        self.play(seconds, generation_end);
        if let Some(end) = generation_end
            && self.playback.has_reached(end)
            && self.evolution.can_breed_unasked()
        {
            self.evolution.breed(&self.document, 1, end);
        }
        // The recording's times are not the scene's, and an edit must not set a keyframe at one.
        if !self.shows_tracks_alone() {
            self.document.move_playhead(self.playback.sought_seconds(), self.playback.position_seconds());
        }
        self.follow_tracks();
        self.tick_duration = started.elapsed();
    }

    /// At the end of its duration a scene pauses, unless it loops. Playing on from there starts it again.
    fn play(&mut self, seconds: f64, generation_end: Option<u64>) {
        let (shot_end, loops) = match self.lone_tape() {
            Some(tape) => (Some(tape.last_step()), !self.real.stops_at_end),
            None => {
                let end = self.duration().map(|duration| step_near(self.playback.frame(), duration).max(1));
                (end, self.document.scene().loops)
            }
        };
        let is_over = |playback: &Playback| shot_end.is_some_and(|end| !playback.paused && playback.has_reached(end));
        if is_over(&self.playback) {
            self.playback.seek(0);
        }
        self.playback.tick(seconds, generation_end.or(shot_end));
        if is_over(&self.playback) && !loops {
            self.playback.paused = true;
        }
    }
}
