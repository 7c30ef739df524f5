//! Sweeps, evolutions, fits and comparisons.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use shoal::{FitOptions, SweepOptions};

use crate::arrays;
use crate::errors::raise;
use crate::scene::Scene;
use crate::threads::{SLICE, Shared, Threads, compute};
use crate::tracks::Tracks;

/// The scene, the table, the JSON and the text.
type Finding<'py> = (Scene, Bound<'py, PyDict>, String, String);

fn finding(py: Python<'_>, found: Option<shoal::Finding>) -> PyResult<Finding<'_>> {
    let shoal::Finding { scene, table, json, text, .. } = found.ok_or_else(unfinished)?;
    Ok((Scene(scene), arrays::table(py, &table)?, json, text))
}

fn unfinished() -> PyErr {
    PyRuntimeError::new_err("the study has not finished")
}

/// The base class. It shares its study with the subclass, which knows its type.
#[pyclass(frozen, subclass, module = "shoal._native")]
pub struct Study(Arc<Shared<dyn shoal::Study>>);

impl Study {
    fn under<T, Subclass>(study: T, subclass: fn(Arc<Shared<T>>) -> Subclass) -> PyClassInitializer<Subclass>
    where
        T: shoal::Study + 'static,
        Subclass: pyo3::PyClass<BaseType = Self>,
    {
        let shared = Arc::new(Shared::new(study));
        PyClassInitializer::from(Self(shared.clone())).add_subclass(subclass(shared))
    }
}

#[pymethods]
impl Study {
    fn work(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.compute(py, |study| study.work(SLICE))
    }

    fn progress(&self, py: Python<'_>) -> f64 {
        self.0.visit(py, |study| study.progress())
    }

    fn warnings(&self, py: Python<'_>) -> Vec<String> {
        self.0.visit(py, |study| study.warnings())
    }
}

#[pyclass(frozen, module = "shoal._native")]
pub struct Checkpoint(Shared<shoal::Checkpoint>);

#[pymethods]
impl Checkpoint {
    #[new]
    fn new(path: PathBuf) -> Self {
        Self(Shared::new(shoal::Checkpoint::at(path)))
    }

    fn save(&self, py: Python<'_>, study: &Study) -> PyResult<()> {
        study.0.visit(py, |study| self.0.lock().save(study)).map_err(raise)
    }

    fn resume(&self, py: Python<'_>, study: &Study) -> PyResult<()> {
        let threads = Threads::get(py)?;
        let resumed = study.0.visit(py, |study| {
            let checkpoint = &mut *self.0.lock();
            threads.run(|| checkpoint.resume(study))
        });
        resumed.map_err(raise)
    }
}

#[pyclass(frozen, extends = Study, module = "shoal._native")]
pub struct Sweep(Arc<Shared<shoal::Sweep>>);

#[pymethods]
impl Sweep {
    #[new]
    fn new(
        py: Python<'_>,
        scene: &Scene,
        vary: Vec<String>,
        ramp: bool,
        steps: u64,
        replicates: u32,
        shard: Option<String>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let mut options = SweepOptions::new(steps);
        options.vary = vary;
        options.ramp = ramp;
        options.replicates = replicates;
        options.shard = shard;
        let sweep = compute(py, || shoal::Sweep::new(&scene.0, &options))?.map_err(raise)?;
        Ok(Study::under(sweep, Self))
    }

    fn results<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.visit(py, |sweep| sweep.results()))
    }

    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.visit(py, |sweep| sweep.summary()))
    }
}

#[pyclass(frozen, extends = Study, module = "shoal._native")]
pub struct Evolution(Arc<Shared<shoal::Evolution>>);

#[pymethods]
impl Evolution {
    #[new]
    fn new(scene: &Scene, generations: u32) -> PyResult<PyClassInitializer<Self>> {
        Ok(Study::under(shoal::Evolution::new(&scene.0, generations).map_err(raise)?, Self))
    }

    fn end_after(&self, py: Python<'_>, generations: u32) -> PyResult<()> {
        self.0.visit(py, |evolution| evolution.end_after(generations)).map_err(raise)
    }

    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.visit(py, |evolution| evolution.history()))
    }

    fn finding<'py>(&self, py: Python<'py>) -> PyResult<Finding<'py>> {
        finding(py, self.0.visit(py, |evolution| evolution.finding()))
    }
}

#[pyclass(frozen, extends = Study, module = "shoal._native")]
pub struct Fit(Arc<Shared<shoal::Fit>>);

#[pymethods]
impl Fit {
    #[new]
    fn new(
        py: Python<'_>,
        tracks: &Tracks,
        scene: Option<&Scene>,
        model: Option<String>,
        free: Vec<String>,
        effort: f64,
        seed: u64,
    ) -> PyResult<PyClassInitializer<Self>> {
        let mut options = FitOptions::default();
        options.scene = scene.map(|scene| scene.0.clone());
        options.model = model;
        options.free = free;
        options.effort = effort;
        options.seed = seed;
        let fit = compute(py, || shoal::Fit::new(&tracks.0, &options))?.map_err(raise)?;
        Ok(Study::under(fit, Self))
    }

    fn finding<'py>(&self, py: Python<'py>) -> PyResult<Finding<'py>> {
        finding(py, self.0.visit(py, |fit| fit.finding()))
    }
}

#[pyclass(frozen, module = "shoal._native")]
pub struct Comparison(Shared<shoal::Comparison>);

#[pymethods]
impl Comparison {
    #[new]
    fn new(py: Python<'_>, scene: &Scene, tracks: Option<&Tracks>) -> PyResult<Self> {
        let comparison = compute(py, || shoal::Comparison::new(&scene.0, tracks.map(|tracks| &tracks.0)))?;
        Ok(Self(Shared::new(comparison.map_err(raise)?)))
    }

    #[staticmethod]
    fn of_tracks(py: Python<'_>, tracks: &Tracks) -> PyResult<Self> {
        Ok(Self(Shared::new(compute(py, || shoal::Comparison::of_tracks(&tracks.0))?)))
    }

    fn work(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.compute(py, |comparison| comparison.work(SLICE))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        self.0.visit(py, |comparison| comparison.json()).ok_or_else(unfinished)
    }

    fn plots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let plots = PyDict::new(py);
        for (name, table) in self.0.compute(py, |comparison| comparison.plots())?.ok_or_else(unfinished)? {
            plots.set_item(name, arrays::table(py, &table)?)?;
        }
        Ok(plots)
    }
}
