//! The editor without a window.

mod crashes;
mod document;
mod mixed;
mod past;
mod playing;
mod support;
