//! A built-in bot that plays from views.

use cards_bots::{BotMaker, Plan};
use cards_core::chance::Stream;
use cards_core::{View as _, generator};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::convert::invalid;
use crate::named_bot::{NamedBot, parse_name};
use crate::view::View;
use crate::{Bindable, pickle, with_game};

/// The bot as it plays one of the games, whichever that is.
trait AnyPlayer: Send + Sync {
    fn game(&self) -> &'static str;
    fn act(&mut self, view: &View) -> PyResult<String>;
    fn memory(&self) -> PyResult<Vec<u8>>;
}

struct Of<G: Bindable> {
    maker: BotMaker<G>,
    rng: Stream,
    plan: Plan<G>,
}

impl<G: Bindable> AnyPlayer for Of<G> {
    fn game(&self) -> &'static str {
        G::NAME
    }
    fn act(&mut self, view: &View) -> PyResult<String> {
        let view = view.of_game::<G>().filter(|view| view.is_to_move());
        let view = view.ok_or_else(|| invalid("it is not the viewer's move"))?;
        Ok(self.maker.act(view, &mut self.rng, &mut self.plan).to_string())
    }
    fn memory(&self) -> PyResult<Vec<u8>> {
        pickle::to_bytes(&(self.rng.position(), &self.plan))
    }
}

/// The bot for the game `G`: a fresh one, or one with this pickled `memory`.
fn player<G: Bindable>(
    bot: &NamedBot,
    seed: u64,
    memory: Option<&[u8]>,
) -> PyResult<Box<dyn AnyPlayer>> {
    let (position, plan) = match memory {
        Some(memory) => pickle::from_bytes(memory)?,
        None => (0, Plan::default()),
    };
    let rng = generator(seed).with_position(position);
    Ok(Box::new(Of::<G> { maker: bot.maker()?, rng, plan }))
}

#[derive(Serialize, Deserialize)]
struct Pickled {
    bot: NamedBot,
    seed: u64,
    /// Each game that it has played, and its memory there.
    memories: Vec<(String, Vec<u8>)>,
}

/// A built-in bot for any of the games, named as on the examples' command lines: for example
/// `heuristic`, `level:2`, `expert:400` or `network:mine.bin`.
///
/// It makes the moves of the Rust bot with that seed. It plans a room or a turn at once, and is weaker
/// if it can't finish that plan. So give each game in progress its own bot, or use `Batch.bot_actions`.
#[pyclass(module = "cards_py")]
pub(crate) struct Bot {
    bot: NamedBot,
    seed: u64,
    /// One for each of the three games that it has moved in.
    players: Vec<Box<dyn AnyPlayer>>,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed=0))]
    fn new(name: &str, seed: u64) -> PyResult<Self> {
        Ok(Self { bot: NamedBot::load(parse_name(name)?)?, seed, players: Vec::new() })
    }

    /// Its move, in notation. It has to be the viewer's turn.
    fn act(&mut self, py: Python<'_>, view: &View) -> PyResult<String> {
        let game = view.game_name();
        let index = match self.players.iter().position(|player| player.game() == game) {
            Some(index) => index,
            None => {
                self.players.push(with_game!(game, player(&self.bot, self.seed, None))?);
                self.players.len() - 1
            }
        };
        py.detach(|| self.players[index].act(view))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        let mut memories = Vec::new();
        for player in &self.players {
            memories.push((player.game().to_owned(), player.memory()?));
        }
        let pickled = Pickled { bot: self.bot.clone(), seed: self.seed, memories };
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (pickle::to_bytes(&pickled)?,)))
    }

    #[staticmethod]
    fn _unpickle(bytes: &[u8]) -> PyResult<Self> {
        let Pickled { bot, seed, memories } = pickle::from_bytes(bytes)?;
        let mut players = Vec::new();
        for (game, memory) in memories {
            players.push(with_game!(game, player(&bot, seed, Some(&memory)))?);
        }
        Ok(Self { bot, seed, players })
    }

    /// Opens a pickle of release 0.1.0, as a fresh bot. Its state is a count of moves, and no plan.
    fn __setstate__(&self, state: (u64,)) {
        let _ = state;
    }

    fn __repr__(&self) -> String {
        format!("<Bot {} with seed {}>", self.bot.name, self.seed)
    }
}
