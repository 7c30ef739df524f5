//! From the arguments to a subcommand, and from its result to the exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::check::CheckCommand;
use super::run::RunCommand;
use super::shoot::{BakeCommand, RenderCommand};
use super::studies::{EvolveCommand, SweepCommand};
use super::terminal::{Failure, is_dash, print_aside};
use super::tracks::{CompareCommand, FitCommand, MeasureCommand};

const HEADLESS_HINT: &str = "To run a scene without a window: shoal run SCENE --steps 1000 --metrics metrics.csv";

/// Schooling fish: an editor, and the same scenes without a window.
#[derive(Parser)]
#[command(name = "shoal", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scene file, a shared link or a tracker's file to open in the editor
    scene: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate scene files
    Check(CheckCommand),
    /// Run a scene, and export its trajectory and metrics
    Run(RunCommand),
    /// Run a scene over ranges of its parameters
    Sweep(SweepCommand),
    /// Evolve species of boids against a scene's sharks
    Evolve(EvolveCommand),
    /// Film a scene: an MP4, a GIF, a still or a folder of frames
    Render(RenderCommand),
    /// Bake a scene into animated geometry for Blender and the like: glTF or USD
    Bake(BakeCommand),
    /// Measure tracked fish, and say how well they were tracked
    Measure(MeasureCommand),
    /// Plot a run of a scene beside tracked fish
    Compare(CompareCommand),
    /// Fit a model to tracked fish, and save it as a scene
    Fit(FitCommand),
}

/// Runs the program. `editor` opens the window, or says why it cannot.
pub fn main(editor: fn(Option<PathBuf>) -> Result<(), String>) -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None if arguments.scene.as_deref().is_some_and(is_dash) => {
            Err(Failure::usage("the editor opens a file or a link; check, run, sweep and evolve read standard input"))
        }
        None => editor(arguments.scene).map_err(|problem| Failure::Work(format!("{problem}\n{HEADLESS_HINT}"))),
        Some(Command::Check(command)) => command.execute(),
        Some(Command::Run(command)) => command.execute(),
        Some(Command::Sweep(command)) => command.execute(),
        Some(Command::Evolve(command)) => command.execute(),
        Some(Command::Render(command)) => command.execute(),
        Some(Command::Bake(command)) => command.execute(),
        Some(Command::Measure(command)) => command.execute(),
        Some(Command::Compare(command)) => command.execute(),
        Some(Command::Fit(command)) => command.execute(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            print_aside(format_args!("error: {failure}"));
            ExitCode::from(failure.exit_status())
        }
    }
}
