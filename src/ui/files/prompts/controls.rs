//! The buttons and fields that prompts are made of.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Response, TextBuffer, TextEdit, Ui};

use super::prompt::Answer;
use crate::ui::widgets::named;

const SPACE_ABOVE_BUTTONS: f32 = 8.0;

/// A button, and what a click on it answers.
#[derive(Clone, Copy)]
pub struct Choice {
    label: &'static str,
    answer: Answer,
}

impl Choice {
    pub const CANCEL: Self = Self::new("Cancel", Answer::Cancel);
    pub const CLOSE: Self = Self::new("Close", Answer::Cancel);

    pub const fn new(label: &'static str, answer: Answer) -> Self {
        Self { label, answer }
    }
}

/// The row of buttons that ends a prompt.
pub fn buttons_ui(ui: &mut Ui, choices: &[Choice]) -> Option<Answer> {
    ui.add_space(SPACE_ABOVE_BUTTONS);
    let mut answer = None;
    ui.horizontal_wrapped(|ui| {
        for choice in choices {
            if ui.button(choice.label).clicked() {
                answer = Some(choice.answer);
            }
        }
    });
    answer
}

/// A field as wide as the prompt.
pub fn field_ui(ui: &mut Ui, name: &str, text: &mut dyn TextBuffer) -> Response {
    let field = TextEdit::singleline(text).desired_width(f32::INFINITY);
    named(ui.add(field), name)
}

/// A field that takes the keyboard. Enter in it answers yes.
pub fn focused_field_ui(ui: &mut Ui, name: &str, text: &mut String) -> Option<Answer> {
    let field = field_ui(ui, name, text);
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        return Some(Answer::Yes);
    }
    if ui.memory(egui::Memory::focused).is_none() {
        field.request_focus();
        select_all(ui, &field, text);
    }
    None
}

/// So that typing replaces what is suggested.
fn select_all(ui: &Ui, field: &Response, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field.id);
}
