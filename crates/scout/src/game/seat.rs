//! What everyone knows of one seat.

use crate::card::CardSet;
use crate::rules::MAX_PLAYERS;
use crate::score::RoundScore;

/// What everyone knows of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(crate) captured: CardSet,
    pub(crate) scouted: CardSet,
    pub(crate) chips: u16,
    pub(crate) token: bool,
    rounds_scored: u8,
    /// A match has at most one round for each player. Rounds not yet scored are 0.
    scores: [i16; MAX_PLAYERS],
}

impl Seat {
    /// The cards captured in this round.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 0", "show 1"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[1].captured(), "3/6".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn captured(&self) -> CardSet {
        self.captured
    }

    /// The cards that this player was seen to scout, and still holds.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[1].scouted(), "2/7".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn scouted(&self) -> CardSet {
        self.scouted
    }

    /// This round's chips.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[0].chips(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn chips(&self) -> u16 {
        self.chips
    }

    /// Whether this round's Scout & Show is unspent.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// assert!(game.seats().iter().all(|seat| seat.token()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn token(&self) -> bool {
        self.token
    }

    /// This round's points so far: one for each captured card and each chip. The cards left in hand
    /// come off only when the round is scored.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert!(game.seats().iter().map(|seat| seat.points()).eq([1, 0, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn points(&self) -> i32 {
        RoundScore::new(self.captured.len() as u8, self.chips, 0).total()
    }

    /// The scores of the finished rounds.
    #[inline]
    pub fn scores(&self) -> &[i16] {
        &self.scores[..self.rounds_scored.into()]
    }

    /// The sum of the finished rounds' scores.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[1].scores(), [-13]);
    /// assert_eq!(game.seats()[1].total(), -13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn total(&self) -> i32 {
        self.scores.iter().copied().map(i32::from).sum()
    }

    /// Records the score of one more round.
    #[inline]
    pub(crate) fn add_score(&mut self, score: i16) {
        self.scores[usize::from(self.rounds_scored)] = score;
        self.rounds_scored += 1;
    }
}
