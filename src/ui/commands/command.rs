//! The commands, with their words and keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::tool::Tool;
use crate::editor::Editor;
use crate::platform::HAS_FILES;

/// Something that a menu item, a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Examples,
    OpenLink,
    Recover,
    Save,
    SaveAs,
    CopyLink,
    ExportView,
    Record,
    Quit,
    Undo,
    Redo,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    ClearObjects,
    KeepPositions,
    PlayPause,
    Step,
    StepBack,
    Restart,
    Frame,
    Present,
    ResetLayout,
    ResetSettings,
    Help,
    Use(Tool),
}

/// One row of the table.
#[derive(Clone, Copy)]
pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    /// One sentence on what it does.
    pub help: &'static str,
    /// Menus show the first.
    pub shortcuts: &'static [KeyboardShortcut],
}

/// Writes `TABLE` from rows of command, label, shortcuts and help.
macro_rules! table {
    ($($command:expr, $label:literal, [$($modifiers:ident $key:ident),*], $help:literal;)*) => {
        /// Every command but the tools.
        const TABLE: &[Entry] = &[$(Entry {
            command: $command,
            label: $label,
            help: $help,
            shortcuts: &[$(KeyboardShortcut::new($modifiers, Key::$key)),*],
        }),*];
    };
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

table! {
    Command::New, "New", [CTRL N], "Starts a tank with one school.";
    Command::Open, "Open…", [CTRL O], "Opens a .ron scene file; you can also drop one on the window.";
    Command::Examples, "Examples…", [], "Shows a gallery of scenes to start from.";
    Command::OpenLink, "Open link…", [], "Opens a scene that someone shared as a link.";
    Command::Recover, "Recover unsaved scenes…", [], "Lists the unsaved scenes that other windows left behind, and those that you lately discarded.";
    Command::Save, "Save", [CTRL S], "Saves the scene as one readable .ron file.";
    Command::SaveAs, "Save as…", [CTRL_SHIFT S], "Saves the scene under another name.";
    Command::CopyLink, "Copy link", [], "Copies a link that holds the whole scene and opens it in a browser.";
    Command::ExportView, "Export view as PNG…", [], "Saves a picture of the canvas or viewport as it is now.";
    Command::Record, "Record run…", [], "Writes every step from now on to a trajectory file, and its metrics beside it.";
    Command::Quit, "Quit", [CTRL Q], "Closes this window.";
    Command::Undo, "Undo", [CTRL Z], "Takes back the last change to the scene, or a reset of the evolution.";
    Command::Redo, "Redo", [CTRL_SHIFT Z, CTRL Y], "Makes the undone change again.";
    Command::Duplicate, "Duplicate", [CTRL D], "Copies the selected objects.";
    Command::Delete, "Delete", [PLAIN Delete, PLAIN Backspace, PLAIN X], "Removes the selected objects.";
    Command::SelectAll, "Select all", [CTRL A], "Selects every placed object.";
    Command::Deselect, "Cancel or deselect", [PLAIN Escape], "Calls off a drag, or else clears the selection and returns to the Select tool.";
    Command::ClearObjects, "Clear all placed items", [], "Removes every object, sharks included.";
    Command::KeepPositions, "Keep these positions", [], "Stores the fish as they are now as the scene's start.";
    Command::PlayPause, "Pause or play", [PLAIN Space], "Pauses or resumes the run.";
    Command::Step, "Step", [PLAIN Period], "Goes one step forwards.";
    Command::StepBack, "Step back", [PLAIN Comma], "Goes one step backwards.";
    Command::Restart, "Restart", [PLAIN R], "Runs the scene again from its start.";
    Command::Frame, "Frame selection", [PLAIN F], "Points the camera at the selection, or at the whole world.";
    Command::Present, "Fill the window", [PLAIN P], "Shows only the fish, for a projector or a second screen; Esc brings the panels back.";
    Command::ResetLayout, "Reset layout", [], "Puts the panels back where they started.";
    Command::ResetSettings, "Reset settings…", [], "Returns the scene, cameras, layout and preferences to those of a first launch.";
    Command::Help, "Shortcuts", [PLAIN F1], "Shows the keys and mouse gestures.";
}

/// Every command, in the help sheet's order.
pub fn entries() -> impl Iterator<Item = Entry> {
    // A page cannot close itself.
    let is_offered = |entry: &Entry| HAS_FILES || entry.command != Command::Quit;
    TABLE.iter().copied().filter(is_offered).chain(Tool::all().map(entry_of_tool))
}

fn entry_of_tool(tool: Tool) -> Entry {
    Entry { command: Command::Use(tool), label: tool.label(), help: tool.help(), shortcuts: tool.shortcuts() }
}

impl Command {
    pub fn entry(self) -> Entry {
        entries().find(|entry| entry.command == self).expect("every command is in the table")
    }

    pub fn help(self) -> &'static str {
        self.entry().help
    }

    pub fn is_enabled(self, editor: &Editor) -> bool {
        let document = &editor.document;
        let playback = &editor.playback;
        match self {
            Self::Undo => document.undo_name().is_some(),
            Self::Redo => document.redo_name().is_some(),
            // The selection may hold objects that only the run's past has.
            Self::Duplicate | Self::Delete => !document.selected_objects().is_empty(),
            Self::SelectAll | Self::ClearObjects => !document.scene().objects.is_empty(),
            Self::KeepPositions => {
                let shows_own_fish = !editor.evolution.is_watching && editor.sample_run().is_none();
                shows_own_fish && playback.frame().alive() > 0
            }
            Self::StepBack => playback.position() > *playback.moment().span.start(),
            _ => true,
        }
    }

    /// The label, as the state of the editor has it.
    pub fn label(self, editor: &Editor) -> String {
        let label = self.entry().label;
        match self {
            Self::Undo => with_step_name(label, editor.document.undo_name()),
            Self::Redo => with_step_name(label, editor.document.redo_name()),
            Self::PlayPause if editor.playback.paused => "Play".into(),
            Self::PlayPause => "Pause".into(),
            Self::Record if editor.playback.is_recording => "Stop recording".into(),
            _ => label.into(),
        }
    }
}

/// Such as "Undo move".
fn with_step_name(label: &str, step_name: Option<&str>) -> String {
    match step_name {
        Some(name) => format!("{label} {}", name.to_lowercase()),
        None => label.to_owned(),
    }
}
