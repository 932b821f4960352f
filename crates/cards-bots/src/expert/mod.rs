//! A network over lines, and the search that checks it.

mod search_config;
mod endgame;
mod forecast;
mod bot_game;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod planner;
pub(crate) mod search;
pub(crate) mod training_config;
pub(crate) mod weights;

use alloc::vec::Vec;
use core::fmt;

use cards_core::chance::Stream;
use cards_core::{ActionList, View, generator};

pub use forecast::Forecast;
pub use bot_game::BotGame;
pub use weights::WeightsError;

use self::network::Network;
use self::planner::Planner;
use self::search::{CONTENDERS, Contender, Judge, is_close};
use crate::agent::{any_action, scratch_game};
use crate::lines::{Breadth, Moves};
use crate::{Agent, Estimate, Evaluator, Progress, Trainer};

/// The strongest bot here, for each of the three games: [`scoundrel::Expert`](crate::scoundrel::Expert),
/// [`stonefall::Expert`](crate::stonefall::Expert) and [`scout::Expert`](crate::scout::Expert).
///
/// A small trained network values what each way of playing the room or turn would leave. The best
/// few are then played on in sampled games, or near a solo game's end worked out exactly. The budget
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
    pub(crate) judge: Judge<G>,
    /// `None` for the game's own budget.
    pub(crate) samples: Option<u32>,
    /// The rest of the line that it has begun, last move first, each with the view that it expects.
    planned: Vec<(G::View, G::Action)>,
}

impl<G: BotGame> Expert<G> {
    /// The built-in weights, as [`from_weights`](Self::from_weights) reads them.
    pub const WEIGHTS: &'static [u8] = G::BUILT_IN;

    /// How many games of [`train`](Self::train), from seed 0, made the built-in weights.
    pub const TRAINING_GAMES: u64 = G::GAMES;

