//! What the values of an observation mean. `cards_py.layout` presents it.

use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::convert::loads;
use crate::{Bindable, with_game};

fn parts<G: Bindable>() -> PyResult<Value> {
    let mut parts = Vec::new();
    for part in G::LAYOUT.parts() {
        parts.push(json!({
            "name": part.name(),
            "offset": G::LAYOUT.range(part.name()).map(|range| range.start),
            "shape": part.shape(),
            "meaning": part.meaning(),
            "scale": part.scales().collect::<Vec<f32>>(),
            "low": part.bounds().map(|bounds| *bounds.start()).collect::<Vec<f32>>(),
            "high": part.bounds().map(|bounds| *bounds.end()).collect::<Vec<f32>>(),
        }));
    }
    Ok(parts.into())
}

/// Each part of this game's observations, with flat lists of its scales and bounds.
#[pyfunction]
pub(crate) fn layout_parts<'py>(py: Python<'py>, game: &str) -> PyResult<Bound<'py, PyAny>> {
    loads(py, with_game!(game, parts())?.to_string())
}
