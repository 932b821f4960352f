//! The native part of `cards_py`. Its doc comments are the docstrings, and `_native.pyi` has the types.

#![forbid(unsafe_code)]

mod batch;
mod bot;
mod convert;
mod game;
mod view;

use cards_bots::BotGame;
use cards_core::Encode;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;

pyo3::create_exception!(
    cards_py,
    IllegalAction,
    PyValueError,
    "An action that the rules refuse. Nothing has changed."
);

/// A game with all that the binding needs of it.
trait Bindable:
    Encode<
        Rules: Serialize + DeserializeOwned,
        View: Serialize + DeserializeOwned + Display,
        Effect: Serialize,
    > + BotGame
    + Serialize
    + DeserializeOwned
    + Display
{
    fn details(view: &Self::View) -> impl Serialize;
}

macro_rules! bindable {
    ($($game:ty),*) => {$(
        impl Bindable for $game {
            fn details(view: &Self::View) -> impl Serialize {
                view.details()
            }
        }
    )*};
}

bindable!(scoundrel::Scoundrel, stonefall::Stonefall, scout::Scout);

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

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<view::View>()?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<batch::Batch>()?;
    module.add("IllegalAction", module.py().get_type::<IllegalAction>())
}
