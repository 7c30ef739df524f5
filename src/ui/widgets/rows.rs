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

#[cfg(test)]
mod tests {
    use egui::{Color32, TextStyle};

    use super::LABEL_WIDTH;
    use crate::scene::params::{Kind, Parameters};
    use crate::scene::{Boids, BurstCoast, Couzin, FishType, Shark};
    use crate::ui::chrome::install_theme;

    #[test]
    fn every_label_of_a_swimmer_fits_its_column() {
        let tables: [&dyn Parameters; 5] =
            [&FishType::default(), &Couzin::default(), &Boids::default(), &BurstCoast::default(), &Shark::default()];
        let specs = || tables.iter().flat_map(|table| table.values()).map(|(spec, _)| spec);
        let ctx = egui::Context::default();
        install_theme(&ctx);
        let mut clipped = Vec::new();
        let _ = ctx.run_ui(egui::RawInput::default(), |ui| {
            let font = TextStyle::Body.resolve(ui.style());
            let width_of =
                |label: &str| ui.painter().layout_no_wrap(label.into(), font.clone(), Color32::WHITE).size().x;
            let labels = specs().filter(|spec| spec.kind != Kind::Switch).map(|spec| spec.label);
            clipped = labels.filter(|label| width_of(label) > LABEL_WIDTH).collect();
        });
        assert_eq!(clipped, [""; 0]);
    }
}
