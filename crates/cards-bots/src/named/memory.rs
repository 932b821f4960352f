//! What each built-in bot carries from one move to the next.

use core::mem;

use cards_core::Game;
use cards_core::chance::Stream;

use crate::{Agent, BotGame, Evaluator, Expert, Ismcts, LevelBot, Plan, Random};

/// An agent that carries nothing from move to move but a generator and a plan.
pub(super) trait BuiltIn<G: Game>: Agent<G> + Send {
    /// Exchanges whichever of the two it has.
    fn swap_memory(&mut self, rng: &mut Stream, plan: &mut Plan<G>);
}

/// An agent that has neither, such as a Heuristic.
pub(super) struct Forgetful<A>(pub(super) A);

impl<G: Game, A: Agent<G>> Agent<G> for Forgetful<A> {
    fn act(&mut self, view: &G::View) -> G::Action {
        self.0.act(view)
    }
}

impl<G: Game, A: Agent<G> + Send> BuiltIn<G> for Forgetful<A> {
    fn swap_memory(&mut self, _: &mut Stream, _: &mut Plan<G>) {}
}

impl<G: Game> BuiltIn<G> for Random {
    fn swap_memory(&mut self, rng: &mut Stream, _: &mut Plan<G>) {
        mem::swap(self.rng_mut(), rng);
    }
}

/// The built-in evaluators carry nothing: they draw from the search's generator, or not at all.
impl<G: Game, E: Evaluator<G> + Send> BuiltIn<G> for Ismcts<E> {
    fn swap_memory(&mut self, rng: &mut Stream, _: &mut Plan<G>) {
        mem::swap(self.rng_mut(), rng);
    }
}

impl<G: BotGame> BuiltIn<G> for Expert<G> {
    fn swap_memory(&mut self, rng: &mut Stream, plan: &mut Plan<G>) {
        Self::swap_memory(self, rng, plan);
    }
}

impl<G: BotGame> BuiltIn<G> for LevelBot<G> {
    fn swap_memory(&mut self, rng: &mut Stream, plan: &mut Plan<G>) {
        self.expert_mut().swap_memory(rng, plan);
    }
}
