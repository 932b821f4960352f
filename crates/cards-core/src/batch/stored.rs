//! A snapshot's stored form.

use alloc::vec::Vec;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::table::{Play, Table};
use super::{MOST_GAMES, Snapshot};
use crate::stored::{self, Document};
use crate::{Game, Player, Record};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(bound(deserialize = "R: Deserialize<'de>, T: Deserialize<'de>"))]
struct Fields<R, T> {
    rules: R,
    #[serde(with = "stored::seed")]
    seed: u64,
    #[serde(with = "stored::seed")]
    first_place: u64,
    #[serde(deserialize_with = "stored::at_most::<MOST_GAMES, _, _>")]
    rows: Vec<T>,
}

/// A [`Table`], with a position `G` or a record `R`. They are borrowed for writing.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRow<G, R> {
    position: Option<G>,
    record: Option<R>,
    #[serde(with = "stored::seed")]
    seed: u64,
    seeds_used: u64,
    moves: u64,
    rival_moves: u64,
    recent_rival_moves: usize,
    ended_by: Option<Player>,
}

impl<'a, G: Game> From<&'a Table<G>> for StoredRow<&'a G, &'a Record<G>> {
    fn from(table: &'a Table<G>) -> Self {
        let record = table.play.record();
        Self {
            position: record.is_none().then(|| table.game()),
            record,
            seed: table.seed,
            seeds_used: table.seeds_used,
            moves: table.moves,
            rival_moves: table.rival_moves,
            recent_rival_moves: table.recent_rival_moves,
            ended_by: table.ended_by,
        }
    }
}

impl<G: Game> StoredRow<G, Record<G>> {
    /// The table, or what is wrong with it in a batch under `rules`.
    fn validate(self, rules: &G::Rules) -> Result<Table<G>, &'static str> {
        let play = match (self.position, self.record) {
            (Some(game), None) => Play::Position(game),
            (None, Some(record)) => Play::Record(record),
            _ => return Err("needs either a `position` or a `record`"),
        };
        let game = play.game();
        if game.rules() != *rules {
            return Err("has other rules than the batch");
        }
        if game.is_over() && self.ended_by.is_none() {
            return Err("has a game that is over, but no `ended_by`");
        }
        if self.ended_by.is_some_and(|seat| seat.index() >= game.player_count()) {
            return Err("was ended by a seat that doesn't exist");
        }
        Ok(Table {
            play,
            seed: self.seed,
            seeds_used: self.seeds_used,
            moves: self.moves,
            rival_moves: self.rival_moves,
            recent_rival_moves: self.recent_rival_moves,
            ended_by: self.ended_by,
        })
    }
}

impl<G> Document for Snapshot<G>
where
    G: Game + Serialize + DeserializeOwned,
    G::Rules: Serialize + DeserializeOwned,
{
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = MOST_GAMES;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.tables.iter().map(StoredRow::from).collect();
        Fields { rules: &self.rules, seed: self.seed, first_place: self.first_place, rows }
            .serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { rules, seed, first_place, rows } =
            Fields::<G::Rules, StoredRow<G, Record<G>>>::deserialize(deserializer)?;
        let mut tables = Vec::with_capacity(rows.len());
        for (row, stored) in rows.into_iter().enumerate() {
            match stored.validate(&rules) {
                Ok(table) => tables.push(table),
                Err(fault) => return Err(D::Error::custom(format_args!("row {row} {fault}"))),
            }
        }
        Ok(Self { rules, seed, first_place, tables })
    }
}

crate::impl_serde!(@generic Snapshot: Game);
