//! Makes what was typed count, before anything else reads the scene or takes the field away.

use egui::{Event, InputState, Key};

use super::workspace::Workspace;
use crate::ui::actions::{Action, Draft};
use crate::ui::commands::Command;

impl Workspace {
    /// Applies the draft, if there is one, or says why not. It needs no frame to be drawn.
    ///
    /// False if what was typed is refused. Either way the draft is over.
    pub fn commit_typing(&mut self, ctx: &egui::Context) -> bool {
        let Some(draft) = self.draft.take() else { return true };
        let outcome = self.apply_typed(ctx, draft.request);
        if let Err(problem) = &outcome {
            self.refuse(problem);
        }
        outcome.is_ok()
    }

    /// Ends the draft if this frame's input turns away from its field. Nothing may be drawn before this.
    pub(super) fn settle_typing(&mut self, ctx: &egui::Context) {
        if ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.draft = None;
        }
        let Some(draft) = &self.draft else { return self.withdraw_draft_notice() };
        let has_keyboard = ctx.memory(|memory| memory.has_focus(draft.field));
        if !has_keyboard || ctx.input(|input| turns_away(input, draft)) {
            self.commit_typing(ctx);
        }
    }

    /// Runs the command of a key, which may have been pressed in mid-draft.
    pub(super) fn run_shortcut(&mut self, ctx: &egui::Context, command: Command) {
        // These would pass for having kept what was typed.
        let failure = match command {
            Command::Save | Command::SaveAs => Some("Not saved"),
            Command::Quit => Some("Not closed"),
            _ => None,
        };
        if let Some(failure) = failure
            && let Err(problem) = self.commit_or_keep_typing(ctx)
        {
            let notice = format!("{failure}: {problem} Correct it, or press Esc.");
            self.withdraw_draft_notice();
            self.notices.add(&notice);
            self.draft_notice = Some(notice);
            return;
        }
        self.commit_typing(ctx);
        self.perform(ctx, Action::Run(command));
    }

    fn withdraw_draft_notice(&mut self) {
        if let Some(notice) = self.draft_notice.take() {
            self.notices.withdraw(&notice);
        }
    }

    /// Applies the draft. One that is refused stays in its field.
    fn commit_or_keep_typing(&mut self, ctx: &egui::Context) -> Result<(), String> {
        let Some(Draft { field, rect, text, request }) = self.draft.take() else { return Ok(()) };
        let outcome = self.apply_typed(ctx, request);
        if let Err(problem) = &outcome {
            self.draft = Some(Draft { field, rect, text, request: Err(problem.clone()) });
        }
        outcome
    }

    fn apply_typed(&mut self, ctx: &egui::Context, request: Result<Action, String>) -> Result<(), String> {
        ctx.request_repaint();
        match request? {
            Action::Edit(name, edit) => {
                self.editor.document.apply(&name, edit)?;
                // A drag that starts with this very press is an undo step of its own.
                self.editor.document.commit();
            }
            other => self.perform(ctx, other),
        }
        Ok(())
    }
}

/// Whether there is a press elsewhere, a request from assistive software or a dropped file.
fn turns_away(input: &InputState, draft: &Draft) -> bool {
    let is_elsewhere = |event: &Event| match event {
        Event::PointerButton { pos, pressed: true, .. } => !draft.rect.contains(*pos),
        Event::AccessKitActionRequest(request) => request.target_node != draft.field.accesskit_id(),
        _ => false,
    };
    input.events.iter().any(is_elsewhere) || !input.raw.dropped_files.is_empty()
}
