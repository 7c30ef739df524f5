//! One file per panel.

mod evolution;
mod fish;
mod fish_types;
mod objects;
mod phase_diagram;
mod plots;
mod selection;
mod sweep;
mod world;

pub use evolution::EvolutionPanel;
pub use fish_types::FishTypesPanel;
pub use objects::objects_ui;
pub use plots::PlotsPanel;
pub use selection::selection_ui;
pub use sweep::SweepPanel;
pub use world::world_ui;

/// Controls beside results; in a narrow panel, above them.
fn two_part_ui<T>(
    ui: &mut egui::Ui,
    state: &mut T,
    width: f32,
    controls: fn(&mut egui::Ui, &mut T),
    results: fn(&mut egui::Ui, &mut T),
) {
    let scroll = egui::ScrollArea::vertical().auto_shrink(false).id_salt("controls");
    if ui.available_width() < width + 260.0 {
        scroll.show(ui, |ui| {
            controls(ui, state);
            ui.allocate_ui(egui::vec2(ui.available_width(), 280.0), |ui| results(ui, state));
        });
    } else {
        let frame = egui::Frame::new().inner_margin(egui::Margin { right: 8, ..Default::default() });
        egui::Panel::left(ui.id().with("controls"))
            .frame(frame)
            .resizable(false)
            .exact_size(width)
            .show_inside(ui, |ui| scroll.show(ui, |ui| controls(ui, state)));
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 8, ..Default::default() });
        egui::CentralPanel::no_frame().frame(frame).show_inside(ui, |ui| results(ui, state));
    }
}
