//! Each window or tab keeps its scene in the app's storage, for the next launch and for after a crash.

mod keys;
mod leftover;
mod room;
mod sessions;
mod stored;

pub(super) use keys::{now, unused_key};
pub use leftover::Leftover;
pub use sessions::Sessions;
pub use stored::DocumentCopy;
pub(super) use stored::is_from_newer_version;
