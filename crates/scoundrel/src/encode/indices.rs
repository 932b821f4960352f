//! The index of each action. The indices are frozen, because trained agents depend on them.

use cards_core::{BufferError, Card, CardSet};

use crate::action::Action;
use crate::card::{DECK, DECK_SIZE, PACK_SIZE, Role, SORTED_DECK};
use crate::game::Actions;
use crate::room::Room;

const MONSTER_COUNT: usize = Role::Monster.cards().len();
const SORTED_MONSTERS: [Card; MONSTER_COUNT] = Role::Monster.cards().to_array().unwrap();

// The indices begin with the unarmed action of each card in the deck.
const FIRST_ARMED: usize = DECK_SIZE;
const FLEE: usize = FIRST_ARMED + MONSTER_COUNT;
const NEXT: usize = FLEE + 1;
pub(super) const ACTION_COUNT: usize = NEXT + 1;

/// The indices of the two actions that can take one card.
#[derive(Clone, Copy)]
struct CardIndices {
    /// The index of `equip`, `drink` or `fight … bare`. A card outside the deck has no real one.
    unarmed: u8,
    /// The index of `fight … armed`. A card that is no monster has the next monster's.
    armed: u8,
}

/// Each card's indices, by [`Card::index`].
const CARD_INDICES: [CardIndices; PACK_SIZE] = {
    let mut table = [CardIndices { unarmed: 0, armed: 0 }; PACK_SIZE];
    let mut index = 0;
    while let Some(card) = Card::from_index(index) {
        table[index] = CardIndices {
            unarmed: count_before(DECK, card) as u8,
            armed: (FIRST_ARMED + count_before(Role::Monster.cards(), card)) as u8,
        };
        index += 1;
    }
    table
};

/// How many of `cards` sort before `card`.
const fn count_before(cards: CardSet, card: Card) -> usize {
    let earlier_cards = (1 << card.index()) - 1;
    CardSet::<Card>::from_bits(cards.bits() & earlier_cards).len()
}

/// The index of `action`, or `None` if no game allows it, as with `drink 5D`.
#[inline]
pub(super) fn index_of(action: Action) -> Option<usize> {
    match action {
        Action::Equip(card) | Action::Drink(card) | Action::FightBare(card) => {
            let is_possible = DECK.contains(card) && Action::unarmed(card) == action;
            if is_possible { Some(CARD_INDICES[card.index()].unarmed.into()) } else { None }
        }
        Action::FightArmed(card) => {
            let is_monster = Role::Monster.cards().contains(card);
            if is_monster { Some(CARD_INDICES[card.index()].armed.into()) } else { None }
        }
        Action::Flee => Some(FLEE),
        Action::Next => Some(NEXT),
    }
}

#[inline]
pub(super) fn action_at(index: usize) -> Option<Action> {
    match index {
        0..FIRST_ARMED => Some(Action::unarmed(SORTED_DECK[index])),
        FIRST_ARMED..FLEE => Some(Action::FightArmed(SORTED_MONSTERS[index - FIRST_ARMED])),
        FLEE => Some(Action::Flee),
        NEXT => Some(Action::Next),
        _ => None,
    }
}

/// Sets `mask` at the index of each of `actions`, and clears the rest.
#[inline]
pub(super) fn write_mask(actions: &Actions, mask: &mut [bool]) -> Result<(), BufferError> {
    let mask: &mut [bool; ACTION_COUNT] = BufferError::cleared(mask)?;
    for place in 0..Room::SIZE {
        let Some(card) = actions.room().get(place) else { break };
        let indices = CARD_INDICES[card.index()];
        mask[usize::from(indices.unarmed)] = true;
        // This spares a branch on the card's role. It is `|=` because a card that is no monster
        // shares a monster's armed index, and must not clear it.
        mask[usize::from(indices.armed)] |= actions.has_armed_fight(place);
    }
    mask[FLEE] = actions.has_flee();
    mask[NEXT] = actions.has_next();
    Ok(())
}
