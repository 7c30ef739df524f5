//! Keeps the scene and the settings in the app's storage as they change.

use std::io;

use crate::editor::{Document, DocumentCopy, Leftover, Sessions};
use crate::platform::{self, Errand, Executor, HAS_FILES, Store};
use crate::ui::settings::Settings;

/// The longest that a change goes unwritten while a gesture lasts.
const DELAY_SECONDS: f64 = 1.0;

/// Writes what has changed, at most once in [`DELAY_SECONDS`], and off the interface's thread where there are threads.
///
/// - One write is under way at a time, and all else that touches this window's entry waits for it.
/// - A write that fails is not tried again until the next change, or until the scene is about to be left. From then on
///   storage counts as failing, until a scene has been written.
pub struct Autosave {
    sessions: Sessions,
    store: Store,
    executor: Executor,
    entry: Entry,
    written_settings: Option<Settings>,
    /// By egui's clock.
    written_at: f64,
    writing: Option<Errand<Written>>,
    /// Why the last write of the scene failed.
    failure: Option<String>,
    is_failure_told: bool,
}

/// What this window's entry in the store holds, or will once the write under way has ended.
enum Entry {
    /// Nothing that is known to be up to date.
    Stale,
    /// Nothing, for as long as the document stays like this.
    PassedOver(DocumentCopy),
    Holds {
        document: DocumentCopy,
        closed: bool,
    },
}

/// How the write of the scene went, if it had changed.
type Written = Option<io::Result<()>>;

impl Autosave {
    pub fn new(store: Store, executor: Executor) -> Self {
        Self {
            sessions: Sessions::new(store.clone()),
            store,
            executor,
            entry: Entry::Stale,
            written_settings: None,
            written_at: f64::NEG_INFINITY,
            writing: None,
            failure: None,
            is_failure_told: false,
        }
    }

    pub fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn has_changed(&self, document: &Document) -> bool {
        match &self.entry {
            Entry::Stale => true,
            Entry::PassedOver(known) | Entry::Holds { document: known, .. } => !known.matches(document),
        }
    }

    fn is_out_of_date(&self, document: &Document, closed: bool) -> bool {
        let has_other_mark = matches!(self.entry, Entry::Holds { closed: was_closed, .. } if was_closed != closed);
        has_other_mark || self.has_changed(document) || self.sessions.has_lost_entry()
    }

    /// Writes what has changed, if it is time. Gives a message when storing starts to fail.
    pub fn tick(&mut self, ctx: &egui::Context, document: &Document, settings: &Settings) -> Option<String> {
        self.poll_writing();
        // A page that is out of sight can be ended without notice, and that is no crash.
        let closed = platform::is_page_hidden();
        let scene_changed = self.is_out_of_date(document, closed);
        let has_work = scene_changed || self.written_settings.as_ref() != Some(settings);
        if has_work && self.writing.is_none() {
            let now = ctx.input(|input| input.time);
            let is_in_gesture = ctx.input(|input| input.pointer.any_down());
            // A page can crash or be ended at any moment, so it stores each finished edit at once.
            let is_urgent = !HAS_FILES && scene_changed && !is_in_gesture;
            let seconds_to_wait = self.written_at + DELAY_SECONDS - now;
            if seconds_to_wait > 0.0 && !is_urgent {
                ctx.request_repaint_after_secs(seconds_to_wait as f32);
            } else {
                self.written_at = now;
                self.start_writing(Some(document), settings, closed);
                self.poll_writing();
            }
        }
        self.take_untold_failure()
    }

    fn take_untold_failure(&mut self) -> Option<String> {
        let was_told = std::mem::replace(&mut self.is_failure_told, self.failure.is_some());
        let cause = self.failure.as_ref().filter(|_| !was_told)?;
        Some(format!("Shoal cannot keep a recovery copy of your work: {cause}. Save the scene to a file."))
    }

    /// Writes what has changed and waits for that. `closed` says that the window may end now, in good order.
    pub fn store_now(&mut self, document: Option<&Document>, settings: &Settings, closed: bool) -> Result<(), String> {
        self.finish_writing();
        if self.is_failing() && !matches!(self.entry, Entry::PassedOver(_)) {
            self.entry = Entry::Stale;
        }
        self.start_writing(document, settings, closed);
        self.finish_writing();
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn start_writing(&mut self, document: Option<&Document>, settings: &Settings, closed: bool) {
        let mut write_scene = None;
        if let Some(document) = document.filter(|document| self.is_out_of_date(document, closed)) {
            if self.sessions.has_lost_entry() {
                self.sessions.start_afresh();
            }
            let document = DocumentCopy::of(document);
            write_scene = Some(self.sessions.writing(document.clone(), closed));
            self.entry = Entry::Holds { document, closed };
        }
        let changed_settings =
            Some(settings.clone()).filter(|settings| self.written_settings.as_ref() != Some(settings));
        self.written_settings = Some(settings.clone());
        let store = self.store.clone();
        self.writing = Some(self.executor.start_errand(move || {
            let written = write_scene.map(|write| write());
            if let Some(settings) = changed_settings {
                // Lost preferences are no reason to alarm anyone, or to keep a window open.
                settings.save(&store).ok();
            }
            written
        }));
    }

    fn poll_writing(&mut self) {
        if let Some(written) = self.writing.as_ref().and_then(Errand::poll) {
            self.writing = None;
            self.note(written);
        }
    }

    fn finish_writing(&mut self) {
        if let Some(written) = self.writing.take().and_then(Errand::wait) {
            self.note(written);
        }
    }

    fn note(&mut self, written: Written) {
        if let Some(outcome) = written {
            self.failure = outcome.err().map(|error| error.to_string());
        }
    }

    /// Makes ready for another scene, which is then written in its first frame.
    fn turn_to_other_scene(&mut self) {
        self.finish_writing();
        self.entry = Entry::Stale;
        self.written_at = f64::NEG_INFINITY;
        self.failure = None;
    }

    /// Gives up `document`, which is this window's. Its unsaved changes can be had back for a while.
    pub fn give_up(&mut self, document: &Document, settings: &Settings) {
        if document.is_dirty() {
            // The user has chosen to lose them, so a failure is no loss.
            self.store_now(Some(document), settings, true).ok();
            self.sessions.discard_own().ok();
        }
        self.turn_to_other_scene();
        self.sessions.forget();
    }

    /// Leaves this window's entry as it is, and carries on with a leftover's.
    pub fn adopt(&mut self, leftover: Leftover) -> Document {
        self.turn_to_other_scene();
        self.sessions.adopt(leftover)
    }

    /// Leaves this window's entry as it is, and starts another.
    pub fn start_afresh(&mut self) {
        self.turn_to_other_scene();
        self.sessions.start_afresh();
    }

    /// Leaves `document` unstored until it changes: a link that is only looked at takes nobody's place.
    pub fn pass_over(&mut self, document: &Document) {
        self.entry = Entry::PassedOver(DocumentCopy::of(document));
    }
}
