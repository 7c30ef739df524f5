//! The built program, from outside.

#[cfg(feature = "gui")]
mod bake;
mod evolve;
mod exports;
mod failures;
#[cfg(feature = "gui")]
mod glb;
mod keeping;
mod refusals;
mod scenes;
#[cfg(feature = "gui")]
mod shoot;
#[cfg(target_os = "linux")]
mod signals;
mod support;
mod sweep;
mod tracks;
mod warnings;
