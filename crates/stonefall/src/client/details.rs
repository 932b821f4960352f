//! A view spelled out for a client that knows no rules.

use alloc::vec::Vec;

use cards_core::{Card, CardSet, Encode, View};

use super::preview::Preview;
use crate::action::Action;
use crate::card::value;
use crate::game::{Stonefall, StonefallView};
use crate::monster::Monster;
use crate::slot::Slot;

/// A view spelled out for a client that knows no rules. The
/// [rules page](crate::rulebook#data-for-a-client) has a sample.
///
/// It is a message rather than a stored form, so it may gain fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// The hand, lowest card first.
    pub hand: Vec<CardDetails>,
    /// The sum of the hand's values.
    pub hand_worth: u8,
    /// The living monsters, in slot order.
    pub floor: Vec<MonsterDetails>,
    /// The sum of the monsters' attacks, after every shield.
    pub attack: u8,
    /// How much of that attack is still to be covered. It is 0 at Step 1.
    pub owed: u8,
    /// How many floors lie below this one.
    pub floors_below: usize,
    /// How many cards the Tavern has.
    pub tavern_size: usize,
    /// The viewer's legal moves. A spectator has none.
    pub moves: Vec<MoveDetails>,
}

/// A card of the hand, with what it means in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardDetails {
    /// The card.
    pub card: Card,
    /// The card's [`value`], in a play or as a discard.
    pub value: u8,
}

/// A living monster, with its numbers worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MonsterDetails {
    /// The monster's slot.
    pub slot: Slot,
    /// The monster's card.
    pub card: Card,
    /// The monster's full health, which is also its full attack, at the game's difficulty.
    pub strength: u8,
    /// The health that the monster has left.
    pub health: u8,
    /// The monster's attack, after its own shield.
    pub attack: u8,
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
    /// `play`, `discard` or `jester`.
    pub kind: &'static str,
    /// The cards that the player picks from the hand. A Jester has none.
    pub cards: CardSet,
    /// A play's target.
    pub at: Option<Slot>,
    /// What the move is sure to do.
    pub preview: Preview,
}

impl StonefallView {
    /// The view spelled out for a client.
    ///
    /// ```
    /// use stonefall::{Game, Player, Rules, Stonefall};
    ///
    /// let details = Stonefall::new(Rules::default(), 42).view(Player::FIRST).details();
    /// assert_eq!(details.floors_below, 8);
    /// assert_eq!(details.moves[0].kind, "play");
    /// ```
    pub fn details(&self) -> Details {
        let monsters = self.floor().iter();
        let actions = self.legal_actions().into_iter();
        Details {
            hand: self.hand().iter().map(CardDetails::new).collect(),
            hand_worth: self.hand_worth(),
            floor: monsters.map(|(slot, monster)| MonsterDetails::new(slot, monster)).collect(),
            attack: self.floor().attack(),
            owed: self.owed(),
            floors_below: self.floors_below(),
            tavern_size: self.tavern().len(),
            moves: actions.filter_map(|action| MoveDetails::new(self, action)).collect(),
        }
    }
}

impl CardDetails {
    fn new(card: Card) -> Self {
        Self { card, value: value(card) }
    }
}

impl MonsterDetails {
    fn new(slot: Slot, monster: Monster) -> Self {
        Self {
            slot,
            card: monster.card(),
            strength: monster.strength(),
            health: monster.health(),
            attack: monster.attack(),
        }
    }
}

impl MoveDetails {
    /// The details of `action`, or `None` if it is illegal.
    fn new(view: &StonefallView, action: Action) -> Option<Self> {
        let kind = match action {
            Action::Play { .. } => "play",
            Action::Discard(_) => "discard",
            Action::Jester => "jester",
        };
        let at = match action {
            Action::Play { at, .. } => Some(at),
            Action::Discard(_) | Action::Jester => None,
        };
        Some(Self {
            action,
            index: Stonefall::action_index(action)?,
            kind,
            cards: action.cards(),
            at,
            preview: view.preview(action).ok()?,
        })
    }
}
