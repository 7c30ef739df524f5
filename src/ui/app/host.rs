//! What the app runs on.

use std::sync::Arc;

use crate::platform::{Executor, Store, TASK_SLICE};

/// The app's storage, threads and dialogs. Tests supply their own.
pub struct Host {
    pub store: Store,
    pub executor: Executor,
    /// Without the system's file dialogs, paths are typed.
    pub has_dialogs: bool,
}

impl Host {
    /// The user's own desktop or browser.
    pub fn real(ctx: &egui::Context) -> Self {
        let ctx = ctx.clone();
        let executor = Executor { wake: Arc::new(move || ctx.request_repaint()), slice: TASK_SLICE };
        Self { store: Store::of_user(), executor, has_dialogs: true }
    }
}
