//! Files of a kind and a game that are not yet known.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use cards_core::Record;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::{GameName, Playable, Result, read_text};

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A start and its actions.
    Record,
    /// A whole game at one moment.
    Position,
    /// What one player knows.
    View,
    /// An arena's results.
    Tally,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Record => "a record",
            Self::Position => "a position",
            Self::View => "a view",
            Self::Tally => "an arena's tally",
        })
    }
}

/// A JSON document, read as far as its game and its kind.
#[derive(Debug)]
pub struct SavedFile {
    /// The game that it says it is of.
    pub game: GameName,
    /// What its fields make it, or mean it to be.
    pub kind: Kind,
    name: String,
    text: String,
}

impl SavedFile {
    /// Reads a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        Self::parse(&name, &read_text(path)?).map_err(|error| format!("{name}: {error}").into())
    }

    fn parse(name: &str, text: &str) -> Result<Self> {
        let fields: BTreeMap<String, &RawValue> =
            cards_core::stored::briefly(serde_json::from_str(text))
                .map_err(|error| format!("not a JSON object: {error}"))?;
        let field = |wanted: &str| {
            fields
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| value.get())
        };
        // The arena prints its tally beside the report.
        if let Some(tally) = field("tally").filter(|_| field("game").is_none()) {
            return Self::parse(name, tally);
        }
        let game = field("game").ok_or("there is no `game` field")?;
        let game = serde_json::from_str(&game.to_ascii_lowercase())
            .map_err(|_| format!("the game is {game:.40}, not scoundrel, stonefall or scout"))?;
        let signs: [(Kind, &[&str]); 3] = [
            (Kind::Tally, &["entrants", "results"]),
            (Kind::Record, &["actions", "seed", "start"]),
            (Kind::View, &["player"]),
        ];
        let kind = signs.iter().find(|(_, keys)| keys.iter().any(|key| field(key).is_some()));
        let kind = kind.map_or(Kind::Position, |&(kind, _)| kind);
        // Only a tally's names depend on letter case.
        let text = if kind == Kind::Tally { text.into() } else { text.to_ascii_lowercase() };
        Ok(Self { game, kind, name: name.into(), text })
    }

    /// The error for a file that is not what is `wanted`.
    pub fn is_not(&self, wanted: impl fmt::Display) -> Box<dyn std::error::Error> {
        format!("{}: this is {}, not {wanted}", self.name, self.kind).into()
    }

    /// Loads and validates the document, which has to be of this `kind`.
    pub fn load<T: DeserializeOwned>(&self, kind: Kind) -> Result<T> {
        if self.kind != kind {
            return Err(self.is_not(kind));
        }
        serde_json::from_str(&self.text).map_err(|error| format!("{}: {error}", self.name).into())
    }

    /// Loads a record, or a position as a record with no moves yet.
    pub fn record<G: Playable>(&self) -> Result<Record<G>> {
        match self.kind {
            Kind::Record => self.load(Kind::Record),
            Kind::Position => self.load(Kind::Position).map(Record::from_position),
            _ => Err(self.is_not("a record or a position")),
        }
    }
}
