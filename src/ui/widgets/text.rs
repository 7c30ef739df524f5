//! Headings, hints and names.

use egui::{Area, CollapsingHeader, Frame, Id, Label, Order, Response, RichText, Ui, Vec2, vec2};

use crate::ui::actions::spotlight;

const SPACE_ABOVE_HEADING: f32 = 5.0;
const MOST_OWNER_CHARS: usize = 40;
/// Clear of the pointer's own picture.
const READOUT_OFFSET: Vec2 = vec2(18.0, 20.0);

pub fn heading_ui(ui: &mut Ui, text: &str) {
    ui.add_space(SPACE_ABOVE_HEADING);
    ui.label(RichText::new(text.to_uppercase()).small().weak());
}

/// A heading that shows `contents` only once it is clicked.
pub fn fold_ui(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui)) {
    let fold = CollapsingHeader::new(heading).show_unindented(ui, contents);
    named(fold.header_response, heading);
}

pub fn hint_ui(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).weak()).wrap());
}

pub fn warning_ui(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).color(ui.visuals().warn_fg_color)).wrap());
}

/// A plate beside the pointer.
pub fn readout_ui(ui: &Ui, text: String) {
    let Some(pointer) = ui.input(|input| input.pointer.interact_pos()) else { return };
    let area = Area::new(Id::new("readout")).fixed_pos(pointer + READOUT_OFFSET).order(Order::Tooltip);
    area.interactable(false).fade_in(false).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| ui.add(Label::new(text).extend()));
    });
}

/// Gives a control the name that assistive software, lessons and tests find it by.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    spotlight::report(&response, name);
    response
}

/// Such as "Rock 1: Scale x must be …". Without an `owner`, it starts at the label.
pub(super) fn refusal(owner: &str, label: &str, problem: &str) -> String {
    if owner.is_empty() {
        format!("{label} {problem}.")
    } else {
        format!("{}: {label} {problem}.", shorten(owner, MOST_OWNER_CHARS))
    }
}

/// A message of the command line's kind, with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).chain(['.']).collect()
}

/// `text`, cut to `most_chars` characters on one line.
pub fn shorten(text: &str, most_chars: usize) -> String {
    let line = text.replace(char::is_control, " ");
    if line.chars().count() <= most_chars {
        return line;
    }
    line.chars().take(most_chars - 1).chain(['…']).collect()
}
