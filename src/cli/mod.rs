//! The command line: one file for each subcommand, and the parts that they share.

mod check;
mod console;
mod failure;
mod files;
mod interrupt;
mod program;
mod progress;
mod run;
mod scene_arguments;
mod shoot;
mod studies;

pub use program::main;
