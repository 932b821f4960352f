//! What a training run reports.

/// How training is going.
///
/// ```
/// use cards_bots::{Agent, Trainer};
/// use scout::{Action, Scout, ScoutView};
///
/// /// An opponent with a bug: it goes on keeping its hand after the round has begun.
/// struct Stuck;
///
/// impl Agent<Scout> for Stuck {
///     fn act(&mut self, _: &ScoutView) -> Action {
///         Action::Keep
///     }
/// }
///
/// let mut trainer = Trainer::<Scout>::new(7, 10).with_opponent(|_| Stuck);
/// let progress = trainer.step().expect("a step with a spoiled game reports");
/// assert_eq!(progress.spoiled_games, 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of games played so far.
    pub games: u64,
    /// The share of the [test games](crate::Trainer::test_games) that the network wins without a
    /// search. Up to ten reports of a run have one, the last among them.
    ///
    /// The deals are the same every time, and in SCOUT all the rivals are Heuristics. The rules are
    /// [yours](crate::Trainer::with_rules), or else the default ones; in Stonefall, where those are
    /// soon always won, they are Hard Mode with no Jesters.
    pub win_rate: Option<f64>,
    /// The learner's mean result since the last regular report, in the units of an
    /// [`Estimate`](crate::Estimate), or 0 if there has been no result. It includes exploring moves
    /// and variant rules. The shortened games at the start of a solo run inflate it, and in
    /// self-play at SCOUT it stays near 0, so judge a run by its `win_rate`.
    pub mean_result: f64,
    /// The number of games since the last report in which an
    /// [opponent](crate::Trainer::with_opponent) made an illegal move or returned a
    /// [`Fault`](crate::Fault). A bad move cuts its game short, and a fault in observing doesn't.
    /// Anything but 0 needs a look.
    ///
    /// Every step with a spoiled game reports. So the reports add up to the run's total, wherever
    /// it was stopped and resumed.
    pub spoiled_games: u64,
}

/// The learner's results since the last regular report.
#[derive(Clone, Copy, Default)]
pub(super) struct ResultTotals {
    pub(super) sum: f64,
    /// A whole number. It is a float because checkpoints store it as one.
    pub(super) count: f64,
}

impl ResultTotals {
    pub(super) fn add(&mut self, results: &[f32]) {
        self.sum += results.iter().copied().map(f64::from).sum::<f64>();
        self.count += results.len() as f64;
    }

    pub(super) fn mean(self) -> f64 {
        self.sum / self.count.max(1.0)
    }
}
