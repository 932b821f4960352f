//! A finished round.

use core::fmt;

use cards_core::Player;

use crate::hand::Hand;
use crate::hand::hands::Hands;
use crate::rules::MAX_PLAYERS;
use crate::score::RoundScore;

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// This player showed their last card.
    EmptiedHand(Player),
    /// Nobody beat this player's set, so they are exempt from the hand penalty.
    Unbeaten(Player),
    /// The round reached the turn limit.
    TurnLimit,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptiedHand(player) => write!(f, "{player}'s hand is empty"),
            Self::Unbeaten(player) => write!(f, "{player}'s set is unbeaten"),
            Self::TurnLimit => f.write_str("the turn limit is reached"),
        }
    }
}

/// A finished round: how it ended, each seat's score, and the hands that were turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundResult {
    pub(crate) ending: Ending,
    pub(crate) players: u8,
    pub(crate) captured: [u8; MAX_PLAYERS],
    pub(crate) chips: [u16; MAX_PLAYERS],
    pub(crate) hands: Hands,
}

impl RoundResult {
    /// Why the round ended.
    ///
    /// ```
    /// # use scout::{Ending, Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.last_round().unwrap().ending(), Ending::Unbeaten(Player::FIRST));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// Each seat's score, in seat order.
    ///
    /// ```
    /// # use scout::{Game, RoundScore, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert!(game.last_round().unwrap().scores().map(RoundScore::total).eq([2, -13, -13]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn scores(&self) -> impl ExactSizeIterator<Item = RoundScore> + Clone {
        Player::all(self.players.into()).map(|seat| self.score(seat))
    }

    /// The score of one seat.
    #[inline]
    pub(crate) fn score(&self, seat: Player) -> RoundScore {
        let captured = self.captured[seat.index()];
        let chips = self.chips[seat.index()];
        let score = RoundScore::new(captured, chips, self.hands.len(seat));
        if self.ending == Ending::Unbeaten(seat) { score.exempted() } else { score }
    }

    /// Each seat's leftover hand, in seat order.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert!(game.last_round().unwrap().hands().map(|hand| hand.len()).eq([10, 13, 13]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hands(&self) -> impl ExactSizeIterator<Item = Hand> + Clone {
        Player::all(self.players.into()).map(|seat| self.hands.get(seat))
    }
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (seat, (score, hand)) in self.scores().zip(self.hands()).enumerate() {
            if seat > 0 {
                writeln!(f)?;
            }
            write!(f, "Seat {seat}: {score}")?;
            if !hand.is_empty() {
                write!(f, "\n        left with {hand}")?;
            }
        }
        Ok(())
    }
}
