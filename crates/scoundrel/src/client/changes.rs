//! What a move changed, for a front end to animate.

use alloc::vec::Vec;

use cards_core::{Card, CardSet};

use crate::effect::{Effect, Event};
use crate::game::Table;

/// Where cards went in a move, besides what its [`Effect`] says. It comes from
/// [`Present::changes`](crate::Present::changes).
///
/// It is a message rather than a stored form, so it may gain fields.
///
/// ```
/// use scoundrel::{Game, Player, Present, Rules, Scoundrel};
///
/// // The first room is 5D 5C JS 9D.
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// game.apply("equip 5D".parse()?)?;
/// game.apply("fight 5C armed".parse()?)?;
///
/// let before = game.view(Player::FIRST);
/// let effect = game.apply("equip 9D".parse()?)?;
/// let changes = Scoundrel::changes(&before, effect, &game.view(Player::FIRST));
/// assert_eq!(changes.discarded_weapon, Some("5D".parse()?));
/// assert_eq!(changes.carried_over, Some("JS".parse()?));
/// assert_eq!(changes.turned_up.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Changes {
    /// The cards that came from the dungeon into a new room, in order.
    pub turned_up: Vec<Card>,
    /// The card that stayed on the table for a new room.
    pub carried_over: Option<Card>,
    /// The cards of a fled room. From a short dungeon, some of them are turned up again at once.
    pub put_under: CardSet,
    /// The weapon that a new one replaced.
    pub discarded_weapon: Option<Card>,
}

impl Changes {
    pub(super) fn new(before: &Table, effect: Effect) -> Self {
        let old_room = before.room();
        let put_under = match effect.event {
            Event::Fled => old_room.cards(),
            _ => CardSet::EMPTY,
        };
        let discarded_weapon = match effect.event {
            Event::Equipped { .. } => before.weapon(),
            _ => None,
        };
        Self {
            turned_up: effect.turned_up(old_room),
            carried_over: effect.carried_over(old_room),
            put_under,
            discarded_weapon,
        }
    }
}
