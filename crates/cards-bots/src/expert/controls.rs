//! What the caller sets for one search.

use cards_core::Game;
use cards_core::chance::Stream;

use crate::search::sampler::checked_sample;
use crate::search::stop::Stop;

pub(super) struct Controls<'a, G: Game> {
    /// The most rollouts. Take it from [`Expert::sample_budget`](crate::Expert::sample_budget).
    pub(super) samples: u32,
    pub(super) sampler: &'a mut dyn FnMut(&G::View, &mut Stream) -> G,
    pub(super) stop: Stop<'a>,
}

impl<G: Game> Controls<'_, G> {
    /// A game that fits `view`, from the sampler.
    pub(super) fn sample(&mut self, view: &G::View, rng: &mut Stream) -> G {
        checked_sample(&mut self.sampler, view, rng)
    }
}
