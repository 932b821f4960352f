//! A view spelled out for a client that knows no rules.

use alloc::vec::Vec;

use cards_core::{Encode, View};

use super::changes::last_round_scores;
use crate::action::Action;
use crate::client::{Preview, ScoreDetails};
use crate::game::{Scout, ScoutView, Seat};
use crate::position::Position;
use crate::set::End;

/// A view spelled out for a client that knows no rules. It is derived on request, and is a message
/// rather than a stored form: it may gain fields. The
/// [rules page](crate::rulebook#data-for-a-client) has a sample.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// How each seat stands.
    pub seats: Vec<SeatDetails>,
    /// How each seat scored in the last finished round.
    pub last_round: Option<Vec<ScoreDetails>>,
    /// The legal moves. There are none unless the viewer is to move.
    pub moves: Vec<MoveDetails>,
}

/// How a seat stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeatDetails {
    /// The seat's points so far in this round: one for each captured card and each chip.
    pub points: i32,
    /// The seat's score in each finished round.
    pub scores: Vec<i16>,
    /// The sum of `scores`.
    pub total: i32,
}

/// A legal move, in parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveDetails {
    /// The move, which a client sends back to make it.
    pub action: Action,
    /// The move's [index](Encode::action_index).
    pub index: usize,
    /// `keep`, `flip`, `show`, `scout` or `scout_and_show`.
    pub kind: &'static str,
    /// The position of a Show's first card.
    pub first: Option<Position>,
    /// The position of a Show's last card.
    pub last: Option<Position>,
    /// The end that a Scout takes from.
    pub end: Option<End>,
    /// Whether a Scout turns its card over.
    pub flipped: Option<bool>,
    /// The position that a scouted card will have.
    pub at: Option<Position>,
    /// What the move is sure to do.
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
        let actions = self.legal_actions().into_iter();
        Details {
            seats: self.seats().iter().map(SeatDetails::new).collect(),
            last_round: last_round_scores(self),
            moves: actions.filter_map(|action| MoveDetails::new(self, action)).collect(),
        }
    }
}

impl SeatDetails {
    fn new(seat: &Seat) -> Self {
        Self { points: seat.points(), scores: seat.scores().into(), total: seat.total() }
    }
}

impl MoveDetails {
    /// The details of `action`. They are `None` only if the viewer can't make that move.
    fn new(view: &ScoutView, action: Action) -> Option<Self> {
        let mut details = Self {
            action,
            index: Scout::action_index(action)?,
            kind: kind_of(action),
            first: None,
            last: None,
            end: None,
            flipped: None,
            at: None,
            preview: view.preview(action).ok()?,
        };
        match action {
            Action::Keep | Action::Flip => {}
            Action::Show { first, last } => {
                details.first = Some(first);
                details.last = Some(last);
            }
            Action::Scout(take) | Action::ScoutAndShow(take) => {
                details.end = Some(take.end);
                details.flipped = Some(take.flipped);
                details.at = Some(take.at);
            }
        }
        Some(details)
    }
}

const fn kind_of(action: Action) -> &'static str {
    match action {
        Action::Keep => "keep",
        Action::Flip => "flip",
        Action::Show { .. } => "show",
        Action::Scout(_) => "scout",
        Action::ScoutAndShow(_) => "scout_and_show",
    }
}
