//! What plots against time share: the stretch that they span, the playhead, readings and seeking.

use egui::{ComboBox, CursorIcon, Stroke, Ui, Vec2};

use super::figure::Plot;
use crate::editor::{Playback, Window};
use crate::scene::in_digits;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::text::named;

/// In steps; `None` is the whole run.
const LENGTHS: [Option<u64>; 5] = [Some(100), Some(300), Some(600), Some(3000), None];
/// A run that has only begun still spans this many steps.
const FEWEST_STEPS: u64 = 100;
/// A video's frame is seldom a round time.
const LENGTH_DIGITS: usize = 4;
const MENU_WIDTH: f32 = 78.0;
const PLAYHEAD_WIDTH: f32 = 1.5;
const CURSOR_WIDTH: f32 = 1.0;

pub struct TimeView {
    length: Option<u64>,
    window: Window,
}

impl TimeView {
    pub fn spanning(steps: u64) -> Self {
        Self { length: Some(steps), window: Window::default() }
    }

    pub fn length_ui(&mut self, ui: &mut Ui, playback: &Playback) {
        let label = |length: Option<u64>| match length {
            Some(steps) => format!("{} s", in_digits(playback.frame().scene.duration_of(steps), LENGTH_DIGITS)),
            None => "Whole run".to_owned(),
        };
        let menu = ComboBox::from_id_salt("time shown").width(MENU_WIDTH).selected_text(label(self.length));
        let menu = menu.show_ui(ui, |ui| {
            for length in LENGTHS {
                ui.selectable_value(&mut self.length, length, label(length));
            }
        });
        named(menu.response, "Time shown").on_hover_text("How much of the run the plot spans, about the playhead.");
    }

    /// What to show of data that ends at `last_time`.
    pub fn window(&mut self, playback: &Playback, last_time: f64) -> Window {
        let frame = playback.frame();
        let last_time = last_time.max(frame.time);
        let whole_run = last_time.max(frame.scene.duration_of(FEWEST_STEPS));
        // The steps that a seek passes on its way must not drag the plot along.
        let is_seeking = playback.position() != frame.step && self.window != Window::default();
        match self.length {
            None => self.window = Window { start: 0.0, end: whole_run },
            Some(_) if is_seeking => {}
            Some(steps) => {
                self.window =
                    self.window.following(frame.time, last_time, frame.scene.duration_of(steps).min(whole_run));
            }
        }
        self.window
    }

    /// Draws the playhead over `plot`. `readings` and `step_at` get the time under the pointer.
    pub fn pointer_ui(
        &self,
        ui: &Ui,
        cx: &mut Cx<'_>,
        plot: &Plot,
        readings: impl FnOnce(f64) -> Option<String>,
        step_at: impl FnOnce(f64) -> Option<u64>,
    ) {
        let playhead_color = ui.visuals().strong_text_color();
        self.mark_time(ui, plot, cx.editor.playback.seconds(), Stroke::new(PLAYHEAD_WIDTH, playhead_color));
        let Some((_, [time, _])) = plot.pointer().and_then(|pointer| plot.point_near(pointer)) else { return };
        self.mark_time(ui, plot, time, Stroke::new(CURSOR_WIDTH, ui.visuals().weak_text_color()));
        moment_ui(ui, cx, plot, readings(time), step_at(time));
    }

    fn mark_time(&self, ui: &Ui, plot: &Plot, time: f64, stroke: Stroke) {
        if (self.window.start..=self.window.end).contains(&time) {
            for (panel, rect) in plot.panels() {
                ui.painter().vline(plot.position_of(panel, [time, 0.0]).x, rect.y_range(), stroke);
            }
        }
    }
}

/// Shows the `readings` of the moment under the pointer, and goes to its `step` at a click or a drag.
pub fn moment_ui(ui: &Ui, cx: &mut Cx<'_>, plot: &Plot, readings: Option<String>, step: Option<u64>) {
    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    let is_moved = plot.response.drag_delta() != Vec2::ZERO;
    if let Some(step) = step.filter(|_| plot.response.clicked() || is_moved) {
        cx.act(Action::Seek(step));
    }
    if let Some(readings) = readings.filter(|_| !plot.response.dragged()) {
        plot.show_readings(&readings);
    }
}
