//! A recording.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays;
use crate::errors::raise;
use crate::threads::compute;

/// A name, and the contents.
type File = (String, Vec<u8>);

/// Python's dict of them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    fps: Option<f64>,
    scale: Option<f64>,
    unit: Option<String>,
    smooth: f64,
    fill: f64,
    flip_y: bool,
    body_length: Option<f32>,
    columns: Vec<(String, String)>,
    part: Option<String>,
}

#[pyclass(frozen, module = "shoal._native")]
pub struct Tracks(pub shoal::Tracks);

#[pymethods]
impl Tracks {
    #[new]
    fn new(py: Python<'_>, files: Vec<File>, options: Options) -> PyResult<Self> {
        let mut own = shoal::TrackOptions::default();
        own.fps = options.fps;
        own.scale = options.scale;
        own.unit = options.unit;
        own.smooth = options.smooth;
        own.fill = options.fill;
        own.flip_y = options.flip_y;
        own.body_length = options.body_length;
        own.columns = options.columns;
        own.part = options.part;
        compute(py, || shoal::Tracks::read(files, &own))?.map(Self).map_err(raise)
    }

    #[staticmethod]
    fn files_at(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<Vec<File>> {
        py.detach(|| shoal::Tracks::files_at(&paths)).map_err(raise)
    }

    #[staticmethod]
    fn example_file() -> File {
        shoal::Tracks::example_file()
    }

    fn understood(&self) -> Vec<String> {
        self.0.understood().to_vec()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    fn measure(&self, py: Python<'_>) -> PyResult<String> {
        compute(py, || self.0.measure())
    }

    fn metrics<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &compute(py, || self.0.metrics())?)
    }

    fn trajectory<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &py.detach(|| self.0.trajectory()))
    }
}
