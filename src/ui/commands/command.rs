//! The commands, with their words and keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::tool::Tool;
use crate::editor::Editor;
use crate::platform::HAS_FILES;
use crate::render::Viewpoint;
use crate::scene::Object;
use crate::ui::settings::GizmoMode;

/// Something that a menu item, a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Examples,
    OpenLink,
    Recover,
    ImportTracks,
    TracksSettings,
    CloseTracks,
    StartFromTracks,
    Save,
    SaveAs,
    CopyLink,
    ExportView,
    Record,
    Render,
    Export,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    Rename,
    Hide,
    ShowAll,
    Lock,
    UnlockAll,
    SelectAll,
    Deselect,
    ClearObjects,
    KeepPositions,
    PlayPause,
    Step,
    StepBack,
    Restart,
    Gizmo(GizmoMode),
    SwitchAxes,
    BoxSelect,
    /// `None` is in perspective.
    LookFrom(Option<Viewpoint>),
    LookThrough,
    SetFromView,
    KeySelection,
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
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

table! {
    Command::New, "New", [CTRL N], "Starts a tank with one school.";
    Command::Open, "Open…", [CTRL O], "Opens a .ron scene file; you can also drop one on the window.";
    Command::Examples, "Examples…", [], "Shows a gallery of scenes to start from.";
    Command::OpenLink, "Open link…", [], "Opens a scene that someone shared as a link.";
    Command::Recover, "Recover unsaved scenes…", [], "Lists the unsaved scenes that other windows left behind, and those that you lately discarded.";
    Command::ImportTracks, "Import tracks…", [CTRL I], "Plays real fish from a tracker's files; you can also drop those on the window.";
    Command::TracksSettings, "Settings of the tracks…", [], "Shows what was read and its quality, with the frame rate, scale and smoothing.";
    Command::CloseTracks, "Close the tracks", [], "Lets go of the real fish. Their files and your scene stay as they are.";
    Command::StartFromTracks, "Start from here", [], "Starts your first fish type where the real fish are now, and plays both. A scene that does not hold them gets their tank.";
    Command::Save, "Save", [CTRL S], "Saves the scene as one readable .ron file.";
    Command::SaveAs, "Save as…", [CTRL_SHIFT S], "Saves the scene under another name.";
    Command::CopyLink, "Copy link", [], "Copies a link that holds the whole scene and opens it in a browser.";
    Command::ExportView, "Export view as PNG…", [], "Saves a picture of the canvas or viewport as it is now.";
    Command::Record, "Record run…", [], "Writes every step from now on to a trajectory file, and its metrics beside it.";
    Command::Render, "Render…", [], "Makes an animation or a still of the scene, at any size.";
    Command::Export, "Export…", [], "Writes the moving fish, the set and the cameras for Blender and other 3D programs.";
    Command::Quit, "Quit", [CTRL Q], "Closes this window.";
    Command::Undo, "Undo", [CTRL Z], "Takes back the last change to the scene, or a reset of the evolution.";
    Command::Redo, "Redo", [CTRL_SHIFT Z, CTRL Y], "Makes the undone change again.";
    Command::Cut, "Cut", [CTRL X], "Moves the selected objects to the clipboard.";
    Command::Copy, "Copy", [CTRL C], "Puts the selected objects on the clipboard as scene text, for this window or another.";
    Command::Paste, "Paste", [CTRL V], "Adds the objects that are on the clipboard.";
    Command::Duplicate, "Duplicate", [CTRL D], "Adds a copy of the selected objects beside them.";
    Command::Delete, "Delete", [PLAIN Delete, PLAIN Backspace, PLAIN X], "Removes the clicked keyframe, or else the selected objects unless they are locked.";
    Command::Rename, "Rename", [PLAIN F2], "Lets you type the selected object's name in the list of objects.";
    Command::Hide, "Hide or show", [PLAIN H], "A hidden object is neither drawn nor picked, but still acts on the fish.";
    Command::ShowAll, "Show all", [SHIFT H], "Shows every hidden object again.";
    Command::Lock, "Lock or unlock", [CTRL_SHIFT L], "A locked object cannot be picked or moved in the views, or deleted.";
    Command::UnlockAll, "Unlock all", [], "Unlocks every locked object.";
    Command::SelectAll, "Select all", [CTRL A], "Selects every object that is neither hidden nor locked.";
    Command::Deselect, "Cancel or deselect", [PLAIN Escape], "Calls off a drag, or else clears the selection and returns to the Select tool.";
    Command::ClearObjects, "Clear all placed items", [], "Removes every object that is not locked, sharks included.";
    Command::KeepPositions, "Keep these positions", [], "Stores the fish as they are now as the scene's start.";
    Command::PlayPause, "Pause or play", [PLAIN Space], "Pauses or resumes the run.";
    Command::Step, "Step", [PLAIN Period], "Goes one step forwards.";
    Command::StepBack, "Step back", [PLAIN Comma], "Goes one step backwards.";
    Command::Restart, "Restart", [CTRL R], "Runs the scene, as it is now, from its start. The timeline forgets when you changed what.";
    Command::Gizmo(GizmoMode::Move), "Move", [PLAIN G], "Gives the gizmo arrows, and a square that slides the selection.";
    Command::Gizmo(GizmoMode::Rotate), "Rotate", [PLAIN R], "Gives the gizmo rings, which turn the selection.";
    Command::Gizmo(GizmoMode::Scale), "Scale", [PLAIN T], "Gives the gizmo bars for one axis, and a gold handle for all.";
    Command::SwitchAxes, "World or local axes", [PLAIN O], "Switches the gizmo between the world's axes and the object's own.";
    Command::BoxSelect, "Box select", [PLAIN B], "Makes the next drag in the viewport select a box. A drag with Shift always adds one.";
    Command::LookFrom(Some(Viewpoint::Top)), "Top view", [SHIFT Z], "Looks down along z, without perspective.";
    Command::LookFrom(Some(Viewpoint::Front)), "Front view", [SHIFT Y], "Looks along y, without perspective.";
    Command::LookFrom(Some(Viewpoint::Right)), "Side view", [SHIFT X], "Looks from the right along x, without perspective.";
    Command::LookFrom(None), "Perspective view", [PLAIN V], "Looks from the front and a little above, in perspective.";
    Command::LookThrough, "Look through", [PLAIN C], "Shows the camera's 16:9 picture, or leaves it. So does moving the view.";
    Command::SetFromView, "Set from view", [SHIFT C], "Keys the camera at the playhead, where the viewport stands. Without a camera it adds one there.";
    Command::KeySelection, "Key the selection", [PLAIN I], "Keys the place of the selected objects at the playhead.";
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
    /// The views that have a command.
    pub const VIEWS: [Self; 4] = [
        Self::LookFrom(Some(Viewpoint::Top)),
        Self::LookFrom(Some(Viewpoint::Front)),
        Self::LookFrom(Some(Viewpoint::Right)),
        Self::LookFrom(None),
    ];

    /// Whether the system turns its keys into an event of their own, and must be left to.
    pub fn is_of_clipboard(self) -> bool {
        matches!(self, Self::Cut | Self::Copy | Self::Paste)
    }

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
            Self::Delete if document.picked_keyframes.is_some() => true,
            Self::LookThrough => editor.shown_scene().objects.iter().any(|object| object.camera().is_some()),
            Self::SetFromView => !editor.shows_guest(),
            Self::Record => !editor.shows_tracks_alone(),
            Self::SelectAll if editor.shows_tracks_alone() => false,
            Self::TracksSettings | Self::CloseTracks => editor.tracks().is_some(),
            Self::StartFromTracks => editor.real_moment().is_some_and(|moment| moment.now.alive() > 0),
            Self::KeySelection | Self::Cut | Self::Copy | Self::Duplicate | Self::Delete | Self::Hide | Self::Lock => {
                !document.selected_objects().is_empty()
            }
            Self::Rename => document.selected_objects().len() == 1,
            Self::ShowAll => document.scene().objects.iter().any(|object| object.hidden),
            Self::UnlockAll => document.scene().objects.iter().any(|object| object.locked),
            Self::SelectAll | Self::ClearObjects => !document.scene().objects.is_empty(),
            Self::KeepPositions => {
                let shows_own_fish = !editor.evolution.is_watching && !editor.shows_guest();
                shows_own_fish && playback.frame().alive() > 0
            }
            Self::StepBack => playback.position() > *playback.moment().span.start(),
            _ => true,
        }
    }

    /// What to do about it while it is not enabled, unless that is plain from its help.
    pub fn needs(self) -> &'static str {
        match self {
            Self::LookThrough => "Place a camera first.",
            Self::SetFromView | Self::Record => "Go back to your own scene first.",
            Self::KeepPositions => "It needs living fish in your own scene.",
            Self::TracksSettings | Self::CloseTracks => "Import tracks first.",
            Self::StartFromTracks => "It needs a frame with real fish in view.",
            Self::KeySelection | Self::Cut | Self::Copy | Self::Duplicate | Self::Delete | Self::Hide | Self::Lock => {
                "Select an object first."
            }
            Self::Rename => "Select one object first.",
            _ => "",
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
            Self::Hide if are_all_selected(editor, |object| object.hidden) => "Show".into(),
            Self::Hide => "Hide".into(),
            Self::Lock if are_all_selected(editor, |object| object.locked) => "Unlock".into(),
            Self::Lock => "Lock".into(),
            Self::Record if editor.playback.is_recording => "Stop recording".into(),
            _ => label.into(),
        }
    }
}

/// Whether there are selected objects, and each of them `is_so`.
fn are_all_selected(editor: &Editor, is_so: fn(&Object) -> bool) -> bool {
    let selected = editor.document.selected_objects();
    !selected.is_empty() && selected.into_iter().all(is_so)
}

/// Such as "Undo move".
fn with_step_name(label: &str, step_name: Option<&str>) -> String {
    match step_name {
        Some(name) => format!("{label} {}", name.to_lowercase()),
        None => label.to_owned(),
    }
}
