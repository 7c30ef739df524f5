//! The menus, with the toolbar beside or under them.

use std::path::PathBuf;

use egui::{Color32, Ui};

use super::dock::NARROW;
use super::toolbar::{color_choices_ui, overlays_ui, toggles_ui, tools_ui};
use crate::platform::HAS_FILES;
use crate::render::Quality;
use crate::ui::actions::command_buttons::menu_items_ui;
use crate::ui::actions::{Action, Cx, LESSONS, TOUR, spotlight};
use crate::ui::commands::Command;
use crate::ui::settings::ViewOptions;
use crate::ui::tab::Tab;

/// From this width on, the toolbar shares a row with the menus.
const ONE_ROW: f32 = 900.0;
/// What the switches after the tools take at most.
const OVERLAYS_WIDTH: f32 = 400.0;
const TEXT_SCALES_OFFERED: [f32; 6] = [0.85, 1.0, 1.15, 1.3, 1.5, 2.0];
const SPACE_ABOVE: f32 = 2.0;
const SPACE_BELOW: f32 = 1.0;

pub fn menu_bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    let width = ui.available_width();
    ui.add_space(SPACE_ABOVE);
    ui.horizontal(|ui| {
        ui.scope(|ui| menus_ui(ui, cx, recent_files));
        if width >= ONE_ROW {
            ui.separator();
            tools_ui(ui, cx, ui.available_width() - OVERLAYS_WIDTH);
        }
        if width >= NARROW {
            ui.separator();
            overlays_ui(ui, cx);
        }
    });
    if width < ONE_ROW {
        ui.horizontal_wrapped(|ui| tools_ui(ui, cx, width));
    }
    ui.add_space(SPACE_BELOW);
}

fn menus_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    ui.style_mut().visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.menu_button("File", |ui| file_menu_ui(ui, cx, recent_files));
    ui.menu_button("Edit", |ui| edit_menu_ui(ui, cx));
    ui.menu_button("View", |ui| view_menu_ui(ui, cx));
    let help = ui.menu_button("Help", |ui| help_menu_ui(ui, cx));
    spotlight::report(&help.response, "Help");
}

fn file_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    menu_items_ui(ui, cx, &[Command::New, Command::Open, Command::Examples]);
    if !recent_files.is_empty() {
        ui.menu_button("Recent files", |ui| recent_files_ui(ui, cx, recent_files));
    }
    menu_items_ui(ui, cx, &[Command::Recover]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Save, Command::SaveAs]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::CopyLink, Command::OpenLink]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::ExportView, Command::Record]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Render, Command::Export]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::ImportTracks]);
    let example = ui.button("Import example tracks…");
    if example.on_hover_text("Offers a simulated recording, to try this without a tracker's file.").clicked() {
        cx.act(Action::ImportExampleTracks);
    }
    // A page cannot close itself.
    if HAS_FILES {
        ui.separator();
        menu_items_ui(ui, cx, &[Command::Quit]);
    }
}

fn recent_files_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    for path in recent_files {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
            cx.act(Action::OpenPath(path.clone()));
        }
    }
}

fn edit_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu_items_ui(ui, cx, &[Command::Undo, Command::Redo]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate, Command::Delete]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Rename, Command::Hide, Command::ShowAll, Command::Lock, Command::UnlockAll]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::SelectAll, Command::ClearObjects]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::KeySelection, Command::KeepPositions]);
}

fn view_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu_items_ui(ui, cx, &[Command::Present, Command::Frame]);
    ui.menu_button("Look from", |ui| menu_items_ui(ui, cx, &Command::VIEWS));
    menu_items_ui(ui, cx, &[Command::LookThrough, Command::SetFromView]);
    ui.checkbox(&mut cx.options.follow_school, "Follow the school in open water")
        .on_hover_text("Moves the camera with the fish where no tank holds them.");
    ui.checkbox(&mut cx.options.light_theme, "Light theme").on_hover_text("Uses dark text on light panels.");
    quality_ui(ui, cx.options);
    ui.menu_button("Text size", |ui| text_sizes_ui(ui, &mut cx.options.text_scale));
    ui.separator();
    ui.checkbox(&mut cx.options.grid, "Floor grid").on_hover_text("Draws lines at round numbers of units.");
    ui.checkbox(&mut cx.options.guides, "Guides and cameras").on_hover_text("Shows their lines, and where fish start.");
    toggles_ui(ui, cx.options);
    ui.menu_button("Color fish by", |ui| color_choices_ui(ui, cx));
    ui.separator();
    ui.menu_button("Panels", |ui| panels_ui(ui, cx));
    menu_items_ui(ui, cx, &[Command::ResetLayout, Command::ResetSettings]);
}

fn quality_ui(ui: &mut Ui, options: &mut ViewOptions) {
    let mut is_light = options.quality_on(ui.ctx().os()) == Quality::Light;
    let help = "Draws simpler shapes and water, for weak graphics and phones.";
    if ui.checkbox(&mut is_light, "Simpler graphics").on_hover_text(help).changed() {
        options.quality = Some(if is_light { Quality::Light } else { Quality::Full });
    }
}

fn text_sizes_ui(ui: &mut Ui, text_scale: &mut f32) {
    for scale in TEXT_SCALES_OFFERED {
        ui.selectable_value(text_scale, scale, format!("{:.0}%", scale * 100.0));
    }
}

fn panels_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for tab in Tab::ALL {
        if ui.button(tab.title()).clicked() {
            cx.act(Action::ShowTab(tab));
        }
    }
}

fn help_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    if ui.button("Take the tour").on_hover_text("A minute's walk round the window.").clicked() {
        cx.act(Action::StartCourse(&TOUR));
    }
    ui.separator();
    for lesson in &LESSONS {
        let item = ui.button(format!("Lesson: {}", lesson.title));
        if item.on_hover_text("Opens a scene, and takes you through it in a few steps.").clicked() {
            cx.act(Action::StartCourse(lesson));
        }
    }
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Help]);
    ui.weak(concat!("Shoal ", env!("CARGO_PKG_VERSION")));
}
