//! Why a move is refused.

use cards_core::ErrorCode;

use crate::card::Card;
use crate::position::Position;
use crate::set::Set;

/// The rule that forbids an action.
///
/// Its message is for people, and its [code](ErrorCode::code) is for programs.
///
/// ```
/// use scout::{ErrorCode, Game, Rules, Scout};
///
/// let mut game = Scout::new(Rules::default(), 42);
/// let refusal = game.apply("show 0".parse()?).unwrap_err();
/// assert_eq!(refusal.code(), "must_orient");
/// # Ok::<(), scout::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The match has ended.
    #[error("the game is over")]
    GameOver,
    /// A round starts with `keep` or `flip`.
    #[error("a new hand must first be kept or flipped")]
    MustOrient,
    /// `keep` and `flip` come once a round.
    #[error("a hand is kept or flipped only once, before the round's first Show")]
    AlreadyOriented,
    /// The second half of a Scout & Show is due.
    #[error("a Scout & Show has begun, so a Show must follow")]
    MustShow,
    /// The positions are not a stretch of the hand.
    #[error(
        "there are no cards from position {first} to {last} in a hand of {hand_size}, counting from 0"
    )]
    NotInHand {
        /// The first position named.
        first: Position,
        /// The last position named.
        last: Position,
        /// How many cards the hand holds.
        hand_size: u8,
    },
    /// The cards are neither matching nor a run.
    #[error(
        "the cards at {first}-{last} are not a set: their numbers must match, or go up or down by one"
    )]
    NotASet {
        /// The first position named.
        first: Position,
        /// The last position named.
        last: Position,
    },
    /// The set doesn't beat the Active Set.
    #[error("{set} doesn't beat {active}: {}", why_weaker(*set, *active))]
    TooWeak {
        /// The set named.
        set: Set,
        /// The Active Set.
        active: Set,
    },
    /// There is nothing to scout.
    #[error("there is no Active Set to scout from, so the player must Show")]
    NoActiveSet,
    /// A lone card has no right end.
    #[error("the Active Set has one card, which is its `left` end")]
    NoRightEnd,
    /// The position is past the end of the hand.
    #[error(
        "a hand of {hand_size} has no gap at {at}: a scouted card goes from 0 to the hand's length"
    )]
    NoSuchGap {
        /// The position named.
        at: Position,
        /// How many cards the hand holds.
        hand_size: u8,
    },
    /// With two players, a Scout has to be paid for.
    #[error("with two players a Scout costs a chip, and none is left")]
    NoChips,
    /// Two players have no Scout & Show.
    #[error("there is no Scout & Show with two players")]
    NoScoutAndShow,
    /// The player has used this round's Scout & Show.
    #[error("Scout & Show can be used once a round, and the token is spent")]
    TokenSpent,
    /// A Scout & Show would leave the player without a Show.
    #[error("Scout & Show needs a Show to follow, but no set in the hand would beat {rest}")]
    NoShowToFollow {
        /// What would be left of the Active Set.
        rest: Set,
    },
    /// A [`Hand`](crate::Hand) can't take a card that it holds, either way up.
    #[error("{0} is already in the hand")]
    AlreadyInHand(Card),
    /// A [preview](crate::ScoutView::preview) was asked of a view whose player is not to move.
    #[error("it is another player's move")]
    NotYourMove,
}

impl ErrorCode for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::MustOrient => "must_orient",
            Self::AlreadyOriented => "already_oriented",
            Self::MustShow => "must_show",
            Self::NotInHand { .. } => "not_in_hand",
            Self::NotASet { .. } => "not_a_set",
            Self::TooWeak { .. } => "too_weak",
            Self::NoActiveSet => "no_active_set",
            Self::NoRightEnd => "no_right_end",
            Self::NoSuchGap { .. } => "no_such_gap",
            Self::NoChips => "no_chips",
            Self::NoScoutAndShow => "no_scout_and_show",
            Self::TokenSpent => "token_spent",
            Self::NoShowToFollow { .. } => "no_show_to_follow",
            Self::AlreadyInHand(_) => "already_in_hand",
            Self::NotYourMove => "not_your_move",
        }
    }
}

/// The reason why `set` doesn't beat `active`.
fn why_weaker(set: Set, active: Set) -> &'static str {
    if set.size() < active.size() {
        "it has fewer cards"
    } else if set.is_matching() != active.is_matching() {
        "a run loses to as many matching cards"
    } else {
        "its lowest number must be higher"
    }
}
