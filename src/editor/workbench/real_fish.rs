//! Holds a recording of real fish, and shows it alone or beside the document's run.

use std::sync::Arc;

use super::state::{Editor, Guest};
use crate::editor::document::Selection;
use crate::editor::imported::{ImportedTracks, RealMoment, TracksView};
use crate::editor::playback::{StorySpan, Swimmer};
use crate::scene::widen;

impl Editor {
    /// It outlasts the document, so that any scene can be opened beside it.
    pub fn tracks(&self) -> Option<&ImportedTracks> {
        self.tracks.as_ref()
    }

    /// Takes a new recording, and plays it alone.
    pub fn import_tracks(&mut self, tracks: ImportedTracks) {
        self.close_tracks();
        self.tracks = Some(tracks);
        self.show_tracks(TracksView::Alone);
    }

    /// Takes the recording with other settings. It is shown as before, and at the same frame.
    pub fn revise_tracks(&mut self, tracks: ImportedTracks) {
        let Some(old) = self.tracks.take() else { return self.import_tracks(tracks) };
        if old.clean.facts().fish_names != tracks.clean.facts().fish_names {
            self.forget_real_fish();
        }
        self.tracks = Some(tracks);
        self.real.clear();
        if self.shows_tracks_alone() {
            let step = self.playback.position();
            self.restart();
            self.playback.seek(step);
        }
    }

    pub fn close_tracks(&mut self) {
        self.show_tracks(TracksView::Hidden);
        self.tracks = None;
        self.real = Default::default();
    }

    /// A study's run has no ghosts.
    pub fn tracks_view(&self) -> TracksView {
        if self.shows_tracks_alone() {
            TracksView::Alone
        } else if self.tracks.is_some() && self.plays_document() && !self.real.hides_ghosts {
            TracksView::Ghosts
        } else {
            TracksView::Hidden
        }
    }

    /// The real fish that are selected or pinned stay so, unless they are hidden.
    pub fn show_tracks(&mut self, view: TracksView) {
        let Some(last_step) = self.tracks().map(|tracks| tracks.tape.last_step()) else { return };
        let step = self.real.moment.as_ref().map(|moment| moment.now.step).filter(|&step| step <= last_step);
        match view {
            TracksView::Alone if self.shows_tracks_alone() => {}
            TracksView::Alone => {
                let was_paused = self.playback.paused;
                self.start_detour(Guest::Tracks, Arc::default());
                self.playback.seek(step.unwrap_or(0));
                self.playback.paused = was_paused && step.is_some();
            }
            TracksView::Ghosts if self.evolution.is_watching => self.play_from_start(),
            TracksView::Ghosts => self.end_detour(),
            TracksView::Hidden if self.shows_tracks_alone() => self.end_detour(),
            TracksView::Hidden => {}
        }
        if view != TracksView::Alone {
            self.real.hides_ghosts = view == TracksView::Hidden;
        }
        self.follow_tracks();
    }

    /// Plays the document from its start, beside ghosts that start at this frame.
    pub fn start_beside_ghosts(&mut self, first_frame: u64) {
        self.real.hides_ghosts = false;
        self.real.first_ghost_frame = first_frame;
        self.play_from_start();
    }

    /// The real fish on screen, alone or as ghosts.
    pub fn real_moment(&self) -> Option<&RealMoment> {
        self.real.moment.as_ref()
    }

    /// Takes the real fish to the playhead.
    pub(super) fn follow_tracks(&mut self) {
        let view = self.tracks_view();
        let Some(tracks) = self.tracks.as_ref().filter(|_| view != TracksView::Hidden) else {
            self.real.clear();
            return self.forget_real_fish();
        };
        let tape = &tracks.tape;
        let step = self.playback.frame().step;
        let (playhead, span) = if view == TracksView::Alone {
            (self.playback.playhead(), StorySpan::new(0, 1.0, step))
        } else {
            let first_frame = self.real.first_ghost_frame;
            let frames_per_step = widen(self.playback.frame().scene.time_step) * tape.rate();
            (
                first_frame as f64 + self.playback.seconds() * tape.rate(),
                StorySpan::new(first_frame, frames_per_step, step),
            )
        };
        self.real.show(tape, playhead, self.playback.watch().neighbor_counts);
        self.real.tell(tape, &self.followed(), span);
    }

    fn forget_real_fish(&mut self) {
        self.pinned.retain(|swimmer| !swimmer.is_real());
        if self.selected_swimmer().is_some_and(Swimmer::is_real) {
            self.document.selection = Selection::Nothing;
        }
    }
}
