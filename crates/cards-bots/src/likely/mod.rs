//! Samples of SCOUT's hidden hands that look like real players' hands.
//!
//! `model` says how likely a hand is, from the `patterns` in it. Starting from a uniform sample, `swaps`
//! trades cards until the hands are likely ones. `fit`, a test, makes the model from self-play.

#[cfg(test)]
mod fit;
mod model;
mod patterns;
mod swaps;

use cards_core::rand::Rng;
use scout::{Scout, ScoutView, View};

use self::model::{FITTED, Model};
use self::swaps::HiddenCards;

/// A game that the viewer can't tell from the real one, as from [`View::sample`], but with hidden
/// hands like those of good players.
///
/// Players flip their hands, put scouted cards where they make sets, and keep strong sets back. So
/// real hands are far stronger than uniform ones: [`View::sample`] has the figures. This deals by a
/// model of the hands in the [Expert](crate::scout::Expert)'s self-play. It takes into account how
/// many cards each rival has shown and scouted, and with three or more players, which sets they have
/// just left unbeaten. It is the Expert's own sampler, and takes up to a hundred times as long as a
/// uniform sample. Against weak players, whose hands are nearer to uniform ones, it misleads a search.
///
/// ```
/// use cards_bots::scout::likely_sample;
/// use scout::{Game, Player, Rules, Scout, generator};
///
/// let view = Scout::new(Rules::default(), 42).view(Player::FIRST);
/// let sample = likely_sample(&view, &mut generator(7));
/// assert_eq!(sample.view(Player::FIRST), view);
/// ```
pub fn likely_sample<R: Rng + ?Sized>(view: &ScoutView, rng: &mut R) -> Scout {
    sample_by(&FITTED, view, rng)
}

fn sample_by<R: Rng + ?Sized>(model: &Model, view: &ScoutView, rng: &mut R) -> Scout {
    let mut sample = view.sample(rng);
    let mut hidden = HiddenCards::new(model, view, &sample);
    hidden.swap_towards_likely(rng);
    for (seat, hand) in hidden.hands() {
        let replaced = view.replace_hand(&mut sample, seat, hand);
        debug_assert_eq!(replaced, Ok(()), "the swaps keep to what the viewer knows");
    }
    sample
}
