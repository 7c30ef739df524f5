//! The panel's two parts.

use egui::Ui;

use super::controls::Controls;
use super::diagram::Diagram;
use crate::ui::actions::{Cx, SweepSetting};
use crate::ui::panels::two_parts::two_parts_ui;

const CONTROLS_WIDTH: f32 = 244.0;

#[derive(Default)]
pub struct SweepPanel {
    controls: Controls,
    diagram: Diagram,
}

impl SweepPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Self { controls, diagram } = self;
        two_parts_ui(ui, cx, CONTROLS_WIDTH, |ui, cx| controls.ui(ui, cx), |ui, cx| diagram.ui(ui, cx));
    }

    pub fn set(&mut self, setting: SweepSetting) {
        match setting {
            SweepSetting::Range(place, range) => self.controls.set_range(place, range),
            SweepSetting::Steps(steps) => self.controls.steps = steps,
            SweepSetting::Replicates(replicates) => self.controls.replicates = replicates,
            SweepSetting::ReplicateToOpen(replicate) => self.diagram.replicate = replicate,
        }
    }
}
