//! The field for a seed, which has more digits than a number field keeps, and no order to drag along.

use egui::{Response, Ui};

use super::draft_box::DraftBox;
use super::number_text::read_seed;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::text::refusal;

/// `ask` gives the request for a new seed.
pub fn seed_field_ui(ui: &mut Ui, cx: &mut Cx<'_>, seed: u64, ask: impl Fn(u64) -> Action) -> Response {
    let read = |text: &str| read_seed(text).map(&ask).map_err(|problem| refusal("", "Seed", &problem));
    let field =
        DraftBox { id: ui.id().with("seed"), text: &seed.to_string(), read: &read, is_unfinished: &str::is_empty };
    field.ui(ui, cx, |text| text.desired_width(f32::INFINITY))
}
