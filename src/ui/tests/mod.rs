//! The editor driven as a user drives it: by label, pointer and keyboard.

mod files;
mod gestures;
mod panels;
mod past;
mod shell;
mod user;
mod views;
