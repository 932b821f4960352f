//! The moves and their notation.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scanner, pad};
use cards_core::{Card, CardSet, ParseError};

use crate::slot::Slot;

/// A move. It prints as notation, and parses in any letter case and card order.
///
/// ```
/// use stonefall::Action;
///
/// let action: Action = "Play 8d A♣ at 2".parse()?;
/// assert_eq!(action.to_string(), "play AC 8D at 2");
/// # Ok::<(), cards_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `play AC 8D at 2`: Steps 1 to 3 of a turn.
    Play {
        /// One card, a combo, or an Ace with one other card.
        cards: CardSet,
        /// The slot of the monster to attack.
        at: Slot,
    },
    /// `discard 7D`: give up a card against the attack of Step 4.
    Discard(Card),
    /// `jester`: discard the hand and draw a new one.
    Jester,
}

impl Action {
    /// The cards that the player picks from the hand for the move. A Jester has none.
    ///
    /// ```
    /// # use stonefall::Action;
    /// assert_eq!("play AC 8D at 2".parse::<Action>()?.cards(), "AC 8D".parse()?);
    /// assert!(Action::Jester.cards().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cards(self) -> CardSet {
        match self {
            Self::Play { cards, .. } => cards,
            Self::Discard(card) => card.into(),
            Self::Jester => CardSet::EMPTY,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { cards, at } => pad(f, format_args!("play {cards} at {at}")),
            Self::Discard(card) => pad(f, format_args!("discard {card}")),
            Self::Jester => f.pad("jester"),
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
    if scanner.accept("play") {
        read_play(scanner)
    } else if scanner.accept("discard") {
        Ok(Action::Discard(scanner.card()?))
    } else if scanner.accept("jester") {
        Ok(Action::Jester)
    } else {
        Err(scanner.error("play, discard or jester"))
    }
}

/// Reads what follows the word `play`.
fn read_play(scanner: &mut Scanner<'_>) -> Result<Action, ParseError> {
    // A play of no cards is never legal. But it can be built, so its text, `play - at 0`, parses.
    let cards = if scanner.accept("-") { CardSet::EMPTY } else { scanner.cards()? };
    if scanner.expect("at").is_err() {
        return Err(scanner.error("a card or `at`"));
    }
    let at = scanner.number("a slot: 0, 1 or 2", Slot::new)?;
    Ok(Action::Play { cards, at })
}
