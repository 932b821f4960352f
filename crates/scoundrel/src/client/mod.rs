//! What a front end needs. This file has the `Present` implementation.
//!
//! - `preview` says what a move is sure to do, before it is made.
//! - `details` spells out a view and its moves.
//! - `changes` says what a move changed, for an animation.
//! - `ending` says why a game is over.
//! - `short_rules` has the rules in short.
//! - `display` prints games and views as text.

mod changes;
mod details;
mod display;
mod ending;
mod preview;
mod short_rules;

use alloc::vec::Vec;

use cards_core::{Present, Topic, View};

pub use changes::Changes;
pub use details::{CardDetails, Details, MoveDetails};
pub use ending::Ending;
pub use preview::Preview;

use crate::action::Action;
use crate::effect::Effect;
use crate::error::Error;
use crate::game::{Scoundrel, ScoundrelView};
use crate::rules::Rules;

impl Present for Scoundrel {
    type Preview = Preview;
    type Details = Details;
    type Changes = Changes;

    fn preview(view: &ScoundrelView, action: Action) -> Result<Preview, Error> {
        if view.is_over() {
            return Err(Error::GameOver);
        }
        if !view.is_to_move() {
            return Err(Error::NotYourMove);
        }
        view.preview(action)
    }

    fn details(view: &ScoundrelView) -> Details {
        view.details()
    }

    fn changes(before: &ScoundrelView, effect: Effect, _after: &ScoundrelView) -> Changes {
        Changes::new(before, effect)
    }

    fn rules_in_short(rules: Rules) -> Vec<Topic> {
        short_rules::topics(rules)
    }
}
