//! The editor's parts, and what the views show of them.

use std::sync::Arc;
use std::time::Duration;

use super::held_sharks::HeldSharks;
use crate::editor::document::{Document, Selection};
use crate::editor::imported::{ImportedTracks, RealView};
use crate::editor::labs::{CompareLab, EvolutionLab, FitLab, SampleRun, SweepLab};
use crate::editor::lure::Lure;
use crate::editor::playback::{Playback, Swimmer, Tape};
use crate::platform::Executor;
use crate::scene::{Object, ObjectId, Scene, widen};

/// A document with its run and its studies.
///
/// Data flows from the document to the run and never back. After each [`Self::tick`], the last scene on the run's
/// timeline is the document's, but for [`HeldSharks`], a [`Lure`], a watched evolution and a [`Guest`].
///
/// An edit is made live, to the fish as they swim. If it directs them, the run is also played again from its start up to
/// the playhead: at once while paused, and else when the gesture ends.
pub struct Editor {
    pub document: Document,
    pub playback: Playback,
    pub evolution: EvolutionLab,
    pub sweep: SweepLab,
    pub compare: CompareLab,
    pub fit: FitLab,
    pub(super) tracks: Option<ImportedTracks>,
    pub real: RealView,
    /// The swimmers that are plotted whatever is selected.
    pub(super) pinned: Vec<Swimmer>,
    /// While there is one, `playback` is not the document's. Any change to the document ends it.
    pub(super) detour: Option<Detour>,
    /// The objects under the user's hand. A shark among them does not swim off.
    pub held: Vec<ObjectId>,
    /// The pointer, while it is one.
    pub lure: Option<Lure>,
    pub(super) lure_id: ObjectId,
    /// Whether the run has live edits that call for a replay.
    pub(super) owes_replay: bool,
    /// Whether the run has heard of a lure since its start.
    pub(super) was_lured: bool,
    /// The real time that the last tick took.
    pub tick_duration: Duration,
    pub(super) held_sharks: HeldSharks,
    pub(super) sent: Sent,
}

/// What the views show in place of the document's run.
pub(super) enum Guest {
    Study(SampleRun),
    /// The imported recording, alone.
    Tracks,
}

/// A guest in the views, and all that comes back after it.
pub(super) struct Detour {
    pub(super) guest: Guest,
    pub(super) playback: Playback,
    pub(super) was_paused: bool,
    pub(super) pinned: Vec<Swimmer>,
    pub(super) selection: Selection,
}

/// What the run last heard, and what that was made from.
pub(super) struct Sent {
    pub(super) scene: Arc<Scene>,
    pub(super) document: Arc<Scene>,
    pub(super) held: Vec<ObjectId>,
    pub(super) lure: Option<Lure>,
}

impl Editor {
    pub fn new(document: Document, executor: &Executor) -> Self {
        let scene = document.scene().clone();
        Self {
            playback: Playback::new(scene.clone(), executor),
            evolution: EvolutionLab::new(executor.clone()),
            sweep: SweepLab::new(executor.clone()),
            compare: CompareLab::new(executor.clone()),
            fit: FitLab::new(executor.clone()),
            tracks: None,
            real: RealView::default(),
            pinned: Vec::new(),
            detour: None,
            held: Vec::new(),
            lure: None,
            lure_id: ObjectId::fresh(),
            owes_replay: false,
            was_lured: false,
            tick_duration: Duration::ZERO,
            held_sharks: HeldSharks::default(),
            sent: Sent { scene: scene.clone(), document: scene, held: Vec::new(), lure: None },
            document,
        }
    }

    /// Whether the views show the document's own fish.
    pub(super) fn plays_document(&self) -> bool {
        self.detour.is_none() && !self.evolution.is_watching
    }

    /// The seconds after which playing stops or starts again, if it does.
    pub fn duration(&self) -> Option<f64> {
        let duration = match self.lone_tape() {
            Some(tape) => tape.seconds_at(tape.last_step()),
            None if self.plays_document() => widen(self.document.scene().duration),
            None => 0.0,
        };
        (duration > 0.0).then_some(duration)
    }

    /// The lure or scare that the fish on screen feel.
    pub fn shown_lure(&self) -> Option<&Object> {
        self.playback.frame().scene.objects.last().filter(|object| object.id == self.lure_id)
    }

    /// Whether a shot differs from what its file gives, by a lure or a scare.
    pub fn is_lured_shot(&self) -> bool {
        self.was_lured && self.plays_document() && self.document.scene().is_shot()
    }

    pub fn sample_run(&self) -> Option<&SampleRun> {
        match &self.detour.as_ref()?.guest {
            Guest::Study(sample_run) => Some(sample_run),
            Guest::Tracks => None,
        }
    }

    /// Whether the views show a study's run or the recording, while the document's run waits.
    pub fn shows_guest(&self) -> bool {
        self.detour.is_some()
    }

    pub fn shows_tracks_alone(&self) -> bool {
        self.detour.as_ref().is_some_and(|detour| matches!(detour.guest, Guest::Tracks))
    }

    /// That of the recording, while it is shown alone.
    pub(super) fn lone_tape(&self) -> Option<&Arc<Tape>> {
        self.tracks.as_ref().filter(|_| self.shows_tracks_alone()).map(|tracks| &tracks.tape)
    }

    /// The scene whose world and objects the views draw and pick: the document's at the playhead, unless that is before a
    /// live edit or the views show a guest.
    pub fn shown_scene(&self) -> &Arc<Scene> {
        if let Some(tape) = self.lone_tape() {
            return &tape.scene;
        }
        let of_frame = &self.playback.frame().scene;
        match self.sample_run() {
            _ if self.shows_past() => of_frame,
            Some(sample_run) if sample_run.scene().keyframes.is_empty() => sample_run.scene(),
            Some(_) => of_frame,
            None => self.document.posed(),
        }
    }

    /// Whether the playhead is before an edit to the scene. The only live edits that a shot keeps are lures.
    pub fn shows_past(&self) -> bool {
        self.playback.predates_edits() && !(self.plays_document() && self.document.scene().is_shot())
    }
}
