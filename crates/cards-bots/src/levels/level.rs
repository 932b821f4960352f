//! The levels, with their names and numbers.

use core::fmt;
use core::str::FromStr;

use cards_core::ParseError;

use super::names::not_a_choice;

/// How well a [`LevelBot`](crate::LevelBot) plays. Each level is clearly stronger than the last, in
/// every game.
///
/// A level prints as its name in lower case, which is also its form with serde. It parses from its
/// name or its number, in any letter case, and with or without `level` or `level:` in front.
///
/// ```
/// use cards_bots::Level;
///
/// assert_eq!(" Casual ".parse(), Ok(Level::Casual));
/// assert_eq!("2".parse(), Ok(Level::Casual));
/// assert_eq!(serde_json::to_string(&Level::Casual)?, r#""casual""#);
/// assert_eq!(
///     "6".parse::<Level>().unwrap_err().to_string(),
///     r#"expected a level from 1 to 5, or beginner, casual, skilled, strong or expert, but found "6""#,
/// );
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Level 1, for someone who has just read the rules.
    Beginner,
    /// Level 2.
    Casual,
    /// Level 3.
    Skilled,
    /// Level 4.
    Strong,
    /// Level 5: the [`Expert`](crate::Expert) itself.
    Expert,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Skilled, Self::Strong, Self::Expert];

    /// The level with this number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The level's number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Strong => "strong",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const CHOICES: &str = "a level from 1 to 5, or beginner, casual, skilled, strong or expert";
        let word = without_level_prefix(text.trim());
        let level = match word.parse() {
            Ok(number) => Self::new(number),
            Err(_) => Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word)),
        };
        level.ok_or_else(|| not_a_choice(text, CHOICES))
    }
}

/// Strips `level`, `level:` or `level-` from the front of `text`, if it is there.
fn without_level_prefix(text: &str) -> &str {
    const PREFIX: &str = "level";
    match text.split_at_checked(PREFIX.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(PREFIX) => {
            rest.trim_start().trim_start_matches([':', '-']).trim_start()
        }
        _ => text,
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cards_core::stored::read_text(deserializer)
    }
}
