//! What a file holds, while its kind and its game are not yet known.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use cards_bots::BotName;
use cards_core::{Player, Record};
use serde::de::DeserializeOwned;

use super::deal::{DEAL_LIMIT, has_whole_list};
use super::json_file::JsonFile;
use super::outline::{Outline, read_game};
use super::seat_result::check_seat_results;
use super::{Deal, FromDeal, SeatResult, in_file};
use crate::Result;
use crate::flags::RuleFlags;
use crate::game::{GameName, check_seat};

const NO_GAME: &str = "there is no `game` field";

/// What a document is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Record,
    Position,
    View,
    Tally,
    Deal,
    Follower,
    ScorePad,
}

/// The fields that give each kind away. A JSON document with none of them is a position.
const TELLING_FIELDS: [(Kind, &[&str]); 5] = [
    (Kind::Follower, &["reports"]),
    (Kind::Tally, &["entrants", "results"]),
    (Kind::ScorePad, &["names", "scores"]),
    (Kind::Record, &["actions", "seed", "start"]),
    (Kind::View, &["player"]),
];

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Record => "a record",
            Self::Position => "a position",
            Self::View => "a view",
            Self::Tally => "an arena's tally",
            Self::Deal => "a deal",
            Self::Follower => "a companion's game",
            Self::ScorePad => "a score pad",
        })
    }
}

/// A JSON document or a deal, read as far as its game and its kind.
pub(crate) struct Document {
    pub(crate) game: GameName,
    pub(crate) kind: Kind,
    /// The player's seat, if `play` saved it beside the record.
    pub(crate) seat: Option<Player>,
    /// The player's opponents, likewise.
    pub(crate) bot: Option<BotName>,
    /// Who had each seat, if the arena wrote that beside the record.
    pub(crate) seat_results: Option<Vec<SeatResult>>,
    deal: Option<Deal>,
    file: Rc<JsonFile>,
    /// Where the document is in the file's text, without any object that wraps it.
    span: Range<usize>,
    /// Where the object that wraps it is, if there is one.
    wrapper: Option<Range<usize>>,
}

