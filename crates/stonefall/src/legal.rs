//! The list of legal actions.

use core::fmt;

use cards_core::{ActionIter, ActionList, Card, CardSet, Rank};

use crate::hand::Hand;
use crate::play::{suit_count, within_combo_limit};
use crate::{Action, HAND_LIMIT, Slot, Table};

/// Ranks 2 to 5 are the only ones with combos.
const COMBO_RANKS: usize = 4;

/// For each of those ranks and the suits held of it: the suits of each combo as nibbles from the low
/// end, and the number of combos in the top byte.
const COMBOS: [[u64; 16]; COMBO_RANKS] = {
    let mut combos = [[0; 16]; COMBO_RANKS];
    let mut entry = 0;
    while entry < COMBO_RANKS * 16 * 16 {
        let (rank, held, suits) = (entry / 256, entry / 16 % 16, entry as u64 % 16);
        let count = suit_count(suits);
        if suits & !held as u64 == 0 && count > 1 && within_combo_limit(count, rank as u8 + 2) {
            combos[rank][held] += 1 << 56 | suits << (4 * (combos[rank][held] >> 56));
        }
        entry += 1;
    }
    combos
};

/// For each mask of occupied slots, those slots as two bits each from the low end.
const TARGETS: [u8; 8] = [0, 0, 1, 1 << 2, 2, 2 << 2, 1 | 2 << 2, 1 << 2 | 2 << 4];

/// The legal actions of a position.
///
/// At Step 1 the plays come slot by slot: single cards, then pairs with an Ace, then combos. At
/// Step 4 come the discards. Cards are in sorted order, and `jester` is last.
#[derive(Clone, Copy)]
pub struct Actions {
    hand: CardSet,
    /// The hand in order, one card's index a byte from the low end.
    sorted: u64,
    held: u8,
    ace_pairs: u8,
    /// The plays at each monster, or 0 at Step 4.
    plays: u8,
    targets: u8,
    /// The actions other than `jester`.
    with_cards: u8,
    len: u8,
}

impl Actions {
    pub(crate) const NONE: Self = Self {
        hand: CardSet::EMPTY,
        sorted: 0,
        held: 0,
        ace_pairs: 0,
        plays: 0,
        targets: 0,
        with_cards: 0,
        len: 0,
    };

    #[inline]
    pub(crate) fn new(table: &Table) -> Self {
        let hand = table.hand;
        let mut list =
            Self { hand: hand.cards(), sorted: sorted(hand), held: hand.len(), ..Self::NONE };
        if table.may_play().is_ok() {
            let aces = suit_count((list.hand & Rank::Ace.cards()).bits());
            let combos: u64 = (0..COMBO_RANKS).map(|rank| list.combos(rank) >> 56).sum();
            let occupied = table.floor.occupied();
            list.ace_pairs = aces * list.held - aces * (aces + 1) / 2;
            list.plays = list.held + list.ace_pairs + combos as u8;
            list.targets = TARGETS[occupied];
            // At most 3 × 41, with four Aces and four 2s.
            list.with_cards = list.plays * suit_count(occupied as u64);
        } else if table.may_discard().is_ok() {
            list.with_cards = list.held;
        }
        list.len = list.with_cards + u8::from(table.may_use_jester().is_ok());
        list
    }

    #[inline]
    fn card(&self, place: u8) -> Option<Card> {
        Card::from_index(usize::from((self.sorted >> (8 * place)) as u8))
    }

    #[inline]
    fn combos(&self, rank: usize) -> u64 {
        COMBOS[rank][(self.hand.bits() >> (4 * (rank + 1))) as usize % 16]
    }

    #[inline]
    fn play(&self, index: u8) -> Option<CardSet> {
        let Some(mut index) = index.checked_sub(self.held) else {
            return self.card(index).map(CardSet::from);
        };
        if index < self.ace_pairs {
            // The Aces sort first, and each pairs with every card after it.
            let mut ace = 0;
            while let Some(later) = index.checked_sub(self.held - 1 - ace) {
                (index, ace) = (later, ace + 1);
            }
            return Some(CardSet::from(self.card(ace)?) | self.card(ace + 1 + index)?.into());
        }
        index -= self.ace_pairs;
        for rank in 0..COMBO_RANKS {
            let combos = self.combos(rank);
            match index.checked_sub((combos >> 56) as u8) {
                Some(later) => index = later,
                None => {
                    return Some(CardSet::from_bits(
                        (combos >> (4 * index) & 0b1111) << (4 * (rank + 1)),
                    ));
                }
            }
        }
        None
    }
}

/// A fixed eight steps cost less than a mispredicted search for the card that is asked for.
#[inline]
fn sorted(hand: Hand) -> u64 {
    let (mut cards, mut sorted) = (hand.cards(), 0);
    for place in 0..HAND_LIMIT {
        sorted |= u64::from(cards.bits().trailing_zeros()) << (8 * place);
        cards = cards.rest();
    }
    sorted
}

impl ActionList<Action> for Actions {
    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Action> {
        if index >= self.with_cards.into() {
            return (index < self.len()).then_some(Action::Jester);
        }
        let index = index as u8;
        if self.plays == 0 {
            return self.card(index).map(Action::Discard);
        }
        let target = u8::from(index >= self.plays) + u8::from(index >= 2 * self.plays);
        let at = Slot::new(self.targets >> (2 * target) & 0b11)?;
        Some(Action::Play { cards: self.play(index - target * self.plays)?, at })
    }
}

impl IntoIterator for Actions {
    type Item = Action;
    type IntoIter = ActionIter<Self, Action>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        ActionIter::new(self)
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
