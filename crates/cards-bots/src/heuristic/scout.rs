//! A rule of thumb for a turn.

use scout::{Action, Scout, ScoutView};

use crate::Agent;
use crate::agent::{any_action, scratch_game};
use crate::lines::scout::{After, Chooser, turns};
use crate::lines::{Breadth, Moves};

// Everything is weighed in points.
/// For each set that the hand still needs.
const SET: f32 = 3.5;
/// For each card held. At the same number of sets, more cards are stronger ones.
const CARD: f32 = 0.2;
/// For each pip held, so that among equals it keeps the higher numbers.
const HEIGHT: f32 = 0.02;
const GOING_OUT: f32 = 5.0;
/// For each point that the owner of the Active Set gets.
const GIFT: f32 = 0.7;
/// For spending the Scout & Show.
const TOKEN: f32 = 2.3;

/// Takes the turn that best trades points against the [fewest sets](crate::scout::fewest_sets)
/// needed to empty its hand.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

#[inline]
fn worth(after: &After) -> f32 {
    let hand = after.hand.as_slice();
    let goes_out = if hand.is_empty() { GOING_OUT } else { 0.0 };
    f32::from(after.gain) + goes_out + HEIGHT * f32::from(after.hand.height())
        - GIFT * f32::from(after.gift)
        - SET * f32::from(after.fewest_sets)
        + CARD * hand.len() as f32
        - TOKEN * f32::from(after.scouts && after.shows)
}

/// The first of the best turns so far.
struct Best {
    worth: f32,
    action: Option<Action>,
}

impl Chooser for Best {
    #[inline]
    fn wants(&self, at_best: &After) -> bool {
        worth(at_best) > self.worth
    }

    #[inline]
    fn consider(&mut self, moves: &Moves<Action>, after: &After) {
        if self.wants(after) {
            *self = Self { worth: worth(after), action: Some(moves.first()) };
        }
    }
}

/// The Heuristic's move in `game`, which doesn't depend on the hidden cards.
pub(crate) fn best_move(game: &Scout) -> Option<Action> {
    let mut best = Best { worth: f32::NEG_INFINITY, action: None };
    turns(game, Breadth::Promising, &mut best);
    best.action
}

impl Agent<Scout> for Heuristic {
    fn act(&mut self, view: &ScoutView) -> Action {
        scratch_game(view).as_ref().and_then(best_move).unwrap_or_else(any_action::<Scout>)
    }
}
