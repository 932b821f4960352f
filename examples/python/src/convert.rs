//! Values on their way between the languages. Structured ones go as JSON.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use cards_core::batch::Reward;
use cards_core::{ErrorCode, Player};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyString};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Bindable, IllegalAction};

pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// An `IllegalAction` with the message and the code of `cause`.
pub(crate) fn illegal(cause: impl ErrorCode) -> PyErr {
    let error = IllegalAction::new_err(cause.to_string());
    match Python::attach(|py| error.value(py).setattr("code", cause.code())) {
        Ok(()) => error,
        Err(failure) => failure,
    }
}

pub(crate) fn write(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    cards_core::stored::briefly(serde_json::from_str(json)).map_err(invalid)
}

/// JSON as dictionaries and lists.
pub(crate) fn loads(py: Python<'_>, json: String) -> PyResult<Bound<'_, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((json,))
}

/// The rules that keyword arguments name.
pub(crate) fn rules<G: Bindable>(options: Option<&Bound<'_, PyDict>>) -> PyResult<G::Rules> {
    let Some(options) = options else { return Ok(G::Rules::default()) };
    let py = options.py();
    // NumPy's integers aren't JSON, but they are indices.
    let as_index = [("default", py.import("operator")?.getattr("index")?)].into_py_dict(py)?;
    let json: String =
        py.import("json")?.call_method("dumps", (options,), Some(&as_index))?.extract()?;
    let options: Map<String, Value> = read(&json)?;
    let parse =
        |options| serde_json::from_value(Value::Object(options)).map_err(|error| error.to_string());
    parse(options.clone()).map_err(|cause| {
        // serde doesn't say which option is wrong, so this looks for one that fails alike alone.
        let culprit = options.into_iter().find(|option| {
            parse(Map::from_iter([option.clone()])).is_err_and(|alone| alone == cause)
        });
        match culprit {
            Some((name, _)) if !cause.contains(&name) => {
                invalid(format_args!("`{name:.24}`: {cause}"))
            }
            _ => invalid(cause),
        }
    })
}

/// The game that a stored document says it is of, and whether it has this `field`.
pub(crate) fn header(json: &str, field: &str) -> PyResult<(String, bool)> {
    let document: Value = read(json)?;
    let game = document["game"]
        .as_str()
        .ok_or_else(|| invalid("a stored form is an object with a `game`"))?;
    Ok((game.into(), document.get(field).is_some()))
}

pub(crate) fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

pub(crate) fn reward(name: &str) -> PyResult<Reward> {
    match name {
        "win" => Ok(Reward::Win),
        "score" => Ok(Reward::Score),
        "lead" => Ok(Reward::Lead),
        _ => Err(invalid(format_args!("a reward is `win`, `score` or `lead`, not `{name:.24}`"))),
    }
}

pub(crate) fn seat(seat: i64, players: usize) -> PyResult<Player> {
    let known = Player::all(players).find(|player| player.index() as i64 == seat);
    known.ok_or_else(|| {
        invalid(format_args!("there is no seat {seat}: the seats are 0 to {}", players - 1))
    })
}

/// An action given as its notation or its index.
pub(crate) fn action<G: Bindable>(action: &Bound<'_, PyAny>) -> PyResult<G::Action> {
    if let Ok(text) = action.cast::<PyString>() {
        return text.to_cow()?.parse().map_err(illegal);
    }
    let known = action.extract::<usize>().ok().and_then(G::action_at);
    known.ok_or_else(|| {
        IllegalAction::new_err(format!(
            "an action is notation, or an index from 0 to {}",
            G::ACTION_COUNT - 1
        ))
    })
}
