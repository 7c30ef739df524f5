//! The command line: one file for each subcommand, and the parts that they share.

mod check;
mod files;
mod program;
mod run;
mod scene_arguments;
mod shoot;
mod studies;
mod terminal;
mod tracks;

pub use program::main;
