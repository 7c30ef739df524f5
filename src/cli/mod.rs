//! The command line.

mod check;
mod common;
mod evolve;
mod run;
mod sweep;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use common::Failure;

/// Schooling fish: an editor, and the same scenes without a window.
#[derive(Parser)]
#[command(name = "shoal", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scene file or a shared link to open in the editor
    scene: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate scene files
    Check(check::Check),
    /// Run a scene, and export its trajectory and metrics
    Run(run::Run),
    /// Run a scene over ranges of its parameters
    Sweep(sweep::SweepCommand),
    /// Evolve species of boids against a scene's sharks
    Evolve(evolve::Evolve),
}

/// Runs the program. `editor` opens the window, or says why it cannot.
pub fn main(editor: fn(Option<PathBuf>) -> Result<(), String>) -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => editor(arguments.scene).map_err(|problem| {
            Failure::Work(format!(
                "{problem}\nTo run a scene without a window: shoal run SCENE --steps 1000 --metrics metrics.csv"
            ))
        }),
        Some(Command::Check(command)) => command.execute(),
        Some(Command::Run(command)) => command.execute(),
        Some(Command::Sweep(command)) => command.execute(),
        Some(Command::Evolve(command)) => command.execute(),
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Work(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    writeln!(std::io::stderr(), "error: {message}").ok();
    ExitCode::from(status)
}
