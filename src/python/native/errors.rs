//! Shoal's errors as Python's exceptions.

use std::io;

use pyo3::prelude::*;
use shoal::ErrorKind;

pyo3::import_exception!(shoal._errors, ShoalError);
pyo3::import_exception!(shoal._errors, UnknownKeyError);

pub fn raise(error: shoal::Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::Unknown => UnknownKeyError::new_err(message),
        _ => ShoalError::new_err(message),
    }
}
