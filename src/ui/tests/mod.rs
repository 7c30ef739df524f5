//! The editor driven as a user drives it: by label, pointer and keyboard.

mod editing;
mod files;
mod gestures;
mod panels;
mod past;
mod shell;
mod typing;
mod understanding;
mod user;
mod views;
