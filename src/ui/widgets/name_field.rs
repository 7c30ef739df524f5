//! The field in which a fish type or an object is renamed.

use egui::{Id, Label, RichText, TextEdit, Ui};

use super::text::named;
use crate::scene::{MAX_NAME_CHARS, Scene};

/// What a field remembers while it has the keyboard.
#[derive(Clone)]
struct Draft {
    /// As typed, which may not be a usable name.
    text: String,
    name_at_focus: String,
}

/// A text field that only ever gives usable names.
///
/// Each keystroke that leaves a usable name renames at once, so that a save in mid-word has it. One that does not
/// brings back the name that the field had when it got the keyboard: typing a taken name leaves no prefix of it behind.
pub struct NameField<'a> {
    /// Made from the id of what is named, so that a draft cannot land on anything else.
    pub id: Id,
    /// The present name.
    pub name: &'a str,
    /// The scene in which names must be unique.
    pub scene: &'a Scene,
    pub label: &'a str,
    pub help: &'a str,
    pub width: f32,
}

/// What came of showing a [`NameField`].
pub struct Renaming {
    /// The name to change to.
    pub new_name: Option<String>,
    /// Why the typed text cannot be the name.
    problem: Option<String>,
}

impl NameField<'_> {
    pub fn ui(&self, ui: &mut Ui) -> Renaming {
        let mut draft = self.take_draft(ui);
        let error_color = self.problem_with(&draft).map(|_| ui.visuals().error_fg_color);
        let field = TextEdit::singleline(&mut draft.text)
            .id(self.id)
            .char_limit(MAX_NAME_CHARS)
            .text_color_opt(error_color)
            .desired_width(self.width);
        let response = named(ui.add(field), self.label).on_hover_text(self.help);

        let problem = self.problem_with(&draft);
        let wanted = if problem.is_none() { &draft.text } else { &draft.name_at_focus };
        let new_name = (response.changed() && wanted != self.name).then(|| wanted.clone());
        if response.changed() || response.lost_focus() {
            // The text was colored before the change was known.
            ui.ctx().request_repaint();
        }
        // The response would deny focus while the window is in the background, and the draft must outlast that.
        if self.has_keyboard(ui) {
            ui.data_mut(|data| data.insert_temp(self.id, draft));
        }
        Renaming { new_name, problem }
    }

    fn has_keyboard(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id))
    }

    /// The draft in progress, or else a new one.
    fn take_draft(&self, ui: &Ui) -> Draft {
        let stored = ui.data(|data| data.get_temp::<Draft>(self.id));
        ui.data_mut(|data| data.remove::<Draft>(self.id));
        match stored {
            Some(draft) if self.has_keyboard(ui) => draft,
            _ => Draft { text: self.name.to_owned(), name_at_focus: self.name.to_owned() },
        }
    }

    fn problem_with(&self, draft: &Draft) -> Option<String> {
        self.scene.rename_problem(self.name, &draft.text)
    }
}

impl Renaming {
    /// Says why the typed text cannot be the name, if it cannot. It belongs beneath the field's row.
    pub fn problem_ui(&self, ui: &mut Ui) {
        if let Some(problem) = &self.problem {
            let text = RichText::new(format!("The name {problem}.")).color(ui.visuals().error_fg_color);
            ui.add(Label::new(text).wrap());
        }
    }
}
