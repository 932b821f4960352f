//! What each game's network sees, and what its outputs mean.
//!
//! Stored weights depend on all of this. A change to a game's inputs is a new `VERSION` of them.

mod scoundrel;
mod scout;
mod standings;
mod stonefall;

use cards_core::Player;

use super::Forecast;
use super::forecast::DOUBT;
use super::network::{Inputs, OUTPUTS, Slots};
use crate::lines::{Finish, Leaf, Line, Lines};

/// What is expected of a game, or of a SCOUT round, by its end: a number for each [`Head`].
pub(crate) type Outlook = [f32; OUTPUTS];

/// What one of the network's outputs stands for.
#[derive(Clone, Copy)]
pub(crate) enum Head {
    /// The log-odds of a win.
    Chance,
    /// An amount, in units of this many.
    Amount(f32),
}

impl Head {
    #[inline]
    pub(crate) fn read(self, output: f32) -> f32 {
        match self {
            Self::Chance => (1.0 / (1.0 + libm::expf(-output))).clamp(DOUBT, 1.0 - DOUBT),
            Self::Amount(unit) => unit * output,
        }
    }
}

/// A game whose lines a network judges.
pub(crate) trait Judged: Lines {
    const VERSION: u16;
    const INPUTS: usize;
    /// The inputs that are often far above 1, with a typical amount of each.
    const AMOUNTS: &'static [(Slots, f32)];
    const HEADS: &'static [Head];
    /// What a point of margin is worth, as a chance to win. It only settles close calls.
    const MARGIN: f32;

    /// What a decision's lines share, besides inputs.
    type Survey;
    /// What turns an outlook into a forecast.
    type Stakes: Copy;

    /// Adds the inputs that all of a decision's lines share.
    fn survey(view: &Self::View, inputs: &mut Inputs) -> Self::Survey;

    /// Adds one line's inputs, and returns the part of its outlook that is already sure.
    fn describe(
        view: &Self::View,
        survey: &Self::Survey,
        after: &Self::After,
        inputs: &mut Inputs,
    ) -> Outlook;

    /// How it has turned out for `player`, if the move that had `effect` ended the game or round.
    fn result(&self, effect: Self::Effect, player: Player) -> Option<Outlook>;

    /// How `line` turns out, if the player to move can be sure.
    fn sure_result(&self, line: &Line<Self>) -> Option<Outlook> {
        match line.leaf {
            Leaf::Over(finish) => Some(solo_outlook(finish)),
            Leaf::Open(_) => None,
        }
    }

    fn stakes(&self, player: Player) -> Self::Stakes;

    fn forecast(_stakes: &Self::Stakes, outlook: &Outlook) -> Forecast {
        Forecast { win_chance: outlook[0], margin: outlook[1] }
    }

    /// An [`Estimate`](crate::Estimate)'s value.
    fn value(forecast: Forecast) -> f32 {
        forecast.win_chance
    }

    /// Corrects what a position should have been `expected` to bring, for the heads that only its
    /// `result` can teach.
    fn hindsight(&self, _target: &mut Outlook, _expected: &Outlook, _result: &Outlook) {}
}

fn solo_outlook(finish: Finish) -> Outlook {
    let mut outlook = [0.0; OUTPUTS];
    (outlook[0], outlook[1]) = (f32::from(finish.won), f32::from(finish.margin));
    outlook
}
