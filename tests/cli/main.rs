//! The built program, from outside.

mod evolve;
mod exports;
mod failures;
mod keeping;
mod refusals;
mod scenes;
#[cfg(feature = "gui")]
mod shoot;
#[cfg(target_os = "linux")]
mod signals;
mod support;
mod sweep;
mod warnings;
