//! The native part of `cards_py`. Its doc comments are the docstrings, and `_native.pyi` has the types.

#![forbid(unsafe_code)]

mod batch;
mod bot;
mod convert;
mod game;
mod interrupt;
mod layout;
mod named_bot;
mod pickle;
mod view;

use cards_bots::BotGame;
use cards_core::{Chance, Encode, ParseError, Present};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::str::FromStr;

pyo3::create_exception!(
    cards_py,
    IllegalAction,
    PyValueError,
    "An action that the rules refuse. Nothing has changed. Its `code` names the cause."
);

/// A game with all that the binding needs of it.
trait Bindable:
    Encode<
        Rules: Serialize + DeserializeOwned,
        View: Serialize + DeserializeOwned + Display,
        Action: FromStr<Err = ParseError> + Serialize + DeserializeOwned,
        Effect: Serialize,
    > + Present<Details: Serialize>
    + BotGame
    + Serialize
    + DeserializeOwned
    + Display
{
    /// The game's `chance` method, which has its seed.
    const CHANCE: fn(&Self) -> Chance;
}

impl Bindable for scoundrel::Scoundrel {
    const CHANCE: fn(&Self) -> Chance = Self::chance;
}

impl Bindable for stonefall::Stonefall {
    const CHANCE: fn(&Self) -> Chance = Self::chance;
}

impl Bindable for scout::Scout {
    const CHANCE: fn(&Self) -> Chance = Self::chance;
}

/// Calls a function that is generic over the game with this name.
macro_rules! with_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name.to_ascii_lowercase().as_str() {
            "scoundrel" => $function::<scoundrel::Scoundrel>($($argument),*),
            "stonefall" => $function::<stonefall::Stonefall>($($argument),*),
            "scout" => $function::<scout::Scout>($($argument),*),
            other => Err($crate::convert::invalid(format_args!("there is no game `{other:.24}`: there are scoundrel, stonefall and scout"))),
        }
    };
}
use with_game;

/// The seed of a batch's game, from the batch's `seed`, the game's `place` in it, and the number of
/// earlier `deals` at that place.
#[pyfunction]
fn seed_of(seed: u64, place: u64, deals: u64) -> u64 {
    cards_core::batch::seed_of(seed, place, deals)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<view::View>()?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<batch::Batch>()?;
    module.add_function(wrap_pyfunction!(seed_of, module)?)?;
    module.add_function(wrap_pyfunction!(layout::layout_parts, module)?)?;
    let illegal_action = module.py().get_type::<IllegalAction>();
    // This is the code of a value that is no action at all. Every other refusal sets its own.
    illegal_action.setattr("code", "no_such_index")?;
    module.add("IllegalAction", illegal_action)
}
