//! The modal questions and messages. They draw, and give the user's answer; acting on it is the flow's job.

mod controls;
mod figure;
mod links;
mod modal;
mod prompt;
mod recovery;
mod saving;
mod shot;
mod tracks;
mod tracks_preview;

pub use links::link_to;
pub use modal::prompt_ui;
pub use prompt::{Answer, Copying, Intent, Prompt, Purpose};
