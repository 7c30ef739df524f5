mod reading;
mod recordings;
mod support;

pub use support::recording_of;
