//! Why a game is over.

use core::fmt;

use cards_core::{Player, View};

use crate::game::ScoundrelView;

/// Why a game is over, and what makes up its score. It prints as a sentence or two to the player.
///
/// With serde it is a message such as `{"escaped":{"health":20,"bonus":4}}`, and may gain fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The player has taken every card and is alive, which wins. The score is `health + bonus`.
    #[non_exhaustive]
    Escaped {
        /// The health that is left.
        health: i8,
        /// The value of a last potion, if the game ended at full health.
        bonus: u8,
    },
    /// A monster has killed the player. The score is `health - unfought`.
    #[non_exhaustive]
    Died {
        /// The health after the fatal blow: 0 or less.
        health: i8,
        /// The summed values of the monsters that are still in the room or the dungeon.
        unfought: i32,
    },
}

impl ScoundrelView {
    /// Why the game is over, if it is.
    ///
    /// ```
    /// use scoundrel::{Game, Player, Rules, Scoundrel};
    ///
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// for action in ["fight JS bare", "fight 5C bare", "equip 5D", "fight KC bare"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(
    ///     game.view(Player::FIRST).ending().unwrap().to_string(),
    ///     "That fight took your health to -9. The monsters that are left cost 179 points more.",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        let health = self.health();
        if outcome.is_winner(Player::FIRST) {
            Some(Ending::Escaped { health, bonus: self.bonus() })
        } else {
            Some(Ending::Died { health, unfought: i32::from(health) - outcome.scores()[0] })
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Escaped { health, bonus } => {
                write!(f, "You got through the dungeon with {health} health.")?;
                if bonus > 0 {
                    write!(f, " Your last potion adds {bonus} points.")?;
                }
            }
            Self::Died { health, unfought } => {
                write!(f, "That fight took your health to {health}.")?;
                if unfought > 0 {
                    write!(f, " The monsters that are left cost {unfought} points more.")?;
                }
            }
        }
        Ok(())
    }
}
