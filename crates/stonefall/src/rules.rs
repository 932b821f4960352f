//! The options.

use cards_core::Card;

/// The most Jesters that a game can have, which is also the default.
pub(crate) const MAX_JESTERS: u8 = 2;

/// The highest value of a number card. The face cards and the Ace are above it.
const HIGHEST_NUMBER: u8 = 10;
/// What Hard Mode adds to the strength of a face card or an Ace.
const HARD_MODE_BONUS: u8 = 5;

/// How strong the face cards and Aces are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Difficulty {
    /// Jack 11, Queen 12, King 13, Ace 14.
    #[default]
    Normal,
    /// Hard Mode: Jack 16, Queen 17, King 18, Ace 19.
    Hard,
}

impl Difficulty {
    /// The full attack of `monster`, which is also its full health.
    ///
    /// ```
    /// # use stonefall::Difficulty;
    /// assert_eq!(Difficulty::Normal.strength("AS".parse()?), 14);
    /// assert_eq!(Difficulty::Hard.strength("AS".parse()?), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn strength(self, monster: Card) -> u8 {
        let value = monster.ace_high();
        let has_bonus = value > HIGHEST_NUMBER && matches!(self, Self::Hard);
        if has_bonus { value + HARD_MODE_BONUS } else { value }
    }
}

/// What spades shield against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Shield {
    /// The attack of the monster that the spades are played at, for as long as it lives.
    #[default]
    Target,
    /// The floor's summed attack, until the floor is cleared.
    Floor,
}

/// Why options are not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are too many Jesters.
    #[error("a game has 0 to {MAX_JESTERS} jesters, not {0}")]
    Jesters(u8),
}

/// The options of a game, valid by construction.
///
/// ```
/// use stonefall::{Difficulty, Rules};
///
/// let rules = Rules::default().with_difficulty(Difficulty::Hard).with_jesters(1)?;
/// assert_eq!(rules.jesters(), 1);
/// assert!(rules.with_jesters(3).is_err());
/// # Ok::<(), stonefall::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    difficulty: Difficulty,
    jesters: u8,
    shield: Shield,
}

impl Default for Rules {
    fn default() -> Self {
        Self { difficulty: Difficulty::Normal, jesters: MAX_JESTERS, shield: Shield::Target }
    }
}

impl Rules {
    /// How strong the face cards and Aces are.
    #[inline]
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// How many Jesters a game starts with.
    #[inline]
    pub const fn jesters(self) -> u8 {
        self.jesters
    }

    /// What spades shield against.
    #[inline]
    pub const fn shield(self) -> Shield {
        self.shield
    }

    /// These rules at another difficulty.
    ///
    /// ```
    /// # use stonefall::{Difficulty, Rules};
    /// let rules = Rules::default().with_difficulty(Difficulty::Hard);
    /// assert_eq!(rules.difficulty().strength("JS".parse()?), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// These rules with another number of Jesters.
    ///
    /// ```
    /// # use stonefall::{Action, ActionList, Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default().with_jesters(0)?, 42);
    /// assert!(!game.legal_actions().contains(Action::Jester));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `jesters` is more than two.
    pub const fn with_jesters(self, jesters: u8) -> Result<Self, RulesError> {
        if jesters <= MAX_JESTERS {
            Ok(Self { jesters, ..self })
        } else {
            Err(RulesError::Jesters(jesters))
        }
    }

    /// These rules with another kind of shield.
    ///
    /// ```
    /// # use stonefall::{Rules, Shield};
    /// let rules = Rules::default().with_shield(Shield::Floor);
    /// assert_eq!(rules.shield(), Shield::Floor);
    /// ```
    #[must_use]
    pub const fn with_shield(self, shield: Shield) -> Self {
        Self { shield, ..self }
    }
}
