//! Why the score pad refuses a score.

use cards_core::{ErrorCode, Player};

use crate::rules::TWO_PLAYER_CHIPS;

/// Why a score can't be right.
///
/// Some of these show only once a round's last seat is entered. The slip may then be in any of that
/// round's scores.
///
/// Its [code](ErrorCode) is its variant's name in snake case, such as `cards_missing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PadError {
    /// Every round has been entered.
    #[error("the match is over")]
    MatchOver,
    /// This other seat has already ended the round, by an empty hand or an unbeaten set.
    #[error("{0} ended this round, so nobody else is unbeaten or out of cards")]
    AlreadyEnded(Player),
    /// The captured and held cards come to more than this number, which is all that were dealt.
    #[error("that makes more cards than the {0} in a round")]
    TooManyCards(usize),
    /// Two players start with three chips, and never gain one.
    #[error("with two players nobody has more than {TWO_PLAYER_CHIPS} chips")]
    TooManyChips,
    /// This number of cards is neither captured nor held. Only the last set stays on the table, and
    /// it can't be that long.
    #[error("that leaves {0} of the round's cards missing, more than the last set could hold")]
    CardsMissing(usize),
    /// Every card is captured or held, but the round's ending leaves a set on the table.
    #[error("that counts every card of the round, but the last set stays on the table")]
    NoLastSet,
    /// A seat is marked as unbeaten, but has no cards left. That ends the round before anyone can
    /// try to beat the set.
    #[error("a player with no cards left is out of cards, and not unbeaten")]
    UnbeatenWithoutCards,
    /// This seat is marked as unbeaten, but the scores don't show that every rival scouted from it.
    #[error(
        "{0} is unbeaten only if every rival has just scouted, which gives it a chip from each and leaves each with at least 2 cards"
    )]
    NotScoutedByAll(Player),
    /// With two players, this seat's rival is marked as unbeaten, but this seat could still Scout.
    #[error("{0} still has a chip to Scout with, so the other set isn't unbeaten")]
    CouldStillScout(Player),
    /// Nobody is out of cards or unbeaten, and the round can't have reached the turn limit.
    #[error(
        "nobody is out of cards or marked `unbeaten`, and the turn limit can't have ended the round"
    )]
    NoEnding,
    /// The cards and chips need more turns than this number, which is the turn limit.
    #[error("that takes more turns than the limit of {0}")]
    TooManyTurns(u16),
    /// The round's cards add up, but some seat can't have come by its hand, given what was captured
    /// and scouted.
    #[error("the cards left in the hands don't fit the captured cards and the chips")]
    HandsDontFit,
}

impl ErrorCode for PadError {
    fn code(&self) -> &'static str {
        match self {
            Self::MatchOver => "match_over",
            Self::AlreadyEnded(_) => "already_ended",
            Self::TooManyCards(_) => "too_many_cards",
            Self::TooManyChips => "too_many_chips",
            Self::CardsMissing(_) => "cards_missing",
            Self::NoLastSet => "no_last_set",
            Self::UnbeatenWithoutCards => "unbeaten_without_cards",
            Self::NotScoutedByAll(_) => "not_scouted_by_all",
            Self::CouldStillScout(_) => "could_still_scout",
            Self::NoEnding => "no_ending",
            Self::TooManyTurns(_) => "too_many_turns",
            Self::HandsDontFit => "hands_dont_fit",
        }
    }
}
