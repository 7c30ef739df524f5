//! Importing a tracker's files, and changing their settings.

use std::path::Path;

use super::documents::FileFlow;
use crate::ui::files::prompts::Prompt;
use crate::ui::files::tracks::{Offered, TracksForm, is_for_tracks};

/// A browser hands over the files of one drop one by one, as it has read them.
const ONE_DROP_SECONDS: f64 = 2.0;

impl FileFlow<'_> {
    /// Opens a scene, or offers to import tracks. A browser has handed over the `contents` already.
    pub fn open_any(&mut self, path: &Path, contents: Option<&[u8]>) {
        let offered = Offered { path: path.to_owned(), contents: contents.map(Into::into) };
        if is_for_tracks(&offered) { self.ask_about_tracks(vec![offered]) } else { self.open_path(path, contents) }
    }

    /// Of several scenes only the first opens. `now` is in seconds.
    pub(super) fn take_dropped(&mut self, dropped: Vec<Offered>, now: f64) {
        let is_same_drop = self.state.last_drop_seconds.replace(now).is_some_and(|last| now - last < ONE_DROP_SECONDS);
        let (mut tracks, others): (Vec<Offered>, Vec<Offered>) = dropped.into_iter().partition(is_for_tracks);
        let is_scene = |other: &&Offered| other.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
        let scene = others.iter().find(is_scene).or(others.first().filter(|_| tracks.is_empty()));
        if !tracks.is_empty() {
            if let Some(Prompt::Tracks(form)) = self.state.prompts.front().filter(|_| is_same_drop) {
                tracks.retain(|new| form.offered.iter().all(|old| old.path != new.path));
                tracks.extend(form.offered.iter().cloned());
            }
            self.ask_about_tracks(tracks);
        }
        if let Some(scene) = scene {
            self.open_path(&scene.path, scene.contents.as_deref());
        }
    }

    /// The newer files stand in for any that are still being asked about.
    pub fn ask_about_tracks(&mut self, offered: Vec<Offered>) {
        self.state.prompts.retain(|prompt| !matches!(prompt, Prompt::Tracks(_)));
        let form = TracksForm::new(offered, self.state.executor.clone());
        self.state.prompts.push_front(Prompt::Tracks(Box::new(form)));
    }

    pub fn revise_tracks(&mut self) {
        if let Some(imported) = self.state.imported.clone() {
            let form = TracksForm::revising(imported, self.state.executor.clone());
            self.state.prompts.push_front(Prompt::Tracks(Box::new(form)));
        }
    }

    pub(super) fn accept_tracks(&mut self, form: &TracksForm) {
        let Some(prepared) = form.prepared() else { return };
        if form.is_revision {
            self.editor.revise_tracks(prepared.tracks.clone());
        } else {
            self.editor.import_tracks(prepared.tracks.clone());
        }
        self.state.imported.clone_from(&form.outcome);
    }
}
