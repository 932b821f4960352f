//! The moves and their notation.

use core::fmt;
use core::str::FromStr;

use cards_core::ParseError;
use cards_core::notation::{Scanner, pad};

use crate::card::Card;
use crate::position::Position;
use crate::set::{End, Set};

/// Which card a Scout takes, and how it goes into the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take {
    /// The end of the Active Set that the card comes from.
    pub end: End,
    /// Whether the card is turned the other way up.
    pub flipped: bool,
    /// Where the card ends up, from 0 to the hand's length.
    pub at: Position,
}

impl Take {
    /// How many ways there are to take a card: from either end, and either way up.
    pub(crate) const WAYS: usize = 4;

    /// The card taken from `active`, the way up that it goes into the hand.
    ///
    /// ```
    /// # use scout::{End, Position, Set, Take};
    /// let set: Set = "6/1 5/2 4/3".parse()?;
    /// let take = Take { end: End::Right, flipped: true, at: Position::new(0) };
    /// assert_eq!(take.card(&set), "3/4".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn card(self, active: &Set) -> Card {
        let card = active.end(self.end);
        if self.flipped { card.flipped() } else { card }
    }

    /// The take that has this [`way`](Self::way), and puts its card `at` that position.
    #[inline]
    pub(crate) const fn from_way(way: usize, at: u8) -> Self {
        Self {
            end: if way < 2 { End::Left } else { End::Right },
            flipped: way % 2 == 1,
            at: Position(at),
        }
    }

    /// The end and the way up as one number: 0 is left, 1 left flipped, 2 right and 3 right flipped.
    #[inline]
    pub(crate) const fn way(self) -> usize {
        2 * self.end as usize + self.flipped as usize
    }
}

/// A move. It prints as notation, and parses in any letter case.
///
/// ```
/// use scout::{Action, End, Position, Take};
///
/// let take = Take { end: End::Right, flipped: true, at: Position::new(7) };
/// assert_eq!("Scout right FLIPPED at 7".parse(), Ok(Action::Scout(take)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `keep`: leave a new hand as it was dealt.
    Keep,
    /// `flip`: turn every card of a new hand the other way up.
    Flip,
    /// `show 4` or `show 2-4`: play a set from the hand.
    Show {
        /// The set's leftmost card.
        first: Position,
        /// Its rightmost card.
        last: Position,
    },
    /// `scout right flipped at 7`: take a card from the Active Set.
    Scout(Take),
    /// `scout-and-show left at 3`: spend the token to Scout. The same player must then Show.
    ScoutAndShow(Take),
}

impl Action {
    /// The Show of `size` cards from position `first` on.
    #[inline]
    pub(crate) const fn show(first: u8, size: u8) -> Self {
        Self::Show { first: Position(first), last: Position(first + size - 1) }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flipped = if self.flipped { " flipped" } else { "" };
        write!(f, "{}{flipped} at {}", self.end, self.at)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep => f.pad("keep"),
            Self::Flip => f.pad("flip"),
            Self::Show { first, last } if first == last => pad(f, format_args!("show {first}")),
            Self::Show { first, last } => pad(f, format_args!("show {first}-{last}")),
            Self::Scout(take) => pad(f, format_args!("scout {take}")),
            Self::ScoutAndShow(take) => pad(f, format_args!("scout-and-show {take}")),
        }
    }
}

/// The words with which an action can start.
pub(crate) const ACTION_WORDS: &str = "keep, flip, show, scout or scout-and-show";

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, |text| {
            if text.accept("keep") {
                Ok(Self::Keep)
            } else if text.accept("flip") {
                Ok(Self::Flip)
            } else if text.accept("show") {
                read_show(text)
            } else if text.accept("scout-and-show") {
                read_take(text).map(Self::ScoutAndShow)
            } else if text.accept("scout") {
                read_take(text).map(Self::Scout)
            } else {
                Err(text.error(ACTION_WORDS))
            }
        })
    }
}

fn read_position(text: &mut Scanner<'_>) -> Result<Position, ParseError> {
    text.number("a position in the hand", |index| Some(Position(index)))
}

fn read_show(text: &mut Scanner<'_>) -> Result<Action, ParseError> {
    let first = read_position(text)?;
    // `show 3-1` is never legal, but such an action can be built, so its text has to parse.
    let last = if text.accept("-") { read_position(text)? } else { first };
    Ok(Action::Show { first, last })
}

fn read_take(text: &mut Scanner<'_>) -> Result<Take, ParseError> {
    let end = End::scan(text)?;
    let flipped = text.accept("flipped");
    text.expect("at")?;
    let at = read_position(text)?;
    Ok(Take { end, flipped, at })
}
