//! SCOUT's rule of thumb. Everything is weighed in points of score.

use scout::{Action, Scout, ScoutView};

use crate::agent::{Agent, placeholder_action, scratch_game};
use crate::lines::scout::Afterstate;
use crate::lines::scout::turns::{Chooser, offer_turns};
use crate::lines::{Breadth, Moves};

/// The cost of each Show that it would still take to empty the hand.
const SET_PENALTY: f32 = 3.5;
/// The worth of each card held. With the same number of sets, more cards make stronger sets.
const CARD_WEIGHT: f32 = 0.2;
/// The worth of each pip held. It breaks ties in favour of keeping high numbers.
const PIP_WEIGHT: f32 = 0.02;
/// The worth of emptying the hand.
const GOING_OUT_BONUS: f32 = 5.0;
/// The cost of each point that the owner of the Active Set gains.
const GIFT_PENALTY: f32 = 0.7;
/// The cost of spending the round's Scout & Show.
const TOKEN_PENALTY: f32 = 2.3;

/// SCOUT's rule of thumb. It takes the turn that best trades points against the
/// [fewest sets](crate::scout::fewest_sets) that would empty its hand.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Heuristic;

impl Agent<Scout> for Heuristic {
    fn act(&mut self, view: &ScoutView) -> Action {
        let best = scratch_game(view).and_then(|game| best_move(&game));
        best.unwrap_or_else(placeholder_action::<Scout>)
    }
}

/// The Heuristic's move in `game`, or `None` if the game is over. It doesn't depend on the hidden
/// cards.
fn best_move(game: &Scout) -> Option<Action> {
    let mut best = BestTurn { worth: f32::NEG_INFINITY, first_move: None };
    offer_turns(game, Breadth::Promising, &mut best);
    best.first_move
}

/// What an afterstate is worth.
#[inline]
fn worth(after: &Afterstate) -> f32 {
    let hand = after.hand.as_slice();
    let going_out = if hand.is_empty() { GOING_OUT_BONUS } else { 0.0 };
    let pips = PIP_WEIGHT * f32::from(after.hand.pips());
    let gift = GIFT_PENALTY * f32::from(after.gift);
    let sets = SET_PENALTY * f32::from(after.fewest_sets);
    let cards = CARD_WEIGHT * hand.len() as f32;
    let token = TOKEN_PENALTY * f32::from(after.is_scout_and_show());
    f32::from(after.gain) + going_out + pips - gift - sets + cards - token
}

/// The best turn so far. Of turns that are worth the same, it keeps the first.
struct BestTurn {
    worth: f32,
    first_move: Option<Action>,
}

impl Chooser for BestTurn {
    #[inline]
    fn wants(&self, at_best: &Afterstate) -> bool {
        worth(at_best) > self.worth
    }

    #[inline]
    fn consider(&mut self, moves: &Moves<Action>, after: &Afterstate) {
        if self.wants(after) {
            *self = Self { worth: worth(after), first_move: Some(moves.first()) };
        }
    }
}
