//! A record's stored form.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Record;
use crate::Game;
use crate::stored::{self, Document};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Seed(#[serde(with = "stored::seed")] u64);

/// The fields under the header: `rules` and `seed` for a deal, or `start` for any other position.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "G: Deserialize<'de>, G::Rules: Deserialize<'de>")]
struct Fields<G: Game> {
    rules: Option<G::Rules>,
    seed: Option<Seed>,
    start: Option<G>,
    #[serde(deserialize_with = "read_actions::<G, _>")]
    actions: Vec<G::Action>,
}

fn read_actions<'de, G: Game, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<G::Action>, D::Error> {
    stored::read_notation_list(deserializer, "action", G::MAX_LENGTH)
}

impl<G> Document for Record<G>
where
    G: Game + Serialize + for<'de> Deserialize<'de>,
    G::Rules: Serialize + for<'de> Deserialize<'de>,
{
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = G::MAX_LENGTH;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_dealt = self.seed.is_some();
        let rules = is_dealt.then(|| self.game.rules());
        let start = (!is_dealt).then(|| self.start());
        // A binary format has no field names, so there the unused fields are written too, as `None`.
        let is_binary = !serializer.is_human_readable();

        let mut fields = serializer.serialize_struct("Record", 4)?;
        if is_dealt || is_binary {
            fields.serialize_field("rules", &rules)?;
            fields.serialize_field("seed", &self.seed.map(Seed))?;
        }
        if !is_dealt || is_binary {
            fields.serialize_field("start", &start)?;
        }
        let actions: Vec<String> = self.actions.iter().map(ToString::to_string).collect();
        fields.serialize_field("actions", &actions)?;
        fields.end()
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { rules, seed, start, actions } = Fields::<G>::deserialize(deserializer)?;
        let mut record = match (rules, seed, start) {
            (rules, Some(Seed(seed)), None) => Self::new(rules.unwrap_or_default(), seed),
            (None, None, Some(start)) => Self::from_position(start),
            (_, None, None) => {
                return Err(D::Error::custom("a record needs a `seed` or a `start`"));
            }
            _ => return Err(D::Error::custom("a record with a `start` has no `rules` or `seed`")),
        };
        record.replay(actions).map_err(D::Error::custom)?;
        Ok(record)
    }
}

crate::impl_serde!(@generic Record: Game);
