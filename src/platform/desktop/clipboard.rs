//! The desktop's clipboard, which refuses nothing.

use std::sync::mpsc::{self, Receiver};

use crate::platform::wake::Wake;

/// Puts `text` on the clipboard, and tells whether that was allowed.
pub fn copy_text(ctx: &egui::Context, text: String, wake: Wake) -> Receiver<bool> {
    ctx.copy_text(text);
    let (sender, receiver) = mpsc::channel();
    sender.send(true).ok();
    wake();
    receiver
}
