//! Files of a kind and a game that are not yet known.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use cards_core::Record;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::{Bot, Deal, GameName, Playable, Result, read_text};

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
    /// A list of cards.
    Deal,
    /// What a player has seen at a real table.
    Followed,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Record => "a record",
            Self::Position => "a position",
            Self::View => "a view",
            Self::Tally => "an arena's tally",
            Self::Deal => "a deal",
            Self::Followed => "a companion's game",
        })
    }
}

/// A JSON document or a deal, read as far as its game and its kind.
#[derive(Debug)]
pub struct SavedFile {
    /// The game that it says it is of.
    pub game: GameName,
    /// What its fields make it, or mean it to be.
    pub kind: Kind,
    /// The seat and the opponents, in a game that `play` saved.
    pub sitting: Option<(u8, Bot)>,
    pub(crate) deal: Option<Deal>,
    name: String,
    text: String,
}

impl SavedFile {
    /// Reads a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let mut files = Self::open_all(path)?;
        let count = files.len();
        files
            .pop()
            .filter(|_| count == 1)
            .ok_or_else(|| format!("{}: this is {count} documents, not one", path.display()).into())
    }

    /// Reads one or more documents that follow each other in a file.
    pub fn open_all(path: &Path) -> Result<Vec<Self>> {
        let (name, text) = (path.display().to_string(), read_text(path)?);
        if let Some(deal) = Deal::parse(&text) {
            return Ok(vec![Self {
                game: deal.game,
                kind: Kind::Deal,
                sitting: None,
                deal: Some(deal),
                name,
                text,
            }]);
        }
        let documents: serde_json::Result<Vec<&RawValue>> =
            serde_json::Deserializer::from_str(&text).into_iter().collect();
        let documents: Vec<&str> =
            documents.map_or(Vec::new(), |all| all.into_iter().map(RawValue::get).collect());
        let documents = if documents.len() > 1 { documents } else { vec![text.as_str()] };
        let parse = |text: &str| {
            Self::parse(&name, text, false).map_err(|error| format!("{name}: {error}").into())
        };
        documents.into_iter().map(parse).collect()
    }

    fn parse(name: &str, text: &str, is_inner: bool) -> Result<Self> {
        let fields: BTreeMap<String, &RawValue> =
            cards_core::stored::briefly(serde_json::from_str(text))
                .map_err(|error| format!("not a JSON object, or a list of cards: {error}"))?;
        let field = |wanted: &str| {
            fields
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| value.get())
        };
        // The arena prints its tally beside the report, and `play` saves a record beside the seating.
        if let Some(inner) =
            field("tally").or(field("record")).filter(|_| field("game").is_none() && !is_inner)
        {
            let sitting = field("seat").zip(field("bot"));
            let sitting = sitting
                .map(|(seat, bot)| serde_json::from_str(&format!("[{seat},{bot}]")))
                .transpose()?;
            return Ok(Self { sitting, ..Self::parse(name, inner, true)? });
        }
        let game = field("game").ok_or("there is no `game` field")?;
        let game = serde_json::from_str(&game.to_ascii_lowercase())
            .map_err(|_| format!("the game is {game:.40}, not scoundrel, stonefall or scout"))?;
        let signs: [(Kind, &[&str]); 4] = [
            (Kind::Followed, &["reports"]),
            (Kind::Tally, &["entrants", "results"]),
            (Kind::Record, &["actions", "seed", "start"]),
            (Kind::View, &["player"]),
        ];
        let kind = signs.iter().find(|(_, keys)| keys.iter().any(|key| field(key).is_some()));
        let kind = kind.map_or(Kind::Position, |&(kind, _)| kind);
        // Only a tally's names depend on letter case.
        let text = if kind == Kind::Tally { text.into() } else { text.to_ascii_lowercase() };
        Ok(Self { game, kind, sitting: None, deal: None, name: name.into(), text })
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

    /// Loads a record, or a position or a deal as a record with no moves yet.
    pub fn record<G: Playable>(&self) -> Result<Record<G>> {
        if let Some(deal) = &self.deal {
            return deal
                .game(None, 0)
                .map(Record::from_position)
                .map_err(|error| format!("{}: {error}", self.name).into());
        }
        match self.kind {
            Kind::Record => self.load(Kind::Record),
            Kind::Position => self.load(Kind::Position).map(Record::from_position),
            _ => Err(self.is_not("a record, a position or a deal")),
        }
    }
}
