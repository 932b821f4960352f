//! The Expert: a network that values lines, and the search that checks it.
//!
//! From the bottom up:
//! - `features`, `network` and `model` value an afterstate. `envelope` and `weights` store a network.
//! - `planner` values all the lines of a position.
//! - `search` gives the best of them rollouts, and `endgame` solves them where it can.
//! - `hints` and `seat_values` turn that into what the public methods return, and `plan` keeps the
//!   rest of the line that is being played.
//!
//! The trainer shares the modules that are visible to the crate. Levels and reviews use the public
//! API, `interface`, and each game's temperatures in `search_config`.

mod bot_game;
mod budget;
mod candidate;
mod endgame;
pub(crate) mod envelope;
mod error;
pub(crate) mod features;
mod forecast;
mod hints;
mod interface;
pub(crate) mod model;
pub(crate) mod network;
mod plan;
pub(crate) mod planner;
mod search;
mod search_config;
mod seat_values;
pub(crate) mod training_config;
pub(crate) mod weights;

use alloc::vec::Vec;
use core::fmt;

use cards_core::chance::Stream;
use cards_core::{ActionList, View, generator};

pub use bot_game::BotGame;
pub use error::WeightsError;
pub use forecast::Forecast;
pub(crate) use interface::{Comparison, RankedLine};
pub use plan::Plan;
pub(crate) use plan::PlannedMove;

use self::candidate::Candidate;
use self::network::Network;
use self::planner::Planner;
use self::search::{MAX_CANDIDATES, Searcher, is_close};
use crate::agent::{placeholder_action, scratch_game};
use crate::lines::{Breadth, Moves};
use crate::{Agent, Estimate, Evaluator};

/// The strongest bot here, for each of the three games: [`scoundrel::Expert`](crate::scoundrel::Expert),
/// [`stonefall::Expert`](crate::stonefall::Expert) and [`scout::Expert`](crate::scout::Expert).
///
/// A small trained network values what each way of playing the room or turn would leave. The best
/// few are then played on in sampled games or, near a solo game's end, solved exactly. The budget
/// counts samples and never time, so the same seed and views give the same moves.
///
/// ```
/// use cards_bots::stonefall::Expert;
/// use stonefall::{ActionList, Game, Player, Rules, Stonefall};
///
/// let game = Stonefall::new(Rules::default(), 42);
/// let hints = Expert::new(1).rank(&game.view(Player::FIRST));
/// assert_eq!(hints.len(), game.legal_actions().len());
/// let best = hints[0];
/// println!("{} wins {:.0}%, with {:.0} cards to spare", best.action, 100.0 * best.value, best.margin);
/// ```
#[derive(Clone)]
pub struct Expert<G: BotGame> {
    searcher: Searcher<G>,
    /// The user's budget of samples for a decision, or `None` for the game's default.
    samples: Option<u32>,
    plan: Plan<G>,
}

impl<G: BotGame> Expert<G> {
    /// The built-in weights, as [`from_weights`](Self::from_weights) reads them.
    pub const WEIGHTS: &'static [u8] = G::BUILT_IN_WEIGHTS;

