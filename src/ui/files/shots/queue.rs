//! The shot that is being made, those that wait for it, and the card that shows them.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use egui::{Align2, Area, Button, Frame, Label, Order, ProgressBar, Rect, Ui, vec2};
use web_time::Instant;

use super::order::ShotOrder;
use super::task::{Cancel, Ending, Report, ShotTask};
use crate::platform::{Executor, HAS_FILES, Worker};
use crate::ui::widgets::{named, shorten};

/// A task sees a cancel between two frames of its film. One that takes longer does not keep the window from closing.
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const MOST_NAME_CHARS: usize = 30;
const CARD_WIDTH: f32 = 270.0;
const BAR_WIDTH: f32 = 210.0;
const BAR_HEIGHT: f32 = 8.0;
const PADDING: i8 = 9;
const VIEW_MARGIN: f32 = 8.0;
/// Clear of the strip of buttons in the view's corner.
const DROP: f32 = 44.0;

/// Shots are made one at a time, in the order that they were asked for.
#[derive(Default)]
pub struct ShotQueue {
    current: Option<Job>,
    waiting: VecDeque<ShotOrder>,
}

struct Job {
    order: ShotOrder,
    worker: Worker<ShotTask>,
    percent: u8,
    is_cancelled: bool,
}

impl ShotQueue {
    pub fn add(&mut self, order: ShotOrder, executor: &Executor) -> Result<(), String> {
        // That file is not there yet, so no dialog has asked about replacing it. A download replaces nothing.
        if HAS_FILES && self.has_one_for(&order.path) {
            let path = order.path.display();
            return Err(format!("An earlier shot is still on its way to {path}. Cancel that, or choose another name."));
        }
        self.waiting.push_back(order);
        self.start_next(executor);
        Ok(())
    }

    /// Gives a shot once it has ended. Call it once a frame.
    pub fn poll(&mut self, executor: &Executor) -> Option<(ShotOrder, Ending)> {
        let ending = self.current.as_mut()?.poll()?;
        let job = self.current.take()?;
        self.start_next(executor);
        Some((job.order, ending))
    }

    fn start_next(&mut self, executor: &Executor) {
        if self.current.is_none()
            && let Some(order) = self.waiting.pop_front()
        {
            let copy = order.clone();
            let worker = executor.spawn_with(move || ShotTask::new(copy));
            self.current = Some(Job { order, worker, percent: 0, is_cancelled: false });
        }
    }

    /// Calls off every shot, and waits until nothing is left of the one that was being made.
    pub fn abandon(&mut self) {
        self.waiting.clear();
        let Some(mut job) = self.current.take() else { return };
        job.cancel();
        let start = Instant::now();
        while job.poll().is_none() && start.elapsed() < PATIENCE {
            std::thread::sleep(PAUSE_BETWEEN_LOOKS);
        }
    }

    /// Whether a shot that is not finished will be written to `path`.
    fn has_one_for(&self, path: &Path) -> bool {
        let whole_path = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.orders().any(|order| whole_path(&order.path) == whole_path(path))
    }

    fn orders(&self) -> impl Iterator<Item = &ShotOrder> {
        self.current.iter().map(|job| &job.order).chain(&self.waiting)
    }

    /// The names of the files that are not written yet.
    pub fn unfinished(&self) -> Vec<String> {
        self.orders().map(name_of).collect()
    }

    /// Such as "Rendering run.mp4: 40%", unless there is nothing to do.
    pub fn status(&self) -> Option<String> {
        let job = self.current.as_ref()?;
        let doing = if job.is_cancelled { "Cancelling" } else { job.order.format.words().doing };
        let mut status = format!("{doing} {}: {}%", name_of(&job.order), job.percent);
        if !self.waiting.is_empty() {
            status += &format!(", then {} more", self.waiting.len());
        }
        Some(status)
    }

    /// Shows the progress in a corner of `view`. Its button calls off only the shot that is being made.
    pub fn ui(&mut self, ctx: &egui::Context, view: Rect) {
        let (Some(status), Some(job)) = (self.status(), &mut self.current) else { return };
        let area = Area::new("shots".into()).order(Order::Middle).pivot(Align2::LEFT_TOP);
        area.fixed_pos(view.left_top() + vec2(VIEW_MARGIN, DROP)).show(ctx, |ui| {
            Frame::popup(ui.style()).inner_margin(PADDING).show(ui, |ui| {
                ui.set_width(CARD_WIDTH);
                ui.add(Label::new(status).wrap());
                ui.horizontal(|ui| job.bar_ui(ui));
            });
        });
    }
}

fn name_of(order: &ShotOrder) -> String {
    shorten(&order.path.file_name().unwrap_or_default().to_string_lossy(), MOST_NAME_CHARS)
}

impl Job {
    fn poll(&mut self) -> Option<Ending> {
        for report in self.worker.poll() {
            match report {
                Report::Percent(percent) => self.percent = percent,
                Report::Ended(ending) => return Some(ending),
            }
        }
        self.worker.take_crash().map(|message| Ending::Failed(format!("a fault in Shoal stopped it: {message}")))
    }

    fn cancel(&mut self) {
        self.is_cancelled = true;
        self.worker.send(Cancel);
    }

    fn bar_ui(&mut self, ui: &mut Ui) {
        ui.add(ProgressBar::new(f32::from(self.percent) / 100.0).desired_width(BAR_WIDTH).desired_height(BAR_HEIGHT));
        let button = ui.add_enabled(!self.is_cancelled, Button::new("Cancel"));
        if named(button, "Cancel the shot").clicked() {
            self.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::shoot::{Span, View};
    use crate::ui::files::shots::order::ShotFormat;

    #[test]
    fn a_shot_is_not_queued_to_replace_one_that_is_unfinished() {
        // Its tasks work only when they are polled.
        let executor = Executor { wake: Arc::new(|| {}), slice: Some(Duration::ZERO) };
        let mut queue = ShotQueue::default();
        let mut add = |path: &str| {
            let span = Span::instant(0.0).unwrap();
            let size = "16x9".parse().unwrap();
            let format = ShotFormat::STILL;
            let order = ShotOrder { scene: Arc::default(), format, span, view: View::First, size, path: path.into() };
            queue.add(order, &executor)
        };
        assert_eq!(add("begun.png"), Ok(()));
        assert_eq!(add("waiting.png"), Ok(()));
        assert!(add("./begun.png").unwrap_err().contains("still on its way"));
        assert!(add("waiting.png").is_err());
        assert_eq!(queue.unfinished(), ["begun.png", "waiting.png"]);
    }
}
