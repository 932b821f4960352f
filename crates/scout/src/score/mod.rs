//! One player's score for a round. `notation` writes and reads it, and `result` holds a finished
//! round with every player's score.

mod notation;
pub(crate) mod result;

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

    /// This score without the hand penalty, for the player whose set went unbeaten.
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

    /// The points that the cards in hand cost.
    ///
    /// ```
    /// # use scout::RoundScore;
    /// assert_eq!(RoundScore::new(4, 2, 6).penalty(), 6);
    /// assert_eq!(RoundScore::new(4, 2, 6).exempted().penalty(), 0);
    /// ```
    #[inline]
    pub const fn penalty(self) -> u8 {
        if self.exempt { 0 } else { self.in_hand }
    }

    /// The round's score.
    ///
    /// ```
    /// # use scout::RoundScore;
    /// assert_eq!(RoundScore::new(2, 3, 4).total(), 2 + 3 - 4);
    /// ```
    #[inline]
    pub const fn total(self) -> i32 {
        self.captured as i32 + self.chips as i32 - self.penalty() as i32
    }
}
