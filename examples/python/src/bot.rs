//! The built-in bots.

use std::any::Any;
use std::fs::File;
use std::io::{self, Read};
use std::sync::OnceLock;

use cards_bots::{Agent, BotMaker, BotName};
use cards_core::batch::seed_of;
use pyo3::prelude::*;

use crate::Bindable;
use crate::convert::invalid;
use crate::view::View;

/// A bot's name, with the bytes of its weights file if it has one.
pub(crate) struct NamedBot {
    name: BotName,
    weights: Option<Vec<u8>>,
    /// The `BotMaker` of the first game that it has moved in, so that its weights are parsed once.
    first_maker: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl NamedBot {
    pub(crate) fn new(name: &str) -> PyResult<Self> {
        let name: BotName = name.parse().map_err(invalid)?;
        let weights = name.weights_file().map(read_weights).transpose()?;
        Ok(Self { name, weights, first_maker: OnceLock::new() })
    }

    pub(crate) fn maker<G: Bindable>(&self) -> PyResult<BotMaker<G>> {
        self.name.maker(self.weights.as_deref()).map_err(invalid)
    }

    /// The move of a fresh agent with this `seed`.
    pub(crate) fn act<G: Bindable>(&self, view: &G::View, seed: u64) -> PyResult<G::Action> {
        let kept = self.first_maker.get().and_then(|maker| maker.downcast_ref::<BotMaker<G>>());
        if let Some(maker) = kept {
            return Ok(maker.make(seed).act(view));
        }
        let maker = self.maker::<G>()?;
        let action = maker.make(seed).act(view);
        self.first_maker.get_or_init(|| Box::new(maker));
        Ok(action)
    }
}

/// The bytes of a weights file.
fn read_weights(file: &str) -> PyResult<Vec<u8>> {
    const MOST_BYTES: u64 = 16 << 20;
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| io::Error::new(error.kind(), format!("{file}: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(invalid(format!("{file}: the file is larger than 16 MiB")));
    }
    Ok(bytes)
}

/// A built-in bot for any of the games, named as on the examples' command lines: for example
/// `heuristic`, `level:2`, `expert:400` or `network:mine.bin`.
#[pyclass(module = "cards_py")]
pub(crate) struct Bot {
    name: String,
    bot: NamedBot,
    seed: u64,
    moves: u64,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed=0))]
    fn new(name: &str, seed: u64) -> PyResult<Self> {
        Ok(Self { name: name.into(), bot: NamedBot::new(name)?, seed, moves: 0 })
    }

    /// Its move, in notation. It has to be the viewer's turn.
    fn act(&mut self, py: Python<'_>, view: &View) -> PyResult<String> {
        let seed = seed_of(self.seed, 0, self.moves);
        self.moves = self.moves.wrapping_add(1);
        py.detach(|| view.0.bots_action(&self.bot, seed))
    }

    fn __getnewargs__(&self) -> (&str, u64) {
        (&self.name, self.seed)
    }

    fn __getstate__(&self) -> (u64,) {
        (self.moves,)
    }

    fn __setstate__(&mut self, state: (u64,)) {
        (self.moves,) = state;
    }
}
