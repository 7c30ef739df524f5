//! Results and messages on the standard streams. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::failure::Failure;

/// What messages call them.
pub const STANDARD_INPUT: &str = "standard input";
pub const STANDARD_OUTPUT: &str = "standard output";

/// Whether `path` is `-`, which stands for standard input or standard output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Prints a line of results.
pub fn print_result(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::writing(Path::new(STANDARD_OUTPUT)))
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub fn print_aside(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Tells of something that is allowed, but surely not what the user wants.
pub fn warn(warning: impl Display) {
    print_aside(format_args!("warning: {warning}"));
}
