//! The search below the root's actions.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use cards_core::chance::{Stream, shuffle};
use cards_core::{Game, Outcome, Player};

use super::evaluator::{Evaluator, standings};
use super::ismcts::Objective;

/// A position branches once it has had this many visits for each of its actions. A policy is
/// usually right, so it takes many to do better than it.
const PATIENCE: u32 = 1;
const PATIENCE_WITH_POLICY: u32 = 16;
/// What a standard deviation of the lead in score is worth, in wins.
const SCORE_WEIGHT: f64 = 0.5;

/// How one iteration went for one seat, or the sum of several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Payoff {
    pub(super) reward: f64,
    /// The seat's score less the mean of the others'.
    pub(super) lead: f64,
}

/// The payoffs after a choice, or in a position.
#[derive(Clone, Copy, Default)]
struct Stats {
    visits: u32,
    sum: Payoff,
}

/// The spread of the searcher's payoffs.
#[derive(Default)]
struct Spread {
    count: f64,
    sums: [f64; 2],
    squares: [f64; 2],
}

impl Spread {
    fn add(&mut self, Payoff { reward, lead }: Payoff) {
        self.count += 1.0;
        for (part, value) in [reward, lead].into_iter().enumerate() {
            self.sums[part] += value;
            self.squares[part] += value * value;
        }
    }

    fn deviations(&self) -> [f64; 2] {
        [0, 1].map(|part| {
            let mean = self.sums[part] / self.count;
            libm::sqrt((self.squares[part] / self.count - mean * mean).max(0.0))
        })
    }
}

/// One move's search. It branches on what the searcher can see: its own actions, and everyone's
/// effects. Each choice and position is found by the hash of the way to it.
pub(super) struct Tree<'a, E> {
    evaluator: &'a mut E,
    viewer: Player,
    exploration: f64,
    objective: Option<Objective>,
    has_policy: bool,
    /// Whether every iteration has ended with scores, and they are wanted.
    counts_scores: bool,
    stats: BTreeMap<u64, Stats>,
    spread: Spread,
}

impl<'a, E> Tree<'a, E> {
    pub(super) fn new(
        evaluator: &'a mut E,
        viewer: Player,
        exploration: f64,
        objective: Option<Objective>,
        has_policy: bool,
    ) -> Self {
        let (stats, spread) = (BTreeMap::new(), Spread::default());
        Self {
            evaluator,
            viewer,
            exploration,
            objective,
            has_policy,
            counts_scores: objective.is_none(),
            stats,
            spread,
        }
    }

    /// What is maximised: the reward, and the lead in units of its spread.
    pub(super) fn utility(&self) -> impl Fn(Payoff) -> f64 + Copy + use<E> {
        let [_, deviation] = self.spread.deviations();
        let weight =
            if self.counts_scores && deviation > 0.0 { SCORE_WEIGHT / deviation } else { 0.0 };
        move |payoff| payoff.reward + weight * payoff.lead
    }

    /// Plays `first` in `game`, walks the tree, and judges where that ends.
    pub(super) fn iterate<G: Game>(
        &mut self,
        mut game: G,
        first: G::Action,
        rng: &mut Stream,
    ) -> Payoff
    where
        E: Evaluator<G>,
    {
        let mut path: Vec<(u64, Player)> = Vec::new();
        let (mut next, mut is_stopped) = (Some((key(0, &first), first)), false);
        while let Some((choice, Ok(effect))) =
            next.map(|(choice, action)| (choice, game.apply(action)))
        {
            is_stopped = self.evaluator.stops_at(&effect);
            let Some(player) = game.current_player().filter(|_| !is_stopped) else { break };
            let position = key(choice, &effect);
            next = self.select(position, &game, player, rng);
            path.push((position, player));
            path.extend(next.map(|(choice, _)| (choice, player)));
        }
        let payoffs = self.judge(game, is_stopped, rng);
        for (key, player) in path {
            let (stats, payoff) = (self.stats.entry(key).or_default(), payoffs[player.index()]);
            stats.visits += 1;
            stats.sum = Payoff {
                reward: stats.sum.reward + payoff.reward,
                lead: stats.sum.lead + payoff.lead,
            };
        }
        self.spread.add(payoffs[self.viewer.index()]);
        payoffs[self.viewer.index()]
    }

