//! The players' names and their scores.

use std::fmt::{self, Display};

use cards_core::stored::{Document as _, at_most};
use cards_core::{Outcome, Player};
use scout::{PadError, RoundScore, Rules, ScorePad, Scout};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use textwrap::core::display_width;

use super::entry::Entry;
use crate::Result;
use crate::files::{Document, Kind};

const MOST_PLAYERS: usize = 5;
/// Five columns of this width fit the screen.
const WIDEST_NAME: usize = 12;

/// A match's scores. It prints as a table, with the winners once the match is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pad {
    rules: Rules,
    names: Vec<String>,
    /// Every score so far, by round and then by seat.
    entries: Vec<Entry>,
}

impl Pad {
    /// An empty pad. Without `names`, the players are called by their seats.
    pub(super) fn new(rules: Rules, mut names: Vec<String>) -> Result<Self> {
        let players = usize::from(rules.players());
        if names.is_empty() {
            names = Player::all(players).map(|seat| seat.to_string()).collect();
        }
        if names.len() != players {
            return Err(format!("there are {players} players, but {} names", names.len()).into());
        }
        for (index, name) in names.iter().enumerate() {
            let is_plain = !name.trim().is_empty() && !name.contains(char::is_control);
            if !is_plain || display_width(name) > WIDEST_NAME {
                return Err(
                    format!("a name is 1 to {WIDEST_NAME} letters, unlike {name:.24?}").into()
                );
            }
            if names[..index].contains(name) {
                return Err(format!("two players are called {name}").into());
            }
        }
        Ok(Self { rules, names, entries: Vec::new() })
    }

    /// The pad that was saved as `document`.
    pub(super) fn load(document: &Document) -> Result<Self> {
        let fields: Fields = document.load(Kind::ScorePad)?;
        // The document was read in lower case, which won't do for names.
        let names = document.field("names")?.unwrap_or_default();
        let mut pad = Self::new(fields.rules, names).map_err(|error| document.error(error))?;
        for (index, score) in fields.scores.iter().enumerate() {
            let entered = score.parse().and_then(|entry| pad.enter(entry));
            entered
                .map_err(|error| document.error(format!("the score at index {index}: {error}")))?;
        }
        Ok(pad)
    }

    pub(super) fn has_scores(&self) -> bool {
        !self.entries.is_empty()
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.unfinished_round().is_empty()
    }

    /// The round, from 1, and the player whose score comes next. It is `None` when the match is over.
    pub(super) fn next_entry(&self) -> Option<(usize, &str)> {
        let round = self.rounds().len() + 1;
        let name = &self.names[self.unfinished_round().len()];
        (round <= self.rules.rounds().into()).then_some((round, name))
    }

    /// Enters the next score, unless it can't be right.
    pub(super) fn enter(&mut self, entry: Entry) -> Result {
        if self.next_entry().is_none() {
            return Err(PadError::MatchOver.into());
        }
        match entry {
            Entry::Net(total) => self.check_net(total)?,
            Entry::Breakdown(score) => self.check_breakdown(score)?,
        }
        self.entries.push(entry);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Option<Entry> {
        self.entries.pop()
    }

    /// Refuses a score of more points than there are cards, which is likely a breakdown whose spaces
    /// were left out.
    fn check_net(&self, total: i32) -> Result {
        let most = self.rules.deck().len();
        if total.unsigned_abs() as usize > most {
            return Err(format!("a score past {most} needs its breakdown, like `4 2 6`").into());
        }
        Ok(())
    }

    /// Has the library's pad check `score` beside the round's other breakdowns. It checks the round
    /// as a whole only if every player has one.
    fn check_breakdown(&self, score: RoundScore) -> Result {
        let mut checker = ScorePad::new(self.rules);
        let mut names = Vec::new();
        let round = self.unfinished_round().iter().copied().chain([Entry::Breakdown(score)]);
        for (entry, name) in round.zip(&self.names) {
            if let Entry::Breakdown(score) = entry {
                names.push(name.as_str());
                checker.enter(score).map_err(|error| explain(error, &names))?;
            }
        }
        Ok(())
    }

    fn rounds(&self) -> std::slice::ChunksExact<'_, Entry> {
        self.entries.chunks_exact(self.names.len())
    }

    fn unfinished_round(&self) -> &[Entry] {
        self.rounds().remainder()
    }

    /// Each player's total so far.
    fn totals(&self) -> Vec<i32> {
        let players = self.names.len();
        let scores_of = |seat: usize| self.entries.iter().skip(seat).step_by(players);
        (0..players).map(|seat| scores_of(seat).map(|entry| entry.total()).sum()).collect()
    }

    fn write_row(
        &self,
        f: &mut fmt::Formatter<'_>,
        label: &str,
        cells: Vec<String>,
    ) -> fmt::Result {
        let width = self.names.iter().map(|name| display_width(name)).fold(6, usize::max) + 2;
        write!(f, "{label:<8}")?;
        cells
            .iter()
            .try_for_each(|cell| write!(f, "{}{cell}", " ".repeat(width - display_width(cell))))
    }
}

/// Why a score is refused, with the `names` of the seats that the error speaks of.
fn explain(error: PadError, names: &[&str]) -> String {
    let name = |seat: Player| names[seat.index()];
    let reason = match error {
        PadError::AlreadyEnded(seat) => {
            format!("{} ended this round, so nobody else is unbeaten or out of cards", name(seat))
        }
        PadError::NotScoutedByAll(seat) => format!(
            "{} is unbeaten only with a chip from each rival, and if each has 2 cards or more",
            name(seat)
        ),
        PadError::CouldStillScout(seat) => {
            format!(
                "{} still has a chip to Scout with, so the other set isn't unbeaten",
                name(seat)
            )
        }
        other => other.to_string(),
    };
    format!("{reason}. If the slip is in an earlier line, `undo` back to it")
}

impl Display for Pad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_row(f, "", self.names.clone())?;
        for (number, round) in (1..).zip(self.entries.chunks(self.names.len())) {
            writeln!(f)?;
            let scores = round.iter().map(|entry| entry.total().to_string()).collect();
            self.write_row(f, &format!("Round {number}"), scores)?;
        }
        writeln!(f)?;
        let totals = self.totals();
        self.write_row(f, "Total", totals.iter().map(i32::to_string).collect())?;

        let Some(outcome) = Outcome::highest_wins(&totals).filter(|_| self.next_entry().is_none())
        else {
            return Ok(());
        };
        let winners: Vec<&str> = outcome.winners().map(|seat| &*self.names[seat.index()]).collect();
        let verb = if winners.len() == 1 { "wins" } else { "share the win" };
        write!(f, "\n\nThe match is over: {} {verb}.", winners.join(" and "))
    }
}

/// A saved pad, under the same header as the libraries' documents.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
struct Fields {
    #[serde(default)]
    rules: Rules,
    #[serde(default, deserialize_with = "at_most::<MOST_PLAYERS, _, _>")]
    names: Vec<String>,
    #[serde(deserialize_with = "at_most::<{ MOST_PLAYERS * MOST_PLAYERS }, _, _>")]
    scores: Vec<String>,
}

cards_core::impl_document!(Fields, game: Scout);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer)
    }
}

impl Serialize for Pad {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let scores = self.entries.iter().map(Entry::to_string).collect();
        Fields { rules: self.rules, names: self.names.clone(), scores }.write(serializer)
    }
}