impl Document {
    /// Reads a file that holds one document, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let mut documents = Self::open_all(path)?;
        let first = documents.next().expect("a file has a document or an error")?;
        match documents.next().transpose()? {
            Some(_) => Err(first.error("this is several documents, not one")),
            None => Ok(first),
        }
    }

    /// Reads the documents that follow each other in a file. There is at least one, and each is
    /// looked at only when its turn comes.
    pub(crate) fn open_all(path: &Path) -> Result<impl Iterator<Item = Result<Self>> + use<>> {
        let file = Rc::new(JsonFile::open(path)?);
        let mut position = 0;
        Ok(std::iter::from_fn(move || {
            let start = position;
            if file.text[start..].trim_start().is_empty() {
                return None;
            }
            // After an error, nothing more is read.
            position = file.text.len();
            let read = Self::read_from(&file, start).map_err(|error| in_file(&file.name, error));
            Some(read.map(|(document, end)| {
                position = end;
                document
            }))
        }))
    }

    /// The document at `start` in the file's text, and where it ends.
    fn read_from(file: &Rc<JsonFile>, start: usize) -> Result<(Self, usize)> {
        if start == 0
            && let Some(deal) = Deal::parse(&file.text)
        {
            let deal = deal?.in_file(&file.name);
            let document = Self::new(deal.game, Kind::Deal, file, 0..file.text.len());
            return Ok((Self { deal: Some(deal), ..document }, file.text.len()));
        }
        let rest = &file.text[start..];
        if !rest.trim_start().starts_with('{') {
            let words: String = rest.trim_start().chars().take(24).collect();
            let problem = match start {
                0 => format!("not a JSON object, or a list of cards {DEAL_LIMIT}"),
                _ => "other text follows the JSON".into(),
            };
            return Err(format!("{problem}: {words:?}").into());
        }
        let end = file.end_of_value(start)?;
        Ok((Self::from_json(file, start..end)?, end))
    }

    fn new(game: GameName, kind: Kind, file: &Rc<JsonFile>, span: Range<usize>) -> Self {
        Self {
            game,
            kind,
            seat: None,
            bot: None,
            seat_results: None,
            deal: None,
            file: file.clone(),
            span,
            wrapper: None,
        }
    }

    /// Reads the JSON object at `span`. The applications write a tally or a record beside what else
    /// they know, so the document may be one of the object's fields.
    fn from_json(file: &Rc<JsonFile>, span: Range<usize>) -> Result<Self> {
        let object = file.outline(span.clone())?;
        if has_whole_list(&object) {
            return Err(format!("a deal is a file by itself, {DEAL_LIMIT}").into());
        }
        if object.get("game").is_some() {
            return Self::unwrapped(file, span, &object);
        }
        let (inner, kinds): (&str, &[Kind]) = if let Some(tally) = object.get("tally") {
            object.check_fields(&["run", "report", "decisions", "forfeits", "weights", "tally"])?;
            (tally, &[Kind::Tally])
        } else if let Some(record) = object.get("record") {
            object.check_fields(&["seat", "bot", "seats", "record"])?;
            (record, &[Kind::Record, Kind::Position])
        } else {
            return Err(NO_GAME.into());
        };
        let inner = file.span_of(inner);
        let mut document = Self::unwrapped(file, inner.clone(), &file.outline(inner)?)?;
        if !kinds.contains(&document.kind) {
            return Err(format!("this holds {} in the place of {}", document.kind, kinds[0]).into());
        }
        document.seat = file.field(&object, "seat")?;
        document.bot = file.field(&object, "bot")?;
        document.seat_results = file.field(&object, "seats")?;
        document.wrapper = Some(span);
        Ok(document)
    }

    fn unwrapped(file: &Rc<JsonFile>, span: Range<usize>, object: &Outline<'_>) -> Result<Self> {
        let game = read_game(object.get("game").ok_or(NO_GAME)?)?;
        let told = TELLING_FIELDS.iter().find(|(_, fields)| object.has_any(fields));
        let kind = told.map_or(Kind::Position, |&(kind, _)| kind);
        Ok(Self::new(game, kind, file, span))
    }

    /// `error`, with the file's name.
    pub(crate) fn error(&self, error: impl Display) -> Box<dyn Error> {
        in_file(&self.file.name, error)
    }

    /// The error for a document that is not what is `wanted`.
    pub(crate) fn is_not(&self, wanted: impl Display) -> Box<dyn Error> {
        self.error(format_args!("this is {}, not {wanted}", self.kind))
    }

    /// Loads and validates the document, which has to be of this `kind`. It is read in lower case,
    /// unless it is a tally, whose entrants' names depend on their case.
    pub(crate) fn load<T: DeserializeOwned>(&self, kind: Kind) -> Result<T> {
        if self.kind != kind {
            return Err(self.is_not(kind));
        }
        let load = |json: &str| match kind {
            Kind::Tally => serde_json::from_str(json),
            _ => serde_json::from_str(&json.to_ascii_lowercase()),
        };
        self.file.parse(self.span.clone(), load).map_err(|error| self.error(error))
    }

    /// One of the document's fields, in its own letter case.
    pub(crate) fn field<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.field_at(self.span.clone(), name)
    }

    /// One of the fields that stand beside the document, in the object that wraps it.
    pub(crate) fn field_beside<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        match self.wrapper.clone() {
            Some(wrapper) => self.field_at(wrapper, name),
            None => Ok(None),
        }
    }

    fn field_at<T: DeserializeOwned>(&self, span: Range<usize>, name: &str) -> Result<Option<T>> {
        let object = self.file.outline(span)?;
        self.file.field(&object, name).map_err(|error| self.error(error))
    }

    /// The deal that the document has to be.
    pub(super) fn deal(&self) -> Result<Deal> {
        self.deal.clone().ok_or_else(|| self.is_not(Kind::Deal))
    }

    /// Loads a record, or a position or a deal as a record with no moves yet.
    pub(crate) fn record<G: FromDeal>(&self) -> Result<Record<G>> {
        let record: Record<G> = match (&self.deal, self.kind) {
            (Some(deal), _) => Record::from_position(deal.start(&RuleFlags::default(), 0)?),
            (None, Kind::Record) => self.load(Kind::Record)?,
            (None, Kind::Position) => Record::from_position(self.load(Kind::Position)?),
            (None, _) => return Err(self.is_not("a record, a position or a deal")),
        };
        if let Some(seat) = self.seat {
            check_seat(seat, record.game().player_count()).map_err(|error| self.error(error))?;
        }
        if let Some(results) = &self.seat_results {
            check_seat_results(results, &record).map_err(|error| self.error(error))?;
        }
        Ok(record)
    }
}
