//! Where results and messages go. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::failure::Failure;
use crate::export::Sink;

/// What errors call it.
const STANDARD_OUTPUT: &str = "standard output";

pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file to stream to; `-` is standard output.
pub fn create_sink(path: &Path) -> Result<Sink, Failure> {
    if is_standard_output(path) {
        return Ok(Sink { name: STANDARD_OUTPUT.into(), stream: Box::new(io::stdout()) });
    }
    let file = File::create(path).map_err(Failure::writing(path))?;
    Ok(Sink { name: path.display().to_string(), stream: Box::new(file) })
}

/// Prints a line of results.
pub fn print_result(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::writing(Path::new(STANDARD_OUTPUT)))
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub fn print_aside(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
