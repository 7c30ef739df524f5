//! The public API: thin wrappers, so that everything behind them is free to change.

mod error;
mod run;
mod scene;
#[cfg(not(target_arch = "wasm32"))]
mod studies;
mod table;
#[cfg(not(target_arch = "wasm32"))]
mod tracks;

pub use error::{Error, ErrorKind};
pub use run::{Fish, Record, Shark, Simulation, Snapshot, Steering};
pub use scene::{Scene, Setting};
#[cfg(not(target_arch = "wasm32"))]
pub use studies::{Checkpoint, Comparison, Evolution, Finding, Fit, FitOptions, Study, Sweep, SweepOptions};
pub use table::Table;
#[cfg(not(target_arch = "wasm32"))]
pub use tracks::{TrackOptions, Tracks};
