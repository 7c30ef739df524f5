//! The buttons that take a plot away.

use std::path::PathBuf;

use egui::Ui;

use crate::figure::Figure;
use crate::ui::actions::{Action, Cx};

const NOTHING_TO_EXPORT: &str = "Nothing was exported: this plot is empty.";

/// `name` gives the suggested path, without an extension.
pub fn figure_button_ui(ui: &mut Ui, cx: &mut Cx<'_>, figure: &Figure, name: impl FnOnce() -> PathBuf) {
    if !ui.button("Figure…").on_hover_text("Saves this plot for print, as SVG or PNG.").clicked() {
        return;
    }
    if figure.is_empty() {
        cx.act(Action::Notify(NOTHING_TO_EXPORT.into()));
    } else {
        cx.act(Action::ExportFigure(name(), Box::new(figure.clone())));
    }
}

/// `table` gives the suggested path and the file, or `None` if that would have no rows.
pub fn csv_button_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    label: &str,
    help: &str,
    table: impl FnOnce() -> Option<(PathBuf, Vec<u8>)>,
) {
    if ui.button(label).on_hover_text(help).clicked() {
        cx.act(match table() {
            Some((path, csv)) => Action::Export(path, csv),
            None => Action::Notify(NOTHING_TO_EXPORT.into()),
        });
    }
}
