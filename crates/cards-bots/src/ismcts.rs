//! Information-set Monte Carlo tree search, for any game.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::hash::{Hash, Hasher};

use cards_core::chance::{Stream, shuffle};
use cards_core::{ActionList, Game, Player, View};

use crate::agent::any_action;
use crate::{Agent, Estimate};
use cards_core::generator;

/// Judges the positions at the edge of an [`Ismcts`] tree.
///
/// A closure `|game, player| reward` is one, and so are [`RandomRollout`] and [`Rollout`].
pub trait Evaluator<G: Game> {
    /// Writes each seat's expected reward, from 0 to 1. `game` is a sample, and is not over.
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]);
}

impl<G: Game, F: FnMut(&G, Player) -> f64> Evaluator<G> for F {
    fn evaluate(&mut self, game: G, _: &mut Stream, rewards: &mut [f64]) {
        Player::all(rewards.len())
            .zip(rewards)
            .for_each(|(player, reward)| *reward = self(&game, player));
    }
}

/// Plays the game out at random.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RandomRollout;

impl<G: Game> Evaluator<G> for RandomRollout {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        play_out(game, rewards, |game, _| game.legal_actions().choose(rng));
    }
}

/// Plays the game out with an agent in every seat. The agent gets views but no effects, and an
/// illegal action from it leaves every reward at 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rollout<A>(pub A);

impl<G: Game, A: Agent<G>> Evaluator<G> for Rollout<A> {
    fn evaluate(&mut self, game: G, _: &mut Stream, rewards: &mut [f64]) {
        play_out(game, rewards, |game, player| Some(self.0.act(&game.view(player))));
    }
}

fn play_out<G: Game>(
    mut game: G,
    rewards: &mut [f64],
    mut policy: impl FnMut(&G, Player) -> Option<G::Action>,
) {
    while let Some(action) = game.current_player().and_then(|player| policy(&game, player)) {
        if game.apply(action).is_err() {
            break;
        }
    }
    write_rewards(&game, rewards);
}

fn write_rewards<G: Game>(game: &G, rewards: &mut [f64]) {
    let outcome = game.outcome();
    for (player, reward) in Player::all(rewards.len()).zip(rewards) {
        *reward = outcome.map_or(0.0, |outcome| outcome.reward(player));
    }
}

/// Information-set Monte Carlo tree search, for any [`Game`].
///
/// Each iteration deals a fresh [sample](View::sample) and walks one tree, which branches on what
/// the searcher can see: its own actions, and everyone's effects. The tree grows by one node an
/// iteration, and is dropped after the move.
///
/// Random rollouts never win Scoundrel or Stonefall, and so tell the search nothing. There it needs
/// another [`Evaluator`].
///
/// ```
/// use cards_bots::{Ismcts, Rollout, scoundrel::Heuristic};
/// use scoundrel::{Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let mut bot = Ismcts::new(1, 50).with_evaluator(Rollout(Heuristic::default()));
/// game.apply(bot.act(&game.view(Player::FIRST)))?;
/// # Ok::<(), scoundrel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ismcts<E = RandomRollout> {
    evaluator: E,
    iterations: u32,
    exploration: f64,
    rng: Stream,
}

/// A choice's statistics. The tree is a map from the hash of the way to each choice.
#[derive(Clone, Copy, Default)]
struct Edge {
    visits: u32,
    /// In how many iterations the choice was legal, and the last of them.
    available: u32,
    last_available: u32,
    reward: f64,
}

const ROOT: u64 = 0;

impl Ismcts {
    /// A search of `iterations` a move, with random rollouts.
    pub fn new(seed: u64, iterations: u32) -> Self {
        Self { evaluator: RandomRollout, iterations, exploration: 0.7, rng: generator(seed) }
    }
}

impl<E> Ismcts<E> {
    /// This search with another way to judge positions.
    pub fn with_evaluator<F>(self, evaluator: F) -> Ismcts<F> {
        Ismcts {
            evaluator,
            iterations: self.iterations,
            exploration: self.exploration,
            rng: self.rng,
        }
    }

    /// This search with another weight on UCB's exploration term. The default is 0.7.
    #[must_use]
    pub fn with_exploration(self, exploration: f64) -> Self {
        Self { exploration, ..self }
    }

