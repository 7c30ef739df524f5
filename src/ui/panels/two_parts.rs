//! The layout of the studies: controls beside results, or in a narrow panel above them.

use egui::{CentralPanel, Frame, Margin, Panel, Ui, vec2};

use crate::ui::actions::Cx;
use crate::ui::widgets::scrolled_ui;

const MIN_RESULTS_WIDTH: f32 = 260.0;
const STACKED_RESULTS_HEIGHT: f32 = 280.0;
/// On each side of the line between the parts.
const GUTTER: i8 = 8;

pub fn two_parts_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    controls_width: f32,
    controls_ui: impl FnOnce(&mut Ui, &mut Cx<'_>),
    results_ui: impl FnOnce(&mut Ui, &mut Cx<'_>),
) {
    if ui.available_width() < controls_width + MIN_RESULTS_WIDTH {
        scrolled_ui(ui, |ui| {
            controls_ui(ui, cx);
            ui.allocate_ui(vec2(ui.available_width(), STACKED_RESULTS_HEIGHT), |ui| results_ui(ui, cx));
        });
        return;
    }
    let controls = Panel::left(ui.id().with("controls"))
        .frame(Frame::new().inner_margin(Margin { right: GUTTER, ..Margin::ZERO }))
        .resizable(false)
        .exact_size(controls_width);
    controls.show_inside(ui, |ui| scrolled_ui(ui, |ui| controls_ui(ui, cx)));
    let results = CentralPanel::no_frame().frame(Frame::new().inner_margin(Margin { left: GUTTER, ..Margin::ZERO }));
    results.show_inside(ui, |ui| results_ui(ui, cx));
}
