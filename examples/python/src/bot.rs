//! The built-in bots.

use cards_bots::{Agent, Expert, Level, LevelBot, Random};
use cards_core::batch::seed_of;
use pyo3::prelude::*;

use crate::Bindable;
use crate::convert::invalid;
use crate::view::View;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Random,
    Heuristic,
    Network,
    Level(Level),
}

impl Kind {
    pub(crate) fn named(name: &str) -> PyResult<Self> {
        let name = name.to_ascii_lowercase();
        let level = Level::ALL
            .into_iter()
            .find(|level| [level.to_string(), format!("level:{}", level.number())].contains(&name));
        match name.as_str() {
            "random" => Ok(Self::Random),
            "heuristic" => Ok(Self::Heuristic),
            "network" => Ok(Self::Network),
            _ => level.map(Self::Level).ok_or_else(|| {
                invalid(format_args!("there is no bot `{name:.24}`: there are random, heuristic, beginner, casual, skilled, strong, network and expert"))
            }),
        }
    }

    pub(crate) fn act<G: Bindable>(self, view: &G::View, seed: u64) -> G::Action {
        match self {
            Self::Random => Random::new(seed).act(view),
            Self::Heuristic => G::Heuristic::default().act(view),
            Self::Network => Expert::<G>::new(seed).with_samples(0).act(view),
            Self::Level(level) => LevelBot::<G>::new(level, seed).act(view),
        }
    }
}

/// A built-in bot for any of the games: random, heuristic, beginner, casual, skilled, strong, network or expert.
#[pyclass(module = "cards_py")]
pub(crate) struct Bot {
    name: String,
    kind: Kind,
    seed: u64,
    moves: u64,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed=0))]
    fn new(name: &str, seed: u64) -> PyResult<Self> {
        Ok(Self { name: name.into(), kind: Kind::named(name)?, seed, moves: 0 })
    }

    /// Its move, in notation. It has to be the viewer's turn.
    fn act(&mut self, py: Python<'_>, view: &View) -> PyResult<String> {
        let (kind, seed) = (self.kind, seed_of(self.seed, 0, self.moves));
        self.moves = self.moves.wrapping_add(1);
        py.detach(|| view.0.bots_action(kind, seed))
            .ok_or_else(|| invalid("it is not the viewer's move"))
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
