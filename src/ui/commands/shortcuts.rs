//! Turns key presses into commands.

use egui::{Event, InputState, Key, KeyboardShortcut};

use super::command::{Command, Entry, entries};

/// The keys that fly the camera: right, ahead and up, each with its opposite.
pub const FLY_KEYS: [[Key; 2]; 3] = [[Key::D, Key::A], [Key::W, Key::S], [Key::E, Key::Q]];

/// What the user is in the middle of, which decides the shortcuts that apply.
struct Activity {
    is_typing: bool,
    is_dragging: bool,
    is_flying: bool,
    has_popup_open: bool,
}

impl Activity {
    fn allows(&self, command: Command) -> bool {
        match command {
            Command::New | Command::Open | Command::Save | Command::SaveAs | Command::Quit | Command::Help => true,
            _ if self.is_typing => false,
            // X lies next to the keys that fly.
            Command::Delete => !self.is_dragging && !self.is_flying,
            Command::Undo | Command::Redo | Command::Duplicate => !self.is_dragging,
            // Esc closes the popup instead.
            Command::Deselect => !self.has_popup_open,
            _ => true,
        }
    }
}

/// Takes this frame's shortcuts out of the input. While typing, only the file commands work.
pub fn take_shortcuts(ctx: &egui::Context, is_typing: bool) -> Vec<Command> {
    let activity = Activity {
        is_typing,
        is_dragging: ctx.input(|input| input.pointer.any_down()),
        is_flying: ctx.input(is_fly_key_down),
        has_popup_open: egui::Popup::is_any_open(ctx),
    };
    let allowed: Vec<Entry> = entries().filter(|entry| activity.allows(entry.command)).collect();
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        for event in std::mem::take(&mut input.events) {
            match command_of(&event, &allowed) {
                Some(command) => commands.push(command),
                None => input.events.push(event),
            }
        }
    });
    commands
}

fn is_fly_key_down(input: &InputState) -> bool {
    FLY_KEYS.as_flattened().iter().any(|&key| input.key_down(key))
}

fn command_of(event: &Event, allowed: &[Entry]) -> Option<Command> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    // Ctrl is held to snap, and must not keep Esc from calling off that drag.
    let is_pressed = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && (key == Key::Escape || modifiers.matches_exact(shortcut.modifiers))
    };
    let entry = allowed.iter().find(|entry| entry.shortcuts.iter().any(is_pressed))?;
    Some(entry.command)
}
