//! The bytes in a pickled bot or batch. Later releases will go on reading them.

use std::fmt::Display;

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::convert::invalid;

/// The bytes have no field names, so any change to what is pickled needs a new format number.
const FORMAT: u32 = 1;

pub(crate) fn to_bytes(value: &impl Serialize) -> PyResult<Vec<u8>> {
    postcard::to_allocvec(&(FORMAT, value)).map_err(invalid)
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> PyResult<T> {
    let (format, rest): (u32, _) = postcard::take_from_bytes(bytes).map_err(damaged)?;
    if format > FORMAT {
        return Err(invalid(format_args!(
            "the pickle is of format {format}, from a later release; this one reads format {FORMAT}"
        )));
    }
    let (value, rest) = postcard::take_from_bytes(rest).map_err(damaged)?;
    if format != FORMAT || !rest.is_empty() {
        return Err(damaged("it has bytes that don't belong"));
    }
    Ok(value)
}

pub(crate) fn damaged(cause: impl Display) -> PyErr {
    invalid(format_args!("the pickle is damaged: {cause}"))
}
