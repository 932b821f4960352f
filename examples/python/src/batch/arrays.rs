//! The NumPy arrays that a batch writes.

use cards_core::Player;
use cards_core::batch::{Buffers, Ending};
use numpy::ndarray::Dimension;
use numpy::prelude::*;
use numpy::{Element, PyArray, PyArray1, PyArray2, PyReadwriteArray};
use pyo3::prelude::*;

use crate::convert::invalid;

/// The lengths of the arrays' axes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) games: usize,
    pub(super) observation: usize,
    pub(super) actions: usize,
    pub(super) seats: usize,
}

/// Each is described where `Batch` hands it out.
pub(super) struct Arrays {
    pub(super) observations: Py<PyArray2<f32>>,
    pub(super) masks: Py<PyArray2<bool>>,
    pub(super) to_move: Py<PyArray1<u8>>,
    pub(super) rewards: Py<PyArray2<f32>>,
    pub(super) ended: Py<PyArray1<bool>>,
    pub(super) last_observations: Py<PyArray2<f32>>,
    pub(super) last_seeds: Py<PyArray1<u64>>,
    pub(super) last_scores: Py<PyArray2<i32>>,
    pub(super) last_wins: Py<PyArray2<f32>>,
    shape: Shape,
}

/// The arrays' memory, which can be written without the GIL.
pub(super) struct Slices<'a> {
    pub(super) buffers: Buffers<&'a mut [f32], &'a mut [bool], &'a mut [u8]>,
    last_seeds: &'a mut [u64],
    last_scores: &'a mut [i32],
    last_wins: &'a mut [f32],
}

impl Arrays {
    pub(super) fn new(py: Python<'_>, shape: Shape) -> PyResult<Self> {
        let Shape { games, observation, actions, seats } = shape;
        Ok(Self {
            observations: zeros(py, &[games, observation])?,
            masks: zeros(py, &[games, actions])?,
            to_move: zeros(py, &[games])?,
            rewards: zeros(py, &[games, seats])?,
            ended: zeros(py, &[games])?,
            last_observations: zeros(py, &[games, observation])?,
            last_seeds: zeros(py, &[games])?,
            last_scores: zeros(py, &[games, seats])?,
            last_wins: zeros(py, &[games, seats])?,
            shape,
        })
    }

    /// Lets `work` write the arrays, with the GIL released.
    pub(super) fn write(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Slices<'_>) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        let Shape { games, observation, actions, seats } = self.shape;
        let mut observations = borrow(py, &self.observations, &[games, observation])?;
        let mut masks = borrow(py, &self.masks, &[games, actions])?;
        let mut to_move = borrow(py, &self.to_move, &[games])?;
        let mut rewards = borrow(py, &self.rewards, &[games, seats])?;
        let mut ended = borrow(py, &self.ended, &[games])?;
        let mut last_observations = borrow(py, &self.last_observations, &[games, observation])?;
        let mut last_seeds = borrow(py, &self.last_seeds, &[games])?;
        let mut last_scores = borrow(py, &self.last_scores, &[games, seats])?;
        let mut last_wins = borrow(py, &self.last_wins, &[games, seats])?;
        let mut slices = Slices {
            buffers: Buffers {
                observations: observations.as_slice_mut()?,
                masks: masks.as_slice_mut()?,
                to_move: to_move.as_slice_mut()?,
                rewards: rewards.as_slice_mut()?,
                ended: ended.as_slice_mut()?,
                last_observations: last_observations.as_slice_mut()?,
            },
            last_seeds: last_seeds.as_slice_mut()?,
            last_scores: last_scores.as_slice_mut()?,
            last_wins: last_wins.as_slice_mut()?,
        };
        py.detach(|| work(&mut slices))
    }

    /// The arrays that tell of past steps, and so can't be worked out from the games. A pickle has
    /// them in this order.
    pub(super) fn of_past_steps<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyAny>> {
        let arrays = [
            self.rewards.as_any(),
            self.ended.as_any(),
            self.last_observations.as_any(),
            self.last_seeds.as_any(),
            self.last_scores.as_any(),
            self.last_wins.as_any(),
        ];
        arrays.iter().map(|array| array.bind(py).clone()).collect()
    }
}

impl Slices<'_> {
    pub(super) fn write_ending(&mut self, ending: &Ending) {
        let scores = ending.outcome.scores();
        let first = ending.row * scores.len();
        self.last_seeds[ending.row] = ending.seed;
        for seat in Player::all(scores.len()) {
            self.last_scores[first + seat.index()] = scores[seat.index()];
            self.last_wins[first + seat.index()] = ending.outcome.reward(seat) as f32;
        }
    }
}

/// A new array from NumPy's own function, which raises where memory runs out.
fn zeros<T: Element, D: Dimension>(py: Python<'_>, shape: &[usize]) -> PyResult<Py<PyArray<T, D>>> {
    let array = py.import("numpy")?.call_method1("zeros", (shape, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into::<PyArray<T, D>>()?.unbind())
}

/// Borrows an array for writing. Python code can have changed its type, shape or order, or locked it.
fn borrow<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    array: &Py<PyArray<T, D>>,
    shape: &[usize],
) -> PyResult<PyReadwriteArray<'py, T, D>> {
    let array = array.bind(py).as_any().cast::<PyArray<T, D>>()?;
    if array.shape() != shape || !array.is_c_contiguous() {
        return Err(invalid("one of the batch's arrays has been given another shape or order"));
    }
    array.try_readwrite().map_err(invalid)
}
