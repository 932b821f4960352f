//! What a player's moves cost them.

use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{ActionList, Player, Record, View};

use crate::expert::Comparison;
use crate::{BotGame, Expert, Forecast};

/// A review searches this many times as hard as play does.
const REVIEW_EFFORT: u32 = 4;
/// The best move and the played one are compared on a quarter as many fresh samples as the search
/// had, but on at least this many.
const MIN_COMPARISON_SAMPLES: u32 = 100;
/// A move is a mistake if it costs this much of the chance to win, with some standard errors to spare.
const MISTAKE_LOSS: f32 = 0.02;
const MISTAKE_STANDARD_ERRORS: f32 = 2.0;
/// The network's own error, in standard deviations of a game's result. Rollouts end in the
/// network's value, so no number of them removes it.
const NETWORK_ERROR: f32 = 0.02;

/// An Expert's verdict on one move, judged on what its player knew.
///
/// The Expert's [goal](Expert::with_goal) decides which move is `best`. With either goal, `loss`,
/// `uncertainty` and [`is_mistake`](Self::is_mistake) are about the chance to win. In a review for the
/// score, read `margin_loss`.
///
/// With serde, it is sent to a client as its fields:
///
/// ```
/// use cards_bots::scoundrel::Expert;
/// use scoundrel::{Player, Record, Rules};
///
/// let mut record = Record::new(Rules::default(), 42);
/// record.apply("fight 5C bare".parse()?)?;
/// let remarks = Expert::new(1).review(&record, Player::FIRST);
/// assert_eq!(serde_json::to_value(&remarks)?[0]["played"], "fight 5C bare");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Remark<A> {
    /// The move's place in the record, from 0.
    pub index: usize,
    /// The move that was made.
    pub played: A,
    /// The best move, which is `played` if nothing was found to be better.
    pub best: A,
    /// The chance to win the game or match after `best`. It is 0 or 1 only if that is sure.
    pub win_chance: f32,
    /// How much of that chance `played` gave up. It is never below 0.
    pub loss: f32,
    /// How far off `loss` may be, as a standard error. It is 0 only if the search's first choice was
    /// `played`, or if the chances after both moves are known exactly.
    pub uncertainty: f32,
    /// How much [margin](crate::Forecast::margin) `played` gave up: in SCOUT, points.
    pub margin_loss: f32,
}

impl<A> Remark<A> {
    /// Whether the move clearly mattered: its `loss` is two standard errors or more above 0.02.
    pub fn is_mistake(&self) -> bool {
        self.loss - MISTAKE_STANDARD_ERRORS * self.uncertainty >= MISTAKE_LOSS
    }
}

impl<G: BotGame, S: FnMut(&G::View, &mut Stream) -> G> Expert<G, S> {
    /// A remark on each of `player`'s moves in a record.
    ///
    /// The review sees only the player's views, so bad luck is no mistake. It searches with four times
    /// the budget of play, within the same [cap on memory](Self::with_samples). Where it prefers
    /// another move, it measures both again on fresh samples, since the search's own samples favour
    /// whichever move was lucky in them. Play searches once for a whole room or turn, and a review for
    /// each move of it, so a review takes many times as long as the Expert's game.
    ///
    /// ```
    /// use cards_bots::scoundrel::Expert;
    /// use scoundrel::{Player, Record, Rules};
    ///
    /// let mut record = Record::new(Rules::default(), 42);
    /// record.apply("fight 5C bare".parse()?)?; // with a weapon lying next to it
    /// let remark = Expert::new(1).review(&record, Player::FIRST)[0];
    /// assert!(remark.is_mistake());
    /// println!("`{}` wins {:.0}% more often", remark.best, 100.0 * remark.loss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, record: &Record<G>, player: Player) -> Vec<Remark<G::Action>> {
        let mut remarks = Vec::new();
        let mut view = record.start().view(player);
        for (index, (&played, step)) in record.actions().iter().zip(record.steps()).enumerate() {
            if let Some(remark) = self.remark(&view, index, played) {
                remarks.push(remark);
            }
            view = step.game.view(player);
        }
        remarks
    }

    /// The remark on the move that was `played` from `view`, or `None` if it wasn't the viewer's.
    fn remark(
        &mut self,
        view: &G::View,
        index: usize,
        played: G::Action,
    ) -> Option<Remark<G::Action>> {
        let is_forced = view.legal_actions().len() <= 1;
        let samples = if is_forced { 0 } else { self.sample_budget(view, REVIEW_EFFORT) };
        let lines = self.search_actions(view, samples);
        let best_line = lines.first()?;
        let played_line = lines.iter().find(|line| line.action() == played)?;

        let mut remark = Remark {
            index,
            played,
            best: played,
            win_chance: best_line.forecast().win_chance,
            loss: 0.0,
            uncertainty: 0.0,
            margin_loss: 0.0,
        };
        if best_line.action() == played {
            return Some(remark);
        }

        let rounds = MIN_COMPARISON_SAMPLES.max(samples / 4);
        let comparison = self.compare(view, best_line, played_line, rounds);
        remark.uncertainty = loss_uncertainty(&comparison, best_line.forecast());
        let after_best = comparison.first;
        let after_played = comparison.second;
        if comparison.is_first_better {
            remark.best = best_line.action();
            remark.win_chance = after_best.win_chance;
            remark.loss = (after_best.win_chance - after_played.win_chance).max(0.0);
            remark.margin_loss = after_best.margin - after_played.margin;
        } else {
            remark.win_chance = after_played.win_chance;
        }
        Some(remark)
    }
}

/// The standard error of a move's loss, from sampling and from the network. `best` is the search's
/// forecast for the best move.
fn loss_uncertainty(comparison: &Comparison, best: Forecast) -> f32 {
    let network_error =
        if comparison.is_exact { 0.0 } else { NETWORK_ERROR * best.result_deviation() };
    let uncertainty = libm::hypotf(comparison.standard_error, network_error);
    if uncertainty == 0.0 && !comparison.is_exact {
        // The best move is a sure win, and the other's rollouts all agreed, which proves nothing.
        return NETWORK_ERROR * comparison.second.unsure().result_deviation();
    }
    uncertainty
}
