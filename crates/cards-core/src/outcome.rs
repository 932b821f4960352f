//! How a game ended.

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
    /// One bit a seat.
    winners: u8,
}

impl Outcome {
    const MAX_PLAYERS: usize = 8;

    /// An outcome with one score a seat. It is `None` unless there are 1 to 8 seats, and the
    /// winners are different seats among them.
    pub fn new(winners: impl IntoIterator<Item = Player>, scores: &[i32]) -> Option<Self> {
        let mut outcome = Self { players: scores.len() as u8, ..Self::solo(false, 0) };
        outcome.scores.get_mut(..scores.len())?.copy_from_slice(scores);
        for winner in winners {
            if winner.index() >= scores.len() || outcome.is_winner(winner) {
                return None;
            }
            outcome.winners |= 1 << winner.index();
        }
        (!scores.is_empty()).then_some(outcome)
    }

    /// The outcome of a solo game.
    #[inline]
    pub const fn solo(won: bool, score: i32) -> Self {
        let mut scores = [0; Self::MAX_PLAYERS];
        scores[0] = score;
        Self { scores, players: 1, winners: won as u8 }
    }

    /// The outcome in which the highest score wins and a tie is shared, for 1 to 8 seats.
    pub fn highest_wins(scores: &[i32]) -> Option<Self> {
        let best = scores.iter().max()?;
        Self::new(Player::all(scores.len()).filter(|seat| scores[seat.index()] == *best), scores)
    }

    /// The winners, in seat order.
    pub fn winners(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        let outcome = *self;
        Player::all(self.players.into()).filter(move |&seat| outcome.is_winner(seat))
    }

    /// Whether `player` won, alone or in a tie.
    #[inline]
    pub const fn is_winner(&self, player: Player) -> bool {
        player.index() < Self::MAX_PLAYERS && self.winners >> player.index() & 1 == 1
    }

    /// Each seat's score.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.players.into()]
    }

    /// What the game was worth to `player`, from 0 to 1: the winners share 1 equally.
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
        let (scores, seats) =
            (Spaced(self.scores().iter()), Spaced(self.winners().map(Player::index)));
        match (self.players, self.winners.count_ones()) {
            (1, 0) => write!(f, "lost with a score of {scores}"),
            (1, _) => write!(f, "won with a score of {scores}"),
            (_, 0) => write!(f, "nobody wins; scores {scores}"),
            (_, 1) => write!(f, "seat {seats} wins; scores {scores}"),
            _ => write!(f, "seats {seats} share the win; scores {scores}"),
        }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Outcome, Player};
    use crate::stored::at_most;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        #[serde(deserialize_with = "at_most::<{ Outcome::MAX_PLAYERS }, _, _>")]
        winners: Vec<Player>,
        #[serde(deserialize_with = "at_most::<{ Outcome::MAX_PLAYERS }, _, _>")]
        scores: Vec<i32>,
    }

    impl Serialize for Outcome {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Fields { winners: self.winners().collect(), scores: self.scores().into() }
                .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Outcome {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Fields { winners, scores } = Fields::deserialize(deserializer)?;
            Self::new(winners, &scores).ok_or_else(|| {
                de::Error::custom("an outcome needs a score for each seat, and winners among them")
            })
        }
    }
}
