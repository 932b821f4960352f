//! What a front end needs.
//!
//! - `preview`: what a move is sure to do.
//! - `details`: a view spelled out, with a preview of each legal move.
//! - `changes`: what a move changed, to animate it.
//! - `short_rules`: the rules in short.
//! - `display`: games and views as text.
//! - `pad`: the score pad for a real table. `tally` checks that a round on it adds up, and
//!   `pad_error` says why one does not.

mod changes;
mod details;
mod display;
mod pad;
mod pad_error;
mod preview;
mod short_rules;
mod tally;

use alloc::vec::Vec;

use cards_core::{Present, Topic};

pub use changes::{Changes, ScoreDetails};
pub use details::{Details, MoveDetails, SeatDetails};
pub use pad::ScorePad;
pub use pad_error::PadError;
pub use preview::Preview;

use crate::action::Action;
use crate::effect::Effect;
use crate::error::Error;
use crate::game::{Scout, ScoutView};
use crate::rules::Rules;

/// ```
/// use scout::{Game, Player, Present, Rules, Scout};
///
/// let mut game = Scout::new(Rules::new(3)?, 42);
/// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
///     game.apply(action.parse()?)?;
/// }
/// let last_scout = "scout left at 0".parse()?;
/// let preview = Scout::preview(&game.view(Player::new(2)), last_scout)?;
/// assert_eq!(preview.to_string(), "ends the round");
/// assert!(Scout::ends_round(&game.apply(last_scout)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Present for Scout {
    type Preview = Preview;
    type Details = Details;
    type Changes = Changes;

    fn preview(view: &ScoutView, action: Action) -> Result<Preview, Error> {
        view.preview(action)
    }

    fn details(view: &ScoutView) -> Details {
        view.details()
    }

    fn changes(before: &ScoutView, effect: Effect, after: &ScoutView) -> Changes {
        Changes::new(before, effect, after)
    }

    fn ends_round(effect: &Effect) -> bool {
        effect.ending.is_some()
    }

    fn rules_in_short(rules: Rules) -> Vec<Topic> {
        short_rules::topics(rules)
    }
}
