//! Everything that one window holds, and how it starts.

use std::path::{Path, PathBuf};

use super::alerts::Alerts;
use super::clipboard::Clipboard;
use super::host::Host;
use crate::editor::{DocumentId, Editor, Leftover, Populations, examples};
use crate::platform;
use crate::scene::World;
use crate::ui::actions::{Draft, Place};
use crate::ui::chrome::{Dock, Notices};
use crate::ui::commands::Tool;
use crate::ui::files::{Autosave, FileFlow, FileState, Findings, Offered, Prompt, Wanted, is_for_tracks, is_suspect};
use crate::ui::settings::Settings;

/// All that actions can change.
pub struct Workspace {
    pub editor: Editor,
    pub settings: Settings,
    pub dock: Dock,
    pub files: FileState,
    pub autosave: Autosave,
    pub populations: Populations,
    pub notices: Notices,
    pub alerts: Alerts,
    pub clipboard: Clipboard,
    pub tool: Tool,
    /// What has been typed into a field, and does not count yet.
    pub draft: Option<Draft>,
    /// The notice that the draft has held a command back, which goes when the draft does.
    pub draft_notice: Option<String>,
    /// From Esc during a drag until the pointer is released. Meanwhile the drag changes nothing.
    pub drag_is_cancelled: bool,
    /// From a press that ended a draft which was refused, until the pointer is released.
    pub has_press_dropped_typing: bool,
    /// Whether a view fills the window.
    pub is_presenting: bool,
    pub guide: Option<Guide>,
    /// The world of the recording, while the cameras are framed on that.
    pub lone_arena: Option<World>,
}

/// The tour or a lesson, while it lasts.
#[derive(Clone, Copy)]
pub struct Guide {
    pub place: Place,
    /// The one that a lesson is taught on. The tour suits any.
    pub document: Option<DocumentId>,
    /// False until that document is open.
    pub has_begun: bool,
}

impl Workspace {
    /// Opens what a reloaded tab had, or else the address bar's link, or else `argument`, or else the last window's scene,
    /// or else the first example. Tracks as the `argument` open beside that.
    pub fn new(host: Host, argument: Option<PathBuf>) -> Self {
        let (mut settings, damage_notice) = Settings::load(&host.store);
        let (populations, shelf, population_complaints) = Populations::load(host.store.clone(), host.executor.clone());
        let mut autosave = Autosave::new(host.store, host.executor.clone());
        let visit = platform::take_visit().unwrap_or_default();
        let is_scene_given = argument.clone().is_some_and(|path| !is_for_tracks(&Offered::on_disk(path)));
        let wanted = match &visit.session {
            Some(key) => Wanted::Own(key),
            None if !is_scene_given && visit.link.is_none() => Wanted::Latest,
            None => Wanted::Nothing,
        };
        let findings = Findings::gather(autosave.sessions(), wanted);
        let mut suspect = None;
        let resumed = match findings.wanted {
            Some(leftover) if is_suspect(&leftover) => {
                suspect = Some(leftover);
                None
            }
            Some(leftover) => Some(autosave.adopt(leftover)),
            // A duplicated tab starts from the scene of its original.
            None => visit.session.as_deref().and_then(|key| autosave.sessions().copy_of(key)),
        };
        let link = visit.link.filter(|_| resumed.is_none() && suspect.is_none());
        if settings.cameras_of.as_deref().is_some_and(|key| key != autosave.sessions().key()) {
            settings.forget_cameras();
        }
        let document = resumed.unwrap_or_else(|| examples::open(examples::FIRST));
        let mut workspace = Self {
            editor: Editor::new(document, &host.executor),
            dock: Dock::new(&settings.layout),
            files: FileState::new(host.dialogs, host.executor.clone()),
            notices: Notices::default(),
            alerts: Alerts::default(),
            clipboard: Clipboard::new(host.executor.clone()),
            tool: Tool::default(),
            draft: None,
            draft_notice: None,
            drag_is_cancelled: false,
            has_press_dropped_typing: false,
            is_presenting: false,
            guide: None,
            lone_arena: None,
            settings,
            autosave,
            populations,
        };
        workspace.editor.evolution.shelf = shelf;
        for notice in damage_notice.into_iter().chain(findings.complaints).chain(population_complaints) {
            workspace.notices.add(notice);
        }
        if let Some(link) = link {
            workspace.file_flow().start_with_link(&link);
        } else if let Some(argument) = argument {
            workspace.open_argument(&argument);
        }
        workspace.offer(findings.unsaved, suspect);
        workspace
    }

    fn open_argument(&mut self, argument: &Path) {
        let text = argument.to_string_lossy();
        // A link that was made without an address is only its fragment.
        let is_fragment = text.starts_with('#') && !argument.exists();
        if is_fragment || text.contains("://") {
            self.file_flow().open_link(&text);
        } else {
            self.file_flow().open_any(argument, None);
        }
    }

    /// Offers what a crash left. Work that was put aside on purpose gets only a notice.
    fn offer(&mut self, unsaved: Vec<Leftover>, suspect: Option<Leftover>) {
        if unsaved.iter().any(|leftover| !leftover.was_closed()) {
            self.files.prompts.push_back(Prompt::Recover(unsaved));
        } else if !unsaved.is_empty() {
            self.file_flow().mention_unsaved_scenes();
        }
        if let Some(suspect) = suspect {
            self.files.prompts.push_back(Prompt::Reopen(Box::new(suspect)));
        }
    }

    /// Notes which stored scene is this window's, in the tab's history and beside the cameras.
    pub(super) fn remember_entry(&mut self) {
        let key = self.autosave.sessions().key();
        platform::remember_session(key);
        // Cameras that are on a recording suit no stored scene.
        self.settings.cameras_of = Some(if self.lone_arena.is_some() { "" } else { key }.to_owned());
    }

    pub fn file_flow(&mut self) -> FileFlow<'_> {
        FileFlow {
            state: &mut self.files,
            autosave: &mut self.autosave,
            populations: &mut self.populations,
            editor: &mut self.editor,
            settings: &mut self.settings,
            dock: &mut self.dock,
            notices: &mut self.notices,
        }
    }
}
