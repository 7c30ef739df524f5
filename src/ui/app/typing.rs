//! Makes what was typed count, before anything else reads the scene or takes the field away.

use egui::{Event, InputState, Key};

use super::workspace::Workspace;
use crate::platform;
use crate::ui::actions::{Action, Draft};
use crate::ui::commands::Command;

pub(super) const NOT_CLOSED: &str = "Not closed";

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
            self.has_press_dropped_typing = !self.commit_typing(ctx);
        }
    }

    /// Picks up what has happened outside the window. What is being typed was meant for the scene before that.
    pub(super) fn poll_outside(&mut self, ctx: &egui::Context) {
        let is_at_dialog = self.files.has_dialog_open() && !ctx.input(|input| input.focused);
        let visit = platform::take_visit();
        if is_at_dialog || visit.is_some() {
            self.commit_typing(ctx);
        }
        if let Some(visit) = visit {
            self.file_flow().follow_visit(visit);
        }
        self.file_flow().poll(ctx);
    }

    /// Runs the command of a key, which may have been pressed in mid-draft.
    pub(super) fn run_shortcut(&mut self, ctx: &egui::Context, command: Command) {
        // These would pass for having kept what was typed.
        let failure = match command {
            Command::Save | Command::SaveAs => Some("Not saved"),
            Command::Quit => Some(NOT_CLOSED),
            _ => None,
        };
        if failure.is_some_and(|failure| !self.insist_on_typing(ctx, failure)) {
            return;
        }
        self.commit_typing(ctx);
        self.perform(ctx, Action::Run(command));
    }

    /// Applies the draft. False if it is refused: it then stays, and a notice starts with `failure`.
    pub(super) fn insist_on_typing(&mut self, ctx: &egui::Context, failure: &str) -> bool {
        let Err(problem) = self.commit_or_keep_typing(ctx) else { return true };
        let notice = format!("{failure}: {problem} Correct it, or press Esc.");
        self.notices.clear();
        self.notices.add(&notice);
        self.draft_notice = Some(notice);
        false
    }

    fn withdraw_draft_notice(&mut self) {
        if let Some(notice) = self.draft_notice.take() {
            self.notices.withdraw(&notice);
        }
    }

    /// Applies the draft. One that is refused stays in its field.
    pub(super) fn commit_or_keep_typing(&mut self, ctx: &egui::Context) -> Result<(), String> {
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
