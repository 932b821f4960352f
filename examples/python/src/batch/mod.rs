//! Many games at once, written straight into NumPy's arrays.

mod any;
mod arrays;
mod input;
mod settings;

use std::collections::BTreeMap;

use cards_bots::Forecast;
use cards_core::chance::Stream;
use cards_core::generator;
use numpy::prelude::*;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3};
use pyo3::exceptions::{PyIndexError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::{Deserialize, Serialize};

use self::any::{AnyBatch, resume};
use self::arrays::Arrays;
use self::settings::{Seat, Settings};
use crate::convert::{self, invalid};
use crate::game::Game;
use crate::named_bot::{NamedBot, parse_name};
use crate::{Bindable, pickle, with_game};

/// Between two of a learner's moves, each of SCOUT's four rivals can at most orient a hand, make a
/// Scout & Show of two moves, and orient the next round's hand.
const MOST_OPPONENT_MOVES: usize = 16;

/// Stands for no move, in an array of action indices.
const NO_MOVE: i16 = -1;

type Floats<'py> = Bound<'py, PyArray2<f32>>;
/// The arguments of `Batch._unpickle`.
type PickledParts<'py> = (Vec<u8>, Vec<Bound<'py, PyAny>>);

/// Many games, stepped at once by action index. Other keywords are the game's options.
///
/// - `first` is the place of row 0 in a larger batch, whose parts play the games of the whole.
/// - `reward` is "win", "score" or "lead".
/// - With `forfeit`, an illegal index loses its game, and doesn't raise.
/// - With `opponents`, a bot's name, you play one `seat`: a number, or "random" for each game.
/// - Without `autoreset`, a game that has ended waits for `deal`.
/// - With `records`, each game keeps its moves, for `game` and `opponent_moves`.
///
/// Every step overwrites the same arrays: copy what you want to keep.
#[pyclass(module = "cards_py")]
pub(crate) struct Batch {
    batch: Box<dyn AnyBatch>,
    settings: Settings,
    arrays: Arrays,
    /// Room for one action for each game.
    actions: Vec<usize>,
    /// The generator of `random_actions`.
    rng: Stream,
    /// For each game that the last step forfeited, the rule that it broke.
    #[pyo3(get)]
    refusals: BTreeMap<usize, String>,
}

#[derive(Serialize, Deserialize)]
struct Pickled {
    settings: Settings,
    /// What [`AnyBatch::to_bytes`] gave.
    games: Vec<u8>,
    rng_position: u64,
    refusals: BTreeMap<usize, String>,
}

