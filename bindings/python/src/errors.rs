//! The engine's errors as Python's exceptions.

use bossforge::{AnyRefusal, Lang};
use bossforge_pack::Problem;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pyo3::import_exception!(bossforge._errors, Error);
pyo3::import_exception!(bossforge._errors, Refusal);

pub(crate) fn failed(error: bossforge::Error) -> PyErr {
    Error::new_err((error.say(Lang::En), error.say(Lang::Ko)))
}

pub(crate) fn faulty(problem: Problem) -> PyErr {
    Error::new_err((problem.line(Lang::En), problem.line(Lang::Ko)))
}

pub(crate) fn refused(refusal: AnyRefusal) -> PyErr {
    Refusal::new_err(refusal.to_string())
}

/// Reads arguments that have come as JSON.
pub(crate) fn arguments<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    // A value has no line and column, which would mean nothing to the caller.
    let value = serde_json::from_str(json).and_then(serde_json::from_value);
    value.map_err(|error| PyTypeError::new_err(error.to_string()))
}
