//! A scene that never changes: each edit gives a new one.

use std::path::PathBuf;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyNotImplementedError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use shoal::Setting;

use crate::arrays;
use crate::errors::raise;

#[pyclass(frozen, eq, module = "shoal._native")]
#[derive(PartialEq)]
pub struct Scene(pub shoal::Scene);

impl Scene {
    fn edited(&self, edit: impl FnOnce(&mut shoal::Scene) -> Result<(), shoal::Error>) -> PyResult<Self> {
        let mut scene = self.0.clone();
        edit(&mut scene).map_err(raise)?;
        Ok(Self(scene))
    }
}

#[pymethods]
impl Scene {
    #[new]
    fn new() -> Self {
        Self(shoal::Scene::default())
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        py.detach(|| shoal::Scene::load(path)).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn from_ron(py: Python<'_>, contents: &[u8]) -> PyResult<Self> {
        py.detach(|| shoal::Scene::from_ron(contents)).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn from_link(link: &str) -> PyResult<Self> {
        shoal::Scene::from_link(link).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn example(name: &str) -> PyResult<Self> {
        shoal::Scene::example(name).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn example_names() -> Vec<&'static str> {
        shoal::Scene::example_names().collect()
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<Option<PathBuf>> {
        py.detach(|| self.0.save(path)).map_err(raise)
    }

    fn to_ron(&self) -> String {
        self.0.to_ron_with_comments()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn to_link(&self, address: &str) -> PyResult<String> {
        self.0.to_link(address).map_err(raise)
    }

    fn type_names(&self) -> Vec<&str> {
        self.0.type_names().collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    fn idle_warning(&self, key: &str) -> Option<String> {
        self.0.idle_warning(key)
    }

    fn parameters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        arrays::table(py, &self.0.parameters())
    }

    fn get(&self, py: Python<'_>, key: &str) -> PyResult<Py<PyAny>> {
        match self.0.get(key).map_err(raise)? {
            Setting::Number(value) => value.into_py_any(py),
            Setting::Whole(value) => value.into_py_any(py),
            Setting::Switch(value) => value.into_py_any(py),
            Setting::Choice(value) => value.into_py_any(py),
            _ => Err(PyNotImplementedError::new_err(format!("`{key}` has no Python type"))),
        }
    }

    fn with_setting(&self, key: &str, text: &str) -> PyResult<Self> {
        self.edited(|scene| scene.set_text(key, text))
    }

    fn with_fields(&self, fields: &str) -> PyResult<Self> {
        self.edited(|scene| scene.update(fields))
    }

    fn with_part_fields(&self, name: &str, fields: &str) -> PyResult<Self> {
        self.edited(|scene| scene.update_part(name, fields))
    }

    fn with_parts(&self, lists: &str) -> PyResult<(Self, Vec<String>)> {
        let mut scene = self.0.clone();
        let names = scene.add(lists).map_err(raise)?;
        Ok((Self(scene), names))
    }

    fn without(&self, name: &str) -> PyResult<Self> {
        self.edited(|scene| scene.remove(name))
    }
}
