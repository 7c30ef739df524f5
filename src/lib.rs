//! Schooling fish in two or three dimensions: the engine of the Shoal editor, as a library.
//!
//! ```
//! use shoal::{GroupState, Scene, Simulation};
//!
//! let mut scene = Scene::from_ron(
//!     r#"Scene(
//!         version: 2,
//!         world: (boundary: Open, solid_bodies: false),
//!         fish_types: [(name: "Sardine", count: 100, spawn: Ball(radius: 5.0))],
//!     )"#,
//! )?;
//! scene.set("Sardine.orientation_radius", 12.0)?;
//!
//! let mut simulation = Simulation::new(&scene);
//! for _ in 0..500 {
//!     simulation.step();
//! }
//! assert_eq!(simulation.measures()[0].state, GroupState::Polarized);
//! assert_eq!(simulation.fish().len(), 100);
//! # Ok::<(), shoal::Error>(())
//! ```
//!
//! [`Simulation::step_with`] takes a rule of one's own, and [`Record`] keeps a run's tables. `Sweep`, `Evolution`, `Tracks`,
//! `Comparison` and `Fit` do what the command line does.
//!
//! Depend on it with `default-features = false` to leave out the editor and every GUI crate.

#![deny(unsafe_code)]
#![warn(missing_docs)]
// Parts of the core serve only the editor or only the command line; the full desktop build checks them all.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(feature = "gui")]
mod editor;
mod examples;
mod export;
mod figure;
mod format;
mod frame;
mod geometry;
mod platform;
#[cfg(feature = "gui")]
mod render;
mod scene;
#[cfg(feature = "gui")]
mod shoot;
mod sim;
mod study;
mod tracks;
#[cfg(feature = "gui")]
mod ui;

pub use analysis::{GroupState, Measures};
pub use api::*;
pub use export::RunTable;
pub use export::table::Column;
pub use sim::Pair;

/// For this package's own binary and benchmark. Not part of the API.
#[doc(hidden)]
pub mod internal {
    #[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
    pub use crate::ui::frame_cost;

    pub fn mean_neighbors(simulation: &crate::Simulation) -> f64 {
        simulation.0.mean_neighbors()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn main() -> std::process::ExitCode {
        #[cfg(feature = "gui")]
        let editor = crate::ui::launch;
        #[cfg(not(feature = "gui"))]
        let editor = |_| Err("this build of Shoal has no editor".to_owned());
        crate::cli::main(editor)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn main() -> std::process::ExitCode {
        #[cfg(feature = "gui")]
        crate::ui::launch();
        std::process::ExitCode::SUCCESS
    }
}
