//! The planner.

use scout::{Action, Scout, ScoutView};

use super::turn::{Turn, turns};
use crate::Agent;
use crate::agent::{any_action, scratch_game};
use crate::learned::{Breadth, Moves};

/// Takes the turn that best trades points against the [fewest sets](super::fewest_sets) needed to
/// empty its hand.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

/// What a planner will pay, in points.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// To need one set fewer.
    pub(super) set: f32,
    /// To hold one card fewer.
    pub(super) card: f32,
    /// To keep its Scout & Show.
    pub(super) token: f32,
    /// To deny the owner a point.
    pub(super) gift: f32,
}

impl Prices {
    pub(super) const TUNED: Self = Self { set: 3.5, card: -0.2, token: 2.3, gift: 0.7 };

    fn worth(&self, turn: &Turn) -> f32 {
        let hand = turn.hand.as_slice();
        let goes_out = if hand.is_empty() { 5.0 } else { 0.0 };
        // Among equals, hold on to the higher numbers.
        let height: u16 = hand.iter().copied().map(u16::from).sum();
        f32::from(turn.gain) + goes_out + 0.02 * f32::from(height)
            - self.gift * f32::from(turn.gift)
            - self.set * f32::from(turn.fewest_sets)
            - self.card * hand.len() as f32
            - self.token * f32::from(turn.scouts && turn.shows)
    }

    /// The best turn of the player to move.
    pub(super) fn choose(&self, game: &Scout) -> Option<Moves<Action>> {
        let mut best = (f32::NEG_INFINITY, None);
        turns(game, Breadth::Promising, &mut |turn| {
            let worth = self.worth(turn);
            if worth > best.0 {
                best = (worth, Some(turn.moves));
            }
        });
        best.1
    }
}

impl Agent<Scout> for Heuristic {
    fn act(&mut self, view: &ScoutView) -> Action {
        let best = scratch_game(view).and_then(|game| Prices::TUNED.choose(&game));
        best.map_or_else(any_action::<Scout>, |moves| moves.first())
    }
}
