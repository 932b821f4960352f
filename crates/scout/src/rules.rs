//! The options.

use crate::card::{CardSet, HIGHEST_NUMBER};

const MIN_PLAYERS: usize = 2;
pub(crate) const MAX_PLAYERS: usize = 5;
pub(crate) const MAX_TURN_LIMIT: u16 = 10_000;
/// The chips that each of two players starts a round with.
pub(crate) const TWO_PLAYER_CHIPS: u16 = 3;
/// The number of cards that two players set aside for their second round.
pub(crate) const RESERVE_SIZE: usize = 22;

/// Who takes a beaten set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Capture {
    /// The player who beats it, as in the publisher's rulebook.
    #[default]
    Beater,
    /// The player who showed it.
    Owner,
}

/// Why options are not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are too few or too many players.
    #[error("a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    Players(u8),
    /// There is no round, or more rounds than players.
    #[error("a game has from 1 round to as many rounds as players, not {0}")]
    Rounds(u8),
    /// The turn limit is out of range.
    #[error("the turn limit is from 1 to {MAX_TURN_LIMIT}, not {0}")]
    TurnLimit(u16),
}

/// The options of a game, valid by construction. The default is a whole match of four players.
///
/// ```
/// use scout::Rules;
///
/// let rules = Rules::new(3)?.with_rounds(1)?;
/// assert_eq!(rules.deck().len(), 36);
/// assert_eq!(rules.hand_size(), 12);
/// assert!(Rules::new(6).is_err());
/// # Ok::<(), scout::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    players: u8,
    rounds: u8,
    capture: Capture,
    turn_limit: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self { players: 4, rounds: 4, capture: Capture::Beater, turn_limit: 1000 }
    }
}

impl Rules {
    /// The rules of a whole match for `players`, which has one round for each of them.
    ///
    /// ```
    /// # use scout::Rules;
    /// assert_eq!(Rules::new(3)?.rounds(), 3);
    /// assert_eq!(Rules::new(6).unwrap_err().to_string(), "a game has 2 to 5 players, not 6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless there are 2 to 5 players.
    pub fn new(players: u8) -> Result<Self, RulesError> {
        match usize::from(players) {
            MIN_PLAYERS..=MAX_PLAYERS => Ok(Self { players, rounds: players, ..Self::default() }),
            _ => Err(RulesError::Players(players)),
        }
    }

    /// How many players there are.
    #[inline]
    pub const fn players(self) -> u8 {
        self.players
    }

    /// How many rounds the match has.
    #[inline]
    pub const fn rounds(self) -> u8 {
        self.rounds
    }

    /// Who takes a beaten set.
    #[inline]
    pub const fn capture(self) -> Capture {
        self.capture
    }

    /// The number of turns after which a round is scored as it stands.
    #[inline]
    pub const fn turn_limit(self) -> u16 {
        self.turn_limit
    }

    /// The cards in use, which depend on the number of players.
    ///
    /// ```
    /// # use scout::Rules;
    /// assert!(!Rules::new(3)?.deck().contains("10/2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn deck(self) -> CardSet {
        // Three players leave out the nine cards with a 10, and two or four leave out 9/10. Either
        // way, those are the cards with the highest indices.
        let left_out = match self.players {
            3 => 9,
            5 => 0,
            _ => 1,
        };
        CardSet::from_bits(CardSet::ALL.bits() >> left_out)
    }

    /// How many cards each player is dealt.
    ///
    /// ```
    /// # use scout::Rules;
    /// assert_eq!(Rules::new(5)?.hand_size(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn hand_size(self) -> usize {
        match self.players {
            3 => 12,
            5 => 9,
            _ => 11,
        }
    }

    /// These rules with another number of rounds.
    ///
    /// ```
    /// # use scout::Rules;
    /// assert_eq!(Rules::new(4)?.with_rounds(1)?.rounds(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless there are from 1 to as many rounds as players.
    pub const fn with_rounds(self, rounds: u8) -> Result<Self, RulesError> {
        if 1 <= rounds && rounds <= self.players {
            Ok(Self { rounds, ..self })
        } else {
            Err(RulesError::Rounds(rounds))
        }
    }

    /// These rules with another taker of beaten sets.
    ///
    /// ```
    /// # use scout::{Capture, Rules};
    /// assert_eq!(Rules::default().with_capture(Capture::Owner).capture(), Capture::Owner);
    /// ```
    #[must_use]
    pub const fn with_capture(self, capture: Capture) -> Self {
        Self { capture, ..self }
    }

    /// These rules with another turn limit.
    ///
    /// ```
    /// # use scout::Rules;
    /// assert_eq!(Rules::default().with_turn_limit(200)?.turn_limit(), 200);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the limit is from 1 to 10,000.
    pub const fn with_turn_limit(self, turn_limit: u16) -> Result<Self, RulesError> {
        match turn_limit {
            1..=MAX_TURN_LIMIT => Ok(Self { turn_limit, ..self }),
            _ => Err(RulesError::TurnLimit(turn_limit)),
        }
    }

    #[inline]
    pub(crate) const fn is_two_player(self) -> bool {
        self.players == 2
    }

    /// The size of the longest set that the deck allows, which is a run of all its numbers.
    pub(crate) const fn longest_set(self) -> u8 {
        let has_tens = self.players != 3;
        if has_tens { HIGHEST_NUMBER } else { HIGHEST_NUMBER - 1 }
    }
}
