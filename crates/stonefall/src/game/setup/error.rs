//! Why a setup or a deal is refused.

use cards_core::{Card, DeckError};

use crate::card::HAND_LIMIT;

/// Why a [`Setup`](crate::Setup) is not a position, or a list of cards is not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card of one pack is in two places.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A face card is among the player's cards.
    #[error("{0} is not a Tavern card: those run from Ace to 10")]
    NotTavernCard(Card),
    /// A red card is among the monsters, or the Stone is on the floor.
    #[error(
        "{0} is not a monster: those are clubs and spades, and the Stone leaves the floor at once"
    )]
    NotMonster(Card),
    /// The hand is over its limit.
    #[error("the hand holds {0} cards, but its limit is {HAND_LIMIT}")]
    HandTooLarge(usize),
    /// More Jesters are left than the rules give.
    #[error("{0} jesters are left, which is more than the rules give")]
    Jesters(u8),
    /// A monster's damage or shield is out of range.
    #[error("{0} must have less damage than its strength, and no more shield than that")]
    Monster(Card),
    /// There is a shield of the kind that the rules don't have.
    #[error("there is a shield of the kind that the `shield` option rules out")]
    Shield,
    /// The Stone is missing, or is there twice.
    #[error("the Stone must be either held or in the Monsters deck")]
    Stone,
    /// The Monsters deck doesn't divide into floors.
    #[error("the Monsters deck must hold whole floors of three, but its size is {0}")]
    PartialFloor(usize),
    /// The floor is empty, but it still has a shield, or the Monsters deck still has cards.
    #[error("the floor is cleared, so its shield would be gone and the next floor revealed")]
    FloorNotRevealed,
    /// `absorbed` covers the whole attack, so Step 4 would already be over.
    #[error("{0} is absorbed, which already covers the floor's attack")]
    Absorbed(u8),
    /// The sizes in `tavern_groups` don't fit the Tavern.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A [deal](crate::Stonefall::from_deal) lacks this card.
    #[error(
        "{0} is missing: a deal has all 27 cards of the Monsters deck, and all 40 of the Tavern"
    )]
    CardMissing(Card),
}
