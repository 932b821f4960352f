//! Which cards may be played together.

use cards_core::{Card, CardSet, Rank};

use crate::{Error, TAVERN, value};

const COMBO_LIMIT: u8 = 10;

/// The suits of one rank are four bits. This is how many of them are set.
#[inline]
pub(crate) const fn suit_count(suits: u64) -> u8 {
    (0x4332_3221_3221_2110_u64 >> (4 * (suits & 0b1111))) as u8 & 0b1111
}

/// Whether `count` cards, each worth `value`, are few enough for a combo.
#[inline]
pub(crate) const fn within_combo_limit(count: u8, value: u8) -> bool {
    count * value <= COMBO_LIMIT
}

/// How many cards a play has, and their total.
#[inline]
pub(crate) fn measure(cards: CardSet) -> Result<(u8, u8), Error> {
    let lowest: Card = cards.first().ok_or(Error::NothingPlayed)?;
    let Some(second) = cards.rest().first() else { return Ok((1, value(lowest))) };
    if Rank::Ace.cards().contains(lowest) {
        let is_pair = cards.rest().rest().is_empty();
        return if is_pair {
            Ok((2, 1 + value(second)))
        } else {
            Err(Error::CompanionInCombo(cards))
        };
    }
    let suits = cards.bits() >> (4 * (value(lowest) - 1));
    let count = suit_count(suits);
    if suits > 0b1111 {
        Err(Error::MixedRanks(cards))
    } else if within_combo_limit(count, value(lowest)) {
        Ok((count, count * value(lowest)))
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
