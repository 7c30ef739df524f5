//! The list of unsaved scenes that other windows left.

use egui::{ScrollArea, Ui};

use super::controls::{Choice, buttons_ui};
use super::prompt::Answer;
use crate::editor::Leftover;
use crate::ui::widgets::shorten;

const MAX_LIST_HEIGHT: f32 = 300.0;
const MAX_TITLE_CHARS: usize = 28;
const MINUTES_PER_HOUR: u64 = 60;
const MINUTES_PER_DAY: u64 = 24 * MINUTES_PER_HOUR;

pub fn recover_ui(ui: &mut Ui, leftovers: &[Leftover]) -> Option<Answer> {
    ui.heading("Recover unsaved scenes");
    let way_out = if leftovers.is_empty() {
        ui.label("There are none.");
        Choice::CLOSE
    } else {
        ui.label("These had unsaved changes when their window ended.");
        Choice::new("Decide later", Answer::Cancel)
    };
    let chosen = ScrollArea::vertical().max_height(MAX_LIST_HEIGHT).show(ui, |ui| list_ui(ui, leftovers)).inner;
    buttons_ui(ui, &[way_out]).or(chosen)
}

fn list_ui(ui: &mut Ui, leftovers: &[Leftover]) -> Option<Answer> {
    let mut answer = None;
    for (index, leftover) in leftovers.iter().enumerate() {
        ui.horizontal(|ui| {
            if ui.button("Recover").clicked() {
                answer = Some(Answer::Recover(index));
            }
            if ui.button("Discard").clicked() {
                answer = Some(Answer::Discard(index));
            }
            let title = shorten(&leftover.document.title(), MAX_TITLE_CHARS);
            ui.label(format!("{title}, {} ago", age(leftover.minutes_ago())));
        });
    }
    answer
}

/// In the largest unit of which there are at least two.
fn age(minutes: u64) -> String {
    if minutes < 2 * MINUTES_PER_HOUR {
        format!("{minutes} min")
    } else if minutes < 2 * MINUTES_PER_DAY {
        format!("{} h", minutes / MINUTES_PER_HOUR)
    } else {
        format!("{} days", minutes / MINUTES_PER_DAY)
    }
}
