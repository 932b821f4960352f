//! What a front end would otherwise need the rules for.

use alloc::vec::Vec;

use cards_core::{Card, Encode, View};

use crate::{Action, Preview, Role, Scoundrel, ScoundrelView, value};

/// A view spelled out for a client that knows no rules. It is derived on request, and is a message
/// rather than a stored form: it may gain fields. The [rules page](crate::rulebook#data-for-a-client) has a sample.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// The room's cards, in order.
    pub room: Vec<CardDetails>,
    /// The weapon.
    pub weapon: Option<CardDetails>,
    /// The strongest monster that it can fight, or 0 with no weapon.
    pub reach: u8,
    /// How many cards the dungeon has.
    pub dungeon_size: usize,
    /// The legal moves.
    pub moves: Vec<MoveDetails>,
}

/// What a card is in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardDetails {
    /// The card.
    pub card: Card,
    /// Monster, weapon or potion.
    pub role: Role,
    /// Its strength as that.
    pub value: u8,
}

/// A legal move, in parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveDetails {
    /// What to send back.
    pub action: Action,
    /// Its [index](Encode::action_index).
    pub index: usize,
    /// `equip`, `drink`, `fight`, `flee` or `next`.
    pub kind: &'static str,
    /// The card that it takes.
    pub card: Option<Card>,
    /// Whether it uses the weapon.
    pub armed: bool,
    /// What it is sure to do.
    pub preview: Preview,
}

impl ScoundrelView {
    /// The view spelled out for a client.
    ///
    /// ```
    /// use scoundrel::{Game, Player, Rules, Scoundrel};
    ///
    /// let details = Scoundrel::new(Rules::default(), 42).view(Player::FIRST).details();
    /// assert_eq!((details.moves[0].kind, details.room[0].value), ("equip", 5));
    /// ```
    pub fn details(&self) -> Details {
        let of_card = |card: Card| CardDetails { card, role: Role::of(card), value: value(card) };
        let of_move = |action: Action| {
            let (kind, card) = match action {
                Action::Equip(card) => ("equip", Some(card)),
                Action::Drink(card) => ("drink", Some(card)),
                Action::FightBare(card) | Action::FightArmed(card) => ("fight", Some(card)),
                Action::Flee => ("flee", None),
                Action::Next => ("next", None),
            };
            let (index, armed) =
                (Scoundrel::action_index(action)?, matches!(action, Action::FightArmed(_)));
            Some(MoveDetails {
                action,
                index,
                kind,
                card,
                armed,
                preview: self.preview(action).ok()?,
            })
        };
        Details {
            room: self.room().iter().map(of_card).collect(),
            weapon: self.weapon().map(of_card),
            reach: self.reach(),
            dungeon_size: self.dungeon().len(),
            moves: self.legal_actions().into_iter().filter_map(of_move).collect(),
        }
    }
}
