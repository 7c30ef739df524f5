//! What the app runs on.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::platform::{Dialogs, Executor, Store, TASK_SLICE};

/// The app's storage, threads and dialogs. Tests supply their own.
pub struct Host {
    pub store: Store,
    pub executor: Executor,
    /// Without the system's file dialogs, paths are typed.
    pub dialogs: Option<Dialogs>,
    /// Raised when the system tells the program to end.
    pub must_end: Arc<AtomicBool>,
}

impl Host {
    /// One without dialogs, which nothing tells to end.
    pub fn new(store: Store, executor: Executor) -> Self {
        Self { store, executor, dialogs: None, must_end: Arc::default() }
    }

    /// The user's own desktop or browser.
    pub fn real(window: &eframe::CreationContext<'_>) -> Self {
        let ctx = window.egui_ctx.clone();
        let executor = Executor { wake: Arc::new(move || ctx.request_repaint()), slice: TASK_SLICE };
        Self { dialogs: Some(Dialogs::of(window)), ..Self::new(Store::of_user(), executor) }
    }
}
