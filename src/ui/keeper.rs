//! Keeps the scene and the settings in the app's storage as they change.

use std::path::PathBuf;
use std::sync::Arc;

use super::settings::Settings;
use crate::editor::{Document, Leftover, Sessions, examples};
use crate::platform::{HAS_FILES, Store};
use crate::scene::Scene;

/// The longest that a change goes unwritten while a gesture lasts.
const DELAY_SECONDS: f64 = 1.0;

/// What of a document is stored.
type Fingerprint = (Arc<Scene>, Option<PathBuf>, bool);

pub struct Keeper {
    pub sessions: Sessions,
    store: Store,
    document: Option<Fingerprint>,
    settings: Option<Settings>,
    last_write: f64,
    is_failing: bool,
}

/// What a launch finds.
pub struct Findings {
    /// The scene to carry on with, if one was wanted.
    pub document: Option<Document>,
    /// Unsaved scenes to offer.
    pub unsaved: Vec<Leftover>,
    pub complaints: Vec<String>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        Self {
            sessions: Sessions::new(store.clone()),
            store,
            document: None,
            settings: None,
            last_write: f64::NEG_INFINITY,
            is_failing: false,
        }
    }

    /// With `resume`, picks the scene of the window that closed last. Work that a crash left is only ever offered.
    pub fn look_back(&self, resume: bool) -> Findings {
        let (mut leftovers, complaints) = self.sessions.leftovers();
        let last =
            leftovers.iter().position(|leftover| resume && (leftover.was_closed || !leftover.document.is_dirty()));
        let document = last.map(|index| self.sessions.adopt(leftovers.remove(index)));
        let (unsaved, saved): (Vec<_>, Vec<_>) =
            leftovers.into_iter().partition(|leftover| leftover.document.is_dirty());
        saved.into_iter().skip(usize::from(!resume)).for_each(|leftover| self.sessions.discard(leftover));
        Findings { document: document.or_else(|| resume.then(|| examples::open(examples::FIRST))), unsaved, complaints }
    }

    fn fingerprint(document: &Document) -> Fingerprint {
        (document.scene().clone(), document.origin.path.clone(), document.is_dirty())
    }

    /// Leaves `document` unstored until it changes: a link that is only looked at takes nobody's place.
    pub fn pass_over(&mut self, document: &Document) {
        self.sessions.start_afresh();
        self.document = Some(Self::fingerprint(document));
    }

    pub fn has_changed(&self, document: &Document) -> bool {
        let (scene, path, dirty) = Self::fingerprint(document);
        self.document.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.0, &scene) || old.1 != path || old.2 != dirty)
    }

    /// Writes what has changed, if it is time. Gives a message when storing starts to fail.
    pub fn tick(&mut self, ctx: &egui::Context, document: &Document, settings: &Settings) -> Option<String> {
        let (scene_changed, settings_changed) = (self.has_changed(document), self.settings.as_ref() != Some(settings));
        let (now, in_gesture) = ctx.input(|input| (input.time, input.pointer.any_down()));
        // A page can be closed at any moment without notice, so it stores each finished edit at once.
        let wait = if scene_changed && !in_gesture && !HAS_FILES { 0.0 } else { self.last_write + DELAY_SECONDS - now };
        if !scene_changed && !settings_changed {
            return None;
        } else if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
            return None;
        }
        let scene_kept = if scene_changed { self.sessions.keep(document, false) } else { Ok(()) };
        let kept = scene_kept.and(if settings_changed { settings.save(&self.store) } else { Ok(()) });
        (self.document, self.settings, self.last_write) =
            (Some(Self::fingerprint(document)), Some(settings.clone()), now);
        let was_failing = self.is_failing;
        self.is_failing = kept.is_err() || (was_failing && !scene_changed);
        kept.err()
            .filter(|_| !was_failing)
            .map(|error| format!("Shoal cannot keep a recovery copy of your work: {error}. Save the scene to a file."))
    }

    /// Stores everything for the next launch. Without a document, this window's scene is forgotten.
    pub fn close(&self, document: Option<&Document>, settings: &Settings) -> std::io::Result<()> {
        settings.save(&self.store).ok();
        document.map_or_else(
            || {
                self.sessions.forget();
                Ok(())
            },
            |document| self.sessions.keep(document, true),
        )
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }
}
