//! The prompts about scenes that other windows left.

use std::time::Duration;

use egui::{Button, Label, RichText, ScrollArea, Ui, Vec2, vec2};

use super::controls::{Choice, buttons_ui};
use super::prompt::Answer;
use crate::editor::Leftover;
use crate::ui::widgets::{hint_ui, shorten};

const MAX_LIST_HEIGHT: f32 = 300.0;
const MAX_TITLE_CHARS: usize = 24;
/// "Discard" and "Discarded" take the same room, so that nothing moves under the pointer.
const DISCARD_SIZE: Vec2 = vec2(76.0, 0.0);
const MINUTES_PER_HOUR: u64 = 60;
const MINUTES_PER_DAY: u64 = 24 * MINUTES_PER_HOUR;

pub fn reopen_ui(ui: &mut Ui, leftover: &Leftover) -> Option<Answer> {
    let title = title_of(leftover);
    ui.label(format!("Shoal did not close in good order while it showed {title}."));
    ui.label("If that scene made it freeze, reopen it paused and lighten it, or carry on without it.");
    let choices = [
        Choice::new("Reopen", Answer::Yes),
        Choice::new("Reopen paused", Answer::Paused),
        Choice::new("Not now", Answer::Cancel),
    ];
    buttons_ui(ui, &choices)
}

pub fn recover_ui(ui: &mut Ui, leftovers: &[Leftover]) -> Option<Answer> {
    if leftovers.is_empty() {
        ui.label("There are none.");
        return buttons_ui(ui, &[Choice::CLOSE]);
    }
    ui.label("These had unsaved changes when they were left.");
    let chosen = ScrollArea::vertical().max_height(MAX_LIST_HEIGHT).show(ui, |ui| list_ui(ui, leftovers)).inner;
    hint_ui(ui, "The last ten that you discard can be recovered for a week.");
    let is_decided = leftovers.iter().all(Leftover::is_discarded);
    let way_out = if is_decided { Choice::CLOSE } else { Choice::new("Decide later", Answer::Cancel) };
    buttons_ui(ui, &[way_out]).or(chosen)
}

fn list_ui(ui: &mut Ui, leftovers: &[Leftover]) -> Option<Answer> {
    let mut answer = None;
    for (index, leftover) in leftovers.iter().enumerate() {
        answer = ui.horizontal(|ui| row_ui(ui, index, leftover)).inner.or(answer);
    }
    answer
}

fn row_ui(ui: &mut Ui, index: usize, leftover: &Leftover) -> Option<Answer> {
    let is_discarded = leftover.is_discarded();
    let recovers = ui.button("Recover").clicked();
    let discard = Button::new(if is_discarded { "Discarded" } else { "Discard" }).min_size(DISCARD_SIZE);
    let discards = ui.add_enabled(!is_discarded, discard).clicked();
    let undoes = is_discarded && ui.button("Undo").on_hover_text("Keeps this scene after all.").clicked();

    let scene = leftover.document.scene();
    let text = RichText::new(format!("{}, {} ago", title_of(leftover), age(leftover.age())));
    let contents = format!("{} fish and {} objects", scene.fish_count(), scene.objects.len());
    ui.add(Label::new(if is_discarded { text.weak() } else { text }).truncate()).on_hover_text(contents);
    if recovers {
        return Some(Answer::Recover(index));
    }
    (discards || undoes).then_some(Answer::ToggleDiscarded(index))
}

fn title_of(leftover: &Leftover) -> String {
    shorten(&leftover.document.title(), MAX_TITLE_CHARS)
}

/// In the largest unit of which there are at least two.
fn age(age: Duration) -> String {
    let minutes = age.as_secs() / Duration::from_mins(1).as_secs();
    if minutes < 2 * MINUTES_PER_HOUR {
        format!("{minutes} min")
    } else if minutes < 2 * MINUTES_PER_DAY {
        format!("{} h", minutes / MINUTES_PER_HOUR)
    } else {
        format!("{} days", minutes / MINUTES_PER_DAY)
    }
}
