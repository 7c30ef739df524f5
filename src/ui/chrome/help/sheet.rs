//! The lists of keys and pointer gestures.

use egui::{Align, Grid, Layout, ScrollArea, Ui, Vec2, vec2};

use crate::ui::commands;
use crate::ui::widgets::heading_ui;

/// What the rest of the prompt needs of the window's height.
const HEIGHT_AROUND: f32 = 140.0;
/// The sheet is this high before it scrolls, if the window allows.
const FULL_HEIGHT: f32 = 520.0;
const KEYS_WIDTH: f32 = 270.0;
const GESTURES_WIDTH: f32 = 380.0;
const GAP_BETWEEN_LISTS: f32 = 20.0;
const CELL_SPACING: Vec2 = vec2(14.0, 2.0);

/// Each gesture, and its effect. On a Mac, "Ctrl" is shown as "Cmd".
const GESTURES: [(&str, &str); 22] = [
    ("Click, Shift+click", "Select; add to the selection"),
    ("Right click", "A menu for what is there"),
    ("List: Shift+click, Ctrl+click", "Select a range; one more"),
    ("Ctrl in a drag", "Snap to whole units and 15°"),
    ("2D: drag an object", "Move it; a rock's rim resizes it"),
    ("2D: drag an end or side", "Move a wall's end or the tank's side"),
    ("2D: drag the knob", "Turn the selection"),
    ("2D: drag on water", "Select a box"),
    ("2D: right drag, scroll", "Pan; zoom"),
    ("3D: left drag", "Orbit"),
    ("3D: Shift+drag", "Add a box to the selection"),
    ("3D: right drag, scroll", "Pan; zoom"),
    ("3D: W A S D, Q E, Shift", "Fly; down and up; faster"),
    ("3D: on other layouts", "The keys in those places"),
    ("3D: arrows, square, rings", "Move; slide on the floor; rotate"),
    ("3D: bars, gold handle", "Scale one axis; scale all"),
    ("Drag a dot", "Move a start, a path's point or a target"),
    ("Double-click a path's point", "Remove it"),
    ("Hold L, hold K", "Lure the fish; scare them"),
    ("Click a diamond", "Set or remove a keyframe"),
    ("Drop files on the window", "Open a scene; import a tracker's files"),
    ("Two fingers", "Pan and zoom"),
];

pub fn help_sheet_ui(ui: &mut Ui) {
    let room = ui.ctx().content_rect().height() - HEIGHT_AROUND;
    let scroll = ScrollArea::vertical().max_height(room).min_scrolled_height(FULL_HEIGHT.min(room));
    let side_by_side = Layout::left_to_right(Align::Min).with_main_wrap(true);
    scroll.show(ui, |ui| ui.horizontal_wrapped(|ui| ui.with_layout(side_by_side, lists_ui)));
}

fn lists_ui(ui: &mut Ui) {
    list_ui(ui, "Keys", KEYS_WIDTH, keys_ui);
    ui.add_space(GAP_BETWEEN_LISTS);
    list_ui(ui, "Pointer", GESTURES_WIDTH, gestures_ui);
}

fn list_ui(ui: &mut Ui, title: &str, width: f32, rows_ui: fn(&mut Ui)) {
    ui.allocate_ui(vec2(width, 0.0), |ui| {
        ui.vertical(|ui| {
            heading_ui(ui, title);
            Grid::new(title).spacing(CELL_SPACING).show(ui, rows_ui);
        });
    });
}

fn keys_ui(ui: &mut Ui) {
    for entry in commands::entries().filter(|entry| !entry.shortcuts.is_empty()) {
        let keys: Vec<String> =
            entry.shortcuts.iter().map(|shortcut| commands::shortcut_name(ui.ctx(), shortcut)).collect();
        row_ui(ui, &keys.join(", "), entry.label);
    }
}

fn gestures_ui(ui: &mut Ui) {
    let command_key = commands::command_key_name(ui.ctx());
    for (gesture, effect) in GESTURES {
        row_ui(ui, &gesture.replace("Ctrl", &command_key), effect);
    }
}

fn row_ui(ui: &mut Ui, input: &str, effect: &str) {
    ui.strong(input);
    ui.label(effect);
    ui.end_row();
}
