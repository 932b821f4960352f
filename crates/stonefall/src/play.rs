//! Which cards may be played together.

use cards_core::{Card, CardSet, Rank};

use crate::bits::suits::{COMBO_VALUES, Combos, Suits};
use crate::hand::SortedHand;
use crate::{Error, TAVERN, value};

/// What an Ace adds to the card that it is played with.
const ACE: u8 = 1;

/// How many pairs with an Ace there are among `cards` cards, of which `aces` are Aces. Each pairs
/// with every card that sorts after it.
#[inline]
pub(crate) const fn ace_pairs(aces: u8, cards: u8) -> u8 {
    aces * cards - aces * (aces + 1) / 2
}

/// The plays of a hand, as a list: single cards, then pairs with an Ace, then combos.
#[derive(Clone, Copy)]
pub(crate) struct Plays {
    pub(crate) hand: CardSet,
    sorted: SortedHand,
    singles: u8,
    ace_pairs: u8,
}

impl Plays {
    /// The plays of `hand`, which has `len` cards.
    #[inline]
    pub(crate) const fn new(hand: CardSet, len: u8) -> Self {
        let ace_pairs = ace_pairs(Suits::of(hand, ACE).len(), len);
        Self { hand, sorted: SortedHand::new(hand), singles: len, ace_pairs }
    }

    /// At most 41, with four Aces and four 2s.
    #[inline]
    pub(crate) fn len(&self) -> u8 {
        let combos: u8 = COMBO_VALUES.iter().map(|&value| Combos::of(self.hand, value).len()).sum();
        self.singles + self.ace_pairs + combos
    }

    /// The hand's card at `place`, in sorted order.
    #[inline]
    pub(crate) const fn card(&self, place: u8) -> Option<Card> {
        self.sorted.get(place)
    }

    #[inline]
    pub(crate) fn get(&self, index: u8) -> Option<CardSet> {
        let Some(index) = index.checked_sub(self.singles) else {
            return self.card(index).map(CardSet::from);
        };
        match index.checked_sub(self.ace_pairs) {
            None => self.ace_pair(index),
            Some(index) => self.combo(index),
        }
    }

    #[inline]
    fn ace_pair(&self, mut index: u8) -> Option<CardSet> {
        let mut ace = 0;
        while let Some(later) = index.checked_sub(self.singles - 1 - ace) {
            (index, ace) = (later, ace + 1);
        }
        Some(CardSet::from(self.card(ace)?) | self.card(ace + 1 + index)?.into())
    }

    #[inline]
    fn combo(&self, mut index: u8) -> Option<CardSet> {
        for value in COMBO_VALUES {
            let combos = Combos::of(self.hand, value);
            match index.checked_sub(combos.len()) {
                Some(later) => index = later,
                None => return Some(combos.get(index).cards(value)),
            }
        }
        None
    }
}

/// How many cards a play has, and their total.
#[inline]
pub(crate) fn measure(cards: CardSet) -> Result<(u8, u8), Error> {
    let lowest: Card = cards.first().ok_or(Error::NothingPlayed)?;
    let Some(second) = cards.rest().first() else { return Ok((1, value(lowest))) };
    if Rank::Ace.cards().contains(lowest) {
        let is_pair = cards.rest().rest().is_empty();
        return if is_pair {
            Ok((2, ACE + value(second)))
        } else {
            Err(Error::CompanionInCombo(cards))
        };
    }
    let (each, suits) = (value(lowest), Suits::of(cards, value(lowest)));
    if suits.cards(each) != cards {
        Err(Error::MixedRanks(cards))
    } else if suits.are_combo(each) {
        Ok((suits.len(), suits.len() * each))
    } else {
        Err(Error::ComboTooLarge(cards))
    }
}

/// The attack value of `cards` played together.
///
/// # Errors
/// Unless they are Tavern cards that make a play: one card, a combo, or an Ace and another card.
///
/// ```
/// assert_eq!(stonefall::attack_value("3C 3H 3S".parse()?), Ok(9));
/// assert!(stonefall::attack_value("6C 6D".parse()?).is_err());
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[inline]
pub fn attack_value(cards: CardSet) -> Result<u8, Error> {
    match (cards - TAVERN).first() {
        Some(stranger) => Err(Error::NotInHand(stranger)),
        None => measure(cards).map(|(_, total)| total),
    }
}
