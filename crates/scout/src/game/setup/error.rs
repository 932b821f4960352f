//! Why a setup is not a position.

use cards_core::Player;

use crate::card::Card;
use crate::rules::RESERVE_SIZE;

/// The most that a round's score may be above or below 0. No round reaches it, even with the most
/// chips that a position may hold.
pub(super) const SCORE_LIMIT: i16 = 25_000;

/// Why a [`Setup`](crate::Setup) is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card is in two places, either way up.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A card is one of those that are left out with this number of players.
    #[error("{0} is not in the game with this many players")]
    NotInGame(Card),
    /// The number of seats is not the rules' number of players.
    #[error("there are {0} seats, but the rules have another number of players")]
    SeatCount(usize),
    /// The player to move or the owner is not at the table.
    #[error("{0} doesn't exist")]
    NoSuchSeat(Player),
    /// The round is past the last, or the match is over before it.
    #[error("round {0} doesn't fit: rounds count from 0, and a match is over only in its last")]
    Round(u8),
    /// `to_move` is missing from a live game, or given for a finished one.
    #[error("there must be a player to move unless the match is over, and none if it is")]
    ToMove,
    /// The Active Set's cards are not a set.
    #[error("the Active Set is not a set: its numbers must match, or go up or down by one")]
    NotASet,
    /// There is an Active Set without an owner, or the reverse.
    #[error("there must be an owner if there is an Active Set, and none if there isn't")]
    Owner,
    /// The player to move doesn't follow from the owner and the Scouts.
    #[error(
        "the player to move must be the next after the Active Set's owner and those who scouted"
    )]
    TurnOrder,
    /// The count of Scouts is out of range.
    #[error(
        "{0} scouts since the last Show would have ended the round, or aren't counted with two players"
    )]
    Scouts(u8),
    /// The count of turns is out of range.
    #[error("after {0} turns the turn limit would have ended the round")]
    Turns(u16),
    /// The reserve has the wrong size.
    #[error(
        "the reserve has {0} cards, but holds {RESERVE_SIZE} in round 0 of a two-player game and otherwise none"
    )]
    Reserve(usize),
    /// A hand is empty in a live round.
    #[error("{0}'s hand is empty, which would have ended the round")]
    EmptyHand(Player),
    /// A seat has too many chips.
    #[error("{0} has too many chips")]
    Chips(Player),
    /// A seat has a token that it can't have.
    #[error(
        "{0} can't have a Scout & Show token: two players have none, and `must_show` spends it"
    )]
    Token(Player),
    /// A seat's scores are too many, too few or out of range.
    #[error("{0} needs one score for each finished round, from -{SCORE_LIMIT} to {SCORE_LIMIT}")]
    Scores(Player),
    /// A card is known to be in a hand that doesn't hold it.
    #[error("{0} is listed as scouted, but is not in that seat's hand")]
    ScoutedNotInHand(Card),
    /// Hands are being oriented, but play has begun.
    #[error("the phase is `orient`, but the table shows that play has begun")]
    PlayBegun,
    /// Two players are in the middle of a Scout & Show.
    #[error("the phase is `must_show`, but two players have no Scout & Show")]
    TwoPlayerMustShow,
    /// The player to move has no legal action.
    #[error("the player to move can only Show, but holds no set that beats the Active Set")]
    NoShow,
    /// The last round's result contradicts the position.
    #[error("the last round's result doesn't match the seats' scores or final hands")]
    LastRound,
    /// A [deal](crate::Scout::from_deal) lacks this card.
    #[error("{0} is missing: a deal has every card that this many players use")]
    CardMissing(Card),
}
