//! What keys are called on this machine. They are spelled out, since the built-in font lacks a Mac's symbols.

use egui::{KeyboardShortcut, ModifierNames, Modifiers};

/// Such as "Ctrl+S", or on a Mac "Cmd+S".
pub fn shortcut_name(ctx: &egui::Context, shortcut: &KeyboardShortcut) -> String {
    shortcut.format(&ModifierNames::NAMES, ctx.os().is_mac())
}

/// "Ctrl", or on a Mac "Cmd".
pub fn command_key_name(ctx: &egui::Context) -> String {
    ModifierNames::NAMES.format(&Modifiers::COMMAND, ctx.os().is_mac())
}
