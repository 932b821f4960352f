//! What a bot expects of a move.

/// An action, and what a bot expects of it.
///
/// ```
/// use cards_bots::Estimate;
/// use scoundrel::Action;
///
/// let hint = Estimate::new(Action::Flee, 0.62).with_uncertainty(0.03);
/// assert_eq!((hint.value, hint.win_chance, hint.uncertainty), (0.62, 0.62, 0.03));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate<A> {
    /// The action.
    pub action: A,
    /// Higher is better. For a solo game's [`Expert`](crate::Expert) it is the chance to win, and for
    /// SCOUT's the round's score less the mean of the others'. So that an Expert's ranking is in
    /// order of value, none is given more than the action before it.
    pub value: f32,
    /// How far off `value` may be, as a standard error: 0 if it is known exactly, and infinite if
    /// nothing is known. It doesn't cover a bias in what judged the samples.
    pub uncertainty: f32,
    /// The chance to win the whole game or match. From an Expert, it is 0 or 1 only if that is sure.
    pub win_chance: f32,
    /// By how much: an Expert's [margin](crate::Forecast::margin), or the mean lead in score at the
    /// end of a search's rollouts.
    pub margin: f32,
}

impl<A> Estimate<A> {
    /// An estimate whose `value` is the chance to win, with no margin and an unknown uncertainty.
    pub const fn new(action: A, value: f32) -> Self {
        Self { action, value, uncertainty: f32::INFINITY, win_chance: value, margin: 0.0 }
    }

    /// This estimate with a standard error.
    #[must_use]
    pub fn with_uncertainty(self, uncertainty: f32) -> Self {
        Self { uncertainty, ..self }
    }
}

/// The mean of some samples, and its standard error.
pub(crate) fn mean_and_error(samples: impl ExactSizeIterator<Item = f32> + Clone) -> (f32, f32) {
    let count = samples.len() as f32;
    let mean = samples.clone().sum::<f32>() / count.max(1.0);
    let scatter: f32 = samples.map(|sample| (sample - mean) * (sample - mean)).sum();
    (mean, if count < 2.0 { f32::INFINITY } else { libm::sqrtf(scatter / (count * (count - 1.0))) })
}
