//! A bot's name as text.

use alloc::string::String;
use core::fmt;
use core::num::IntErrorKind;
use core::str::FromStr;

use super::BotNameError;
use crate::Level;
use crate::levels::names::excerpt;

/// One of the built-in bots, as a user names it on a command line or in a file.
///
/// | Name | Bot |
/// |---|---|
/// | `random`, `heuristic` | [`Random`](crate::Random), and the game's Heuristic |
/// | `level:1` to `level:5` | A [`Level`]: also `beginner`, `casual`, `skilled`, `strong` and `expert` |
/// | `expert[:N][:FILE]` | The [`Expert`](crate::Expert), with up to N samples a move |
/// | `scorer[:N][:FILE]` | The same, but playing for [`Goal::Score`](crate::Goal::Score) |
/// | `network[:FILE]` | The Expert without its search |
/// | `ismcts[:N]` | [`Ismcts`](crate::Ismcts), with N random rollouts a move; by default 1,000 |
/// | `rollout[:N]` | The same with the Heuristic's rollouts, to the round's end; by default 200 |
/// | `guided[:N][:FILE]` | The same with the network as its evaluator; by default 200 |
///
/// N is at most [`MAX_BUDGET`](Self::MAX_BUDGET). Letter case matters only in FILE, which names weights
/// to use in place of the built-in ones. This crate opens no file: read it yourself, and hand its bytes
/// to [`maker`](Self::maker).
///
/// ```
/// use cards_bots::BotName;
/// use scout::{Game, Player, Rules, Scout};
///
/// let name: BotName = "Level:2".parse()?;
/// assert_eq!(name.to_string(), "casual");
///
/// let weights = name.weights_file().map(std::fs::read).transpose()?;
/// let mut bot = name.maker::<Scout>(weights.as_deref())?.make(1);
/// let mut game = Scout::new(Rules::default(), 42);
/// game.apply(bot.act(&game.view(Player::FIRST)))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With serde, a name is a string. Its file and its budget are whatever the user typed, so a server
/// should look at both before it makes the bot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BotName {
    pub(super) kind: Kind,
    budget: Option<u32>,
    weights_file: Option<String>,
}

/// A bot without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Random,
    Heuristic,
    /// The top level is the Expert itself, and no other takes a budget or weights.
    Level(Level),
    Scorer,
    Network,
    Ismcts,
    Rollout,
    Guided,
}

impl Kind {
    const OTHER_THAN_LEVELS: [Self; 7] = [
        Self::Random,
        Self::Heuristic,
        Self::Scorer,
        Self::Network,
        Self::Ismcts,
        Self::Rollout,
        Self::Guided,
    ];

    fn named(word: &str) -> Option<Self> {
        let mut all = Self::OTHER_THAN_LEVELS.into_iter().chain(Level::ALL.map(Self::Level));
        all.find(|kind| kind.name().eq_ignore_ascii_case(word))
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Heuristic => "heuristic",
            Self::Level(level) => level.name(),
            Self::Scorer => "scorer",
            Self::Network => "network",
            Self::Ismcts => "ismcts",
            Self::Rollout => "rollout",
            Self::Guided => "guided",
        }
    }

    const fn takes_budget(self) -> bool {
        matches!(
            self,
            Self::Level(Level::Expert) | Self::Scorer | Self::Ismcts | Self::Rollout | Self::Guided
        )
    }

    pub(super) const fn has_network(self) -> bool {
        matches!(self, Self::Level(_) | Self::Scorer | Self::Network | Self::Guided)
    }

    pub(super) const fn takes_weights(self) -> bool {
        matches!(self, Self::Level(Level::Expert) | Self::Scorer | Self::Network | Self::Guided)
    }
}

impl BotName {
    /// The largest budget that a name can have. A generic search takes memory in proportion to its
    /// budget, and this keeps one to about a gigabyte. The Expert [stops](crate::Expert::with_samples)
    /// at 250,000 samples.
    pub const MAX_BUDGET: u32 = 10_000_000;

