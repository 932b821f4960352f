//! The plays that a hand can make, as a list.

use cards_core::{Card, CardSet};

use crate::bits::{PackedCards, Suits};
use crate::card::{ACE_VALUE, HAND_LIMIT};
use crate::combo::{COMBO_VALUES, combos_in};
use crate::play::count_ace_pairs;

const _: () = assert!(HAND_LIMIT <= PackedCards::CAPACITY);

/// The plays of a hand: single cards, then pairs with an Ace, then combos.
///
/// The plays aren't stored. They are counted, and one is worked out when it is asked for.
#[derive(Clone, Copy)]
pub(super) struct PlayList {
    hand: CardSet,
    sorted_hand: PackedCards,
    /// How many cards the hand has, which is also how many single cards can be played.
    card_count: u8,
    ace_pair_count: u8,
}

impl PlayList {
    /// The plays of `hand`, which has `card_count` cards.
    #[inline]
    pub(super) const fn new(hand: CardSet, card_count: u8) -> Self {
        let aces = Suits::of(hand, ACE_VALUE).len();
        Self {
            hand,
            sorted_hand: PackedCards::sorted(hand),
            card_count,
            ace_pair_count: count_ace_pairs(aces, card_count),
        }
    }

    #[inline]
    pub(super) const fn hand(&self) -> CardSet {
        self.hand
    }

    /// The hand's card at `place`, in sorted order.
    #[inline]
    pub(super) const fn card(&self, place: u8) -> Option<Card> {
        self.sorted_hand.get(place)
    }

    /// How many plays there are. The most is 41, with four Aces and four 2s.
    #[inline]
    pub(super) fn len(&self) -> u8 {
        let mut combo_count = 0;
        for value in COMBO_VALUES {
            combo_count += combos_in(self.hand, value).len();
        }
        self.card_count + self.ace_pair_count + combo_count
    }

    #[inline]
    pub(super) fn get(&self, mut index: u8) -> Option<CardSet> {
        if index < self.card_count {
            return self.card(index).map(CardSet::from);
        }
        index -= self.card_count;
        if index < self.ace_pair_count {
            return self.ace_pair(index);
        }
        self.combo(index - self.ace_pair_count)
    }

    /// The pair at `index` among those with an Ace. Aces sort first, and each pairs with every
    /// card after it.
    #[inline]
    fn ace_pair(&self, mut index: u8) -> Option<CardSet> {
        let mut ace_place = 0;
        loop {
            let partner_count = self.card_count - 1 - ace_place;
            if index < partner_count {
                break;
            }
            index -= partner_count;
            ace_place += 1;
        }
        let ace = self.card(ace_place)?;
        let partner = self.card(ace_place + 1 + index)?;
        Some(CardSet::from(ace) | CardSet::from(partner))
    }

    /// The combo at `index` among the combos.
    #[inline]
    fn combo(&self, mut index: u8) -> Option<CardSet> {
        for value in COMBO_VALUES {
            let combos = combos_in(self.hand, value);
            if index < combos.len() {
                return Some(combos.get(index).cards(value));
            }
            index -= combos.len();
        }
        None
    }
}
