//! What a front end would otherwise need the rules for.

use alloc::vec::Vec;

use cards_core::{Card, CardSet, Encode, View};

use crate::floor::FLOOR_SIZE;
use crate::{Action, Monster, Preview, Slot, Stonefall, StonefallView, value};

/// A view spelled out for a client that knows no rules. It is derived on request, and is a message
/// rather than a stored form: it may gain fields. The [rules page](crate::rulebook#data-for-a-client) has a sample.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Details {
    /// The hand, lowest first.
    pub hand: Vec<CardDetails>,
    /// What it is worth in all.
    pub hand_worth: u8,
    /// The living monsters.
    pub floor: Vec<MonsterDetails>,
    /// Their attack in all, after shields.
    pub attack: u8,
    /// What still has to be discarded.
    pub owed: u8,
    /// How many floors lie below this one.
    pub floors_below: usize,
    /// How many cards the Tavern has.
    pub tavern_size: usize,
    /// The legal moves.
    pub moves: Vec<MoveDetails>,
}

/// A card of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardDetails {
    /// The card.
    pub card: Card,
    /// What it is worth, in a play or as a discard.
    pub value: u8,
}

/// A monster as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MonsterDetails {
    /// Where it is.
    pub slot: Slot,
    /// Its card.
    pub card: Card,
    /// Its health and attack when it came, under the game's difficulty.
    pub strength: u8,
    /// The health that it has left.
    pub health: u8,
    /// Its attack after its shield.
    pub attack: u8,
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
    /// `play`, `discard` or `jester`.
    pub kind: &'static str,
    /// The cards that are chosen for it.
    pub cards: CardSet,
    /// A play's target.
    pub at: Option<Slot>,
    /// What it is sure to do.
    pub preview: Preview,
}

impl StonefallView {
    /// The view spelled out for a client.
    ///
    /// ```
    /// use stonefall::{Game, Player, Rules, Stonefall};
    ///
    /// let details = Stonefall::new(Rules::default(), 42).view(Player::FIRST).details();
    /// assert_eq!((details.moves[0].kind, details.floors_below), ("play", 8));
    /// ```
    pub fn details(&self) -> Details {
        let of_monster = |(slot, monster): (Slot, Monster)| MonsterDetails {
            slot,
            card: monster.card(),
            strength: monster.strength(),
            health: monster.health(),
            attack: monster.attack(),
        };
        let of_move = |action: Action| {
            let (kind, cards, at) = match action {
                Action::Play { cards, at } => ("play", cards, Some(at)),
                Action::Discard(card) => ("discard", card.into(), None),
                Action::Jester => ("jester", CardSet::EMPTY, None),
            };
            Some(MoveDetails {
                action,
                index: Stonefall::action_index(action)?,
                kind,
                cards,
                at,
                preview: self.preview(action).ok()?,
            })
        };
        Details {
            hand: self.hand().iter().map(|card| CardDetails { card, value: value(card) }).collect(),
            hand_worth: self.hand_worth(),
            floor: self.floor().iter().map(of_monster).collect(),
            attack: self.floor().attack(),
            owed: self.owed(),
            floors_below: self.monsters().len() / FLOOR_SIZE,
            tavern_size: self.tavern().len(),
            moves: self.legal_actions().into_iter().filter_map(of_move).collect(),
        }
    }
}