    fn judge<G: Game>(&mut self, game: G, is_stopped: bool, rng: &mut Stream) -> Vec<Payoff>
    where
        E: Evaluator<G>,
    {
        let players = game.player_count();
        let outcome = if is_stopped || game.is_over() {
            standings(&game)
        } else {
            self.evaluator.play_out(&game, rng)
        };
        if let Some(outcome) = outcome {
            let objective = self.objective.unwrap_or(Outcome::reward);
            let payoff = |seat: Player| Payoff {
                reward: objective(&outcome, seat),
                lead: lead(&outcome, seat),
            };
            return Player::all(players).map(payoff).collect();
        }
        self.counts_scores = false;
        let mut rewards = vec![0.0; players];
        self.evaluator.evaluate(game, rng, &mut rewards);
        rewards.into_iter().map(|reward| Payoff { reward, lead: 0.0 }).collect()
    }

    /// The choice with the highest upper confidence bound, if the position branches yet.
    fn select<G: Game>(
        &mut self,
        position: u64,
        game: &G,
        player: Player,
        rng: &mut Stream,
    ) -> Option<(u64, G::Action)>
    where
        E: Evaluator<G>,
    {
        let here = *self.stats.get(&position)?;
        let mut actions: Vec<G::Action> = game.legal_actions().into_iter().collect();
        let patience = if self.has_policy { PATIENCE_WITH_POLICY } else { PATIENCE };
        if here.visits / patience < actions.len() as u32 {
            return None;
        }
        shuffle(rng, &mut actions);
        let (priors, utility) =
            (priors::<G>(self.evaluator, &game.view(player), &actions), self.utility());
        let [reward, lead] = self.spread.deviations();
        // UCB's weight is for rewards that are 0 or 1 evenly, whose deviation is a half.
        let width = self.exploration * 2.0 * utility(Payoff { reward, lead });
        let (usual, time) =
            (utility(here.sum) / f64::from(here.visits), libm::log(f64::from(here.visits) + 1.0));
        let bounds =
            actions.iter().zip(priors).filter(|&(_, prior)| prior > 0.0).map(|(&action, prior)| {
                // An opponent's action may name places in a hand that differs from sample to sample.
                let choice = if player == self.viewer {
                    key(position, &action)
                } else {
                    key(position, &game.clone().apply(action).ok())
                };
                // The position's own mean stands in for one visit.
                let Stats { visits, sum } = self.stats.get(&choice).copied().unwrap_or_default();
                let visits = f64::from(visits) + 1.0;
                let bonus = width * libm::sqrt(prior * actions.len() as f64 * time / visits);
                ((utility(sum) + usual) / visits + bonus, (choice, action))
            });
        crate::lines::first_best(bounds, |&(bound, _)| bound).map(|(_, chosen)| chosen)
    }
}

/// The evaluator's prior, as chances. Weights that make no sense count as 0.
pub(super) fn priors<G: Game>(
    evaluator: &mut impl Evaluator<G>,
    view: &G::View,
    actions: &[G::Action],
) -> Vec<f64> {
    let mut weights = vec![1.0; actions.len()];
    evaluator.prior(view, actions, &mut weights);
    let sound = |weight: &f64| if *weight > 0.0 { weight.min(f32::MAX.into()) } else { 0.0 };
    let sum: f64 = weights.iter().map(sound).sum();
    weights
        .iter()
        .map(|weight| if sum > 0.0 { sound(weight) / sum } else { 1.0 / actions.len() as f64 })
        .collect()
}

fn lead(outcome: &Outcome, player: Player) -> f64 {
    let scores = outcome.scores().iter().copied().map(f64::from);
    let own = scores.clone().nth(player.index()).unwrap_or(0.0);
    own - (scores.clone().sum::<f64>() - own) / (scores.len() - 1).max(1) as f64
}

/// Where `step` leads from `from`. Two ways share a key about once in 2^64.
pub(crate) fn key(from: u64, step: &impl Hash) -> u64 {
    struct Mixer(u64);

    impl Hasher for Mixer {
        fn write(&mut self, bytes: &[u8]) {
            const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
            for &byte in bytes {
                self.0 = (self.0.rotate_left(23) ^ (u64::from(byte) + 1)).wrapping_mul(SCRAMBLE);
            }
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut mixer = Mixer(from);
    step.hash(&mut mixer);
    mixer.finish()
}
