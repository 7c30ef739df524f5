//! Keeps typing in order with the clicks and keys around it, however slow the frames are.

use egui::{Event, Key, Plugin, RawInput, SurrenderFocusOn, Ui};

pub fn install_typing(ctx: &egui::Context) {
    ctx.add_plugin(InputTurns::default());
    // A drag elsewhere takes the keyboard from a field, as a click does.
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
}

/// Gives a frame either typing or what ends typing, and keeps the rest of the input for the frames that follow.
///
/// egui takes a frame's events as simultaneous. With "77" and Ctrl+S in one slow frame, the save would come before the
/// field had seen the digits; with a click on a field and "2", the digit would choose a tool.
#[derive(Default)]
struct InputTurns {
    /// Oldest first.
    waiting: Vec<Event>,
}

#[derive(PartialEq)]
enum Turn {
    Typing,
    /// What gives a field the keyboard, takes it away or reads what it holds.
    Switching,
}

impl Plugin for InputTurns {
    fn debug_name(&self) -> &'static str {
        "input turns"
    }

    fn input_hook(&mut self, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let later = self.waiting.split_off(length_of_first_turn(&self.waiting));
        input.events = std::mem::replace(&mut self.waiting, later);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn length_of_first_turn(events: &[Event]) -> usize {
    let first = events.iter().find_map(turn_of);
    let is_of_another_turn = |event| turn_of(event).is_some_and(|turn| Some(turn) != first);
    events.iter().position(is_of_another_turn).unwrap_or(events.len())
}

/// `None` for what goes with either, such as a move of the pointer.
fn turn_of(event: &Event) -> Option<Turn> {
    match event {
        Event::PointerButton { .. } => Some(Turn::Switching),
        Event::Key { pressed: true, key, modifiers, .. } => {
            let is_switching = modifiers.command || matches!(key, Key::Enter | Key::Tab | Key::Escape | Key::F1);
            Some(if is_switching { Turn::Switching } else { Turn::Typing })
        }
        Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_) => Some(Turn::Typing),
        _ => None,
    }
}
