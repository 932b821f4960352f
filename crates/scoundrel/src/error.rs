//! Why a move is refused.

use cards_core::{Card, ErrorCode};

use crate::card::Role;

/// The rule that forbids an action.
///
/// Each variant has a [code](ErrorCode) for programs: its name in `snake_case`. With serde, an
/// error is written as its code and its message.
///
/// ```
/// use scoundrel::{ErrorCode, Game, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let refusal = game.apply("drink 2H".parse()?).unwrap_err();
/// assert_eq!(refusal.code(), "not_in_room");
/// assert_eq!(refusal.to_string(), "2H is not in the room");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        /// The card that the action names.
        card: Card,
        /// The role that the action needs.
        needed: Role,
    },
    /// An armed fight needs a weapon.
    #[error("no weapon is equipped, so {0} can only be fought bare-handed")]
    NoWeapon(Card),
    /// The weapon's last kill rules this monster out.
    #[error(
        "{weapon} last killed {last_kill}, so it can only fight a monster weaker than {}, \
         which {monster} is not",
        reach.saturating_add(1)
    )]
    MonsterTooStrong {
        /// The monster that the action names.
        monster: Card,
        /// The equipped weapon.
        weapon: Card,
        /// The weapon's last kill.
        last_kill: Card,
        /// The highest value that the weapon can still fight.
        reach: u8,
    },
    /// The player can't flee, because a card of this room has been taken.
    #[error("only an untouched room of four cards can be fled")]
    FleeFromTouchedRoom,
    /// The player can't flee, because the last room was fled.
    #[error("two rooms in a row cannot be fled")]
    FleeTwice,
    /// The player can't flee or move on, because there is no other room to go to.
    #[error("the dungeon is empty, so this room must be finished")]
    DungeonEmpty,
    /// `next` is not part of these rules.
    #[error(
        "the fourth card carries over by itself; `next` is for games where taking it is optional"
    )]
    FourthCardCarriesOver,
    /// `next` came while the room had more than one card.
    #[error("a room can only be left when one card remains in it")]
    RoomUnfinished,
    /// A spectator's view was given to [`Present::preview`](crate::Present::preview).
    #[error("it is another player's move")]
    NotYourMove,
}

impl ErrorCode for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::NotInRoom(_) => "not_in_room",
            Self::WrongRole { .. } => "wrong_role",
            Self::NoWeapon(_) => "no_weapon",
            Self::MonsterTooStrong { .. } => "monster_too_strong",
            Self::FleeFromTouchedRoom => "flee_from_touched_room",
            Self::FleeTwice => "flee_twice",
            Self::DungeonEmpty => "dungeon_empty",
            Self::FourthCardCarriesOver => "fourth_card_carries_over",
            Self::RoomUnfinished => "room_unfinished",
            Self::NotYourMove => "not_your_move",
        }
    }
}
