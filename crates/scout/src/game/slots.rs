//! Assigning cards to places that each need certain numbers on top.
//!
//! A card can show either of its numbers, so this is a bipartite matching. It is found by
//! augmenting paths, without allocating.

use crate::bits::Places;
use crate::card::Card;

/// A place for one card, whose top number has to be from `lowest` to `highest`.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    lowest: u8,
    highest: u8,
    /// The card in this slot, the way up that fits.
    pub(super) card: Option<Card>,
}

impl Slot {
    /// An empty slot for the numbers from `lowest` to `highest`. If there are none, nothing fits it.
    pub(super) const fn between(lowest: u8, highest: u8) -> Self {
        Self { lowest, highest, card: None }
    }

    /// An empty slot for one `number`.
    pub(super) const fn exactly(number: u8) -> Self {
        Self::between(number, number)
    }

    /// `card` the way up that fits this slot, if either does.
    fn orient(self, card: Card) -> Option<Card> {
        let numbers = self.lowest..=self.highest;
        if numbers.contains(&card.top()) {
            Some(card)
        } else if numbers.contains(&card.bottom()) {
            Some(card.flipped())
        } else {
            None
        }
    }
}

/// Puts as many of `cards` as possible into `slots`, and returns how many that was. There must be at
/// most 64 slots.
///
/// A card that has a slot may be moved to another, but never loses it. So the cards of an earlier
/// call come first, and the total is still the greatest possible.
pub(super) fn fill(slots: &mut [Slot], cards: impl IntoIterator<Item = Card>) -> usize {
    let mut placed = 0;
    for card in cards {
        let mut visited = Places::NONE;
        if place(card, slots, &mut visited) {
            placed += 1;
        }
    }
    placed
}

/// Finds `card` a slot that has not been `visited`, moving other cards on if need be.
fn place(card: Card, slots: &mut [Slot], visited: &mut Places) -> bool {
    for index in 0..slots.len() {
        let slot = slots[index];
        if visited.contains(index as u8) {
            continue;
        }
        let Some(oriented) = slot.orient(card) else { continue };
        visited.insert(index as u8);
        let is_free = match slot.card {
            Some(occupant) => place(occupant, slots, visited),
            None => true,
        };
        if is_free {
            slots[index].card = Some(oriented);
            return true;
        }
    }
    false
}
