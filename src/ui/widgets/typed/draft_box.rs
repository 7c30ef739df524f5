//! The text box that every typed value goes through.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Area, Frame, Id, Label, Order, Response, RichText, TextEdit, Ui, Vec2, vec2};

use crate::ui::actions::{Action, Cx, Draft};

const PROBLEM_OFFSET: Vec2 = vec2(0.0, 4.0);
const PROBLEM_WIDTH: f32 = 240.0;

/// Shows a value as text, and leaves what is typed over it as the window's [`Draft`].
///
/// Until a key changes the text there is no draft: the box follows the value, and writes nothing back.
pub struct DraftBox<'a> {
    /// It must differ for each thing that the field may show, so that a draft never passes from one to the next.
    pub id: Id,
    /// The present value.
    pub text: &'a str,
    /// What a text asks for, or a sentence on why it cannot be used.
    pub read: &'a dyn Fn(&str) -> Result<Action, String>,
    /// Whether a text that cannot be used is merely on the way to one that can, so that a complaint would be early.
    pub is_unfinished: &'a dyn Fn(&str) -> bool,
}

impl DraftBox<'_> {
    /// `style` gives the text field its size and limits.
    pub fn ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, style: impl FnOnce(TextEdit<'_>) -> TextEdit<'_>) -> Response {
        let draft = cx.draft.take_if(|draft| draft.field == self.id);
        let is_refused = draft.as_ref().is_some_and(|draft| self.complaint_about(draft).is_some());
        let had_draft = draft.is_some();
        let mut text = draft.map_or_else(|| self.text.to_owned(), |draft| draft.text);

        let color = is_refused.then(|| ui.visuals().error_fg_color);
        let response = ui.add(style(TextEdit::singleline(&mut text).id(self.id).text_color_opt(color)));
        if !had_draft && !response.changed() {
            return response;
        }

        let draft = Draft { field: self.id, rect: response.rect, request: (self.read)(&text), text };
        if let Some(problem) = self.complaint_about(&draft) {
            problem_ui(ui, &draft, problem);
        }
        // The next frame colors the new text, or ends a draft that Enter or Tab has left.
        if response.changed() || !has_keyboard(ui, self.id) {
            ui.ctx().request_repaint();
        }
        *cx.draft = Some(draft);
        response
    }

    fn complaint_about<'a>(&self, draft: &'a Draft) -> Option<&'a str> {
        let problem = draft.request.as_ref().err()?;
        (!(self.is_unfinished)(&draft.text)).then_some(problem)
    }
}

/// A response would deny this while the window is in the background.
pub fn has_keyboard(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| memory.has_focus(id))
}

/// Selects all of `text` in the box `id`, which also forgets what Ctrl+Z would have brought back there.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

/// It floats, so that no control moves from under the pointer as it comes and goes.
fn problem_ui(ui: &Ui, draft: &Draft, problem: &str) {
    if !ui.is_rect_visible(draft.rect) {
        return;
    }
    let area = Area::new(Id::new("typing problem")).fixed_pos(draft.rect.left_bottom() + PROBLEM_OFFSET);
    area.order(Order::Tooltip).interactable(false).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(PROBLEM_WIDTH);
            ui.add(Label::new(RichText::new(problem).color(ui.visuals().error_fg_color)).wrap());
        });
    });
}
