//! The two columns that panels lay their controls out in.

use egui::{Align, Label, Layout, Ui, vec2};

const LABEL_WIDTH: f32 = 84.0;

/// A label in the left column, and `contents` beside it.
pub fn row_ui<R>(ui: &mut Ui, label: &str, help: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        label_cell_ui(ui, |ui| ui.add(Label::new(label).truncate()).on_hover_text(help));
        contents(ui)
    });
    row.inner
}

/// The left column of a row.
pub(super) fn label_cell_ui<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(LABEL_WIDTH);
        contents(ui)
    });
    cell.inner
}