    /// [`Agent::act`], in a form that tells the game from the view.
    pub fn act<V: View>(&mut self, view: &V) -> <V::Game as Game>::Action
    where
        E: Evaluator<V::Game>,
    {
        let actions = view.legal_actions();
        let best = if actions.len() > 1 {
            self.rank(view).first().map(|best| best.action)
        } else {
            actions.get(0)
        };
        best.unwrap_or_else(any_action::<V::Game>)
    }

    /// Every legal action with its mean reward, the most visited first. It is empty off turn.
    pub fn rank<V: View>(&mut self, view: &V) -> Vec<Estimate<<V::Game as Game>::Action>>
    where
        E: Evaluator<V::Game>,
    {
        let Some(viewer) = view.player().filter(|_| view.is_to_move()) else { return Vec::new() };
        let mut tree = BTreeMap::new();
        for iteration in 1..=self.iterations {
            let game = view.sample(&mut self.rng);
            self.iterate(&mut tree, iteration, game, viewer);
        }
        let mut ranking: Vec<_> = (view.legal_actions().into_iter())
            .map(|action| {
                let edge = tree.get(&key(ROOT, &action)).copied().unwrap_or_default();
                (
                    edge.visits,
                    Estimate {
                        action,
                        value: (edge.reward / f64::from(edge.visits.max(1))) as f32,
                    },
                )
            })
            .collect();
        ranking.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
        ranking.sort_by_key(|&(visits, _)| Reverse(visits));
        ranking.into_iter().map(|(_, estimate)| estimate).collect()
    }

    fn iterate<G: Game>(
        &mut self,
        tree: &mut BTreeMap<u64, Edge>,
        iteration: u32,
        mut game: G,
        viewer: Player,
    ) where
        E: Evaluator<G>,
    {
        let (mut node, mut path) = (ROOT, Vec::new());
        while let Some(player) = game.current_player() {
            let Some((edge, action)) = self.select(tree, iteration, node, &game, player == viewer)
            else {
                break;
            };
            let Ok(effect) = game.apply(action) else { break };
            path.push((edge, player));
            node = key(edge, &effect);
            if tree.entry(edge).or_default().visits == 0 {
                break;
            }
        }
        let mut rewards = vec![0.0; game.player_count()];
        match game.current_player() {
            Some(_) => self.evaluator.evaluate(game, &mut self.rng, &mut rewards),
            None => write_rewards(&game, &mut rewards),
        }
        for (edge, player) in path {
            let edge = tree.entry(edge).or_default();
            edge.visits += 1;
            edge.reward += rewards[player.index()];
        }
    }

    /// An untried choice, or else the one with the highest upper confidence bound.
    fn select<G: Game>(
        &mut self,
        tree: &mut BTreeMap<u64, Edge>,
        iteration: u32,
        node: u64,
        game: &G,
        own_move: bool,
    ) -> Option<(u64, G::Action)> {
        let mut actions: Vec<G::Action> = game.legal_actions().into_iter().collect();
        shuffle(&mut self.rng, &mut actions);
        let mut best = None;
        for action in actions {
            // An opponent's action may name places in a hand that differs from sample to sample.
            let choice = if own_move {
                key(node, &action)
            } else {
                key(node, &game.clone().apply(action).ok())
            };
            let bound = tree.get_mut(&choice).map_or(f64::INFINITY, |edge| {
                edge.available += u32::from(edge.last_available != iteration);
                edge.last_available = iteration;
                let visits = f64::from(edge.visits);
                edge.reward / visits
                    + self.exploration
                        * libm::sqrt(libm::log(f64::from(edge.available) + 1.0) / visits)
            });
            if best.is_none_or(|(highest, _)| bound > highest) {
                best = Some((bound, (choice, action)));
            }
        }
        best.map(|(_, chosen)| chosen)
    }
}

impl<G: Game, E: Evaluator<G>> Agent<G> for Ismcts<E> {
    fn act(&mut self, view: &G::View) -> G::Action {
        Self::act(self, view)
    }
}

/// Where `step` leads from `node`. A collision would only blur two choices' statistics.
fn key(node: u64, step: &impl Hash) -> u64 {
    struct Mixer(u64);

    impl Hasher for Mixer {
        fn write(&mut self, bytes: &[u8]) {
            for &byte in bytes {
                self.0 = (self.0.rotate_left(23) ^ (u64::from(byte) + 1))
                    .wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut mixer = Mixer(node);
    step.hash(&mut mixer);
    mixer.finish()
}
