//! The actions, rows and deals that a user gives to a batch.

use std::collections::BTreeMap;

use numpy::prelude::*;
use numpy::{PyArray1, PyUntypedArray};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PySequence, PyString};

use crate::convert::invalid;
use crate::game::Game;

/// What to put in a row.
pub(super) enum AnyDeal {
    Next,
    Seed(u64),
    Game(Game),
}

/// Reads one action index for each game into `actions`. A negative one is read as out of range.
pub(super) fn read_actions(indices: &Bound<'_, PyAny>, actions: &mut [usize]) -> PyResult<()> {
    let array = as_array(indices)?;
    if !is_row_of_integers(&array) {
        return Err(PyTypeError::new_err(format!(
            "the actions are a row of whole numbers, one for each game, not {} of shape {:?}",
            array.dtype(),
            array.shape()
        )));
    }
    // The batch checks this too, but only after the copy, which a broadcast array could make huge.
    if array.len() != actions.len() {
        let games = actions.len();
        let found = array.len();
        return Err(invalid(format_args!("there are {games} games, but {found} actions")));
    }
    for (action, index) in actions.iter_mut().zip(integers(&array)?) {
        *action = index.try_into().unwrap_or(usize::MAX);
    }
    Ok(())
}

/// The deals by row, from the arguments of `Batch.deal` for a batch of `games` games.
pub(super) fn read_deals(
    deals: Option<&Bound<'_, PyAny>>,
    rows: Option<&Bound<'_, PyAny>>,
    games: usize,
) -> PyResult<BTreeMap<usize, AnyDeal>> {
    let rows = match rows {
        Some(rows) => read_rows(rows, games)?,
        None => (0..games).collect(),
    };
    let deals = deals.map(as_sequence).transpose()?;
    if let Some(deals) = &deals {
        let count = deals.len()?;
        if count != rows.len() {
            return Err(invalid(format_args!("there are {} rows, but {count} deals", rows.len())));
        }
    }

    let mut by_row = BTreeMap::new();
    for (index, row) in rows.into_iter().enumerate() {
        let deal = match &deals {
            Some(deals) => read_deal(&deals.get_item(index)?)?,
            None => AnyDeal::Next,
        };
        if by_row.insert(row, deal).is_some() {
            return Err(invalid(format_args!("row {row} is given twice")));
        }
    }
    Ok(by_row)
}

/// The deals as something whose items go by position, which those of a table's column may not.
fn as_sequence<'py>(deals: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if deals.hasattr("__array__")? {
        let array = as_array(deals)?;
        if array.ndim() == 1 {
            return Ok(array.into_any());
        }
    }
    let is_text = deals.is_instance_of::<PyString>() || deals.is_instance_of::<PyBytes>();
    if is_text || deals.cast::<PySequence>().is_err() {
        return Err(PyTypeError::new_err(
            "the deals are a list, with a seed or a Game for each row",
        ));
    }
    Ok(deals.clone())
}

fn read_deal(deal: &Bound<'_, PyAny>) -> PyResult<AnyDeal> {
    if let Ok(game) = deal.cast::<Game>() {
        return Ok(AnyDeal::Game(game.try_borrow()?.copy()));
    }
    // Booleans pass for integers, also NumPy 1's, but here they are a mask that was meant for `rows`.
    match deal.extract() {
        Ok(seed) if deal.extract::<bool>().is_err() => Ok(AnyDeal::Seed(seed)),
        _ => {
            let found = deal.repr()?.to_string();
            Err(invalid(format_args!(
                "a deal is a Game or a seed from 0 to 2**64 - 1, not {found:.48}"
            )))
        }
    }
}

/// The rows that a list of numbers or a mask selects.
fn read_rows(rows: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<usize>> {
    let array = as_array(rows)?;
    let is_mask = array.dtype().kind() == b'b' && array.shape() == [games];
    if is_mask {
        let flags = integers(&array)?;
        return Ok((0..games).filter(|&row| flags[row] != 0).collect());
    }
    if !is_row_of_integers(&array) || array.len() > games {
        return Err(PyTypeError::new_err(format!(
            "the rows are a mask of {games} booleans, or at most {games} whole numbers"
        )));
    }
    let row_of = |number: i64| {
        let row = usize::try_from(number).ok().filter(|&row| row < games);
        row.ok_or_else(|| PyIndexError::new_err(format!("the batch has no row {number}")))
    };
    integers(&array)?.into_iter().map(row_of).collect()
}

fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    if let Ok(array) = value.cast::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    Ok(value.py().import("numpy")?.call_method1("asarray", (value,))?.cast_into()?)
}

fn is_row_of_integers(array: &Bound<'_, PyUntypedArray>) -> bool {
    array.ndim() == 1 && (b"iu".contains(&array.dtype().kind()) || array.is_empty())
}

/// The values of a row of integers or booleans.
///
/// Only plain, aligned int64 is read where it lies. NumPy copies all else, since it alone knows every
/// stride and byte order: rust-numpy's strided views misread a field of a structured array.
fn integers(array: &Bound<'_, PyUntypedArray>) -> PyResult<Vec<i64>> {
    if let Ok(plain) = array.cast::<PyArray1<i64>>()
        && let Ok(values) = plain.to_vec()
    {
        return Ok(values);
    }
    let copy = array.py().import("numpy")?.call_method1("array", (array, "int64"))?;
    Ok(copy.cast_into::<PyArray1<i64>>()?.to_vec()?)
}