fn open<G: Bindable>(
    py: Python<'_>,
    settings: &Settings,
    games: usize,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Box<dyn AnyBatch>> {
    let rules = convert::rules::<G>(options)?;
    py.detach(|| any::deal::<G>(settings, rules, games))
}

impl Batch {
    fn with_arrays(py: Python<'_>, batch: Box<dyn AnyBatch>, settings: Settings) -> PyResult<Self> {
        let arrays = Arrays::new(py, batch.shape())?;
        arrays.write(py, |out| batch.observe(out))?;
        Ok(Self {
            actions: vec![0; batch.shape().games],
            rng: generator(settings.seed ^ settings.first),
            refusals: BTreeMap::new(),
            batch,
            settings,
            arrays,
        })
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(
        signature = (name, games, seed=None, *, first=0, reward="win", forfeit=false, opponents=None, seat=Seat::Number(0), autoreset=true, records=false, **options),
        text_signature = "(name, games, seed=None, *, first=0, reward='win', forfeit=False, opponents=None, seat=0, autoreset=True, records=False, **options)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        name: &str,
        games: usize,
        seed: Option<u64>,
        first: u64,
        reward: &str,
        forfeit: bool,
        opponents: Option<&str>,
        seat: Seat,
        autoreset: bool,
        records: bool,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        if opponents.is_none() && seat != Seat::Number(0) {
            let warning = c"`seat` does nothing without `opponents`: you move for every seat";
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), warning, 1)?;
        }
        let opponents = opponents.map(|name| NamedBot::load(parse_name(name)?)).transpose()?;
        let settings = Settings {
            game: name.to_owned(),
            seed: convert::seed_or_random(seed),
            first,
            reward: reward.to_owned(),
            forfeit,
            autoreset,
            records,
            opponents,
            seat,
        };
        let batch = with_game!(name, open(py, &settings, games, options))?;
        Self::with_arrays(py, batch, settings)
    }

    /// Makes one move in each game, with the GIL released. If one is illegal, or Ctrl-C stops the
    /// opponents, none is made.
    fn step(&mut self, py: Python<'_>, indices: &Bound<'_, PyAny>) -> PyResult<()> {
        input::read_actions(indices, &mut self.actions)?;
        self.arrays.write(py, |out| self.batch.step(&self.actions, out))?;
        self.refusals = self.batch.refusals();
        Ok(())
    }

    /// Replaces the games in `rows`, which are numbers or a mask, and by default all.
    ///
    /// `deals` has a seed, as `Game` takes it, or a `Game` for each of those rows. By default each
    /// gets its next game. If one is refused, none is replaced.
    #[pyo3(signature = (deals=None, *, rows=None))]
    fn deal(
        &mut self,
        py: Python<'_>,
        deals: Option<&Bound<'_, PyAny>>,
        rows: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let deals = input::read_deals(deals, rows, self.actions.len())?;
        self.arrays.write(py, |out| self.batch.deal(deals, out))
    }

    /// A random legal index for each game, as a new array. All the rows draw from one generator.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.batch.choose(&mut self.rng, &mut self.actions);
        self.actions.iter().map(|&action| action as i64).collect::<Vec<i64>>().into_pyarray(py)
    }

    /// The move of the bot with this name in each game, as a new array, with -1 in a waiting row.
    ///
    /// The batch keeps each bot's plans, so one that plays by these moves is as strong as in the
    /// arena. Its choices follow from `seed` and each game's own seed, so asking twice gives the same
    /// moves. A weights file is read only the first time.
    #[pyo3(signature = (bot, seed=0))]
    fn bot_actions<'py>(
        &mut self,
        py: Python<'py>,
        bot: &str,
        seed: u64,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let name = parse_name(bot)?;
        let actions = py.detach(|| self.batch.bot_actions(name, seed))?;
        let as_number = |action: Option<usize>| action.map_or(NO_MOVE.into(), |index| index as i64);
        Ok(actions.into_iter().map(as_number).collect::<Vec<i64>>().into_pyarray(py))
    }

    /// What the Expert's network expects of each game: the chances to win and the margins, as two
    /// new arrays of float32 [games, seats].
    ///
    /// The values of the seat to move follow from what it sees. The others' depend on hidden cards.
    /// A finished game has its result, and a forfeited one NaN.
    fn expert_values<'py>(&self, py: Python<'py>) -> PyResult<(Floats<'py>, Floats<'py>)> {
        let forecasts = py.detach(|| self.batch.expert_values())?;
        let shape = [self.actions.len(), self.batch.shape().seats];
        let array_of = |field: fn(Forecast) -> f32| {
            let values = forecasts.iter().map(|forecast| forecast.map_or(f32::NAN, field));
            values.collect::<Vec<f32>>().into_pyarray(py).reshape(shape)
        };
        Ok((array_of(|forecast| forecast.win_chance)?, array_of(|forecast| forecast.margin)?))
    }

    /// The opponents' moves in each game since your last, or since the deal, as a new array of int16
    /// [games, 16, 2]. Each is a seat and an action index, and -1 fills the rest. It needs `records`.
    fn opponent_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i16>>> {
        if !self.settings.records {
            return Err(invalid("only a batch with `records=True` keeps the opponents' moves"));
        }
        let games = self.actions.len();
        let mut moves = vec![[[NO_MOVE; 2]; MOST_OPPONENT_MOVES]; games];
        for (row, places) in moves.iter_mut().enumerate() {
            for (place, made) in places.iter_mut().zip(self.batch.opponent_moves(row)) {
                *place = made.map(|number| number as i16);
            }
        }
        let numbers = moves.into_flattened().into_flattened();
        numbers.into_pyarray(py).reshape([games, MOST_OPPONENT_MOVES, 2])
    }

    /// A copy of one game as it stands. With `records`, it has its moves.
    fn game(&self, index: usize) -> PyResult<Game> {
        self.batch.game(index).ok_or_else(|| PyIndexError::new_err("the batch has no such game"))
    }

    /// The seed that dealt each game, as `Game` takes it.
    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.batch.seeds()
    }

    /// bool [games], a new array: whether the game has ended and waits for `deal`.
    #[getter]
    fn waiting<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        self.batch.waiting().into_pyarray(py)
    }

    /// float32 [games, size]: what the seat to move sees. After an autoreset it is the new game's.
    #[getter]
    fn observations(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.observations
    }

    /// bool [games, actions]: that seat's legal actions.
    #[getter]
    fn masks(&self) -> &Py<PyArray2<bool>> {
        &self.arrays.masks
    }

    /// uint8 [games]: that seat.
    #[getter]
    fn to_move(&self) -> &Py<PyArray1<u8>> {
        &self.arrays.to_move
    }

    /// float32 [games, seats]: what the last step paid.
    #[getter]
    fn rewards(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.rewards
    }

    /// bool [games]: whether the last step ended the game.
    #[getter]
    fn ended(&self) -> &Py<PyArray1<bool>> {
        &self.arrays.ended
    }

    /// float32 [games, size]: the last mover's final observation, in the rows that have ended.
    #[getter]
    fn last_observations(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.last_observations
    }

    /// uint64 [games]: the seed that dealt the game, in the rows that have ended.
    #[getter]
    fn last_seeds(&self) -> &Py<PyArray1<u64>> {
        &self.arrays.last_seeds
    }

    /// int32 [games, seats]: the final scores, in the rows that have ended.
    #[getter]
    fn last_scores(&self) -> &Py<PyArray2<i32>> {
        &self.arrays.last_scores
    }

    /// float32 [games, seats]: each seat's share of the win, in the rows that have ended.
    #[getter]
    fn last_wins(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.last_wins
    }

    fn __len__(&self) -> usize {
        self.actions.len()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, PickledParts<'py>)> {
        let pickled = Pickled {
            settings: self.settings.clone(),
            games: self.batch.to_bytes()?,
            rng_position: self.rng.position(),
            refusals: self.refusals.clone(),
        };
        let parts = (pickle::to_bytes(&pickled)?, self.arrays.of_past_steps(py));
        Ok((py.get_type::<Self>().getattr("_unpickle")?, parts))
    }

    #[staticmethod]
    fn _unpickle(py: Python<'_>, bytes: &[u8], arrays: Vec<Bound<'_, PyAny>>) -> PyResult<Self> {
        let Pickled { settings, games, rng_position, refusals } = pickle::from_bytes(bytes)?;
        let games = py.detach(|| with_game!(settings.game, resume(&settings, &games)))?;
        let batch = Self::with_arrays(py, games, settings)?;
        let own_arrays = batch.arrays.of_past_steps(py);
        if arrays.len() != own_arrays.len() {
            return Err(pickle::damaged("it has the wrong number of arrays"));
        }
        for (own, pickled) in own_arrays.iter().zip(arrays) {
            own.set_item(py.Ellipsis(), pickled)?;
        }
        Ok(Self { rng: batch.rng.with_position(rng_position), refusals, ..batch })
    }
}
