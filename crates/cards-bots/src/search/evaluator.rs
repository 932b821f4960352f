//! Ways to judge a position.

use cards_core::chance::Stream;
use cards_core::{ActionList, Game, Outcome, Player};

use crate::Agent;

/// Judges the positions at the edge of an [`Ismcts`](crate::Ismcts) tree.
///
/// A closure `|game, player| reward` is one, and so are [`RandomRollout`], [`Rollout`] and an
/// [`Expert`](crate::Expert).
pub trait Evaluator<G: Game> {
    /// Writes each seat's expected reward, from 0 to 1. `game` is a sample, and is not over.
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]);

    /// How `game` ends, from an evaluator that plays it out. The search asks this first, since the
    /// scores tell it more than the rewards alone. By default it is `None`.
    fn play_out(&mut self, game: &G, rng: &mut Stream) -> Option<Outcome> {
        let _ = (game, rng);
        None
    }

    /// Says how likely each of the viewer's `actions` is to be best, by `weights` of any scale. They
    /// are all 1 to begin with. The search tries likely actions first and those of weight 0 never, and
    /// keeps the likeliest unless it finds one that is clearly better.
    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        let _ = (view, actions, weights);
    }

    /// Whether the search should look no further than a move with this `effect`, and take the
    /// [scores so far](Game::score_so_far) as the result. By default it never should.
    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        let _ = effect;
        false
    }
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
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, rng: &mut Stream) -> Option<Outcome> {
        play_out(game, |game, _| game.legal_actions().choose(rng), |_| false)
    }
}

/// Plays the game out with an agent in every seat, and offers that agent's move as the one to beat.
/// The agent gets views but no effects, and an illegal action from it leaves every reward at 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rollout<A>(pub A);

impl<A> Rollout<A> {
    /// This rollout, stopped after an effect that `stops` it. Whoever then has the highest
    /// [score so far](Game::score_so_far) counts as the winner.
    ///
    /// ```
    /// use cards_bots::{Ismcts, Rollout, scout::Heuristic};
    /// use scout::{Effect, Game, Player, Rules, Scout};
    ///
    /// let one_round = Rollout(Heuristic::default()).until(|effect: &Effect| effect.ending.is_some());
    /// let mut game = Scout::new(Rules::default(), 42);
    /// game.apply(Ismcts::new(1, 20).with_evaluator(one_round).act(&game.view(Player::FIRST)))?;
    /// # Ok::<(), scout::Error>(())
    /// ```
    pub const fn until<F>(self, stops: F) -> RolloutUntil<A, F> {
        RolloutUntil { rollout: self, stops }
    }
}

impl<G: Game, A: Agent<G>> Evaluator<G> for Rollout<A> {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, _: &mut Stream) -> Option<Outcome> {
        play_out(game, |game, player| Some(self.0.act(&game.view(player))), |_| false)
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        /// The agent's own move is this much likelier than all the others together.
        const ODDS: f64 = 4.0;
        let own = self.0.act(view);
        for (_, weight) in actions.iter().zip(weights).filter(|(action, _)| **action == own) {
            *weight = ODDS * actions.len() as f64;
        }
    }
}

/// A [`Rollout`] that stops early: see [`Rollout::until`].
#[derive(Clone, Copy, Debug)]
pub struct RolloutUntil<A, F> {
    rollout: Rollout<A>,
    stops: F,
}

impl<G: Game, A: Agent<G>, F: FnMut(&G::Effect) -> bool> Evaluator<G> for RolloutUntil<A, F> {
    fn evaluate(&mut self, game: G, rng: &mut Stream, rewards: &mut [f64]) {
        write_rewards(self.play_out(&game, rng), rewards);
    }

    fn play_out(&mut self, game: &G, _: &mut Stream) -> Option<Outcome> {
        play_out(game, |game, player| Some(self.rollout.0.act(&game.view(player))), &mut self.stops)
    }

    fn prior(&mut self, view: &G::View, actions: &[G::Action], weights: &mut [f64]) {
        self.rollout.prior(view, actions, weights);
    }

    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        (self.stops)(effect)
    }
}

/// An [`Evaluator`] with another's prior: see [`Ismcts::with_prior`](crate::Ismcts::with_prior).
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
        weights
            .iter_mut()
            .zip(actions)
            .for_each(|(weight, &action)| *weight = (self.prior)(view, action));
    }

    fn stops_at(&mut self, effect: &G::Effect) -> bool {
        self.evaluator.stops_at(effect)
    }
}

/// The outcome, or for a game that was cut short, the standings.
pub(super) fn standings<G: Game>(game: &G) -> Option<Outcome> {
    game.outcome().or_else(|| {
        let scores: alloc::vec::Vec<i32> =
            Player::all(game.player_count()).map(|seat| game.score_so_far(seat)).collect();
        Outcome::highest_wins(&scores)
    })
}

fn play_out<G: Game>(
    game: &G,
    mut policy: impl FnMut(&G, Player) -> Option<G::Action>,
    mut stops: impl FnMut(&G::Effect) -> bool,
) -> Option<Outcome> {
    let mut game = game.clone();
    while let Some(player) = game.current_player() {
        let action = policy(&game, player)?;
        if stops(&game.apply(action).ok()?) {
            break;
        }
    }
    standings(&game)
}

fn write_rewards(outcome: Option<Outcome>, rewards: &mut [f64]) {
    for (player, reward) in Player::all(rewards.len()).zip(rewards) {
        *reward = outcome.map_or(0.0, |outcome| outcome.reward(player));
    }
}
