//! The trait that judges a search's leaves, and gives its prior.

use alloc::vec;
use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{Game, Outcome, Player};

/// Judges the positions at the leaves of an [`Ismcts`](crate::Ismcts) tree.
///
/// A closure `|game, player| reward` is an evaluator, and so are
/// [`RandomRollout`](crate::RandomRollout), [`Rollout`](crate::Rollout) and an
/// [`Expert`](crate::Expert). No number that an evaluator returns can break the search: see
/// [numbers out of range](crate::Ismcts#numbers-out-of-range).
pub trait Evaluator<G: Game> {
    /// Writes each seat's expected reward, from 0 to 1. `game` is a sample, and is not over.
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]);

    /// Plays `game` out and returns its outcome, if this evaluator works that way. The search calls
    /// this first, since scores tell it more than rewards do, and calls [`evaluate`](Self::evaluate)
    /// only after a `None`, which is the default.
    fn play_out(&mut self, game: &G, rng: &mut Stream) -> Option<Outcome> {
        let _ = (game, rng);
        None
    }

    /// Writes how likely each of the viewer's `actions` is to be best, as `weights` on any scale.
    /// Every weight starts as 1.
    ///
    /// The search tries likely actions first, and never tries one of weight 0. If one action has the
    /// highest weight alone, the search keeps it unless it finds another that is clearly better.
    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        let _ = (view, actions, weights);
    }

    /// Whether the search should stop at a move with this `effect`, and take the
    /// [scores so far](Game::score_so_far) as the result. By default it never stops.
    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        let _ = effect;
        false
    }
}

impl<G: Game, F: FnMut(&G, Player) -> f64> Evaluator<G> for F {
    fn evaluate(&mut self, game: G, _: &mut Stream, rewards: &mut [f64]) {
        for (player, reward) in Player::all(rewards.len()).zip(rewards) {
            *reward = self(&game, player);
        }
    }
}

/// An [`Evaluator`] whose prior is replaced by a function: see
/// [`Ismcts::with_prior`](crate::Ismcts::with_prior).
#[derive(Clone, Copy, Debug)]
pub struct WithPrior<E, F> {
    pub(super) evaluator: E,
    pub(super) prior: F,
}

impl<G: Game, E: Evaluator<G>, F: FnMut(&G::View, G::Action) -> f64> Evaluator<G>
    for WithPrior<E, F>
{
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        self.evaluator.evaluate(game, rng, rewards);
    }

    fn play_out(&mut self, game: &G, rng: &mut Stream) -> Option<Outcome> {
        self.evaluator.play_out(game, rng)
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        for (weight, &action) in weights.iter_mut().zip(actions) {
            *weight = (self.prior)(view, action);
        }
    }

    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        self.evaluator.stops_at(effect)
    }
}

/// The evaluator's prior, as a probability for each of `actions`. It is uniform if no weight is
/// positive.
pub(super) fn prior_probabilities<G: Game>(
    evaluator: &mut impl Evaluator<G>,
    view: &G::View,
    actions: &[G::Action],
) -> Vec<f64> {
    /// Weights up to this have a finite sum.
    const MAX_WEIGHT: f64 = f32::MAX as f64;

    let mut weights = vec![1.0; actions.len()];
    evaluator.prior(view, actions, &mut weights);
    for weight in &mut weights {
        // NaN fails the comparison too.
        *weight = if *weight > 0.0 { weight.min(MAX_WEIGHT) } else { 0.0 };
    }
    let total: f64 = weights.iter().sum();
    for weight in &mut weights {
        *weight = if total > 0.0 { *weight / total } else { 1.0 / actions.len() as f64 };
    }
    weights
}

/// The result of a game that is over or was [stopped](Evaluator::stops_at). In a stopped game, the
/// highest score so far wins.
pub(super) fn outcome_so_far<G: Game>(game: &G) -> Option<Outcome> {
    if let Some(outcome) = game.outcome() {
        return Some(outcome);
    }
    let scores: Vec<i32> =
        Player::all(game.player_count()).map(|seat| game.score_so_far(seat)).collect();
    Outcome::highest_wins(&scores)
}
