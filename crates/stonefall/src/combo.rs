//! Combos: two to four cards of one rank, played together.

use cards_core::CardSet;

use crate::bits::{Suits, SuitsList};

/// The most that a combo's cards may total.
const COMBO_LIMIT: u8 = 10;

/// The card values that can make combos. Aces make none, and two 6s are over the limit.
pub(crate) const COMBO_VALUES: [u8; 4] = [2, 3, 4, 5];

/// Whether the cards of this `value` in these `suits` are a combo. `value` must not be an Ace's.
#[inline]
pub(crate) const fn is_combo(suits: Suits, value: u8) -> bool {
    suits.len() > 1 && suits.len() * value <= COMBO_LIMIT
}

/// The combos that `cards` can make of this `value`, which must be one of the [`COMBO_VALUES`].
/// They come in the order of their masks.
#[inline]
pub(crate) const fn combos_in(cards: CardSet, value: u8) -> SuitsList {
    let row = (value - COMBO_VALUES[0]) as usize;
    COMBOS[row][Suits::of(cards, value).index()]
}

/// Every answer of [`combos_in`]: a row for each value, and a column for each set of suits held.
const COMBOS: [[SuitsList; Suits::COUNT]; COMBO_VALUES.len()] = {
    let mut table = [[SuitsList::EMPTY; Suits::COUNT]; COMBO_VALUES.len()];
    let mut row = 0;
    while row < COMBO_VALUES.len() {
        let mut column = 0;
        while column < Suits::COUNT {
            table[row][column] = list_combos(Suits::from_index(column), COMBO_VALUES[row]);
            column += 1;
        }
        row += 1;
    }
    table
};

/// Tries every subset of the `held` suits, and lists those that are a combo.
const fn list_combos(held: Suits, value: u8) -> SuitsList {
    let mut combos = SuitsList::EMPTY;
    let mut index = 0;
    while index < Suits::COUNT {
        let suits = Suits::from_index(index);
        if suits.is_subset(held) && is_combo(suits, value) {
            combos.push(suits);
        }
        index += 1;
    }
    combos
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn the_combos_are_the_subsets_that_total_ten_or_less() {
        for value in COMBO_VALUES {
            let subsets: Vec<CardSet> =
                (0..Suits::COUNT).map(|index| Suits::from_index(index).cards(value)).collect();
            let other_values: CardSet =
                <CardSet>::ALL.iter().filter(|card| card.ace_low() != value).collect();
            for &held in &subsets {
                let mut expected = subsets.clone();
                expected.retain(|cards| cards.is_subset(held));
                expected.retain(|cards| cards.len() > 1 && cards.len() * usize::from(value) <= 10);

                let combos = combos_in(held | other_values, value);
                let listed: Vec<CardSet> =
                    (0..combos.len()).map(|index| combos.get(index).cards(value)).collect();
                assert_eq!(listed, expected);
            }
        }
    }
}
