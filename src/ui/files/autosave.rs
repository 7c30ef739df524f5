//! Keeps the scene and the settings in the app's storage as they change.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::editor::{Document, Leftover, Sessions};
use crate::platform::{HAS_FILES, Store};
use crate::scene::Scene;
use crate::ui::settings::Settings;

/// The longest that a change goes unwritten while a gesture lasts.
const DELAY_SECONDS: f64 = 1.0;

/// Writes what has changed, at most once in [`DELAY_SECONDS`].
///
/// A write that fails is not tried again until the next change. From then on storage counts as failing, until a scene
/// has been written.
pub struct Autosave {
    pub sessions: Sessions,
    store: Store,
    /// The document as it was at the last write, or when it was passed over.
    written_document: Option<Fingerprint>,
    written_settings: Option<Settings>,
    /// By egui's clock.
    written_at: f64,
    is_failing: bool,
}

/// What of a document is stored.
struct Fingerprint {
    /// Every edit makes a new one, so the pointer tells whether there was any.
    scene: Arc<Scene>,
    path: Option<PathBuf>,
    is_dirty: bool,
}

impl Fingerprint {
    fn of(document: &Document) -> Self {
        Self { scene: document.scene().clone(), path: document.file.path.clone(), is_dirty: document.is_dirty() }
    }

    fn matches(&self, document: &Document) -> bool {
        Arc::ptr_eq(&self.scene, document.scene())
            && self.path == document.file.path
            && self.is_dirty == document.is_dirty()
    }
}

/// What earlier windows have left.
pub struct Findings {
    /// The scene to carry on with, if one was wanted and there is one.
    pub document: Option<Document>,
    /// Unsaved scenes to offer.
    pub unsaved: Vec<Leftover>,
    /// A notice about each stored scene that is damaged.
    pub complaints: Vec<String>,
}

impl Autosave {
    pub fn new(store: Store) -> Self {
        Self {
            sessions: Sessions::new(store.clone()),
            store,
            written_document: None,
            written_settings: None,
            written_at: f64::NEG_INFINITY,
            is_failing: false,
        }
    }

    /// With `resume`, picks the scene of the window that closed last. Work that a crash left is only ever offered.
    pub fn look_back(&self, resume: bool) -> Findings {
        let (leftovers, complaints) = self.sessions.leftovers();
        let mut findings = Findings { document: None, unsaved: Vec::new(), complaints };
        // A launch that does not resume leaves the newest saved scene for one that does.
        let mut spares_next_saved = !resume;
        for leftover in leftovers {
            let is_dirty = leftover.document.is_dirty();
            let can_resume = leftover.was_closed || !is_dirty;
            if resume && can_resume && findings.document.is_none() {
                findings.document = Some(self.sessions.adopt(leftover));
            } else if is_dirty {
                findings.unsaved.push(leftover);
            } else if spares_next_saved {
                spares_next_saved = false;
            } else {
                self.sessions.discard(leftover);
            }
        }
        findings
    }

    /// Leaves `document` unstored until it changes: a link that is only looked at takes nobody's place.
    pub fn pass_over(&mut self, document: &Document) {
        self.sessions.start_afresh();
        self.written_document = Some(Fingerprint::of(document));
    }

    pub fn has_changed(&self, document: &Document) -> bool {
        !self.written_document.as_ref().is_some_and(|written| written.matches(document))
    }

    /// Writes what has changed, if it is time. Gives a message when storing starts to fail.
    pub fn tick(&mut self, ctx: &egui::Context, document: &Document, settings: &Settings) -> Option<String> {
        let scene_changed = self.has_changed(document);
        let settings_changed = self.written_settings.as_ref() != Some(settings);
        if !scene_changed && !settings_changed {
            return None;
        }
        let now = ctx.input(|input| input.time);
        let is_in_gesture = ctx.input(|input| input.pointer.any_down());
        // A page can be closed at any moment without notice, so it stores each finished edit at once.
        let is_urgent = !HAS_FILES && scene_changed && !is_in_gesture;
        let seconds_to_wait = self.written_at + DELAY_SECONDS - now;
        if seconds_to_wait > 0.0 && !is_urgent {
            ctx.request_repaint_after_secs(seconds_to_wait as f32);
            return None;
        }

        let scene_kept = if scene_changed { self.sessions.keep(document, false) } else { Ok(()) };
        let settings_kept = if settings_changed { settings.save(&self.store) } else { Ok(()) };
        self.written_document = Some(Fingerprint::of(document));
        self.written_settings = Some(settings.clone());
        self.written_at = now;
        match scene_kept.and(settings_kept) {
            Ok(()) if scene_changed => self.is_failing = false,
            Err(error) if !self.is_failing => {
                self.is_failing = true;
                return Some(format!(
                    "Shoal cannot keep a recovery copy of your work: {error}. Save the scene to a file."
                ));
            }
            _ => {}
        }
        None
    }

    /// Stores everything for the next launch. Without a document, this window's scene is forgotten.
    pub fn close(&self, document: Option<&Document>, settings: &Settings) -> io::Result<()> {
        // Lost preferences are no reason to keep the window open.
        settings.save(&self.store).ok();
        match document {
            Some(document) => self.sessions.keep(document, true),
            None => {
                self.sessions.forget();
                Ok(())
            }
        }
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }
}
