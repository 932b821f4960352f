//! What a move is sure to do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cards_core::{Game, Outcome, Player, View, generator};

use crate::{Action, Card, Changes, Effect, Ending, Error, Event, Hand, Scout, ScoutView, Set};

/// What one player can tell of the round, after a move and before any scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    GoesOn,
    /// It is over unless the one rival can Show.
    MayEnd,
    /// It is over, but how may depend on that.
    Ends(Option<Ending>),
}

impl Sequel {
    /// `ending` is what came of the hands in `game`, which may be made up.
    pub(crate) fn of(game: &Scout, ending: Option<Ending>, viewer: Player) -> Self {
        let has_to_show =
            game.rules.is_two_player() && game.can_only_show() && game.active().is_some();
        if !has_to_show || game.to_move == viewer || matches!(ending, Some(Ending::EmptiedHand(_)))
        {
            ending.map_or(Self::GoesOn, |ending| Self::Ends(Some(ending)))
        } else if game.view(viewer).is_surely_stuck() {
            Self::Ends(Some(Ending::Unbeaten(game.owner)))
        } else if game.turns == game.rules.turn_limit() {
            Self::Ends(None)
        } else {
            Self::MayEnd
        }
    }
}

/// The part of a move's result that doesn't depend on the hidden cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preview {
    /// The set that it shows.
    pub shown: Option<Set>,
    /// The card that it scouts, the way up that it goes into the hand.
    pub scouted: Option<Card>,
    /// The hand that it leaves.
    pub hand: Hand,
    /// How it changes the player's captured cards and chips, in points.
    pub points: i32,
    /// What changes hands, and the scores if it is sure how the round ends.
    pub changes: Changes,
    /// How it ends the round, if that is sure.
    pub ending: Option<Ending>,
    /// Whether that hangs on the one rival's hand: the set is unbeaten unless they can Show.
    pub may_end: bool,
    /// Whether it loses the match on the spot.
    pub loses: bool,
    /// How the match ends, if this move is sure to end it.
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
    /// assert_eq!((preview.shown.unwrap().size(), preview.hand.len(), preview.points), (1, 10, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As `apply` would, or if it isn't the viewer's move.
    pub fn preview(&self, action: Action) -> Result<Preview, Error> {
        let player = self.current_player().ok_or(Error::GameOver)?;
        if !self.is_to_move() {
            return Err(Error::NotYourMove);
        }
        let mut game = self.sample(&mut generator(0));
        let (event, ending) = game.make_move(action)?;
        let sequel = Sequel::of(&game, ending, player);
        let ending = if let Sequel::Ends(ending) = sequel { ending } else { None };
        let (hand, points) =
            (game.hands.get(player), game.seats[player.index()].points() - self.mover().points());
        if let Some(ending) = ending {
            game.end_round(ending);
        }
        Ok(Preview {
            shown: if let Event::Showed { set, .. } = event { Some(set) } else { None },
            scouted: if let Action::Scout(take) | Action::ScoutAndShow(take) = action {
                Some(take.card(&self.active))
            } else {
                None
            },
            hand,
            points,
            changes: Changes::new(self, Effect { player, event, ending }, &game),
            ending,
            may_end: matches!(sequel, Sequel::MayEnd | Sequel::Ends(None)),
            loses: game.outcome().is_some_and(|outcome| !outcome.is_winner(player)),
            outcome: game.outcome(),
        })
    }
}

/// A few words for a menu, such as `+2, ends the round`. It may be empty.
impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: [(bool, String); 5] = [
            (self.points != 0, format!("{:+}", self.points)),
            (self.may_end, "may end the round".into()),
            (self.ending.is_some() && self.outcome.is_none(), "ends the round".into()),
            (self.loses, "LOSES the match".into()),
            (self.outcome.is_some() && !self.loses, "wins the match".into()),
        ];
        f.pad(
            &parts
                .into_iter()
                .filter_map(|(applies, part)| applies.then_some(part))
                .collect::<Vec<String>>()
                .join(", "),
        )
    }
}
