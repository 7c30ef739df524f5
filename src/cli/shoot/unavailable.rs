//! Stands in for the subcommands that need the `gui` feature.

use std::ffi::OsString;

use crate::cli::terminal::Failure;

#[derive(clap::Args)]
pub struct Unavailable {
    /// This build cannot do it: it was made without the `gui` feature
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Unavailable {
    pub fn execute(self) -> Result<(), Failure> {
        Err(Failure::work(
            "this build of Shoal cannot render or bake, since it was made with --no-default-features; \
             the full build can, and needs no display for it",
        ))
    }
}
