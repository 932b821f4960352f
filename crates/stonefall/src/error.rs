//! Why a move is refused.

use cards_core::{Card, CardSet};

use crate::Slot;

/// The rule that forbids an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The player doesn't hold the card.
    #[error("{0} is not in the hand")]
    NotInHand(Card),
    /// A play has no cards.
    #[error("a play needs a card: there is no passing")]
    NothingPlayed,
    /// An Ace is among three or more cards.
    #[error("{0} is no play: an Ace pairs with one other card, and never joins a combo")]
    CompanionInCombo(CardSet),
    /// The cards are of different ranks, and none is an Ace.
    #[error("{0} is no play: a combo is of one rank")]
    MixedRanks(CardSet),
    /// A combo totals more than 10.
    #[error("{0} is no play: a combo totals 10 or less")]
    ComboTooLarge(CardSet),
    /// The target slot is empty.
    #[error("there is no monster in slot {0}")]
    EmptySlot(Slot),
    /// Cards can't be played at Step 4.
    #[error("the monsters attack: discard {owed} more before playing again")]
    UnderAttack {
        /// The attack still to be covered.
        owed: u8,
    },
    /// Cards can't be discarded at Step 1.
    #[error("no monster is attacking, so there is nothing to discard for")]
    NotUnderAttack,
    /// The whole hand would not be enough.
    #[error(
        "the hand is worth {worth}, which can't cover an attack of {owed}; only a Jester can help"
    )]
    CannotCover {
        /// The attack still to be covered.
        owed: u8,
        /// The sum of the hand's values.
        worth: u8,
    },
    /// There is no Jester to use.
    #[error("no Jester is left")]
    NoJester,
    /// A card has already been discarded against this attack.
    #[error("a Jester can only be used before the first discard against an attack")]
    JesterAfterDiscard,
}
