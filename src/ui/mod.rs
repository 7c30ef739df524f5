//! The window: panels borrow the editor's state and queue actions, which the app then carries out.

mod actions;
mod app;
mod commands;
mod dock;
mod filing;
#[cfg(not(target_arch = "wasm32"))]
mod font_fallback;
#[cfg(not(target_arch = "wasm32"))]
mod frame_cost;
mod keeper;
#[cfg_attr(not(target_arch = "wasm32"), path = "launch_desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "launch_web.rs")]
mod launch;
mod layout;
mod menu_bar;
mod notices;
mod panels;
mod perform;
mod prompts;
mod settings;
mod snapshot;
mod status_bar;
#[cfg(test)]
mod tests;
mod theme;
mod views;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
pub use frame_cost::frame_cost;
pub use launch::launch;
