//! What a front end would otherwise need the rules for.

use alloc::vec::Vec;

use cards_core::{Encode, View};

use crate::client::changes::last_scores;
use crate::{Action, End, Position, Preview, ScoreDetails, Scout, ScoutView, Seat};

/// A view spelled out for a client that knows no rules. It is derived on request, and is a message
/// rather than a stored form: it may gain fields. The [rules page](crate::rulebook#data-for-a-client) has a sample.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// How each seat stands.
    pub seats: Vec<SeatDetails>,
    /// How each scored in the last finished round.
    pub last_round: Option<Vec<ScoreDetails>>,
    /// The legal moves.
    pub moves: Vec<MoveDetails>,
}

/// How a seat stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeatDetails {
    /// Its captured cards and chips in this round.
    pub points: i32,
    /// Its score in each finished round.
    pub scores: Vec<i16>,
    /// The sum of those.
    pub total: i32,
}

/// A legal move, in parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveDetails {
    /// What to send back.
    pub action: Action,
    /// Its [index](Encode::action_index).
    pub index: usize,
    /// `keep`, `flip`, `show`, `scout` or `scout_and_show`.
    pub kind: &'static str,
    /// The position of a Show's first card.
    pub first: Option<Position>,
    /// The position of its last.
    pub last: Option<Position>,
    /// The end that a Scout takes from.
    pub end: Option<End>,
    /// Whether it turns the card over.
    pub flipped: Option<bool>,
    /// The position that the card will have.
    pub at: Option<Position>,
    /// What it is sure to do.
    pub preview: Preview,
}

impl ScoutView {
    /// The view spelled out for a client.
    ///
    /// ```
    /// use scout::{Game, Player, Rules, Scout};
    ///
    /// let details = Scout::new(Rules::default(), 42).view(Player::FIRST).details();
    /// assert_eq!(details.moves[1].preview.hand, details.moves[0].preview.hand.flipped());
    /// ```
    pub fn details(&self) -> Details {
        let of_seat = |seat: &Seat| SeatDetails {
            points: seat.points(),
            scores: seat.scores().into(),
            total: seat.total(),
        };
        let of_move = |action: Action| {
            let (kind, span, take) = match action {
                Action::Keep => ("keep", None, None),
                Action::Flip => ("flip", None, None),
                Action::Show { first, last } => ("show", Some((first, last)), None),
                Action::Scout(take) => ("scout", None, Some(take)),
                Action::ScoutAndShow(take) => ("scout_and_show", None, Some(take)),
            };
            let ((first, last), index) = (span.unzip(), Scout::action_index(action)?);
            let (end, flipped, at) = (
                take.map(|take| take.end),
                take.map(|take| take.flipped),
                take.map(|take| take.at),
            );
            Some(MoveDetails {
                action,
                index,
                kind,
                first,
                last,
                end,
                flipped,
                at,
                preview: self.preview(action).ok()?,
            })
        };
        Details {
            seats: self.seats().iter().map(of_seat).collect(),
            last_round: last_scores(self),
            moves: self.legal_actions().into_iter().filter_map(of_move).collect(),
        }
    }
}