    const fn plain(kind: Kind) -> Self {
        Self { kind, budget: None, weights_file: None }
    }

    /// The samples or iterations a move, if the name gives a number.
    pub(super) const fn budget(&self) -> Option<u32> {
        self.budget
    }

    /// The weights file, if the name gives one.
    pub fn weights_file(&self) -> Option<&str> {
        self.weights_file.as_deref()
    }

    /// This name with `file` as its weights file.
    ///
    /// ```
    /// use cards_bots::{BotName, Level};
    ///
    /// let name = BotName::from(Level::Expert).with_weights_file("mine.bin")?;
    /// assert_eq!(name.to_string(), "expert:mine.bin");
    /// # Ok::<(), cards_bots::BotNameError>(())
    /// ```
    ///
    /// # Errors
    /// If the bot can't use weights, or `file` is empty.
    pub fn with_weights_file(self, file: &str) -> Result<Self, BotNameError> {
        if !self.kind.takes_weights() {
            return Err(BotNameError::NoWeights(self.kind.name()));
        }
        if file.is_empty() {
            return Err(BotNameError::EmptyFileName);
        }
        // A file whose name starts like a budget would be read back as one.
        let is_like_budget = self.budget.is_none() && is_number(split_at_colon(file).0);
        let prefix = if is_like_budget { "./" } else { "" };
        Ok(Self { weights_file: Some([prefix, file].concat()), ..self })
    }

    fn with_budget(self, text: &str) -> Result<Self, BotNameError> {
        if !self.kind.takes_budget() {
            return Err(BotNameError::NoBudget(self.kind.name()));
        }
        let budget = text.trim().parse::<u32>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => BotNameError::BudgetTooLarge,
            _ => BotNameError::BadBudget(self.kind.name()),
        })?;
        if budget > Self::MAX_BUDGET {
            return Err(BotNameError::BudgetTooLarge);
        }
        Ok(Self { budget: Some(budget), ..self })
    }
}

impl From<Level> for BotName {
    fn from(level: Level) -> Self {
        Self::plain(Kind::Level(level))
    }
}

/// The text before the first colon, and what follows that colon if there is one.
fn split_at_colon(text: &str) -> (&str, Option<&str>) {
    match text.split_once(':') {
        Some((first, rest)) => (first, Some(rest)),
        None => (text, None),
    }
}

/// Whether `text` is meant as a budget, be it a good one or not.
fn is_number(text: &str) -> bool {
    text.trim().chars().all(|character| character.is_ascii_digit() || character == '-')
}

fn starts_with_level(text: &str) -> bool {
    const WORD: &str = "level";
    text.trim().get(..WORD.len()).is_some_and(|start| start.eq_ignore_ascii_case(WORD))
}

impl FromStr for BotName {
    type Err = BotNameError;

    fn from_str(text: &str) -> Result<Self, BotNameError> {
        if starts_with_level(text) {
            return text.parse::<Level>().map(Self::from).map_err(BotNameError::Level);
        }
        let (word, options) = split_at_colon(text);
        let kind = Kind::named(word.trim()).ok_or_else(|| BotNameError::Unknown(excerpt(word)))?;
        let name = Self::plain(kind);
        let Some(options) = options else { return Ok(name) };
        match split_at_colon(options) {
            (budget, None) if is_number(budget) => name.with_budget(budget),
            (budget, Some(file)) if is_number(budget) => {
                name.with_budget(budget)?.with_weights_file(file)
            }
            _ => name.with_weights_file(options),
        }
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::from(self.kind.name());
        if let Some(budget) = self.budget {
            text += &alloc::format!(":{budget}");
        }
        if let Some(file) = &self.weights_file {
            text += &alloc::format!(":{file}");
        }
        f.pad(&text)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for BotName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for BotName {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cards_core::stored::read_text(deserializer)
    }
}
