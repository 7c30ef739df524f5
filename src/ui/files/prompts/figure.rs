//! The prompt in which a figure gets its size and its format.

use egui::{Button, Ui, vec2};

use super::controls::{Choice, buttons_ui};
use super::prompt::Answer;
use crate::figure::Figure;
use crate::ui::settings::FigureOptions;
use crate::ui::widgets::{hint_ui, named, preview_ui};

const SIZES: [(&str, &str); 3] = [("One column", "89x70mm"), ("Page width", "180x110mm"), ("Slide", "1920x1080px")];
const DPIS: [u32; 3] = [150, 300, 600];
const SIZE_FIELD_WIDTH: f32 = 110.0;
const PREVIEW_HEIGHT: f32 = 400.0;
/// What the rest of the prompt needs of the window's height.
const HEIGHT_AROUND: f32 = 220.0;
const LEAST_PREVIEW_HEIGHT: f32 = 60.0;

pub fn figure_ui(ui: &mut Ui, figure: &Figure, options: &mut FigureOptions) -> Option<Answer> {
    ui.horizontal_wrapped(|ui| size_ui(ui, options));
    let page = options.page();
    let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND).clamp(LEAST_PREVIEW_HEIGHT, PREVIEW_HEIGHT);
    let room = vec2(ui.available_width(), height);
    // Always as large, so that no button moves as the size is typed.
    ui.allocate_ui(room, |ui| {
        ui.set_min_size(room);
        ui.vertical_centered(|ui| match &page {
            Ok(page) => preview_ui(ui, figure, page.extent(), room),
            Err(problem) => {
                ui.colored_label(ui.visuals().error_fg_color, format!("Size: {problem}."));
            }
        });
    });

    let mut choices = Vec::new();
    let mut hint = String::new();
    if let Ok(page) = page {
        choices.push(Choice::new("Save as SVG…", Answer::Yes));
        match page.pixels() {
            Ok([width, height]) => {
                choices.push(Choice::new("Save as PNG…", Answer::No));
                hint = format!("An SVG keeps its text as text. A PNG gets {width} x {height} pixels.");
            }
            Err(problem) => hint = format!("Only SVG: {problem}."),
        }
    }
    hint_ui(ui, &hint);
    choices.push(Choice::CANCEL);
    buttons_ui(ui, &choices)
}

fn size_ui(ui: &mut Ui, options: &mut FigureOptions) {
    for (label, size) in SIZES {
        if ui.add(Button::new(label).selected(options.size == size)).on_hover_text(size).clicked() {
            options.size = size.to_owned();
        }
    }
    let field = egui::TextEdit::singleline(&mut options.size).desired_width(SIZE_FIELD_WIDTH);
    named(ui.add(field), "Figure size").on_hover_text("A width and a height in mm, cm, in or px.");
    if options.page().is_ok_and(|page| page.true_dpi().is_some()) {
        ui.separator();
        for dpi in DPIS {
            let button = ui.add(Button::new(format!("{dpi} dpi")).selected(options.dpi == dpi));
            if button.on_hover_text("The resolution of a PNG.").clicked() {
                options.dpi = dpi;
            }
        }
    }
}
