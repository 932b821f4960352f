//! Where a search gets its guesses at the hidden cards.

use cards_core::chance::Stream;
use cards_core::{Game, Player, View};

/// Deals the cards that a view doesn't show: see [`Ismcts::with_sampler`](crate::Ismcts::with_sampler).
///
/// Any function or closure `|view, rng| game` is a sampler. The trait is sealed, so put a type of your
/// own in a closure.
pub trait Sampler<G: Game>: sealed::Sealed<G> {
    /// A game that looks like `view` to its viewer. A search passes over any other, and takes a
    /// uniform sample in its place.
    fn sample(&mut self, view: &G::View, rng: &mut Stream) -> G;
}

impl<G: Game, F: FnMut(&G::View, &mut Stream) -> G> Sampler<G> for F {
    fn sample(&mut self, view: &G::View, rng: &mut Stream) -> G {
        self(view, rng)
    }
}

/// The [`Sampler`] of an [`Ismcts`](crate::Ismcts) that was given no other. It calls [`View::sample`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct UniformSampler;

impl<G: Game> Sampler<G> for UniformSampler {
    fn sample(&mut self, view: &G::View, rng: &mut Stream) -> G {
        view.sample(rng)
    }
}

mod sealed {
    use super::{Game, Stream, UniformSampler};

    pub trait Sealed<G: Game> {}

    impl<G: Game, F: FnMut(&G::View, &mut Stream) -> G> Sealed<G> for F {}
    impl<G: Game> Sealed<G> for UniformSampler {}
}

/// `sampler`'s game, unless it doesn't fit `view`. Such a game might lack the viewer's moves, or
/// even their seat.
pub(crate) fn checked_sample<G: Game>(
    sampler: &mut impl Sampler<G>,
    view: &G::View,
    rng: &mut Stream,
) -> G {
    let game = sampler.sample(view, rng);
    let viewer = view.player().unwrap_or(Player::SPECTATOR);
    if game.view(viewer) == *view { game } else { view.sample(rng) }
}
