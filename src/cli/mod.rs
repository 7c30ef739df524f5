//! The command line: one file for each subcommand, and the parts that they share.

mod check;
mod evolve;
mod failure;
mod interrupt;
mod output;
mod program;
mod progress;
mod run;
mod scene_arguments;
mod sweep;

pub use program::main;
