//! The moves and their notation.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scanner, pad};
use cards_core::{Card, ParseError};

use crate::card::{PACK_SIZE, Role};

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

/// [`Action::unarmed`] for each card, by its index.
const UNARMED_ACTIONS: [Action; PACK_SIZE] = {
    let mut actions = [Action::Next; PACK_SIZE];
    let mut index = 0;
    while let Some(card) = Card::from_index(index) {
        actions[index] = match Role::of(card) {
            Role::Monster => Action::FightBare(card),
            Role::Weapon => Action::Equip(card),
            Role::Potion => Action::Drink(card),
        };
        index += 1;
    }
    actions
};

impl Action {
    /// The card that the move takes from the room, if it takes one.
    ///
    /// ```
    /// # use scoundrel::Action;
    /// assert_eq!("fight JS armed".parse::<Action>()?.card(), Some("JS".parse()?));
    /// assert_eq!(Action::Flee.card(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Equip(card)
            | Self::Drink(card)
            | Self::FightBare(card)
            | Self::FightArmed(card) => Some(card),
            Self::Flee | Self::Next => None,
        }
    }

    /// The action that takes `card` without using the weapon: `equip`, `drink` or `fight … bare`.
    #[inline]
    pub(crate) const fn unarmed(card: Card) -> Self {
        // A table, because a branch on a random card's role can't be predicted.
        UNARMED_ACTIONS[card.index()]
    }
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
        Scanner::read_all(text, read_action)
    }
}

fn read_action(scanner: &mut Scanner<'_>) -> Result<Action, ParseError> {
    if scanner.accept("equip") {
        Ok(Action::Equip(scanner.card()?))
    } else if scanner.accept("drink") {
        Ok(Action::Drink(scanner.card()?))
    } else if scanner.accept("fight") {
        read_fight(scanner)
    } else if scanner.accept("flee") {
        Ok(Action::Flee)
    } else if scanner.accept("next") {
        Ok(Action::Next)
    } else {
        Err(scanner.error("equip, drink, fight, flee or next"))
    }
}

/// Reads what follows the word `fight`.
fn read_fight(scanner: &mut Scanner<'_>) -> Result<Action, ParseError> {
    let monster = scanner.card()?;
    if scanner.accept("bare") {
        Ok(Action::FightBare(monster))
    } else if scanner.accept("armed") {
        Ok(Action::FightArmed(monster))
    } else {
        Err(scanner.error("bare or armed"))
    }
}
