//! The menus and the toolbar.

use std::path::PathBuf;

use egui::{Button, Ui};

use super::actions::{Action, Cx, Tool};
use super::commands::{Command, ENTRIES};
use super::layout::Tab;
use super::widgets::named;
use crate::editor::examples;
use crate::platform::HAS_FILES;
use crate::render::ColorBy;

/// From this width on, the toolbar shares a row with the menus.
const ONE_ROW: f32 = 1180.0;

pub fn menu_bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    let width = ui.available_width();
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.style_mut().visuals.widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.menu_button("File", |ui| file_menu_ui(ui, cx, recent_files));
            ui.menu_button("Edit", |ui| {
                use Command::*;
                items_ui(ui, cx, &[&[Undo, Redo], &[Duplicate, Delete, SelectAll, ClearObjects], &[KeepPositions]]);
            });
            ui.menu_button("View", |ui| view_menu_ui(ui, cx));
            ui.menu_button("Help", |ui| {
                Command::Help.menu_item_ui(ui, cx);
                ui.weak(concat!("Shoal ", env!("CARGO_PKG_VERSION")));
            });
        });
        if width >= ONE_ROW {
            ui.separator();
            tools_ui(ui, cx);
            ui.separator();
        }
        if width >= super::dock::NARROW {
            overlays_ui(ui, cx);
        }
    });
    if width < ONE_ROW {
        ui.horizontal_wrapped(|ui| tools_ui(ui, cx));
    }
    ui.add_space(1.0);
}

fn items_ui(ui: &mut Ui, cx: &mut Cx<'_>, groups: &[&[Command]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        group.iter().for_each(|command| command.menu_item_ui(ui, cx));
    }
}

fn file_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>, recent_files: &[PathBuf]) {
    use Command::*;
    items_ui(ui, cx, &[&[New, Open]]);
    ui.menu_button("Examples", |ui| {
        for group in examples::ALL.chunk_by(|a, b| a.group == b.group) {
            ui.label(egui::RichText::new(group[0].group).small().weak());
            group
                .iter()
                .filter(|example| ui.button(example.title).clicked())
                .for_each(|example| cx.act(Action::OpenExample(example.file)));
        }
    });
    if !recent_files.is_empty() {
        ui.menu_button("Recent files", |ui| {
            for path in recent_files {
                if ui
                    .button(path.file_name().unwrap_or_default().to_string_lossy())
                    .on_hover_text(path.display().to_string())
                    .clicked()
                {
                    cx.act(Action::OpenPath(path.clone()));
                }
            }
        });
    }
    let groups: [&[Command]; 5] = [&[Recover], &[Save, SaveAs], &[CopyLink, OpenLink], &[ExportView, Record], &[Quit]];
    items_ui(ui, cx, &groups[..groups.len() - usize::from(!HAS_FILES)]);
}

fn view_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    Command::Frame.menu_item_ui(ui, cx);
    ui.checkbox(&mut cx.options.follow_school, "Follow the school in open water")
        .on_hover_text("Moves the camera with the fish where no tank holds them.");
    ui.checkbox(&mut cx.options.light_theme, "Light theme").on_hover_text("Uses dark text on light panels.");
    ui.separator();
    toggles_ui(ui, cx);
    ui.menu_button("Color fish by", |ui| color_choices_ui(ui, cx));
    ui.separator();
    ui.menu_button("Panels", |ui| {
        Tab::ALL.into_iter().filter(|tab| ui.button(tab.title()).clicked()).for_each(|tab| cx.act(Action::ShowTab(tab)))
    });
    items_ui(ui, cx, &[&[Command::ResetLayout, Command::ResetSettings]]);
}

fn tools_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for entry in ENTRIES {
            if let Command::Use(tool) = entry.command {
                entry.command.button_ui(ui, cx, Button::new(entry.label).selected(cx.tool == tool));
            }
        }
    });
    if cx.tool == Tool::Rock {
        ui.spacing_mut().slider_width = 70.0;
        let slider =
            egui::Slider::new(&mut cx.options.rock_radius, 1.0..=25.0).suffix(" u").max_decimals(1).text("Radius");
        ui.add(slider).on_hover_text("The radius of the next rock.");
    }
}

fn toggles_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let options = &mut *cx.options;
    ui.checkbox(&mut options.collision_zones, "Collision zones")
        .on_hover_text("Shows in red every volume that fish cannot enter.");
    ui.checkbox(&mut options.force_field, "Force field")
        .on_hover_text("Shows how hard walls, rocks, tank sides and sharks push a fish at each place.");
    ui.checkbox(&mut options.trails, "Trails").on_hover_text("Draws where the fish have just been.");
}

fn color_choices_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for mode in ColorBy::ALL {
        ui.selectable_value(&mut cx.options.color_by, mode, mode.label());
    }
}

fn overlays_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    toggles_ui(ui, cx);
    let selected = format!("Color: {}", cx.options.color_by.label().to_lowercase());
    let menu =
        egui::ComboBox::from_id_salt("color by").selected_text(selected).show_ui(ui, |ui| color_choices_ui(ui, cx));
    named(menu.response, "Color by").on_hover_text("What the color of a fish stands for.");
}
