//! Opening, saving, sharing and quitting, each of which may have to ask something first.
//!
//! `prompts` draw a question and give its answer, and `state` holds what is pending between frames. Above them, `flow`
//! borrows what it needs of the window and acts.

mod autosave;
mod findings;
mod flow;
mod prompts;
mod screenshot;
mod shots;
mod state;
mod tracks;

pub use autosave::Autosave;
pub use findings::{Findings, Wanted, is_suspect};
pub use flow::FileFlow;
pub use prompts::{Intent, Prompt, Purpose};
pub use screenshot::Screenshot;
pub use state::FileState;
pub use tracks::{Offered, is_for_tracks};
