//! Tests of reading and writing scenes.

mod faults;
mod frozen;
mod largest;
#[cfg(feature = "gui")]
mod links;
mod meaning;
mod pages;
mod recognition;
mod round_trips;
mod samples;
mod snapshot;
