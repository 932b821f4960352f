//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Game, MovePreview, Outcome, Player, View};

use crate::action::Action;
use crate::card::Card;
use crate::client::Changes;
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::game::{RoundStatus, Scout, ScoutView};
use crate::hand::Hand;
use crate::score::result::Ending;
use crate::set::Set;

/// The part of a move's result that doesn't depend on the hidden cards.
///
/// With two players, a Show ends the round if the rival has no chips and can't beat it. The mover
/// can't always tell whether they can, which makes four cases:
///
/// | The round | `ends_round` | `ending` | `may_end` |
/// |---|---|---|---|
/// | goes on | false | `None` | false |
/// | ends only if the rival is stuck | false | `None` | true |
/// | ends in a known way | true | `Some` | false |
/// | reaches the turn limit, but the rival may also be stuck | true | `None` | false |
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The set that the move shows.
    pub shown: Option<Set>,
    /// The card that the move scouts, the way up that it goes into the hand.
    pub scouted: Option<Card>,
    /// The hand that the move leaves.
    pub hand: Hand,
    /// How the move changes the player's captured cards and chips, in points.
    pub points: i32,
    /// The cards and chips that change hands. It has scores only if `ending` is known.
    pub changes: Changes,
    /// Whether the move is sure to end the round, even if the way that it ends is unknown.
    ///
    /// ```
    /// use scout::{Action, Game, Player, Rules, Scout};
    ///
    /// let mut game = Scout::new(Rules::new(2)?.with_turn_limit(1)?, 42);
    /// game.apply(Action::Keep)?;
    /// game.apply(Action::Keep)?;
    /// assert!(game.view(Player::FIRST).preview("show 0".parse()?)?.ends_round);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub ends_round: bool,
    /// How the move ends the round, if it is sure to end it in just this way.
    pub ending: Option<Ending>,
    /// Whether the round may end and may also go on, depending on the rival's hand.
    pub may_end: bool,
    /// Whether the move is sure to end the match, with the player not among the winners.
    pub loses: bool,
    /// How the match ends, if the move is sure to end it with just these scores.
    pub outcome: Option<Outcome>,
}

impl ScoutView {
    /// What `action` is sure to do. It comes from the view alone, so it gives nothing away.
    ///
    /// ```
    /// use scout::{Action, Game, Player, Rules, Scout};
    ///
    /// let mut game = Scout::new(Rules::new(2)?, 42);
    /// game.apply(Action::Keep)?;
    /// game.apply(Action::Keep)?;
    /// let preview = game.view(Player::FIRST).preview("show 0".parse()?)?;
    /// assert_eq!(preview.shown.unwrap().size(), 1);
    /// assert_eq!(preview.hand.len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it isn't the viewer's move, or `apply` would refuse `action`.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        let player = self.current_player().ok_or(Error::GameOver)?;
        if !self.is_to_move() {
            return Err(Error::NotYourMove);
        }

        // Make the move in a game whose hidden hands are made up, and leave the round unscored.
        let mut game = self.any_game();
        let effect = game.make_move(action)?;
        let status = RoundStatus::new(&game, effect.ending, player);
        let mut preview = Preview {
            shown: shown_set(effect),
            scouted: self.scouted_card(action),
            hand: game.hands.get(player),
            points: game.seats[player.index()].points() - self.mover().points(),
            changes: Changes::new(self, Effect { ending: None, ..effect }, &game),
            ends_round: false,
            ending: None,
            may_end: false,
            loses: false,
            outcome: None,
        };

        match status {
            RoundStatus::GoesOn => {}
            RoundStatus::MayEnd => preview.may_end = true,
            RoundStatus::Ends(ending) => {
                let after = scored(&game, ending);
                preview.changes = Changes::new(self, effect, &after);
                preview.ends_round = true;
                preview.ending = Some(ending);
                preview.loses = has_lost(&after, player);
                preview.outcome = after.outcome();
            }
            RoundStatus::EndsEitherWay => {
                // Only one of these endings spares the player's hand, which is not empty. So their
                // scores always differ, and there is no one outcome.
                let endings = [Ending::Unbeaten(player), Ending::TurnLimit];
                preview.ends_round = true;
                preview.loses = endings.iter().all(|&end| has_lost(&scored(&game, end), player));
            }
        }
        Ok(preview)
    }

    /// The card that a legal `action` scouts, the way up that it goes into the hand.
    fn scouted_card(&self, action: Action) -> Option<Card> {
        match action {
            Action::Scout(take) | Action::ScoutAndShow(take) => Some(take.card(&self.active)),
            Action::Keep | Action::Flip | Action::Show { .. } => None,
        }
    }
}

fn shown_set(effect: Effect) -> Option<Set> {
    match effect.event {
        Event::Showed { set, .. } => Some(set),
        Event::Oriented | Event::Scouted { .. } => None,
    }
}

/// `game` after its round has been scored with this `ending`.
fn scored(game: &Scout, ending: Ending) -> Scout {
    let mut game = game.clone();
    game.end_round(ending);
    game
}

/// Whether the match is over, with `player` not among the winners.
fn has_lost(game: &Scout, player: Player) -> bool {
    game.outcome().is_some_and(|outcome| !outcome.is_winner(player))
}

impl MovePreview for Preview {
    fn loses(&self) -> bool {
        self.loses
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// A few words for a menu, such as `+2, ends the round`. It may be empty.
///
/// A move that ends the final round says only that, if the match's scores depend on the rival's hand
/// and it isn't sure to lose.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notes: Vec<String> = Vec::new();
        if self.points != 0 {
            notes.push(format!("{:+}", self.points));
        }
        if self.loses {
            notes.push("LOSES the match".into());
        } else if let Some(outcome) = self.outcome {
            let is_tie = outcome.winners().count() > 1;
            notes.push(if is_tie { "shares the win" } else { "wins the match" }.into());
        } else if self.ends_round {
            notes.push("ends the round".into());
        } else if self.may_end {
            notes.push("may end the round".into());
        }
        f.pad(&notes.join(", "))
    }
}
