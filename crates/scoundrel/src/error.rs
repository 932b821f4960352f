//! Why a move is refused.

use cards_core::Card;

use crate::Role;

/// The rule that forbids an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The card is not among those that lie face up.
    #[error("{0} is not in the room")]
    NotInRoom(Card),
    /// The action is for another kind of card.
    #[error("{card} is a {}, not a {needed}", Role::of(*card))]
    WrongRole {
        /// The card named.
        card: Card,
        /// What the action takes.
        needed: Role,
    },
    /// An armed fight needs a weapon.
    #[error("no weapon is equipped, so {0} can only be fought bare-handed")]
    NoWeapon(Card),
    /// The weapon's last kill rules this monster out.
    #[error("{weapon} last killed {last_kill}, so it can only fight a monster weaker than {}, which {monster} is not", reach.saturating_add(1))]
    MonsterTooStrong {
        /// The monster named.
        monster: Card,
        /// The weapon.
        weapon: Card,
        /// Its last kill.
        last_kill: Card,
        /// The highest value that it can still fight.
        reach: u8,
    },
    /// A card of this room has been taken.
    #[error("only an untouched room of four cards can be fled")]
    FleeFromTouchedRoom,
    /// The last room was fled.
    #[error("two rooms in a row cannot be fled")]
    FleeTwice,
    /// There is no other room to go to.
    #[error("the dungeon is empty, so this room must be finished")]
    DungeonEmpty,
    /// `next` is not part of these rules.
    #[error(
        "the fourth card carries over by itself; `next` is for games where taking it is optional"
    )]
    FourthCardCarriesOver,
    /// `next` came too early.
    #[error("a room can only be left when one card remains in it")]
    RoomUnfinished,
}
