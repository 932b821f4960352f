//! How hard a daily deal should be.

use core::fmt;
use core::str::FromStr;

use cards_core::ParseError;

use crate::levels::names::not_a_choice;

/// How hard a deal is, beside others under the same rules.
///
/// A challenge prints as its name in lower case, which is also its form with serde. It parses from
/// its name in any letter case.
///
/// ```
/// use cards_bots::Challenge;
///
/// assert_eq!(" HARD ".parse(), Ok(Challenge::Hard));
/// assert_eq!(Challenge::Hard.to_string(), "hard");
/// assert_eq!(
///     "brutal".parse::<Challenge>().unwrap_err().to_string(),
///     r#"expected easy, medium or hard, but found "brutal""#,
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Challenge {
    /// The easiest of fifteen fair deals.
    Easy,
    /// The middle one of those fifteen.
    Medium,
    /// The hardest of those fifteen.
    Hard,
}

impl Challenge {
    const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Challenge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|challenge| challenge.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| not_a_choice(text, "easy, medium or hard"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Challenge {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Challenge {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cards_core::stored::read_text(deserializer)
    }
}
