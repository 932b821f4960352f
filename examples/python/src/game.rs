//! The state machine.

use std::any::Any;

use cards_core::batch::Reward;
use cards_core::{Player, Record};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;

use crate::convert::{self, illegal, loads, read, write};
use crate::view::{View, indices, names};
use crate::{Bindable, with_game};

/// A record of whichever game.
trait AnyGame: Any + Send + Sync {
    fn name(&self) -> &'static str;
    fn rules(&self) -> PyResult<String>;
    fn layout(&self) -> String;
    fn sizes(&self) -> (usize, usize);
    fn player_count(&self) -> usize;
    fn current_player(&self) -> Option<Player>;
    fn outcome(&self) -> Option<cards_core::Outcome>;
    fn score(&self, player: Player) -> i32;
    fn last_rewards(&self, reward: Reward) -> Vec<f64>;
    fn legal_actions(&self) -> Vec<String>;
    fn legal_indices(&self) -> Vec<usize>;
    fn both_names(&self, action: &Bound<'_, PyAny>) -> PyResult<(String, Option<usize>)>;
    fn apply(&mut self, action: &Bound<'_, PyAny>) -> PyResult<String>;
    fn undo(&mut self) -> Option<String>;
    fn view(&self, player: Player) -> View;
    fn copy(&self) -> Game;
    fn position(&self) -> PyResult<String>;
    fn record(&self) -> PyResult<String>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn text(&self) -> String;
}

impl<G: Bindable> AnyGame for Record<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }
    fn rules(&self) -> PyResult<String> {
        write(&self.game().rules())
    }
    fn layout(&self) -> String {
        json!(G::LAYOUT).to_string()
    }
    fn sizes(&self) -> (usize, usize) {
        (G::LAYOUT.size(), G::ACTION_COUNT)
    }
    fn player_count(&self) -> usize {
        self.game().player_count()
    }
    fn current_player(&self) -> Option<Player> {
        self.game().current_player()
    }
    fn outcome(&self) -> Option<cards_core::Outcome> {
        self.game().outcome()
    }
    fn score(&self, player: Player) -> i32 {
        self.game().score_so_far(player)
    }
    fn last_rewards(&self, reward: Reward) -> Vec<f64> {
        let after = self.game();
        let before = self.game_at(self.actions().len().saturating_sub(1));
        let before = before.as_ref().unwrap_or(after);
        Player::all(after.player_count()).map(|seat| reward.between(before, after, seat)).collect()
    }
    fn legal_actions(&self) -> Vec<String> {
        names::<G>(self.game().legal_actions())
    }
    fn legal_indices(&self) -> Vec<usize> {
        indices::<G>(self.game().legal_actions())
    }
    fn both_names(&self, action: &Bound<'_, PyAny>) -> PyResult<(String, Option<usize>)> {
        convert::action::<G>(action).map(|action| (action.to_string(), G::action_index(action)))
    }
    fn apply(&mut self, action: &Bound<'_, PyAny>) -> PyResult<String> {
        write(&Record::apply(self, convert::action::<G>(action)?).map_err(illegal)?)
    }
    fn undo(&mut self) -> Option<String> {
        Record::undo(self).map(|action| action.to_string())
    }
    fn view(&self, player: Player) -> View {
        View::of::<G>(self.game().view(player))
    }
    fn copy(&self) -> Game {
        Game(Box::new(self.clone()))
    }
    fn position(&self) -> PyResult<String> {
        write(self.game())
    }
    fn record(&self) -> PyResult<String> {
        write(self)
    }
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.game() == other.game())
    }
    fn text(&self) -> String {
        self.game().to_string()
    }
}

/// A whole game, hidden cards and all. Options are keyword arguments: `Game("scout", seed=1, players=3)`.
#[pyclass(module = "cards_py")]
pub(crate) struct Game(Box<dyn AnyGame>);

impl Game {
    pub(crate) fn of<G: Bindable>(game: G) -> Self {
        Self::of_record(Record::from_position(game))
    }

    pub(crate) fn of_record<G: Bindable>(record: Record<G>) -> Self {
        Self(Box::new(record))
    }

