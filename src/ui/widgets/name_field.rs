//! The field in which a fish type or an object is renamed.

use egui::{Id, Key, Label, RichText, TextEdit, Ui};

use super::text::named;
use crate::scene::{MAX_NAME_CHARS, Scene};

/// What a field remembers while it has the keyboard.
#[derive(Clone)]
struct Draft {
    /// As typed, which may not be a usable name.
    text: String,
    name_at_focus: String,
    /// The name that the field has last asked for.
    name_given: String,
}

impl Draft {
    fn of(name: &str) -> Self {
        Self { text: name.to_owned(), name_at_focus: name.to_owned(), name_given: name.to_owned() }
    }
}

/// A text field that only ever gives usable names.
///
/// Each keystroke that leaves a usable name renames at once, so that a save in mid-word has it. One that does not
/// brings back the name that the field had when it got the keyboard: typing a taken name leaves no prefix of it behind.
/// Esc brings it back too. Spaces at either end are dropped, since nobody would see them in a key.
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
        let stored = self.take_draft(ui);
        // Esc has taken the keyboard away before the field is shown.
        let is_called_off = !self.has_keyboard(ui) && ui.input(|input| input.key_pressed(Key::Escape));
        let name_to_restore = stored.as_ref().filter(|_| is_called_off).map(|draft| draft.name_at_focus.clone());
        let mut draft = stored.filter(|_| self.has_keyboard(ui)).unwrap_or_else(|| Draft::of(self.name));

        let error_color = self.problem_with(&draft).map(|_| ui.visuals().error_fg_color);
        let field = TextEdit::singleline(&mut draft.text)
            .id(self.id)
            .char_limit(MAX_NAME_CHARS)
            .text_color_opt(error_color)
            .desired_width(self.width);
        let response = named(ui.add(field), self.label).on_hover_text(self.help);

        let problem = self.problem_with(&draft);
        if response.changed() {
            draft.name_given =
                if problem.is_none() { draft.text.trim().to_owned() } else { draft.name_at_focus.clone() };
        }
        if response.changed() || response.lost_focus() {
            // The text was colored before the change was known.
            ui.ctx().request_repaint();
        }
        let wanted = name_to_restore.unwrap_or_else(|| draft.name_given.clone());
        // The response would deny focus while the window is in the background, and the draft must outlast that.
        if self.has_keyboard(ui) {
            ui.data_mut(|data| data.insert_temp(self.id, draft));
        }
        Renaming { new_name: (wanted != self.name).then_some(wanted), problem }
    }

    fn has_keyboard(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id))
    }

    /// The last frame's draft, unless something else has changed the name since, such as a reloaded file.
    fn take_draft(&self, ui: &Ui) -> Option<Draft> {
        let stored = ui.data(|data| data.get_temp::<Draft>(self.id));
        ui.data_mut(|data| data.remove::<Draft>(self.id));
        stored.filter(|draft| draft.name_given == self.name)
    }

    fn problem_with(&self, draft: &Draft) -> Option<String> {
        // A file may give a name with spaces about it, which is no fault until it is typed over.
        if draft.text == self.name {
            return None;
        }
        self.scene.rename_problem(self.name, draft.text.trim())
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
