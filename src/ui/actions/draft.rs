//! Text that has been typed into a field, and does not count yet.

use egui::{Id, Rect};

use super::action::Action;

/// What the field with the keyboard holds, from the first keystroke until the user turns to anything else.
///
/// The field renews it in every frame, and the workspace ends it. It carries its own request, so it can be applied
/// when its field is gone or no frame is drawn, and can only land on what it was typed for.
pub struct Draft {
    pub field: Id,
    /// Where the field is on screen.
    pub rect: Rect,
    pub text: String,
    /// What the text asks for, or a sentence on why it cannot be used.
    pub request: Result<Action, String>,
}
