//! The ways in which a window ends: by its close button, by the system's decision, or as a page that is left.

use egui::{UserAttentionType, ViewportCommand};

use super::typing::NOT_CLOSED;
use super::workspace::Workspace;
use crate::ui::files::Intent;

impl Workspace {
    /// Turns the close button into Quit, and closes the window once all has been asked and stored.
    pub(super) fn handle_closing(&mut self, ctx: &egui::Context) {
        let is_close_requested = ctx.input(|input| input.viewport().close_requested());
        if is_close_requested && !self.files.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.insist_on_typing(ctx, NOT_CLOSED) {
                self.file_flow().request(Intent::Quit);
            }
            if !self.files.is_closing {
                bring_forward(ctx);
            }
        }
        if self.files.is_closing {
            self.populations.store_now(&self.editor.evolution.shelf);
            ctx.send_viewport_cmd(ViewportCommand::Close);
            ctx.request_repaint();
        }
    }

    /// For when the window ends and nothing can be asked: the scene is kept for the next launch, as it is.
    pub fn end_unasked(&mut self, ctx: &egui::Context) {
        if self.files.is_closing {
            return;
        }
        self.commit_typing(ctx);
        self.file_flow().finish_recording();
        // There is nobody left to tell of a failure.
        self.file_flow().keep(true).ok();
        self.populations.store_now(&self.editor.evolution.shelf);
        self.files.is_closing = true;
        ctx.request_repaint();
    }
}

#[cfg(target_arch = "wasm32")]
impl Workspace {
    /// Stores the scene of a page that may be about to end. True if something would be lost all the same.
    pub fn prepare_to_leave(&mut self, ctx: &egui::Context) -> bool {
        let is_typing_refused = self.commit_or_keep_typing(ctx).is_err();
        let is_kept = self.file_flow().keep(true).is_ok();
        self.remember_entry();
        // If the page stays, the next frame marks its entry as open again.
        ctx.request_repaint();
        let would_lose_scene = self.editor.document.is_dirty() && !is_kept;
        self.file_flow().has_work_in_progress() || would_lose_scene || is_typing_refused
    }
}

/// A question in a minimised or covered window would go unseen.
fn bring_forward(ctx: &egui::Context) {
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    // Wayland grants neither of those.
    ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
    ctx.request_repaint();
}
