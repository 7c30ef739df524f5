//! The panel's two parts.

use egui::Ui;

use super::controls::Controls;
use super::results::ResultsView;
use crate::ui::actions::{Cx, SweepSetting};
use crate::ui::panels::two_parts::two_parts_ui;

const CONTROLS_WIDTH: f32 = 256.0;

#[derive(Default)]
pub struct SweepPanel {
    controls: Controls,
    results: ResultsView,
}

impl SweepPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Self { controls, results } = self;
        two_parts_ui(ui, cx, CONTROLS_WIDTH, |ui, cx| controls.ui(ui, cx), |ui, cx| results.ui(ui, cx));
    }

    pub fn set(&mut self, setting: SweepSetting) {
        match setting {
            SweepSetting::Values(place, values) => self.controls.set_values(place, values),
            SweepSetting::Steps(steps) => self.controls.steps = steps,
            SweepSetting::Replicates(replicates) => self.controls.replicates = replicates,
            SweepSetting::ReplicateToWatch(replicate) => self.results.replicate = replicate,
        }
    }
}
