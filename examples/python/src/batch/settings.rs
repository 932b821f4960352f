//! A batch's keywords, and the Rust batch that they make.

use cards_core::batch::{Batch, BatchError, LearnerSeat};
use cards_core::generator;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::{Deserialize, Serialize};

use crate::convert::{self, illegal, invalid};
use crate::named_bot::NamedBot;
use crate::{Bindable, interrupt};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) game: String,
    pub(super) seed: u64,
    pub(super) first: u64,
    pub(super) reward: String,
    pub(super) forfeit: bool,
    pub(super) autoreset: bool,
    pub(super) records: bool,
    pub(super) opponents: Option<NamedBot>,
    pub(super) seat: Seat,
}

/// The learner's seat, as the user gave it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Seat {
    Number(i64),
    Random,
}

impl FromPyObject<'_, '_> for Seat {
    type Error = PyErr;

    fn extract(seat: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok(word) = seat.cast::<PyString>() else { return seat.extract().map(Self::Number) };
        match &*word.to_cow()? {
            "random" => Ok(Self::Random),
            other => {
                Err(invalid(format_args!("a seat is a number or `random`, not `{other:.24}`")))
            }
        }
    }
}

impl Settings {
    /// Gives `batch` these settings. Its opponents make their opening moves, which may take long.
    pub(super) fn apply_to<G: Bindable>(&self, batch: Batch<G>) -> PyResult<Batch<G>> {
        let mut batch = batch.with_reward(convert::reward(&self.reward)?);
        if self.forfeit {
            batch = batch.with_forfeits();
        }
        if !self.autoreset {
            batch = batch.without_autoreset();
        }
        if self.records {
            batch = batch.with_records();
        }
        let Some(opponents) = &self.opponents else { return Ok(batch) };

        let learner = match self.seat {
            Seat::Number(seat) => LearnerSeat::Fixed(convert::seat(seat, batch.player_count())?),
            Seat::Random => LearnerSeat::Random,
        };
        let maker = opponents.maker::<G>()?;
        let with_opponents = batch.with_planning_rivals(learner, move |view, seed, plan| {
            interrupt::check_or_keep_error()?;
            Some(maker.act(view, &mut generator(seed), plan))
        });
        with_opponents.map_err(exception)
    }
}

/// The Python exception for a batch's `error`.
pub(super) fn exception<G: Bindable>(error: BatchError<G>) -> PyErr {
    match error {
        BatchError::Refused { .. } => illegal(error),
        BatchError::Stopped => interrupt::take_error(),
        _ => invalid(error),
    }
}
