//! Why a move is refused.

use cards_core::{Card, CardSet, ErrorCode};

use crate::slot::Slot;

/// The rule that forbids an action.
///
/// Each variant has a [code](ErrorCode) for programs: its name in `snake_case`. With serde, an
/// error is written as its code and its message.
///
/// ```
/// use stonefall::{ErrorCode, Game, Rules, Stonefall};
///
/// let mut game = Stonefall::new(Rules::default(), 42);
/// let refusal = game.apply("play 2H at 0".parse()?).unwrap_err();
/// assert_eq!(refusal.code(), "not_in_hand");
/// assert_eq!(refusal.to_string(), "2H is not in the hand");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// An Ace, which the rules call an Animal Companion, is among three or more cards.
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
    /// No card can be discarded, because the whole hand would not cover the attack.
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
    /// A Jester can't be used, because a card has already been discarded against this attack.
    #[error("a Jester can only be used before the first discard against an attack")]
    JesterAfterDiscard,
    /// A spectator's view was given to [`Present::preview`](crate::Present::preview).
    #[error("it is another player's move")]
    NotYourMove,
}

impl ErrorCode for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::NotInHand(_) => "not_in_hand",
            Self::NothingPlayed => "nothing_played",
            Self::CompanionInCombo(_) => "companion_in_combo",
            Self::MixedRanks(_) => "mixed_ranks",
            Self::ComboTooLarge(_) => "combo_too_large",
            Self::EmptySlot(_) => "empty_slot",
            Self::UnderAttack { .. } => "under_attack",
            Self::NotUnderAttack => "not_under_attack",
            Self::CannotCover { .. } => "cannot_cover",
            Self::NoJester => "no_jester",
            Self::JesterAfterDiscard => "jester_after_discard",
            Self::NotYourMove => "not_your_move",
        }
    }
}
