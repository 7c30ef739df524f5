//! The window: panels borrow the editor's state and queue actions, which the app then carries out.
//!
//! Each of these imports only those before it: `tab`, `settings`, `commands`, `actions`, `widgets`, `views`, `panels`,
//! `chrome`, `files`, `app`, `launch`.

mod actions;
mod app;
mod chrome;
mod commands;
mod files;
mod launch;
mod panels;
mod settings;
mod tab;
#[cfg(test)]
mod tests;
mod views;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
pub use launch::frame_cost;
pub use launch::launch;
