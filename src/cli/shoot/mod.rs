//! The subcommands that take a shot away.

#[cfg(feature = "gui")]
mod arguments;
#[cfg(feature = "gui")]
mod bake;
#[cfg(feature = "gui")]
mod render;
#[cfg(not(feature = "gui"))]
mod unavailable;

#[cfg(feature = "gui")]
pub use bake::BakeCommand;
#[cfg(feature = "gui")]
pub use render::RenderCommand;
#[cfg(not(feature = "gui"))]
pub use unavailable::{Unavailable as BakeCommand, Unavailable as RenderCommand};
