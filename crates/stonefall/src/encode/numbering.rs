//! The number of each play. The numbers are frozen, because the action indices are made of them.
//!
//! The single cards come first, each numbered by its [`Card::index`]. Then comes each Ace with each
//! later card, and then the combos in the order of their masks.

use cards_core::{Card, CardSet, Suit};

use crate::card::{TAVERN, TAVERN_SIZE};
use crate::combo::{COMBO_VALUES, combos_in};
use crate::play::count_ace_pairs;

/// How many Aces there are. They sort first, so a card is an Ace if its index is below this.
const ACE_COUNT: usize = Suit::ALL.len();

const FIRST_COMBO: usize = first_pair_number(ACE_COUNT);

/// How many different plays the Tavern's cards can make.
pub(super) const PLAY_COUNT: usize = {
    let mut count = FIRST_COMBO;
    let mut row = 0;
    while row < COMBO_VALUES.len() {
        count += combos_in(TAVERN, COMBO_VALUES[row]).len() as usize;
        row += 1;
    }
    count
};

/// Every play, by its number.
pub(super) static PLAYS: [CardSet; PLAY_COUNT] = {
    let mut plays = [CardSet::EMPTY; PLAY_COUNT];
    write_singles_and_pairs(&mut plays);
    write_combos(&mut plays);
    plays
};

const fn write_singles_and_pairs(plays: &mut [CardSet; PLAY_COUNT]) {
    let mut card = 0;
    while card < TAVERN_SIZE {
        plays[card] = CardSet::from_bits(1 << card);
        let mut ace = 0;
        while ace < ACE_COUNT && ace < card {
            plays[pair_number(ace, card)] = CardSet::from_bits(1 << ace | 1 << card);
            ace += 1;
        }
        card += 1;
    }
}

const fn write_combos(plays: &mut [CardSet; PLAY_COUNT]) {
    let mut number = FIRST_COMBO;
    let mut row = 0;
    while row < COMBO_VALUES.len() {
        let value = COMBO_VALUES[row];
        let combos = combos_in(TAVERN, value);
        let mut index = 0;
        while index < combos.len() {
            plays[number] = combos.get(index).cards(value);
            number += 1;
            index += 1;
        }
        row += 1;
    }
}

/// The number that follows the single cards and the pairs of the first `earlier_aces` Aces.
const fn first_pair_number(earlier_aces: usize) -> usize {
    TAVERN_SIZE + count_ace_pairs(earlier_aces as u8, TAVERN_SIZE as u8) as usize
}

/// The number of the pair of an `ace` and a later `partner`, each given as its card's index.
const fn pair_number(ace: usize, partner: usize) -> usize {
    let first_partner = ace + 1;
    first_pair_number(ace) + partner - first_partner
}

/// The number of `cards`, which must be a play.
#[inline]
pub(super) fn play_number(cards: CardSet) -> Option<usize> {
    let lowest = cards.first()?.index();
    let Some(second) = cards.rest().first().map(Card::index) else { return Some(lowest) };
    if lowest < ACE_COUNT {
        return Some(pair_number(lowest, second));
    }
    let place_among_combos = PLAYS[FIRST_COMBO..].binary_search(&cards).ok()?;
    Some(FIRST_COMBO + place_among_combos)
}

/// Calls `visit` with the number of each play that `hand` can make.
#[inline]
pub(super) fn for_each_play(hand: CardSet, mut visit: impl FnMut(usize)) {
    let mut later_cards = hand;
    while let Some(card) = later_cards.first() {
        later_cards = later_cards.rest();
        visit(card.index());
        if card.index() < ACE_COUNT {
            for partner in later_cards {
                visit(pair_number(card.index(), partner.index()));
            }
        }
    }
    for value in COMBO_VALUES {
        let combos = combos_in(hand, value);
        for index in 0..combos.len() {
            if let Some(number) = play_number(combos.get(index).cards(value)) {
                visit(number);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::Suits;
    use crate::play::attack_value;

    #[test]
    fn a_plays_number_is_its_place_in_a_list_of_every_play() {
        let mut expected: Vec<CardSet> = TAVERN.iter().map(CardSet::from).collect();
        for ace in TAVERN.iter().take(ACE_COUNT) {
            for partner in TAVERN.iter().filter(|&card| card > ace) {
                expected.push(CardSet::from_iter([ace, partner]));
            }
        }
        for rank in 2..=10 {
            for index in 0..Suits::COUNT {
                let cards = Suits::from_index(index).cards(rank);
                if cards.len() > 1 && attack_value(cards).is_ok() {
                    expected.push(cards);
                }
            }
        }

        assert_eq!(expected, PLAYS);
        for (number, &cards) in expected.iter().enumerate() {
            assert_eq!(play_number(cards), Some(number));
        }
    }
}
