//! The Expert: a network that values lines, and the search that checks it.
//!
//! From the bottom up:
//! - `features`, `network` and `model` value an afterstate. `envelope` and `weights` store a network.
//! - `planner` values all the lines of a position.
//! - `search` checks the best of them by a `race` of `rollouts`, or by a `lookahead` where the next
//!   cards are mostly known. The `goal` says what is best, and the caller's `controls` how long to
//!   search.
//! - `hints` and `seat_values` turn that into what the public methods return, and `plan` keeps the
//!   rest of the line that is being played.
//!
//! The trainer shares the modules that are visible to the crate. Levels and reviews use the public
//! API, `interface`, and each game's temperatures in `search_config`.

mod bot_game;
mod budget;
mod candidate;
mod controls;
pub(crate) mod envelope;
mod error;
pub(crate) mod features;
mod forecast;
mod goal;
mod hints;
mod interface;
mod lookahead;
pub(crate) mod model;
pub(crate) mod network;
mod plan;
pub(crate) mod planner;
mod race;
mod rollouts;
mod search;
mod search_config;
mod seat_values;
pub(crate) mod training_config;
pub(crate) mod weights;

use alloc::vec::Vec;
use core::fmt;

use cards_core::chance::Stream;
use cards_core::{ActionList, Game, View, generator};

pub use bot_game::BotGame;
pub use error::WeightsError;
pub use forecast::Forecast;
pub use goal::Goal;
pub(crate) use interface::{Comparison, RankedLine};
pub use plan::Plan;
pub(crate) use plan::PlannedMove;

use self::candidate::Candidate;
use self::controls::Controls;
use self::network::Network;
use self::planner::Planner;
use self::race::count_close;
use self::search::Searcher;
use crate::agent::{placeholder_action, scratch_game};
use crate::lines::{Breadth, Moves};
use crate::search::stop::Stop;
use crate::{Agent, Estimate, Evaluator};

/// The strongest bot here, for each of the three games: [`scoundrel::Expert`](crate::scoundrel::Expert),
/// [`stonefall::Expert`](crate::stonefall::Expert) and [`scout::Expert`](crate::scout::Expert).
///
/// A small trained network values what each way of playing the room or turn would leave. The best
/// few are then played on in sampled games. Near a solo game's end it looks ahead instead, through
/// the ways that the cards can fall. The [budget](Self::with_samples) counts samples and never time,
/// so the same seed and views give the same moves.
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
pub struct Expert<G: BotGame, S = fn(&<G as Game>::View, &mut Stream) -> G> {
    searcher: Searcher<G>,
    sampler: S,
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
    /// Weights are a stored form, which later releases will go on reading. Those for an earlier version
    /// of the inputs ignore the later inputs, and value every position as they did. Numbers are
    /// little-endian.
    ///
    /// | Bytes | What |
    /// |--:|---|
    /// | 8 | `CARDSNET` |
    /// | 2 | The format, 1 |
    /// | 16 | The game's name, padded with zeros |
    /// | 2 | The version of the input features: 1, or in SCOUT 1 or 2 |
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

    pub(crate) fn with_network(seed: u64, network: Network) -> Self {
        let searcher = Searcher { network, planner: Planner::new(), rng: generator(seed) };
        Self { searcher, sampler: G::default_sample, samples: None, plan: Plan::default() }
    }
}

impl<G: BotGame, S: FnMut(&G::View, &mut Stream) -> G> Expert<G, S> {
    /// Sets what the Expert plays for, in its moves, rankings and values alike.
    ///
    /// A chance stays a chance whatever the goal is. So as an [`Evaluator`] the Expert still rewards
    /// wins, and a [review](Self::review) for the score has its verdict in `margin_loss`, not `loss`.
    ///
    /// The two goals play most differently in Scoundrel. In Stonefall they come to much the same.
    ///
    /// ```
    /// use cards_bots::{Goal, scoundrel::Expert};
    /// use scoundrel::{Game, Player, Rules, Scoundrel};
    ///
    /// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
    /// let best = Expert::new(1).with_goal(Goal::Score).rank(&view)[0];
    /// assert_eq!(best.value, best.margin);
    /// ```
    #[must_use]
    pub const fn with_goal(mut self, goal: Goal) -> Self {
        self.searcher.planner.goal = goal;
        self
    }

    /// Takes the hidden cards of the rollouts from `sampler(view, rng)`. A game that doesn't fit the
    /// view is passed over for a uniform sample.
    ///
    /// The default is [`likely_sample`](crate::scout::likely_sample) in SCOUT, and [`View::sample`] in
    /// the solo games. Only rollouts call it. The lookahead near a solo game's end counts all the ways
    /// that the cards can fall as equally likely. An Expert that is another search's [`Evaluator`]
    /// makes no rollouts, so give the sampler to that search.
    ///
    /// ```
    /// use cards_bots::scout::Expert;
    /// use scout::{Game, Player, Rules, Scout, View};
    ///
    /// // Against rivals who play at random, uniform hands are the likely ones.
    /// let mut expert = Expert::new(1).with_sampler(|view, rng| view.sample(rng));
    /// let game = Scout::new(Rules::default(), 42);
    /// assert_eq!(expert.rank(&game.view(Player::FIRST)).len(), 2);
    /// ```
    #[must_use]
    pub fn with_sampler<F: FnMut(&G::View, &mut Stream) -> G>(self, sampler: F) -> Expert<G, F> {
        Expert { searcher: self.searcher, sampler, samples: self.samples, plan: self.plan }
    }

