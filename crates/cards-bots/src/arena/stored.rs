//! A tally's stored form, format 1. The fields' names and their order are frozen.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most};
use cards_core::{Game, Record};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::moments::Moments;
use super::tally::{FORFEITS_KEPT, MOST_RANGES, join};
use super::{Forfeit, MOST_ENTRANTS, Tally};

/// Stored as its text. For a number, that keeps JSON readers from rounding it.
struct Text<T>(T);

impl<T: ToString> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de, T: core::str::FromStr<Err: core::fmt::Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read_text(deserializer).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MomentsFields {
    #[serde(deserialize_with = "at_most::<MOST_ENTRANTS, _, _>")]
    sums: Vec<Text<i128>>,
    #[serde(deserialize_with = "at_most::<{ MOST_ENTRANTS * MOST_ENTRANTS }, _, _>")]
    products: Vec<Text<i128>>,
}

impl MomentsFields {
    fn new(moments: &Moments) -> Self {
        let texts = |numbers: &[i128]| numbers.iter().copied().map(Text).collect();
        Self { sums: texts(&moments.sums), products: texts(&moments.products) }
    }

    fn read(self, entrants: usize) -> Option<Moments> {
        let numbers = |texts: Vec<Text<i128>>, len: usize| {
            (texts.len() == len).then(|| texts.iter().map(|text| text.0).collect())
        };
        Some(Moments {
            sums: numbers(self.sums, entrants)?,
            products: numbers(self.products, entrants * entrants)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document")]
struct ForfeitFields<G: Game> {
    entrant: usize,
    record: Record<G>,
    action: Text<G::Action>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document, G::Rules: Serialize + DeserializeOwned")]
struct Fields<G: Game> {
    rules: G::Rules,
    #[serde(deserialize_with = "at_most::<MOST_ENTRANTS, _, _>")]
    entrants: Vec<String>,
    /// Each range's first seed, and the one after its last.
    #[serde(deserialize_with = "at_most::<MOST_RANGES, _, _>")]
    seeds: Vec<(Text<u64>, Text<u64>)>,
    wins: MomentsFields,
    scores: MomentsFields,
    #[serde(deserialize_with = "at_most::<MOST_ENTRANTS, _, _>")]
    forfeit_counts: Vec<u64>,
    #[serde(deserialize_with = "at_most::<FORFEITS_KEPT, _, _>")]
    forfeits: Vec<ForfeitFields<G>>,
}

impl<G: Game<Rules: Serialize + DeserializeOwned>> Document for Tally<G>
where
    Record<G>: Document,
{
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = 3 * MOST_RANGES + FORFEITS_KEPT * G::MAX_LENGTH;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let forfeits = self.forfeits.iter().cloned();
        let fields = Fields::<G> {
            rules: self.rules(),
            entrants: self.names.clone(),
            seeds: self.seeds.iter().map(|range| (Text(range.start), Text(range.end))).collect(),
            wins: MomentsFields::new(&self.wins),
            scores: MomentsFields::new(&self.scores),
            forfeit_counts: self.forfeit_counts.clone(),
            forfeits: forfeits
                .map(|Forfeit { entrant, record, action }| ForfeitFields {
                    entrant,
                    record,
                    action: Text(action),
                })
                .collect(),
        };
        fields.serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::<G>::deserialize(deserializer)?;
        let entrants = fields.entrants.len();
        let mut tally = Self::new(fields.rules, fields.entrants).map_err(D::Error::custom)?;
        if fields.seeds.iter().any(|(start, end)| start.0 >= end.0) {
            return Err(D::Error::custom("a range of seeds must end after it starts"));
        }
        tally.seeds = join(fields.seeds.iter().map(|(start, end)| start.0..end.0).collect())
            .map_err(D::Error::custom)?;
        let counts = Some(fields.forfeit_counts).filter(|counts| counts.len() == entrants);
        let (Some(wins), Some(scores), Some(counts)) =
            (fields.wins.read(entrants), fields.scores.read(entrants), counts)
        else {
            return Err(D::Error::custom("the tally's sums don't match its number of entrants"));
        };
        (tally.wins, tally.scores, tally.forfeit_counts) = (wins, scores, counts);
        for ForfeitFields { entrant, record, action: Text(action) } in fields.forfeits {
            let forfeit = Forfeit { entrant, record, action };
            if entrant >= entrants || forfeit.reason().is_none() {
                return Err(D::Error::custom(
                    "a forfeit must be of one of the entrants, and of an illegal action",
                ));
            }
            tally.forfeits.push(forfeit);
        }
        Ok(tally)
    }
}

impl<G: Game> Serialize for Tally<G>
where
    Self: Document,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.write(serializer)
    }
}

impl<'de, G: Game> Deserialize<'de> for Tally<G>
where
    Self: Document,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer)
    }
}
