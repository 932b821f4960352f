//! The moves and their notation.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scanner, pad};
use cards_core::{Card, ParseError};

/// A move. It prints as notation, and parses in any letter case.
///
/// ```
/// use scoundrel::Action;
///
/// let action: Action = "Fight 8♠ ARMED".parse()?;
/// assert_eq!(action, Action::FightArmed("8S".parse()?));
/// assert_eq!(action.to_string(), "fight 8S armed");
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `equip 5D`: take a weapon in place of the old one.
    Equip(Card),
    /// `drink 3H`: take a potion.
    Drink(Card),
    /// `fight 8S bare`: take a monster's whole value as damage.
    FightBare(Card),
    /// `fight 8S armed`: fight a monster with the weapon.
    FightArmed(Card),
    /// `flee`: put the whole room under the dungeon.
    Flee,
    /// `next`: leave the fourth card for the next room, where taking it is
    /// [optional](crate::FourthCard::Optional).
    Next,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equip(card) => pad(f, format_args!("equip {card}")),
            Self::Drink(card) => pad(f, format_args!("drink {card}")),
            Self::FightBare(card) => pad(f, format_args!("fight {card} bare")),
            Self::FightArmed(card) => pad(f, format_args!("fight {card} armed")),
            Self::Flee => f.pad("flee"),
            Self::Next => f.pad("next"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, |text| {
            if text.accept("equip") {
                text.card().map(Self::Equip)
            } else if text.accept("drink") {
                text.card().map(Self::Drink)
            } else if text.accept("fight") {
                read_fight(text)
            } else if text.accept("flee") {
                Ok(Self::Flee)
            } else if text.accept("next") {
                Ok(Self::Next)
            } else {
                Err(text.error("equip, drink, fight, flee or next"))
            }
        })
    }
}

fn read_fight(text: &mut Scanner<'_>) -> Result<Action, ParseError> {
    let monster = text.card()?;
    if text.accept("bare") {
        Ok(Action::FightBare(monster))
    } else if text.accept("armed") {
        Ok(Action::FightArmed(monster))
    } else {
        Err(text.error("bare or armed"))
    }
}
