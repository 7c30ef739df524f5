//! Rows and tables, to and from NumPy.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods, ToPyArray};
use pyo3::exceptions::{PyNotImplementedError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use shoal::{Column, Table};

const AXES: usize = 3;

pub type Vectors<'py> = Bound<'py, PyArray2<f32>>;
pub type Indices<'py> = Bound<'py, PyArray1<i64>>;

/// Read-only, as [`indices`] are: writing to a copy would look like moving a fish, and do nothing.
pub fn vectors(py: Python<'_>, rows: impl Iterator<Item = [f32; AXES]>) -> PyResult<Vectors<'_>> {
    let rows: Vec<[f32; AXES]> = rows.collect();
    let shape = [rows.len(), AXES];
    let array = rows.into_flattened().into_pyarray(py).reshape(shape)?;
    array.readwrite().make_nonwriteable();
    Ok(array)
}

pub fn indices(py: Python<'_>, values: impl Iterator<Item = i64>) -> Indices<'_> {
    let array = PyArray1::from_iter(py, values);
    array.readwrite().make_nonwriteable();
    array
}

/// A copy, since another thread may write to the array once the GIL is released.
pub fn rows_of(array: &PyReadonlyArray2<'_, f32>) -> PyResult<Vec<[f32; AXES]>> {
    if array.shape()[1] != AXES {
        return Err(PyValueError::new_err("vectors need three columns"));
    }
    Ok(array.as_array().rows().into_iter().map(|row| [row[0], row[1], row[2]]).collect())
}

/// Each column's name with its array.
pub fn table<'py>(py: Python<'py>, table: &Table) -> PyResult<Bound<'py, PyDict>> {
    let columns = PyDict::new(py);
    for (name, column) in table.columns() {
        let array = match column {
            Column::Signed(values) => values.to_pyarray(py).into_any(),
            Column::Unsigned(values) => unsigned(py, values),
            Column::Single(values) => values.to_pyarray(py).into_any(),
            Column::Double(values) => values.to_pyarray(py).into_any(),
            Column::Flag(values) => values.to_pyarray(py).into_any(),
            Column::Text(values) => texts(py, values),
            _ => return Err(PyNotImplementedError::new_err(format!("the column `{name}` has no NumPy type"))),
        };
        columns.set_item(name, array)?;
    }
    Ok(columns)
}

/// Signed if they all fit, since NumPy makes floats of a mix of the two.
fn unsigned<'py>(py: Python<'py>, values: &[u64]) -> Bound<'py, PyAny> {
    let signed: Result<Vec<i64>, _> = values.iter().map(|&value| i64::try_from(value)).collect();
    match signed {
        Ok(signed) => signed.into_pyarray(py).into_any(),
        Err(_) => values.to_pyarray(py).into_any(),
    }
}

/// A run of equal texts shares one Python string.
fn texts<'py>(py: Python<'py>, values: &[Arc<str>]) -> Bound<'py, PyAny> {
    let mut objects: Vec<Py<PyAny>> = Vec::with_capacity(values.len());
    for run in values.chunk_by(Arc::ptr_eq) {
        let text = PyString::new(py, &run[0]);
        objects.extend(run.iter().map(|_| text.clone().into_any().unbind()));
    }
    objects.into_pyarray(py).into_any()
}
