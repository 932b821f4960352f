//! How a game ended.

#[cfg(feature = "serde")]
mod stored;

use core::fmt;

use crate::Player;
use crate::notation::Spaced;

/// Who won a finished game, and with what scores.
///
/// As JSON it is `{"winners":[0],"scores":[17]}`. A lost solo game has no winners.
///
/// ```
/// use cards_core::{Outcome, Player};
///
/// let outcome = Outcome::highest_wins(&[12, -3, 12]).unwrap();
/// assert!(outcome.winners().eq([Player::new(0), Player::new(2)]));
/// assert_eq!(outcome.reward(Player::new(2)), 0.5);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    scores: [i32; Self::MAX_PLAYERS],
    players: u8,
    /// Bit `i` says whether seat `i` won.
    winners: u8,
}

impl Outcome {
    pub(crate) const MAX_PLAYERS: usize = 8;

    /// An outcome with one score a seat. It is `None` unless there are 1 to 8 seats, and the
    /// winners are different seats among them.
    ///
    /// ```
    /// # use cards_core::{Outcome, Player};
    /// // In Hearts the lowest score wins.
    /// let outcome = Outcome::new([Player::new(1)], &[104, 37, 80, 65]).unwrap();
    /// assert_eq!(outcome.to_string(), "seat 1 wins; scores 104 37 80 65");
    /// ```
    pub fn new(winners: impl IntoIterator<Item = Player>, scores: &[i32]) -> Option<Self> {
        if scores.is_empty() || scores.len() > Self::MAX_PLAYERS {
            return None;
        }
        let mut outcome =
            Self { scores: [0; Self::MAX_PLAYERS], players: scores.len() as u8, winners: 0 };
        outcome.scores[..scores.len()].copy_from_slice(scores);
        for winner in winners {
            if winner.index() >= scores.len() || outcome.is_winner(winner) {
                return None;
            }
            outcome.winners |= 1 << winner.index();
        }
        Some(outcome)
    }

    /// The outcome of a solo game.
    ///
    /// ```
    /// # use cards_core::Outcome;
    /// assert_eq!(Outcome::solo(true, 17).to_string(), "won with a score of 17");
    /// ```
    #[inline]
    pub const fn solo(won: bool, score: i32) -> Self {
        let mut scores = [0; Self::MAX_PLAYERS];
        scores[0] = score;
        Self { scores, players: 1, winners: won as u8 }
    }

    /// The outcome in which the highest score wins and a tie is shared, for 1 to 8 seats.
    ///
    /// ```
    /// # use cards_core::Outcome;
    /// let outcome = Outcome::highest_wins(&[12, -3, 12]).unwrap();
    /// assert_eq!(outcome.to_string(), "seats 0 2 share the win; scores 12 -3 12");
    /// ```
    pub fn highest_wins(scores: &[i32]) -> Option<Self> {
        let best = scores.iter().max()?;
        let winners = Player::all(scores.len()).filter(|seat| scores[seat.index()] == *best);
        Self::new(winners, scores)
    }

    /// The winners, in seat order.
    ///
    /// ```
    /// # use cards_core::Outcome;
    /// assert_eq!(Outcome::solo(false, -40).winners().count(), 0);
    /// ```
    pub fn winners(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        let outcome = *self;
        Player::all(self.players.into()).filter(move |&seat| outcome.is_winner(seat))
    }

    /// Whether `player` won, alone or in a tie.
    ///
    /// ```
    /// # use cards_core::{Outcome, Player};
    /// assert!(Outcome::highest_wins(&[3, 8]).unwrap().is_winner(Player::new(1)));
    /// ```
    #[inline]
    pub const fn is_winner(&self, player: Player) -> bool {
        player.index() < Self::MAX_PLAYERS && (self.winners >> player.index()) & 1 == 1
    }

    /// Each seat's score.
    ///
    /// ```
    /// # use cards_core::Outcome;
    /// assert_eq!(Outcome::solo(false, -40).scores(), [-40]);
    /// ```
    #[inline]
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.players.into()]
    }

    /// What the game was worth to `player`, from 0 to 1: the winners share 1 equally.
    ///
    /// ```
    /// # use cards_core::{Outcome, Player};
    /// assert_eq!(Outcome::highest_wins(&[8, 8]).unwrap().reward(Player::FIRST), 0.5);
    /// ```
    #[inline]
    pub fn reward(&self, player: Player) -> f64 {
        if self.is_winner(player) { 1.0 / f64::from(self.winners.count_ones()) } else { 0.0 }
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Outcome({self})")
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = Spaced(self.scores().iter());
        let seats = Spaced(self.winners().map(Player::index));
        match (self.players, self.winners.count_ones()) {
            (1, 0) => write!(f, "lost with a score of {scores}"),
            (1, _) => write!(f, "won with a score of {scores}"),
            (_, 0) => write!(f, "nobody wins; scores {scores}"),
            (_, 1) => write!(f, "seat {seats} wins; scores {scores}"),
            _ => write!(f, "seats {seats} share the win; scores {scores}"),
        }
    }
}
