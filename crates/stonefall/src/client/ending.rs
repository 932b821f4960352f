//! Why a game is over.

use core::fmt;

use crate::game::StonefallView;

/// Why a game is over. It prints as a sentence to the player.
///
/// With serde it is a message: `"escaped"`, `"out_of_cards"` or such as
/// `{"overwhelmed":{"owed":9,"worth":4}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The last floor is cleared, which wins.
    Escaped,
    /// It is time to play, but the hand is empty and no Jester is left.
    OutOfCards,
    /// The hand can't cover the attack, and no Jester can be used.
    #[non_exhaustive]
    Overwhelmed {
        /// How much of the attack is still to be covered.
        owed: u8,
        /// What the whole hand is worth.
        worth: u8,
    },
}

impl StonefallView {
    /// Why the game is over, if it is.
    ///
    /// ```
    /// use stonefall::{ActionList, Ending, Game, Player, Rules, Stonefall};
    ///
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// while let Some(action) = game.legal_actions().get(0) {
    ///     game.apply(action)?;
    /// }
    /// assert!(matches!(game.view(Player::FIRST).ending(), Some(Ending::Overwhelmed { .. })));
    /// # Ok::<(), stonefall::Error>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        if !self.is_over() {
            None
        } else if self.floor().is_empty() {
            Some(Ending::Escaped)
        } else if self.owed() == 0 {
            Some(Ending::OutOfCards)
        } else {
            Some(Ending::Overwhelmed { owed: self.owed(), worth: self.hand_worth() })
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escaped => f.write_str("You cleared the last floor, and escape with the Stone."),
            Self::OutOfCards => f.write_str("You have no card to play, and no Jester."),
            Self::Overwhelmed { owed, worth } => write!(
                f,
                "Your hand is worth {worth}, which can't cover an attack of {owed}, and you have no \
                 Jester to use."
            ),
        }
    }
}
