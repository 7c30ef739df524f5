//! The one table of commands. Menus, the toolbar, shortcuts and the help sheet all read it.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Response, Ui};

use super::actions::{Action, Cx, Tool};
use crate::editor::Editor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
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
    ResetLayout,
    ResetSettings,
    Help,
    Use(Tool),
}

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    pub help: &'static str,
    pub shortcuts: &'static [KeyboardShortcut],
}

macro_rules! entries {
    ($($command:expr, $label:literal, [$($modifiers:ident $key:ident),*], $help:literal;)*) => {
        pub const ENTRIES: &[Entry] = &[$(Entry {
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

entries! {
    Command::New, "New", [CTRL N], "Starts a tank with one school.";
    Command::Open, "Open…", [CTRL O], "Opens a .ron scene file; you can also drop one on the window.";
    Command::OpenLink, "Open link…", [], "Opens a scene that someone shared as a link.";
    Command::Recover, "Recover unsaved scenes…", [], "Lists the unsaved scenes that other windows left behind.";
    Command::Save, "Save", [CTRL S], "Saves the scene as one readable .ron file.";
    Command::SaveAs, "Save as…", [CTRL_SHIFT S], "Saves the scene under another name.";
    Command::CopyLink, "Copy link", [], "Copies a link that holds the whole scene and opens it in a browser.";
    Command::ExportView, "Export view as PNG…", [], "Saves a picture of the canvas or viewport as it is now.";
    Command::Record, "Record run…", [], "Writes every step from now on to a trajectory file, and its metrics beside it.";
    Command::Quit, "Quit", [CTRL Q], "Closes this window.";
    Command::Undo, "Undo", [CTRL Z], "Takes back the last change to the scene.";
    Command::Redo, "Redo", [CTRL_SHIFT Z, CTRL Y], "Makes the undone change again.";
    Command::Duplicate, "Duplicate", [CTRL D], "Copies the selected objects.";
    Command::Delete, "Delete", [PLAIN Delete, PLAIN X], "Removes the selected objects.";
    Command::SelectAll, "Select all", [CTRL A], "Selects every placed object.";
    Command::Deselect, "Cancel or deselect", [PLAIN Escape], "Calls off a drag, or else clears the selection and returns to the Select tool.";
    Command::ClearObjects, "Clear all placed items", [], "Removes every rock, wall, plant and shark.";
    Command::KeepPositions, "Keep these positions", [], "Stores the fish as they are now as the scene's start.";
    Command::PlayPause, "Pause or play", [PLAIN Space], "Pauses or resumes the run.";
    Command::Step, "Step", [PLAIN Period], "Goes one step forwards.";
    Command::StepBack, "Step back", [PLAIN Comma], "Goes one step backwards.";
    Command::Restart, "Restart", [PLAIN R], "Runs the scene again from its start.";
    Command::Frame, "Frame selection", [PLAIN F], "Points the camera at the selection, or at the whole world.";
    Command::ResetLayout, "Reset layout", [], "Puts the panels back where they started.";
    Command::ResetSettings, "Reset settings…", [], "Returns the scene, cameras, layout and preferences to those of a first launch.";
    Command::Help, "Shortcuts", [PLAIN F1], "Shows the keys and mouse gestures.";
    Command::Use(Tool::Select), "Select", [PLAIN Num1], "Click a fish or an object; drag objects to move them.";
    Command::Use(Tool::Rock), "Rock", [PLAIN Num2], "Click the floor to place a rock.";
    Command::Use(Tool::Wall), "Wall", [PLAIN Num3], "Drag along the floor to draw a wall.";
    Command::Use(Tool::Seaweed), "Seaweed", [PLAIN Num4], "Click the floor to plant seaweed.";
    Command::Use(Tool::Shark), "Shark", [PLAIN Num5], "Click to release a shark.";
    Command::Use(Tool::Erase), "Erase", [PLAIN Num6], "Click an object to remove it.";
}

impl Command {
    pub fn entry(self) -> &'static Entry {
        ENTRIES.iter().find(|entry| entry.command == self).expect("every command is in the table")
    }

    pub fn is_enabled(self, editor: &Editor) -> bool {
        let document = &editor.document;
        match self {
            Self::Undo => document.undo_name().is_some(),
            Self::Redo => document.redo_name().is_some(),
            Self::Duplicate | Self::Delete => !document.selection.objects().is_empty(),
            Self::SelectAll | Self::ClearObjects => !document.scene().objects.is_empty(),
            Self::KeepPositions => !editor.evolution.is_watching && editor.playback.frame().alive() > 0,
            Self::StepBack => editor.playback.position() > *editor.playback.moment().span.start(),
            _ => true,
        }
    }

    /// The label, as the state of the editor has it.
    pub fn label(self, editor: &Editor) -> String {
        let named = |name: Option<&str>| {
            format!("{} {}", self.entry().label, name.unwrap_or_default().to_lowercase()).trim_end().to_owned()
        };
        match self {
            Self::Undo => named(editor.document.undo_name()),
            Self::Redo => named(editor.document.redo_name()),
            Self::PlayPause => if editor.playback.paused { "Play" } else { "Pause" }.into(),
            Self::Record if editor.playback.is_recording => "Stop recording".into(),
            _ => self.entry().label.into(),
        }
    }

    fn shortcut_text(self, ui: &Ui) -> Option<String> {
        self.entry().shortcuts.first().map(|shortcut| ui.ctx().format_shortcut(shortcut))
    }

    /// Shows `button`, which runs this command, under the command's own label and help.
    pub fn button_ui(self, ui: &mut Ui, cx: &mut Cx<'_>, button: Button<'_>) -> Response {
        let (label, enabled) = (self.label(cx.editor), self.is_enabled(cx.editor));
        let keys = self.shortcut_text(ui).map(|keys| format!(" ({keys})")).unwrap_or_default();
        let response = ui.add_enabled(enabled, button).on_hover_text(format!("{}{keys}", self.entry().help));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, &label));
        if response.clicked() {
            cx.act(Action::Run(self));
        }
        response
    }

    pub fn plain_button_ui(self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.button_ui(ui, cx, Button::new(self.label(cx.editor)));
    }

    pub fn menu_item_ui(self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let button = Button::new(self.label(cx.editor)).shortcut_text(self.shortcut_text(ui).unwrap_or_default());
        self.button_ui(ui, cx, button);
    }
}

/// The keys that fly the camera: right, ahead and up, each with its opposite.
pub const FLY_KEYS: [[Key; 2]; 3] = [[Key::D, Key::A], [Key::W, Key::S], [Key::E, Key::Q]];

/// Takes this frame's shortcuts out of the input. While typing, only the file commands work.
pub fn take_shortcuts(ctx: &egui::Context, is_typing: bool) -> Vec<Command> {
    let popup_is_open = egui::Popup::is_any_open(ctx);
    ctx.input_mut(|input| {
        let is_busy = input.pointer.any_down() || FLY_KEYS.as_flattened().iter().any(|&key| input.key_down(key));
        let applies = |command: Command| match command {
            Command::New | Command::Open | Command::Save | Command::SaveAs | Command::Quit | Command::Help => true,
            Command::Delete => !is_typing && !is_busy,
            Command::Undo | Command::Redo | Command::Duplicate => !is_typing && !input.pointer.any_down(),
            Command::Deselect => !is_typing && !popup_is_open,
            _ => !is_typing,
        };
        let entries: Vec<&Entry> = ENTRIES.iter().filter(|entry| applies(entry.command)).collect();
        let mut commands = Vec::new();
        input.events.retain(|event| {
            let &egui::Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
            // Ctrl is held to snap, and must not keep Esc from calling off that drag.
            let matches = |shortcut: &KeyboardShortcut| {
                shortcut.logical_key == key && (key == Key::Escape || modifiers.matches_exact(shortcut.modifiers))
            };
            let entry = entries.iter().find(|entry| entry.shortcuts.iter().any(matches));
            commands.extend(entry.map(|entry| entry.command));
            entry.is_none()
        });
        commands
    })
}
