//! Which cards may be played together.

use cards_core::{CardSet, Rank};

use crate::bits::Suits;
use crate::card::{ACE_VALUE, TAVERN, value};
use crate::combo::is_combo;
use crate::error::Error;

/// What the cards of a play add up to.
#[derive(Clone, Copy)]
pub(crate) struct PlayTotals {
    pub(crate) card_count: u8,
    /// The sum of the cards' values. Each suit in the play acts with all of it.
    pub(crate) attack_value: u8,
}

/// Checks that these Tavern `cards` are a play, and adds them up.
#[inline]
pub(crate) fn check_play(cards: CardSet) -> Result<PlayTotals, Error> {
    let Some(lowest) = cards.first() else { return Err(Error::NothingPlayed) };
    let others = cards.rest();

    // A single card.
    let Some(second) = others.first() else {
        return Ok(PlayTotals { card_count: 1, attack_value: value(lowest) });
    };

    // An Ace with one other card. Aces sort first, so if there is one, it is the lowest card.
    if Rank::Ace.cards().contains(lowest) {
        if !others.rest().is_empty() {
            return Err(Error::CompanionInCombo(cards));
        }
        return Ok(PlayTotals { card_count: 2, attack_value: ACE_VALUE + value(second) });
    }

    // A combo.
    let card_value = value(lowest);
    let suits = Suits::of(cards, card_value);
    if suits.cards(card_value) != cards {
        return Err(Error::MixedRanks(cards));
    }
    if !is_combo(suits, card_value) {
        return Err(Error::ComboTooLarge(cards));
    }
    Ok(PlayTotals { card_count: suits.len(), attack_value: suits.len() * card_value })
}

/// The attack value of `cards` played together: the sum of their values.
///
/// ```
/// use stonefall::attack_value;
///
/// assert_eq!(attack_value("3C 3H 3S".parse()?), Ok(9));
/// assert!(attack_value("6C 6D".parse()?).is_err());
/// # Ok::<(), cards_core::ParseError>(())
/// ```
///
/// # Errors
/// Unless they are Tavern cards that make a play: one card, a combo, or an Ace and another card.
/// A face card can never be held, so its error is [`Error::NotInHand`].
#[inline]
pub fn attack_value(cards: CardSet) -> Result<u8, Error> {
    if let Some(face_card) = (cards - TAVERN).first() {
        return Err(Error::NotInHand(face_card));
    }
    Ok(check_play(cards)?.attack_value)
}

/// How many pairs the first `aces` Aces of `card_count` sorted cards make, when each pairs with
/// every card after it.
#[inline]
pub(crate) const fn count_ace_pairs(aces: u8, card_count: u8) -> u8 {
    // The first Ace can't pair with itself, the second with itself or the first, and so on.
    let ruled_out = aces * (aces + 1) / 2;
    aces * card_count - ruled_out
}
