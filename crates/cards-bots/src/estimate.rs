//! What a bot expects of a move.

/// An action, and what a bot expects of it: one entry of a ranking.
///
/// ```
/// use cards_bots::Estimate;
/// use scoundrel::Action;
///
/// let hint = Estimate::new(Action::Flee, 0.62).with_uncertainty(0.03);
/// assert_eq!(hint.win_chance, 0.62);
/// assert_eq!(hint.uncertainty, 0.03);
/// ```
///
/// # From an Expert
/// An [`Expert`](crate::Expert)'s numbers are forecasts of its own play, and can be shown to a player.
/// Its `win_chance` is 0 or 1 only where the result is sure. Its ranking is in order of `value`: no
/// action is given more than the one before it. That holds for `win_chance` too if it plays to win, and
/// for `margin` if it plays for the score.
///
/// # From `Ismcts`
/// The numbers of an [`Ismcts`](crate::Ismcts) are averages over the samples in which it tried the
/// action. They compare the actions of one search, and are not the player's true chances.
/// - `value` and `win_chance` are both the mean reward. With random rollouts, that is how often
///   mostly random play went on to win. With an evaluator or an objective of your own it is on your
///   scale, and need not lie between 0 and 1.
/// - **0 and 1 prove nothing.** They say only that every sample was lost, or that every one was won.
/// - An action that was never tried has 0 for `value`, `win_chance` and `margin`, and an infinite
///   `uncertainty`.
/// - The ranking need not be in order of `value`. The search also weighs the lead in score, and keeps
///   its policy's move unless another is clearly better.
///
/// # As JSON
/// With the `serde` feature, an estimate serialises as its five fields. It is a message for a client
/// and not a stored form, so it may gain fields. JSON has no infinity: there, an infinite
/// `uncertainty` is `null`, which means "unknown".
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let hint = cards_bots::Estimate::new(scoundrel::Action::Flee, 0.5);
/// assert_eq!(
///     serde_json::to_string(&hint).unwrap(),
///     r#"{"action":"flee","value":0.5,"uncertainty":null,"win_chance":0.5,"margin":0.0}"#
/// );
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate<A> {
    /// The action.
    pub action: A,
    /// How good the action is; higher is better. From a solo game's Expert it is the chance to win.
    /// From SCOUT's Expert it is the round's score less the mean of the other players' scores. With
    /// [`Goal::Score`](crate::Goal::Score) it is the margin in every game. An Expert caps it at the
    /// value before it in the [ranking](crate::Expert::rank). From `Ismcts` it is the mean reward.
    pub value: f32,
    /// The standard error of `value`: 0 if the value is known exactly, and infinite if there are too
    /// few samples to tell. It doesn't cover any bias in the network or evaluator that judged them.
    pub uncertainty: f32,
    /// From an Expert, the chance to win the whole game or match, with a tie counted as a share of a
    /// win. From `Ismcts`, the same as `value`.
    pub win_chance: f32,
    /// By how much the player expects to win or lose. From an Expert it is the forecast's
    /// [margin](crate::Forecast::margin). From `Ismcts` it is the mean lead in score where the
    /// rollouts ended; a sample that was evaluated and not played out counts as 0.
    pub margin: f32,
}

impl<A> Estimate<A> {
    /// Creates an estimate whose `value` is the chance to win. Its margin is 0, and its uncertainty
    /// is infinite.
    pub const fn new(action: A, value: f32) -> Self {
        Self { action, value, uncertainty: f32::INFINITY, win_chance: value, margin: 0.0 }
    }

    /// Sets the standard error.
    #[must_use]
    pub fn with_uncertainty(self, uncertainty: f32) -> Self {
        Self { uncertainty, ..self }
    }
}

/// The mean of some samples, with its standard error.
pub(crate) struct SampleMean {
    /// It is 0 if there are no samples.
    pub(crate) mean: f32,
    /// It is infinite if there are fewer than two samples.
    pub(crate) standard_error: f32,
}

impl SampleMean {
    pub(crate) fn of(samples: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let count = samples.len() as f32;
        // `sum` would give -0 for no samples, which prints with its sign.
        let total = samples.clone().fold(0.0, |total, sample| total + sample);
        let mean = total / count.max(1.0);
        if count < 2.0 {
            return Self { mean, standard_error: f32::INFINITY };
        }
        let squared_deviations: f32 = samples.map(|sample| (sample - mean) * (sample - mean)).sum();
        Self { mean, standard_error: libm::sqrtf(squared_deviations / (count * (count - 1.0))) }
    }
}
