//! Scoring a round.

use core::fmt;

use cards_core::Player;

use crate::Hand;
use crate::hand::hands::Hands;
use crate::rules::MAX_PLAYERS;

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

/// One player's score for a round, with its breakdown. It needs no game, so it can score a real
/// table too.
///
/// ```
/// use scout::{Outcome, RoundScore};
///
/// // Captured cards, chips and cards in hand. Nobody beat the second player's last set.
/// let scores = [RoundScore::new(6, 1, 4), RoundScore::new(2, 3, 5).exempted()];
/// assert_eq!(scores[0].to_string(), "6 captured + 1 in chips - 4 in hand = 3");
/// let outcome = Outcome::highest_wins(&scores.map(RoundScore::total)).unwrap();
/// assert_eq!(outcome.to_string(), "seat 1 wins; scores 3 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundScore {
    captured: u8,
    chips: u16,
    in_hand: u8,
    exempt: bool,
}

impl RoundScore {
    /// The score of a player who pays the hand penalty.
    #[inline]
    pub const fn new(captured: u8, chips: u16, in_hand: u8) -> Self {
        Self { captured, chips, in_hand, exempt: false }
    }

    /// The same for the player whose set went unbeaten.
    ///
    /// ```
    /// # use scout::RoundScore;
    /// assert_eq!(RoundScore::new(2, 3, 4).exempted().total(), 2 + 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn exempted(self) -> Self {
        Self { exempt: true, ..self }
    }

    /// The captured cards, a point each.
    pub const fn captured(self) -> u8 {
        self.captured
    }

    /// The chips, a point each.
    pub const fn chips(self) -> u16 {
        self.chips
    }

    /// The cards left in hand, which cost a point each unless the player is exempt.
    pub const fn in_hand(self) -> u8 {
        self.in_hand
    }

    /// Whether the player is spared the hand penalty.
    pub const fn is_exempt(self) -> bool {
        self.exempt
    }

    /// The round's score.
    ///
    /// ```
    /// # use scout::RoundScore;
    /// assert_eq!(RoundScore::new(2, 3, 4).total(), 2 + 3 - 4);
    /// ```
    #[inline]
    pub const fn total(self) -> i32 {
        let penalty = if self.exempt { 0 } else { self.in_hand };
        self.captured as i32 + self.chips as i32 - penalty as i32
    }
}

impl fmt::Display for RoundScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { captured, chips, in_hand, exempt } = *self;
        write!(f, "{captured} captured + {chips} in chips ")?;
        if exempt {
            write!(f, "(exempt for {in_hand} in hand)")
        } else {
            write!(f, "- {in_hand} in hand")
        }?;
        write!(f, " = {}", self.total())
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

    #[inline]
    pub(crate) fn score(&self, seat: Player) -> RoundScore {
        RoundScore {
            captured: self.captured[seat.index()],
            chips: self.chips[seat.index()],
            in_hand: self.hands.len(seat),
            exempt: self.ending == Ending::Unbeaten(seat),
        }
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
            write!(f, "{}Seat {seat}: {score}", if seat > 0 { "\n" } else { "" })?;
            if !hand.is_empty() {
                write!(f, "\n        left with {hand}")?;
            }
        }
        Ok(())
    }
}