    /// Creates an Expert with the built-in weights, whose samples follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_network(seed, weights::load_built_in::<G>(Self::WEIGHTS))
    }

    /// Creates an Expert with the weights from [`train`](Self::train) or a [`Trainer`](crate::Trainer).
    ///
    /// Weights are a stored form, which later releases will go on reading. Numbers are little-endian.
    ///
    /// | Bytes | What |
    /// |--:|---|
    /// | 8 | `CARDSNET` |
    /// | 2 | The format, 1 |
    /// | 16 | The game's name, padded with zeros |
    /// | 2 | The version of the input features, 1 |
    /// | 4 × 2 | The sizes of the layers, inputs first |
    /// | 2 each | Signed weights in 2048ths: layer by layer, a row for each input and then the biases |
    /// | 8 | The 64-bit FNV-1a hash of all the rest |
    ///
    /// ```
    /// use cards_bots::{scoundrel, scout};
    ///
    /// assert!(scout::Expert::from_weights(1, scout::Expert::WEIGHTS).is_ok());
    /// let error = scout::Expert::from_weights(1, scoundrel::Expert::WEIGHTS).unwrap_err();
    /// assert_eq!(error.to_string(), r#"the weights are for the game "scoundrel", not "scout""#);
    /// ```
    ///
    /// # Errors
    /// If the bytes have no header, are truncated or damaged, or are for another game or network.
    pub fn from_weights(seed: u64, weights: &[u8]) -> Result<Self, WeightsError> {
        let network = weights::load::<G>(weights)?;
        Ok(Self::with_network(seed, network))
    }

    /// A new Expert with this one's network, whose samples follow from `seed`.
    pub(crate) fn with_same_network(&self, seed: u64) -> Self {
        Self::with_network(seed, self.searcher.network.clone())
    }

    fn with_network(seed: u64, network: Network) -> Self {
        let searcher = Searcher { network, planner: Planner::new(), rng: generator(seed) };
        Self { searcher, samples: None, plan: Plan::default() }
    }

    /// Sets the most sampled games for one decision. The search stops sooner where the choice is
    /// clear. With 0 the Expert trusts its network alone, which is far faster and a little weaker.
    ///
    /// # Memory
    /// Whatever the budget, the search for a move, a ranking or one move of a
    /// [review](Self::review) takes less than 64 MB. To keep to that, it plays at most 250,000
    /// sampled games, so a larger budget counts as 250,000. It also visits at most 50,000 positions
    /// when it tries to solve an endgame. The default budgets are far below both caps.
    #[must_use]
    pub fn with_samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Every legal action with its estimate, best first. It is empty off turn.
    ///
    /// The order is by the chance to win the game or match, and by the margin where chances are
    /// level. An action that the search dropped early is known less well,
    /// so its `value` is capped at the one before it; its `win_chance` and `margin` are not.
    ///
    /// A chance is 0 or 1, and an uncertainty is 0, only where that is sure whatever the hidden
    /// cards are.
    pub fn rank(&mut self, view: &G::View) -> Vec<Estimate<G::Action>> {
        let samples = self.sample_budget(view, 1);
        hints::estimates(&self.search_actions(view, samples))
    }

    /// The network's value of a position, for each seat.
    ///
    /// A seat's forecast is what it will expect at its next decision, if the network plays until
    /// then. So with rivals it depends on the hidden cards: for what one player can know, take the
    /// mean over [samples](View::sample) of their view.
    ///
    /// A chance is 0 or 1 only in a finished game, or where it follows from a win or loss that the
    /// player to move is sure of, whatever cards are hidden from them.
    ///
    /// ```
    /// use cards_bots::scout::Expert;
    /// use scout::{Game, Rules, Scout};
    ///
    /// let values = Expert::new(1).values(&Scout::new(Rules::new(3)?, 42));
    /// assert_eq!(values.len(), 3);
    /// assert!(values.iter().all(|seat| (0.1..0.7).contains(&seat.win_chance)));
    /// # Ok::<(), scout::RulesError>(())
    /// ```
    pub fn values(&mut self, game: &G) -> Vec<Forecast> {
        seat_values::with_checked_certainty(&mut self.searcher, game)
    }

    /// The number of rollouts for a search that works `effort` times as hard as this Expert's play.
    /// It is never above the cap that bounds a search's memory.
    pub(crate) fn sample_budget(&self, view: &G::View, effort: u32) -> u32 {
        let samples = self.samples.unwrap_or_else(|| G::default_samples(view));
        budget::rollouts(samples, effort)
    }

    /// Each legal action's best line, best first, after a search of at most `samples` rollouts.
    /// Take `samples` from [`sample_budget`](Self::sample_budget). It is empty off turn.
    pub(crate) fn search_actions(&mut self, view: &G::View, samples: u32) -> Vec<Candidate<G>> {
        hints::best_line_per_action(&mut self.searcher, view, samples)
    }

    /// The next move of the line that is being played, or the first of a new line from `choose`.
    fn next_action(
        &mut self,
        view: &G::View,
        choose: impl FnOnce(&mut Searcher<G>, &G) -> Option<Moves<G::Action>>,
    ) -> G::Action {
        if let Some(action) = self.plan.take_move(view) {
            return action;
        }
        let Some(game) = scratch_game(view) else { return placeholder_action::<G>() };
        let legal = view.legal_actions();
        let line = if legal.len() == 1 {
            legal.get(0).map(Moves::new)
        } else {
            choose(&mut self.searcher, &game)
        };
        let Some(moves) = line else { return placeholder_action::<G>() };
        self.plan.keep_later_moves(game, &moves);
        moves.first()
    }
}

impl<G: BotGame> Agent<G> for Expert<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        let samples = self.sample_budget(view, 1);
        self.next_action(view, |searcher, game| {
            let candidates = searcher.search(view, game, samples);
            candidates.first().map(|best| best.line.moves)
        })
    }
}

/// An Expert guides a search with its network alone. The rewards are the seats' chances to win, as
/// in [`Expert::values`], and the prior favours the moves that the network ranks close to the best.
impl<G: BotGame> Evaluator<G> for Expert<G> {
    fn evaluate(&mut self, game: G, _: &mut Stream, rewards: &mut [f64]) {
        let forecasts = seat_values::at_next_decisions(&mut self.searcher, game);
        for (reward, forecast) in rewards.iter_mut().zip(forecasts) {
            *reward = forecast.win_chance.into();
        }
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        /// Each action gets this share of the weight of the action that is ranked before it.
        const DECAY: f64 = 0.4;
        let Some(game) = scratch_game(view) else { return };
        weights.fill(0.0);
        let lines = self.searcher.network_ranking(&game, Breadth::Promising);
        let mut next_weight = 1.0;
        for line in lines.iter().take(MAX_CANDIDATES) {
            if !is_close::<G>(line.forecast, lines[0].forecast) {
                break;
            }
            // Several lines may start with one action, which takes its weight from the best.
            if let Some(index) = actions.iter().position(|&action| action == line.action())
                && let Some(weight) = weights.get_mut(index)
                && *weight == 0.0
            {
                *weight = next_weight;
                next_weight *= DECAY;
            }
        }
    }
}

impl<G: BotGame> fmt::Debug for Expert<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expert").field("game", &G::NAME).field("samples", &self.samples).finish()
    }
}

#[cfg(test)]
mod tests {
    use scoundrel::{Game, Player, Rules, Scoundrel};

    use crate::scoundrel::Expert;

    #[test]
    fn no_budget_or_effort_passes_the_stated_cap() {
        let view = Scoundrel::new(Rules::default(), 0).view(Player::FIRST);
        let budget =
            |samples, effort| Expert::new(0).with_samples(samples).sample_budget(&view, effort);
        assert_eq!(budget(1000, 4), 4000);
        assert_eq!(budget(100_000, 4), 250_000);
        assert_eq!(budget(u32::MAX, 1), 250_000);
        assert_eq!(budget(u32::MAX, 4), 250_000);
    }
}
