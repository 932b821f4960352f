//! A view spelled out for a client that knows no rules.

use alloc::vec::Vec;

use cards_core::{Card, Encode, View};

use super::preview::Preview;
use crate::action::Action;
use crate::card::{Role, value};
use crate::game::{Scoundrel, ScoundrelView};

/// A view spelled out for a client that knows no rules. The
/// [rules page](crate::rulebook#data-for-a-client) has a sample.
///
/// It is a message rather than a stored form, so it may gain fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// The room's cards, in order.
    pub room: Vec<CardDetails>,
    /// The equipped weapon.
    pub weapon: Option<CardDetails>,
    /// The highest value that the weapon can fight, or 0 with no weapon.
    pub reach: u8,
    /// How many cards the dungeon has.
    pub dungeon_size: usize,
    /// The viewer's legal moves. A spectator has none.
    pub moves: Vec<MoveDetails>,
}

/// A card, with what it means in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardDetails {
    /// The card.
    pub card: Card,
    /// Whether the card is a monster, a weapon or a potion.
    pub role: Role,
    /// The card's [`value`].
    pub value: u8,
}

/// A legal move, taken apart so that a client needn't parse its notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveDetails {
    /// The action that a client sends back to make the move.
    pub action: Action,
    /// The action's [index](Encode::action_index).
    pub index: usize,
    /// `equip`, `drink`, `fight`, `flee` or `next`.
    pub kind: &'static str,
    /// The card that the move takes from the room.
    pub card: Option<Card>,
    /// Whether the move is a fight with the weapon.
    pub armed: bool,
    /// What the move is sure to do.
    pub preview: Preview,
}

impl ScoundrelView {
    /// The view spelled out for a client.
    ///
    /// ```
    /// use scoundrel::{Game, Player, Role, Rules, Scoundrel};
    ///
    /// let details = Scoundrel::new(Rules::default(), 42).view(Player::FIRST).details();
    /// assert_eq!(details.room[0].role, Role::Weapon);
    /// assert_eq!(details.moves[0].kind, "equip");
    /// ```
    pub fn details(&self) -> Details {
        let actions = self.legal_actions().into_iter();
        Details {
            room: self.room().iter().map(CardDetails::new).collect(),
            weapon: self.weapon().map(CardDetails::new),
            reach: self.reach(),
            dungeon_size: self.dungeon().len(),
            moves: actions.filter_map(|action| MoveDetails::new(self, action)).collect(),
        }
    }
}

impl CardDetails {
    fn new(card: Card) -> Self {
        Self { card, role: Role::of(card), value: value(card) }
    }
}

impl MoveDetails {
    /// The details of `action`, or `None` if it is illegal.
    fn new(view: &ScoundrelView, action: Action) -> Option<Self> {
        let kind = match action {
            Action::Equip(_) => "equip",
            Action::Drink(_) => "drink",
            Action::FightBare(_) | Action::FightArmed(_) => "fight",
            Action::Flee => "flee",
            Action::Next => "next",
        };
        Some(Self {
            action,
            index: Scoundrel::action_index(action)?,
            kind,
            card: action.card(),
            armed: matches!(action, Action::FightArmed(_)),
            preview: view.preview(action).ok()?,
        })
    }
}
