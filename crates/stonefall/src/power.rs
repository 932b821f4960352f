//! What the suits do.

use core::fmt;

use cards_core::Suit;

/// What a suit does in a play, with the play's whole total. It prints as one word, such as `heals`.
///
/// ```
/// use stonefall::Power;
///
/// assert_eq!(Power::Heal.to_string(), "heals");
/// assert_eq!(Power::Heal.suit().symbol(), '♥');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    /// Clubs double the damage.
    Double,
    /// Diamonds draw cards.
    Draw,
    /// Hearts move cards from the discard pile under the Tavern.
    Heal,
    /// Spades lower an attack.
    Shield,
}

impl Power {
    /// The four powers, in the order of their suits.
    pub const ALL: [Self; 4] = [Self::Double, Self::Draw, Self::Heal, Self::Shield];

    /// The suit that has this power.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self as usize]
    }
}

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Double => "doubles",
            Self::Draw => "draws",
            Self::Heal => "heals",
            Self::Shield => "shields",
        })
    }
}
