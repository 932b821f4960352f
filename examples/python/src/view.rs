//! What one player knows.

use std::any::Any;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cards_bots::Expert;
use cards_core::{BufferError, Player, View as _, generator};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::convert::{self, invalid, loads, read, write};
use crate::game::Game;
use crate::{Bindable, with_game};

pub(crate) fn names<G: Bindable>(actions: G::Actions) -> Vec<String> {
    actions.into_iter().map(|action| action.to_string()).collect()
}

pub(crate) fn indices<G: Bindable>(actions: G::Actions) -> Vec<usize> {
    actions.into_iter().filter_map(G::action_index).collect()
}

/// A view of whichever game.
trait AnyView: Any + Send + Sync {
    fn game_name(&self) -> &'static str;
    fn players(&self) -> [Option<Player>; 2];
    fn legal_actions(&self) -> Vec<String>;
    fn legal_indices(&self) -> Vec<usize>;
    fn observation(&self) -> Result<Vec<f32>, BufferError>;
    fn mask(&self) -> Result<Vec<bool>, BufferError>;
    fn sample(&self, seed: u64) -> Game;
    fn hints(&self, seed: u64, samples: Option<u32>) -> String;
    fn details(&self) -> PyResult<String>;
    fn json(&self) -> PyResult<String>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash(&self) -> u64;
    fn text(&self) -> String;
}

struct Of<G: Bindable>(G::View);

impl<G: Bindable> AnyView for Of<G> {
    fn game_name(&self) -> &'static str {
        G::NAME
    }
    fn players(&self) -> [Option<Player>; 2] {
        [self.0.player(), self.0.current_player()]
    }
    fn legal_actions(&self) -> Vec<String> {
        names::<G>(self.0.legal_actions())
    }
    fn legal_indices(&self) -> Vec<usize> {
        indices::<G>(self.0.legal_actions())
    }
    fn observation(&self) -> Result<Vec<f32>, BufferError> {
        let mut tensor = vec![0.0; G::LAYOUT.size()];
        G::write_tensor(&self.0, &mut tensor).map(|()| tensor)
    }
    fn mask(&self) -> Result<Vec<bool>, BufferError> {
        let mut mask = vec![false; G::ACTION_COUNT];
        G::write_mask(&self.0.legal_actions(), &mut mask).map(|()| mask)
    }
    fn sample(&self, seed: u64) -> Game {
        Game::of(self.0.sample(&mut generator(seed)))
    }
    fn hints(&self, seed: u64, samples: Option<u32>) -> String {
        let mut expert = match samples {
            Some(samples) => Expert::<G>::new(seed).with_samples(samples),
            None => Expert::<G>::new(seed),
        };
        let hints = expert.rank(&self.0).into_iter().map(|hint| {
            let action = hint.action.to_string();
            json!({"action": action, "win_chance": hint.win_chance, "margin": hint.margin})
        });
        hints.collect::<Value>().to_string()
    }
    fn details(&self) -> PyResult<String> {
        write(&G::details(&self.0))
    }
    fn json(&self) -> PyResult<String> {
        write(&self.0)
    }
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
    fn hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.0)
    }
    fn text(&self) -> String {
        self.0.to_string()
    }
}

/// What one player with a perfect memory knows. It never changes, and can be a dictionary's key.
#[pyclass(module = "cards_py", frozen)]
pub(crate) struct View(Box<dyn AnyView>);

impl View {
    pub(crate) fn of<G: Bindable>(view: G::View) -> Self {
        Self(Box::new(Of::<G>(view)))
    }

    pub(crate) fn game_name(&self) -> &'static str {
        self.0.game_name()
    }

    /// The Rust view, if it is of the game `G`.
    pub(crate) fn of_game<G: Bindable>(&self) -> Option<&G::View> {
        (&*self.0 as &dyn Any).downcast_ref::<Of<G>>().map(|view| &view.0)
    }
}

fn load<G: Bindable>(json: &str) -> PyResult<View> {
    read(json).map(View::of::<G>)
}

#[pymethods]
impl View {
    /// Loads a stored view.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        with_game!(convert::header(json, "player")?.0, load(json))
    }

    /// The view, as it is stored.
    fn to_json(&self) -> PyResult<String> {
        self.0.json()
    }

    /// Whose view it is, or None for a spectator's.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.0.players()[0].map(Player::index)
    }

    /// The seat to move, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.0.players()[1].map(Player::index)
    }

    /// The viewer's legal actions, in notation. There are none off turn.
    fn legal_actions(&self) -> Vec<String> {
        self.0.legal_actions()
    }

    /// Their indices, in the same order.
    fn legal_indices(&self) -> Vec<usize> {
        self.0.legal_indices()
    }

    /// The view as a new array of float32.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<f32>>> {
        Ok(self.0.observation().map_err(invalid)?.into_pyarray(py))
    }

    /// Whether each action index is legal, as a new array.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(self.0.mask().map_err(invalid)?.into_pyarray(py))
    }

    /// A game that fits the view, with the hidden cards dealt at random.
    #[pyo3(signature = (seed=None))]
    fn sample(&self, seed: Option<u64>) -> Game {
        self.0.sample(convert::seed_or_random(seed))
    }

    /// The Expert's ranking, best first: each `action` with its `win_chance` and `margin`.
    #[pyo3(signature = (seed=0, samples=None))]
    fn hints<'py>(
        &self,
        py: Python<'py>,
        seed: u64,
        samples: Option<u32>,
    ) -> PyResult<Bound<'py, PyAny>> {
        loads(py, py.detach(|| self.0.hints(seed, samples)))
    }

    /// The table spelled out, and each legal move with what it is sure to do.
    fn details<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loads(py, self.0.details()?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.0.json()?,)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __str__(&self) -> String {
        self.0.text()
    }
}
