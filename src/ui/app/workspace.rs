//! Everything that one window holds, and how it starts.

use std::path::{Path, PathBuf};

use super::host::Host;
use crate::editor::{Editor, Leftover, examples};
use crate::platform;
use crate::ui::actions::Draft;
use crate::ui::chrome::{Dock, Notices};
use crate::ui::commands::Tool;
use crate::ui::files::{Autosave, FileFlow, FileState, Prompt};
use crate::ui::settings::Settings;

/// All that actions can change.
pub struct Workspace {
    pub editor: Editor,
    pub settings: Settings,
    pub dock: Dock,
    pub files: FileState,
    pub autosave: Autosave,
    pub notices: Notices,
    pub tool: Tool,
    /// What has been typed into a field, and does not count yet.
    pub draft: Option<Draft>,
    /// The notice that the draft has held a command back, which goes when the draft does.
    pub draft_notice: Option<String>,
    /// From Esc during a drag until the pointer is released. Meanwhile the drag changes nothing.
    pub drag_is_cancelled: bool,
}

impl Workspace {
    /// Opens the address bar's link, or else `argument`, or else the last window's scene, or else the first example.
    pub fn new(host: Host, argument: Option<PathBuf>) -> Self {
        let (settings, damage_notice) = Settings::load(&host.store);
        let autosave = Autosave::new(host.store);
        let link = platform::take_new_link();
        let resumes = argument.is_none() && link.is_none();
        let findings = autosave.look_back(resumes);
        let document = findings.document.unwrap_or_else(|| examples::open(examples::FIRST));
        let mut workspace = Self {
            editor: Editor::new(document, &host.executor),
            dock: Dock::new(&settings.layout),
            files: FileState::new(host.has_dialogs, host.executor.wake),
            notices: Notices::default(),
            tool: Tool::default(),
            draft: None,
            draft_notice: None,
            drag_is_cancelled: false,
            settings,
            autosave,
        };
        for notice in damage_notice.into_iter().chain(findings.complaints) {
            workspace.notices.add(notice);
        }
        if let Some(link) = link {
            workspace.file_flow().open_address_bar_link(&link);
        } else if let Some(argument) = argument {
            workspace.open_argument(&argument);
        }
        workspace.mention_unsaved(findings.unsaved);
        workspace
    }

    fn open_argument(&mut self, argument: &Path) {
        let text = argument.to_string_lossy();
        let is_link = text.contains("://");
        if is_link {
            self.file_flow().open_link(&text);
        } else {
            self.file_flow().open_path(argument, None);
        }
    }

    /// Offers what a crash left. Work that was put aside on purpose gets only a notice.
    fn mention_unsaved(&mut self, unsaved: Vec<Leftover>) {
        if unsaved.iter().any(|leftover| !leftover.was_closed) {
            self.files.prompts.push_back(Prompt::Recover(unsaved));
        } else if !unsaved.is_empty() {
            self.notices.add("Earlier unsaved work is kept under File > Recover unsaved scenes.");
        }
    }

    pub fn file_flow(&mut self) -> FileFlow<'_> {
        FileFlow {
            state: &mut self.files,
            autosave: &mut self.autosave,
            editor: &mut self.editor,
            settings: &mut self.settings,
            dock: &mut self.dock,
            notices: &mut self.notices,
        }
    }
}