    /// An Expert whose samples follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_network(seed, Network::load_built_in::<G>(G::BUILT_IN))
    }

    /// An Expert with the weights from [`train`](Self::train) or a [`Trainer`].
    ///
    /// Weights are a stored form, which later releases will go on reading. Numbers are little-endian.
    ///
    /// | Bytes | What |
    /// |--:|---|
    /// | 8 | `CARDSNET` |
    /// | 2 | The format, 1 |
    /// | 16 | The game's name, padded with zeros |
    /// | 2 | The version of the inputs, 1 |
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
        Network::load::<G>(weights).map(|network| Self::with_network(seed, network))
    }

    fn with_network(seed: u64, network: Network) -> Self {
        let judge = Judge { network, planner: Planner::new(), rng: generator(seed) };
        Self { judge, samples: None, planned: Vec::new() }
    }

    /// This Expert with another limit on the sampled games for a decision. It stops short where the
    /// choice is clear. With 0 it trusts the network alone, which is far faster and a little weaker.
    #[must_use]
    pub fn with_samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    pub(crate) fn samples(&self, view: &G::View) -> u32 {
        self.samples.unwrap_or_else(|| G::samples(view))
    }

    /// Every legal action with its estimate, best first. It is empty off turn.
    ///
    /// The order is by the chance to win the game or match, and where that is level by the margin.
    pub fn rank(&mut self, view: &G::View) -> Vec<Estimate<G::Action>> {
        let mut ranking: Vec<Estimate<G::Action>> = Vec::new();
        let mut ceiling = f32::INFINITY;
        for line in self.lines(view, self.samples(view)) {
            if ranking.iter().all(|known| known.action != line.moves.first()) {
                // A line that dropped out early is known less well, and can't outrank one that stayed.
                let estimate = line.estimate::<G>();
                ceiling = ceiling.min(estimate.value);
                ranking.push(Estimate { value: ceiling, ..estimate });
            }
        }
        ranking
    }

    /// The lines that were searched, best first, and then one or more for every legal action.
    pub(crate) fn lines(&mut self, view: &G::View, samples: u32) -> Vec<Contender<G::Action>> {
        let Some(game) = scratch_game(view) else { return Vec::new() };
        let mut lines = self.judge.search(view, &game, samples);
        lines.extend(self.judge.opinions(&game, Breadth::EveryAction));
        lines
    }

    /// The network's value of a position, for each seat.
    ///
    /// A seat's forecast is what it will expect at its next decision, if the network plays until then.
    /// So at a table it depends on the hidden cards: for what one player can know, take the mean over
    /// [samples](View::sample) of their view.
    ///
    /// ```
    /// use cards_bots::scout::Expert;
    /// use scout::{Game, Rules, Scout};
    ///
    /// let values = Expert::new(1).values(&Scout::new(Rules::new(3)?, 42));
    /// assert!(values.len() == 3 && values.iter().all(|seat| (0.1..0.7).contains(&seat.win_chance)));
    /// # Ok::<(), scout::RulesError>(())
    /// ```
    pub fn values(&mut self, game: &G) -> Vec<Forecast> {
        self.judge.values(game.clone())
    }

    /// Trains a network from nothing on `games` games, and returns its weights. The same arguments
    /// give the same bytes. A [`Trainer`] can do more.
    pub fn train(seed: u64, games: u64, mut report: impl FnMut(Progress)) -> Vec<u8> {
        let mut trainer = Trainer::<G>::new(seed, games);
        while !trainer.is_finished() {
            trainer.step().into_iter().for_each(&mut report);
        }
        trainer.weights()
    }

    /// The next move of the line that it has begun, or the first of the one that `choose` picks.
    pub(crate) fn follow(
        &mut self,
        view: &G::View,
        choose: impl FnOnce(&mut Judge<G>, &G) -> Option<Moves<G::Action>>,
    ) -> G::Action {
        if let Some((_, action)) = self.planned.pop().filter(|(expected, _)| expected == view) {
            return action;
        }
        self.planned.clear();
        let Some((player, mut game)) = view.player().zip(scratch_game(view)) else {
            return any_action::<G>();
        };
        let actions = view.legal_actions();
        let only = actions.get(0).filter(|_| actions.len() == 1).map(Moves::new);
        let Some(moves) = only.or_else(|| choose(&mut self.judge, &game)) else {
            return any_action::<G>();
        };
        for pair in moves.actions().windows(2) {
            self.planned.extend(game.apply(pair[0]).ok().map(|_| (game.view(player), pair[1])));
        }
        self.planned.reverse();
        moves.first()
    }
}

impl<G: BotGame> Agent<G> for Expert<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        let samples = self.samples(view);
        self.follow(view, |judge, game| {
            judge.search(view, game, samples).first().map(|line| line.moves)
        })
    }
}

/// The network alone: its [values](Expert::values) are the rewards, and the moves that it
/// ranks close to the best are the prior.
impl<G: BotGame> Evaluator<G> for Expert<G> {
    fn evaluate(&mut self, game: G, _: &mut Stream, rewards: &mut [f64]) {
        rewards
            .iter_mut()
            .zip(self.judge.values(game))
            .for_each(|(reward, value)| *reward = value.win_chance.into());
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        /// Each action is this much less likely than the one ranked before it.
        const FALL: f64 = 0.4;
        let Some(game) = scratch_game(view) else { return };
        weights.fill(0.0);
        let mut weight = 1.0;
        let lines = self.judge.opinions(&game, Breadth::Promising);
        for line in lines
            .iter()
            .take(CONTENDERS)
            .take_while(|line| is_close::<G>(line.forecast, lines[0].forecast))
        {
            let place = actions.iter().position(|&action| action == line.moves.first());
            if let Some(unset) =
                place.and_then(|place| weights.get_mut(place)).filter(|known| **known == 0.0)
            {
                (*unset, weight) = (weight, weight * FALL);
            }
        }
    }
}

impl<G: BotGame> fmt::Debug for Expert<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expert").field("game", &G::NAME).field("samples", &self.samples).finish()
    }
}
