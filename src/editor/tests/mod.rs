//! The editor without a window.

mod comparing;
mod crashes;
mod directing;
mod document;
mod heights;
mod mixed;
mod past;
mod playing;
mod real_fish;
mod stories;
mod support;