    /// Sets the most sampled games for one decision. The search stops sooner where the choice is
    /// clear. With 0 the Expert trusts its network alone, which is far faster and weaker.
    ///
    /// | Game | The default | The player's decisions in a sampled game |
    /// |---|--:|--:|
    /// | Scoundrel | 1,400 | 3 |
    /// | Stonefall | 32, and 64 in Hard Mode | 4 |
    /// | SCOUT, two players | 64 | 3 |
    /// | SCOUT, three players | 64 | 1 |
    /// | SCOUT, four or five players | 48 | 1 |
    ///
    /// Each fourfold of the default makes the sampled games one decision longer. A later release may
    /// have other defaults.
    ///
    /// Near a solo game's end, the budget buys a lookahead of three or four positions for each sample.
    /// A ranking spends that twice: on the lines that might be best, and then on all of them.
    ///
    /// # Memory
    /// Whatever the budget, the search for a move, a ranking or one move of a
    /// [review](Self::review) takes less than 64 MB. To keep to that, it plays at most 250,000
    /// sampled games, so a larger budget counts as 250,000. A lookahead stops once it holds
    /// 200,000 positions and lines.
    #[must_use]
    pub fn with_samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Every legal action with its estimate, best first. It is empty off turn.
    ///
    /// The order is by the chance to win the game or match, and the margin settles close calls. With
    /// [`Goal::Score`] it is by the margin. An action that the search passed over or dropped early is
    /// known less well than those that stayed. So no `value` is given as higher than the one before it,
    /// and nor is the `win_chance` or `margin` that the order is by.
    ///
    /// In SCOUT a chance is that against rivals as strong as the Expert.
    /// A chance is 0 or 1, and an uncertainty is 0, only where that is sure whatever the hidden
    /// cards are.
    pub fn rank(&mut self, view: &G::View) -> Vec<Estimate<G::Action>> {
        let lines = self.search_actions(view, self.sample_budget(view, 1));
        hints::estimates(&lines, self.searcher.goal())
    }

    /// As [`rank`](Self::rank), but it asks `keep_going` often, and stops at the first `false`.
    /// However soon that comes, every legal action is ranked, at the least by the network.
    ///
    /// The [budget](Self::with_samples) still holds, so set a huge one to let the clock alone decide.
    /// The Expert works up to it, from less than four times the default: each search has four times
    /// the budget of the one before. The ranking is that of the last search to finish, or else of the
    /// first as far as it got. If it is never stopped it is that of `rank`, unless a
    /// [sampler](Self::with_sampler) keeps a state of its own.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use cards_bots::scout::Expert;
    /// use scout::{Game, Player, Rules, Scout};
    ///
    /// let view = Scout::new(Rules::default(), 42).view(Player::FIRST);
    /// let clock = Instant::now();
    /// let has_time = || clock.elapsed() < Duration::from_millis(20);
    /// let hints = Expert::new(1).with_samples(u32::MAX).rank_while(&view, has_time);
    /// assert_eq!(hints.len(), 2);
    /// ```
    pub fn rank_while(
        &mut self,
        view: &G::View,
        mut keep_going: impl FnMut() -> bool,
    ) -> Vec<Estimate<G::Action>> {
        let samples = self.sample_budget(view, 1);
        let stop = Stop::unless(&mut keep_going);
        let mut controls = Controls { samples, sampler: &mut self.sampler, stop };
        let lines = hints::deepen_until_stopped(&mut self.searcher, view, &mut controls);
        hints::estimates(&lines, self.searcher.goal())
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
        let mut controls = Controls { samples, sampler: &mut self.sampler, stop: Stop::NEVER };
        hints::best_line_per_action(&mut self.searcher, view, &mut controls)
    }

    /// The next move of the line that is being played, or the first of a new line from `choose`.
    fn next_action(
        &mut self,
        view: &G::View,
        choose: impl FnOnce(&mut Self, &G) -> Option<Moves<G::Action>>,
    ) -> G::Action {
        if let Some(action) = self.plan.take_move(view) {
            return action;
        }
        let Some(game) = scratch_game(view) else { return placeholder_action::<G>() };
        let legal = view.legal_actions();
        let line =
            if legal.len() == 1 { legal.get(0).map(Moves::new) } else { choose(self, &game) };
        let Some(moves) = line else { return placeholder_action::<G>() };
        self.plan.keep_later_moves(game, &moves);
        moves.first()
    }
}

impl<G: BotGame, S: FnMut(&G::View, &mut Stream) -> G> Agent<G> for Expert<G, S> {
    fn act(&mut self, view: &G::View) -> G::Action {
        let samples = self.sample_budget(view, 1);
        self.next_action(view, |expert, game| {
            let mut controls =
                Controls { samples, sampler: &mut expert.sampler, stop: Stop::NEVER };
            let candidates = expert.searcher.search(view, game, &mut controls);
            candidates.first().map(|best| best.line.moves)
        })
    }
}

/// An Expert guides a search with its network alone. The rewards are the seats' chances to win, as
/// in [`Expert::values`], and the prior favours the moves that the network ranks close to the best.
impl<G: BotGame, S> Evaluator<G> for Expert<G, S> {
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
        for line in &lines[..count_close(&lines, self.searcher.goal())] {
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

impl<G: BotGame, S> fmt::Debug for Expert<G, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expert")
            .field("game", &G::NAME)
            .field("goal", &self.searcher.goal())
            .field("samples", &self.samples)
            .finish()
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
