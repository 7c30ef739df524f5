//! The compiled part of the Python package: Shoal's public API, call for call, with NumPy arrays.
//!
//! What makes it pleasant is in `../shoal/`. So are the loops: no call here works longer than a slice of time, so Python
//! gets to answer Ctrl+C between them.

#![forbid(unsafe_code)]

mod arrays;
mod errors;
mod run;
mod scene;
mod studies;
mod threads;
mod tracks;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::run::{Record, Simulation, Snapshot};
    #[pymodule_export]
    use crate::scene::Scene;
    #[pymodule_export]
    use crate::studies::{Checkpoint, Comparison, Evolution, Fit, Study, Sweep};
    #[pymodule_export]
    use crate::threads::set_threads;
    #[pymodule_export]
    use crate::tracks::Tracks;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
