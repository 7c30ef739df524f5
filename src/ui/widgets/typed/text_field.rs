//! The field for a value with a notation of its own, such as a list of numbers.

use egui::{Response, Ui};

use super::draft_box::DraftBox;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::text::{named, refusal};

/// It fills its row. `read` gives the request for a text, or says what is wrong with it.
pub fn text_field_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    name: &str,
    text: &str,
    read: impl Fn(&str) -> Result<Action, String>,
) -> Response {
    let read = |text: &str| read(text).map_err(|problem| refusal("", &format!("{name}:"), &problem));
    let field = DraftBox { id: ui.id().with(name), text, read: &read, is_unfinished: &str::is_empty };
    named(field.ui(ui, cx, |text| text.desired_width(f32::INFINITY)), name)
}