    /// Its record, if it is a game of `G`.
    pub(crate) fn record<G: Bindable>(&self) -> Option<&Record<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

fn deal<G: Bindable>(seed: u64, options: Option<&Bound<'_, PyDict>>) -> PyResult<Game> {
    Ok(Game::of_record(Record::<G>::new(convert::rules::<G>(options)?, seed)))
}

fn load<G: Bindable>(json: &str, is_record: bool) -> PyResult<Game> {
    if is_record { read(json).map(Game::of_record::<G>) } else { read(json).map(Game::of::<G>) }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (name, seed=None, **options))]
    fn new(name: &str, seed: Option<u64>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        with_game!(name, deal(convert::seed_or_random(seed), options))
    }

    /// Loads a stored position or record.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        let (name, is_record) = convert::header(json, "actions")?;
        with_game!(name, load(json, is_record))
    }

    /// The position, as it is stored.
    fn to_json(&self) -> PyResult<String> {
        self.0.position()
    }

    /// The start and every action, as they are stored.
    fn record_json(&self) -> PyResult<String> {
        self.0.record()
    }

    /// `scoundrel`, `stonefall` or `scout`.
    #[getter]
    pub(crate) fn name(&self) -> &'static str {
        self.0.name()
    }

    /// Every option in force.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loads(py, self.0.rules()?)
    }

    /// The version, size and named parts of an observation, to store with a model.
    /// `cards_py.layout` says what they mean.
    #[getter]
    fn layout<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loads(py, self.0.layout())
    }

    /// The length of an observation.
    #[getter]
    fn observation_size(&self) -> usize {
        self.0.sizes().0
    }

    /// The length of a mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.0.sizes().1
    }

    /// How many seats there are.
    #[getter]
    fn player_count(&self) -> usize {
        self.0.player_count()
    }

    /// The seat to move, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.0.current_player().map(Player::index)
    }

    /// Whether the game is over.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.current_player().is_none()
    }

    /// The `winners` and `scores`, or None while the game goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loads(py, write(&self.0.outcome())?)
    }

    /// Each seat's share of the win: all 0 until the end.
    #[getter]
    fn rewards(&self) -> Vec<f64> {
        let outcome = self.0.outcome();
        Player::all(self.player_count())
            .map(|seat| outcome.map_or(0.0, |outcome| outcome.reward(seat)))
            .collect()
    }

    /// Each seat's score so far.
    #[getter]
    fn scores(&self) -> Vec<i32> {
        Player::all(self.player_count()).map(|seat| self.0.score(seat)).collect()
    }

    /// What the last move paid each seat, under the `reward` "win", "score" or "lead". It is all
    /// 0 if there is no move to `undo`, as in a game that was loaded from a position.
    #[pyo3(signature = (reward="win"))]
    fn last_rewards(&self, reward: &str) -> PyResult<Vec<f64>> {
        Ok(self.0.last_rewards(convert::reward(reward)?))
    }

    /// The legal actions, in notation.
    fn legal_actions(&self) -> Vec<String> {
        self.0.legal_actions()
    }

    /// Their indices, in the same order.
    fn legal_indices(&self) -> Vec<usize> {
        self.0.legal_indices()
    }

    /// The notation of the action with this index.
    fn action_name(&self, index: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.0.both_names(index)?.0)
    }

    /// The index of the action with this notation.
    fn action_index(&self, action: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.0.both_names(action)?.1.ok_or_else(|| {
            crate::IllegalAction::new_err("no position allows that action, so it has no index")
        })
    }

    /// Makes a move, given as notation or an index, and returns what the whole table saw of it.
    fn apply<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        loads(action.py(), self.0.apply(action)?)
    }

    /// Takes back the last move and returns it, or None at the start.
    fn undo(&mut self) -> Option<String> {
        self.0.undo()
    }

    /// What a seat knows: by default the one to move, or seat 0 at the end.
    #[pyo3(signature = (player=None))]
    fn view(&self, player: Option<i64>) -> PyResult<View> {
        let seat = player.map(|seat| convert::seat(seat, self.player_count())).transpose()?;
        Ok(self.0.view(seat.or(self.0.current_player()).unwrap_or(Player::FIRST)))
    }

    /// An independent copy.
    pub(crate) fn copy(&self) -> Self {
        self.0.copy()
    }

    fn __copy__(&self) -> Self {
        self.0.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.0.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.0.record()?,)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }

    fn __str__(&self) -> String {
        self.0.text()
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(format!("<Game of {} {}>", self.0.name(), self.0.rules()?))
    }
}
