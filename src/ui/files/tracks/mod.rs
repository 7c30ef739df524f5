//! From a tracker's files and what the user says of them to a recording.

mod form;
mod loading;
mod preparing;
mod settings;

pub use form::TracksForm;
pub use loading::{Offered, is_for_tracks};
pub use preparing::{Outcome, Prepared};
pub use settings::{ASSUMED_RATE, TracksSettings};
