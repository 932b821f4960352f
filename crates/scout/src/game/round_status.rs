//! Whether one player can tell that a move ends the round.
//!
//! With more than two players they always can. With two, the round also ends when the player to
//! move is stuck, and that depends on a hand which the other can't see.

use cards_core::{Game, Player};

use crate::game::Scout;
use crate::score::result::Ending;

/// What one player can tell of the round, after a move and before any scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundStatus {
    /// The round is sure to go on.
    GoesOn,
    /// The round ends if the rival is stuck, and goes on if they can Show. Either is possible.
    MayEnd,
    /// The round is sure to end in this way.
    Ends(Ending),
    /// The round is sure to end: by an unbeaten set if the rival is stuck, and by the turn limit if
    /// not. Either is possible.
    EndsEitherWay,
}

impl RoundStatus {
    /// What `viewer` can tell of `game`, in which the hands that they can't see may be made up.
    /// `ending` is what the last move led to with those hands.
    pub(crate) fn new(game: &Scout, ending: Option<Ending>, viewer: Player) -> Self {
        let has_emptied_hand = matches!(ending, Some(Ending::EmptiedHand(_)));
        if game.ends_unless_beaten() && game.to_move != viewer && !has_emptied_hand {
            return Self::by_hidden_hand(game, viewer);
        }
        match ending {
            Some(ending) => Self::Ends(ending),
            None => Self::GoesOn,
        }
    }

    /// The status when a rival has to beat the Active Set, from all the hands that they could hold.
    fn by_hidden_hand(game: &Scout, viewer: Player) -> Self {
        let view = game.view(viewer);
        if view.is_surely_stuck() {
            return Self::Ends(Ending::Unbeaten(view.owner));
        }
        let may_be_stuck =
            view.hidden_hand(view.to_move).could_fail_to_beat(view.active.strength());
        if view.is_at_turn_limit() {
            if may_be_stuck { Self::EndsEitherWay } else { Self::Ends(Ending::TurnLimit) }
        } else if may_be_stuck {
            Self::MayEnd
        } else {
            Self::GoesOn
        }
    }
}
