//! Passes the document's edits on to the run, live or by playing it again.

use std::sync::Arc;

use super::bearing::{directs, spares_shot};
use super::held_sharks::HeldSharks;
use super::state::{Editor, Sent};
use crate::scene::{FishType, Scene};

impl Editor {
    pub fn restart(&mut self) {
        if let Some(tape) = self.lone_tape() {
            return self.playback.screen(tape.clone());
        }
        if let Some(sample_run) = self.sample_run() {
            let first_step = sample_run.first_step_of_interest();
            self.playback.start(sample_run.first_scene(), sample_run.edits());
            return self.playback.seek(first_step);
        }
        let scene = self.fresh_scene();
        self.playback.start(scene, Vec::new());
    }

    /// The scene for a run that starts anew, and so has none of what the hand did to the last.
    fn fresh_scene(&mut self) -> Arc<Scene> {
        self.held_sharks = HeldSharks::default();
        self.lure = None;
        self.owes_replay = false;
        self.was_lured = false;
        self.sent = self.scene_to_send(&[]);
        self.sent.scene.clone()
    }

    /// Takes back the gesture in progress. A shark in the hand swims on from where it was picked up.
    pub fn cancel_drag(&mut self) {
        let dragged = self.document.scene().clone();
        self.document.cancel();
        self.held_sharks.put_back(self.document.scene(), &dragged);
        self.held.clear();
    }

    /// Tells the run of every real change, and of nothing else: each one costs it its future.
    pub(super) fn send_edits(&mut self) {
        let mut is_edited = !Arc::ptr_eq(self.document.scene(), &self.sent.document);
        if is_edited && self.plays_document() && spares_shot(&self.sent.document, self.document.scene()) {
            self.sent.document = self.document.scene().clone();
            is_edited = false;
        }
        let is_handled = self.held != self.sent.held || self.lure != self.sent.lure;
        if is_edited || is_handled {
            self.end_detour();
        }
        // Or a drag would leave a keyframe at every step.
        self.playback.paused |= std::mem::take(&mut self.document.has_keyed);
        let is_at_start = self.playback.position() == 0;
        self.owes_replay |=
            is_edited && self.plays_document() && directs(&self.sent.document, self.document.scene(), is_at_start);
        if self.owes_replay && self.can_replay() {
            let seconds = self.playback.position_seconds().min(self.timeline_end());
            let scene = self.fresh_scene();
            self.playback.replay(scene, seconds);
        } else if is_edited || is_handled {
            self.send_live_edit();
        }
    }

    /// A replay would hold up the fish, and take a shark out of the hand.
    fn can_replay(&self) -> bool {
        let holds_shark = self.document.scene().sharks().any(|(shark, _)| self.held.contains(&shark.id));
        !holds_shark && (self.playback.paused || !self.document.is_in_gesture())
    }

    /// The last time that a replay is worth taking the playhead to.
    fn timeline_end(&self) -> f64 {
        let tracks = self.document.scene().keyframes.iter();
        self.duration()
            .map_or(f64::INFINITY, |duration| tracks.map(|track| track.end_seconds()).fold(duration, f64::max))
    }

    fn send_live_edit(&mut self) {
        self.was_lured |= self.lure.is_some();
        self.held_sharks.pick_up(&self.held, self.playback.frame());
        let last_scene = self.sent.scene.clone();
        let sent = self.scene_to_send(&last_scene.fish_types);
        if sent.scene != last_scene {
            self.playback.edit(sent.scene.clone());
        }
        self.sent = sent;
    }

    /// `swimming` are the fish types of the run that is to carry on with it.
    fn scene_to_send(&mut self, swimming: &[FishType]) -> Sent {
        let document = self.document.scene();
        let mut scene = match self.evolution.watched_arena(document) {
            Some(arena) => Arc::new(with_ids_of(arena, swimming)),
            None => document.clone(),
        };
        self.held_sharks.adapt(&mut scene, &self.held);
        if let Some(lure) = self.lure {
            let object = lure.object(self.lure_id, &scene);
            Arc::make_mut(&mut scene).objects.push(object);
        }
        Sent { scene, document: document.clone(), held: self.held.clone(), lure: self.lure }
    }
}

/// An arena's species are made anew for every edit. With the ids of those that are `swimming`, their fish swim on.
fn with_ids_of(mut arena: Scene, swimming: &[FishType]) -> Scene {
    for (species, earlier) in arena.fish_types.iter_mut().zip(swimming) {
        species.id = earlier.id;
    }
    arena
}
