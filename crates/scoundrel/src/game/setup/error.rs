//! Why a setup or a deal is refused.

use cards_core::{Card, DeckError};

use crate::card::Role;
use crate::game::table::{MAX_HEALTH, MIN_HEALTH};

/// Why a [`Setup`](crate::Setup) is not a position, or a list of cards is not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card is in two places.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A card is not one of the 44.
    #[error("{0} is not in the game: there are no red Aces or red face cards")]
    NotInGame(Card),
    /// The weapon is not a diamond, or the last kill is not a monster.
    #[error("{card} is not a {needed}")]
    WrongRole {
        /// The card that was given.
        card: Card,
        /// The role that its field needs.
        needed: Role,
    },
    /// The health is out of range.
    #[error("health is {0}, but must be from {MIN_HEALTH} to {MAX_HEALTH}")]
    Health(i8),
    /// There is a last kill, but no weapon to have made it.
    #[error("there is a last kill but no weapon")]
    LastKillWithoutWeapon,
    /// The room has more than four cards.
    #[error("a room holds at most four cards")]
    RoomTooLarge,
    /// The room has so few cards that the next one would already have been dealt.
    #[error(
        "the room is empty or finished while the dungeon is not: the next room would have been dealt"
    )]
    RoomNotDealt,
    /// There is a bonus in a game that wasn't won at full health, or it is no potion's value.
    #[error("the bonus is {0}, but only a game won at full health has one, of a potion's value")]
    Bonus(u8),
    /// The sizes in `dungeon_groups` don't fit the dungeon.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A [deal](crate::Scoundrel::from_deal) lacks this card.
    #[error("{0} is missing: a deal has all 44 cards")]
    CardMissing(Card),
}
