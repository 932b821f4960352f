//! Many games at once, written straight into NumPy's arrays.

use std::ops::Range;

use cards_bots::Agent;
use cards_core::batch::{self, BatchError, Buffers, Reward};
use cards_core::chance::Stream;
use cards_core::generator;
use numpy::ndarray::Dimension;
use numpy::prelude::*;
use numpy::{
    Element, IntoPyArray, PyArray, PyArray1, PyArray2, PyReadonlyArray1, PyReadwriteArray,
};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::bot::NamedBot;
use crate::convert::{self, illegal, invalid};
use crate::game::Game;
use crate::{Bindable, with_game};

type Slices<'a> = Buffers<&'a mut [f32], &'a mut [bool], &'a mut [u8]>;

/// A batch of whichever game.
trait AnyBatch: Send + Sync {
    /// Steps by `actions`, or with none only observes.
    fn write(&mut self, actions: Option<&[usize]>, out: &mut Slices<'_>) -> PyResult<()>;
    fn choose(&self, rng: &mut Stream, actions: &mut [usize]);
    fn game(&self, index: usize) -> Option<Game>;
    fn seeds(&self) -> Vec<u64>;
    fn refusals(&self) -> Vec<(usize, String)>;
}

impl<G: Bindable> AnyBatch for batch::Batch<G> {
    fn write(&mut self, actions: Option<&[usize]>, out: &mut Slices<'_>) -> PyResult<()> {
        let written = match actions {
            Some(actions) => self.step(actions, out),
            None => self.observe(out),
        };
        written.map_err(|error| {
            if matches!(error, BatchError::Refused { .. }) {
                illegal(error)
            } else {
                invalid(error)
            }
        })
    }
    fn choose(&self, rng: &mut Stream, actions: &mut [usize]) {
        self.choose(rng, actions);
    }
    fn game(&self, index: usize) -> Option<Game> {
        self.games().nth(index).cloned().map(Game::of)
    }
    fn seeds(&self) -> Vec<u64> {
        self.seeds().collect()
    }
    fn refusals(&self) -> Vec<(usize, String)> {
        self.refusals().map(|(game, refusal)| (game, refusal.to_string())).collect()
    }
}

struct Settings {
    seed: u64,
    places: Range<u64>,
    reward: Reward,
    forfeit: bool,
    opponents: Option<(i64, NamedBot)>,
}

/// The batch, and the widths of an observation, a mask and the rewards.
fn open<G: Bindable>(
    settings: Settings,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<(Box<dyn AnyBatch>, [usize; 3])> {
    let rules = convert::rules::<G>(options)?;
    let players = G::player_count_under(&rules);
    let mut batch = batch::Batch::<G>::at(rules, settings.seed, settings.places)
        .map_err(invalid)?
        .with_reward(settings.reward);
    if settings.forfeit {
        batch = batch.with_forfeits();
    }
    if let Some((seat, bot)) = settings.opponents {
        let maker = bot.maker::<G>()?;
        batch = batch
            .with_rivals(convert::seat(seat, players)?, move |view, seed| {
                maker.make(seed).act(view)
            })
            .map_err(invalid)?;
    }
    Ok((Box::new(batch), [G::LAYOUT.size(), G::ACTION_COUNT, players]))
}

/// Many games, stepped at once by action index. A game that ends is replaced by the next deal.
///
/// Every step overwrites the same arrays: copy what you want to keep.
#[pyclass(module = "cards_py")]
pub(crate) struct Batch {
    batch: Box<dyn AnyBatch>,
    actions: Vec<usize>,
    rng: Stream,
    /// float32 [games, size]: what the seat to move sees. After an ending it is the new game's.
    #[pyo3(get)]
    observations: Py<PyArray2<f32>>,
    /// bool [games, actions]: that seat's legal actions.
    #[pyo3(get)]
    masks: Py<PyArray2<bool>>,
    /// uint8 [games]: that seat.
    #[pyo3(get)]
    to_move: Py<PyArray1<u8>>,
    /// float32 [games, seats]: what the last step paid.
    #[pyo3(get)]
    rewards: Py<PyArray2<f32>>,
    /// bool [games]: whether it ended the game.
    #[pyo3(get)]
    ended: Py<PyArray1<bool>>,
    /// float32 [games, size]: the last mover's final observation, in the rows that have ended.
    #[pyo3(get)]
    last_observations: Py<PyArray2<f32>>,
}

/// Through NumPy's own function, which raises where memory runs out.
fn zeros<T: Element, D: Dimension>(py: Python<'_>, shape: &[usize]) -> PyResult<Py<PyArray<T, D>>> {
    let array = py.import("numpy")?.call_method1("zeros", (shape, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into::<PyArray<T, D>>()?.unbind())
}

/// Python code can have changed an array's type, or locked it.
fn borrow<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    array: &Py<PyArray<T, D>>,
) -> PyResult<PyReadwriteArray<'py, T, D>> {
    array.bind(py).as_any().cast::<PyArray<T, D>>()?.try_readwrite().map_err(invalid)
}

impl Batch {
    fn write(&mut self, py: Python<'_>, steps: bool) -> PyResult<()> {
        let (mut observations, mut masks, mut to_move) =
            (borrow(py, &self.observations)?, borrow(py, &self.masks)?, borrow(py, &self.to_move)?);
        let (mut rewards, mut ended, mut last) = (
            borrow(py, &self.rewards)?,
            borrow(py, &self.ended)?,
            borrow(py, &self.last_observations)?,
        );
        let mut out = Buffers {
            observations: observations.as_slice_mut()?,
            masks: masks.as_slice_mut()?,
            to_move: to_move.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            ended: ended.as_slice_mut()?,
            last_observations: last.as_slice_mut()?,
        };
        let (batch, actions) = (&mut self.batch, steps.then_some(&self.actions[..]));
        py.detach(|| batch.write(actions, &mut out))
    }
}

/// Any row of whole numbers, as int64.
fn whole_numbers<'py>(indices: &Bound<'py, PyAny>) -> PyResult<PyReadonlyArray1<'py, i64>> {
    if let Ok(array) = indices.cast::<PyArray1<i64>>() {
        return array.try_readonly().map_err(invalid);
    }
    let array = indices
        .py()
        .import("numpy")?
        .call_method1("asarray", (indices,))?
        .cast_into::<numpy::PyUntypedArray>()?;
    if array.ndim() != 1 || !(b"iu".contains(&array.dtype().kind()) || array.is_empty()) {
        return Err(PyTypeError::new_err(
            "the actions are a row of whole numbers, one for each game",
        ));
    }
    array
        .call_method1("astype", ("int64",))?
        .cast_into::<PyArray1<i64>>()?
        .try_readonly()
        .map_err(invalid)
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (name, games, seed=None, *, first=0, reward="win", forfeit=false, opponents=None, seat=0, **options))]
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
        seat: i64,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let reward = match reward {
            "win" => Reward::Win,
            "score" => Reward::Score,
            _ => return Err(invalid("a reward is `win` or `score`")),
        };
        let places = first
            ..first
                .checked_add(games as u64)
                .ok_or_else(|| invalid("the games run past the last place"))?;
        let (seed, opponents) = (
            convert::seed_or_random(seed),
            opponents.map(NamedBot::new).transpose()?.map(|bot| (seat, bot)),
        );
        let (batch, [size, actions, players]) =
            with_game!(name, open(Settings { seed, places, reward, forfeit, opponents }, options))?;
        let mut batch = Self {
            batch,
            actions: vec![0; games],
            rng: generator(seed ^ first),
            observations: zeros(py, &[games, size])?,
            masks: zeros(py, &[games, actions])?,
            to_move: zeros(py, &[games])?,
            rewards: zeros(py, &[games, players])?,
            ended: zeros(py, &[games])?,
            last_observations: zeros(py, &[games, size])?,
        };
        batch.write(py, false).map(|()| batch)
    }

    /// Makes one move in each game, with the GIL released. If one is illegal, none is made.
    fn step(&mut self, indices: &Bound<'_, PyAny>) -> PyResult<()> {
        let row = whole_numbers(indices)?;
        if row.len() != self.actions.len() {
            return Err(invalid(format_args!(
                "there are {} games, but {} actions",
                self.actions.len(),
                row.len()
            )));
        }
        self.actions
            .iter_mut()
            .zip(row.as_array())
            .for_each(|(action, &index)| *action = index.try_into().unwrap_or(usize::MAX));
        drop(row);
        self.write(indices.py(), true)
    }

    /// A random legal index for each game, as a new array.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.batch.choose(&mut self.rng, &mut self.actions);
        self.actions.iter().map(|&action| action as i64).collect::<Vec<i64>>().into_pyarray(py)
    }

    /// A copy of one game as it stands.
    fn game(&self, index: usize) -> PyResult<Game> {
        self.batch.game(index).ok_or_else(|| PyIndexError::new_err("the batch has no such game"))
    }

    /// The seed that dealt each game, as `Game` takes it.
    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.batch.seeds()
    }

    /// For each game that the last step forfeited, the rule that it broke.
    #[getter]
    fn refusals(&self) -> std::collections::BTreeMap<usize, String> {
        self.batch.refusals().into_iter().collect()
    }

    fn __len__(&self) -> usize {
        self.actions.len()
    }
}
