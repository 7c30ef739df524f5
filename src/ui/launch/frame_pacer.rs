//! Stands in for vsync where there is none, so that frames do not take a whole core.

use std::time::{Duration, Instant};

use egui::Ui;

const SHORTEST_FRAME: Duration = Duration::from_micros(16_667);

#[derive(Default)]
pub struct FramePacer {
    last_end: Option<Instant>,
}

impl egui::Plugin for FramePacer {
    fn debug_name(&self) -> &'static str {
        "FramePacer"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if ui.ctx().will_discard() {
            return;
        }
        if let Some(last_end) = self.last_end {
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_end.elapsed()));
        }
        self.last_end = Some(Instant::now());
    }
}
