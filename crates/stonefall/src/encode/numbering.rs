//! The frozen number of each play: single cards, then each Ace with each later card, then combos.

use cards_core::{Card, CardSet, Suit};

use crate::TAVERN;
use crate::bits::suits::{COMBO_VALUES, Combos};
use crate::card::TAVERN_SIZE;
use crate::play::ace_pairs;

const ACES: usize = Suit::ALL.len();

const FIRST_COMBO: usize = first_pair_of(ACES);

pub(crate) const PLAY_COUNT: usize = {
    let (mut count, mut row) = (FIRST_COMBO, 0);
    while row < COMBO_VALUES.len() {
        count += Combos::of(TAVERN, COMBO_VALUES[row]).len() as usize;
        row += 1;
    }
    count
};

/// The number of the first pair of the Ace with this index.
const fn first_pair_of(ace: usize) -> usize {
    TAVERN_SIZE + ace_pairs(ace as u8, TAVERN_SIZE as u8) as usize
}

const fn pair_number(ace: usize, partner: usize) -> usize {
    first_pair_of(ace) + partner - ace - 1
}

/// Every play, by its number.
pub(crate) static PLAYS: [CardSet; PLAY_COUNT] = {
    let (mut plays, mut card) = ([CardSet::EMPTY; PLAY_COUNT], 0);
    while card < TAVERN_SIZE {
        plays[card] = CardSet::from_bits(1 << card);
        let mut ace = 0;
        while ace < ACES && ace < card {
            plays[pair_number(ace, card)] = CardSet::from_bits(1 << ace | 1 << card);
            ace += 1;
        }
        card += 1;
    }
    let (mut number, mut row, mut index) = (FIRST_COMBO, 0, 0);
    while number < PLAY_COUNT {
        let combos = Combos::of(TAVERN, COMBO_VALUES[row]);
        plays[number] = combos.get(index).cards(COMBO_VALUES[row]);
        (row, index) = if index + 1 < combos.len() { (row, index + 1) } else { (row + 1, 0) };
        number += 1;
    }
    plays
};

/// The number of `cards`, which are a play.
#[inline]
pub(crate) fn play_number(cards: CardSet) -> Option<usize> {
    match (cards.first()?.index(), cards.rest().first().map(Card::index)) {
        (single, None) => Some(single),
        (ace @ ..ACES, Some(partner)) => Some(pair_number(ace, partner)),
        _ => Some(FIRST_COMBO + PLAYS[FIRST_COMBO..].binary_search(&cards).ok()?),
    }
}

/// Visits the number of each play that a `hand` has.
#[inline]
pub(crate) fn for_each_play(hand: CardSet, mut visit: impl FnMut(usize)) {
    let mut later = hand;
    while let Some(card) = later.first().map(Card::index) {
        later = later.rest();
        visit(card);
        if card < ACES {
            later.iter().for_each(|partner| visit(pair_number(card, partner.index())));
        }
    }
    for value in COMBO_VALUES {
        let combos = Combos::of(hand, value);
        (0..combos.len())
            .filter_map(|index| play_number(combos.get(index).cards(value)))
            .for_each(&mut visit);
    }
}

#[test]
fn the_numbers_are_places_in_a_vec_of_every_play() {
    let pairs = TAVERN.iter().take(ACES).flat_map(|ace| {
        TAVERN
            .iter()
            .filter(move |&card| card > ace)
            .map(move |card| CardSet::from_iter([ace, card]))
    });
    let of_one_rank =
        (1..10).flat_map(|rank| (0..16).map(move |suits| CardSet::from_bits(suits << (4 * rank))));
    let combos = of_one_rank.filter(|&cards| cards.len() > 1 && crate::attack_value(cards).is_ok());
    let plain: alloc::vec::Vec<CardSet> =
        TAVERN.iter().map(CardSet::from).chain(pairs).chain(combos).collect();
    assert_eq!(plain, PLAYS);
    assert!((0..PLAY_COUNT).all(|number| play_number(plain[number]) == Some(number)));
}
