//! The subcommands that take a shot away.

mod render;
