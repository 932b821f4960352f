//! A tally's stored form. The fields' names and their order are frozen.
//!
//! Format 2 is format 1's fields under `results`, and what that format had no place for.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most};
use cards_core::{Game, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::moments::Moments;
use super::seating::Lineup;
use super::tally::{FORFEITS_KEPT, MOST_RANGES, join};
use super::{Forfeit, MOST_ENTRANTS, Seating, Tally};
use crate::Fault;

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
    #[serde(deserialize_with = "at_most::<{ MOST_ENTRANTS + 1 }, _, _>")]
    forfeit_counts: Vec<u64>,
    #[serde(deserialize_with = "at_most::<FORFEITS_KEPT, _, _>")]
    forfeits: Vec<ForfeitFields<G>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document, G::Rules: Serialize + DeserializeOwned")]
struct SecondFields<G: Game> {
    seating: Seating,
    field: Option<String>,
    /// For each forfeit, its fault.
    #[serde(deserialize_with = "at_most::<FORFEITS_KEPT, _, _>")]
    faults: Vec<Option<String>>,
    results: Fields<G>,
}

impl<G: Game> From<&Tally<G>> for SecondFields<G> {
    fn from(tally: &Tally<G>) -> Self {
        let Lineup { names, field, seating } = tally.lineup.clone();
        let forfeit = |forfeit: &Forfeit<G>| ForfeitFields {
            entrant: forfeit.entrant,
            record: forfeit.record.clone(),
            action: Text(forfeit.action),
        };
        let results = Fields {
            rules: tally.rules(),
            entrants: names,
            seeds: tally.seeds.iter().map(|range| (Text(range.start), Text(range.end))).collect(),
            wins: MomentsFields::new(&tally.wins),
            scores: MomentsFields::new(&tally.scores),
            forfeit_counts: tally.forfeit_counts.clone(),
            forfeits: tally.forfeits.iter().map(forfeit).collect(),
        };
        let faults =
            tally.forfeits.iter().map(|forfeit| forfeit.fault.as_ref().map(Fault::to_string));
        Self { seating, field, faults: faults.collect(), results }
    }
}

impl<G: Game> SecondFields<G> {
    fn into_tally<E: serde::de::Error>(self) -> Result<Tally<G>, E> {
        let Self { seating, field, faults, results } = self;
        let entrants = results.entrants.len();
        let lineup = Lineup { names: results.entrants, field, seating };
        let mut tally = Tally::new(results.rules, lineup).map_err(E::custom)?;
        if results.seeds.iter().any(|(start, end)| start.0 >= end.0) {
            return Err(E::custom("a range of seeds must end after it starts"));
        }
        tally.seeds = join(results.seeds.iter().map(|(start, end)| start.0..end.0).collect())
            .map_err(E::custom)?;
        let counts_fit = results.forfeit_counts.len() == tally.forfeit_counts.len()
            && faults.len() == results.forfeits.len();
        let (Some(wins), Some(scores), true) =
            (results.wins.read(entrants), results.scores.read(entrants), counts_fit)
        else {
            return Err(E::custom("the tally's lists don't match its entrants and forfeits"));
        };
        (tally.wins, tally.scores, tally.forfeit_counts) = (wins, scores, results.forfeit_counts);
        for (ForfeitFields { entrant, record, action: Text(action) }, fault) in
            results.forfeits.into_iter().zip(faults)
        {
            tally.forfeits.push(Forfeit { entrant, record, action, fault: fault.map(Fault::new) });
        }
        tally
            .check()
            .map_err(|cause| E::custom(format_args!("no games add up to this tally: {cause}")))?;
        Ok(tally)
    }
}

impl<G: Game<Rules: Serialize + DeserializeOwned>> Document for Tally<G>
where
    Record<G>: Document,
{
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = 3 * MOST_RANGES + FORFEITS_KEPT * G::MAX_LENGTH;
    const LATEST_FORMAT: u32 = 2;

    /// The earliest that can hold the tally, so that the first release reads it if it could.
    fn format(&self) -> u32 {
        let Lineup { names, field, seating } = &self.lineup;
        let is_plain = *seating == Seating::Rotating
            && field.is_none()
            && [1, names.len()].contains(&self.seats())
            && self.forfeits.iter().all(|forfeit| forfeit.fault.is_none());
        if is_plain { 1 } else { 2 }
    }

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = SecondFields::from(self);
        if self.format() == 1 {
            fields.results.serialize(serializer)
        } else {
            fields.serialize(serializer)
        }
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let results = Fields::<G>::deserialize(deserializer)?;
        let faults = alloc::vec![None; results.forfeits.len()];
        SecondFields { seating: Seating::Rotating, field: None, faults, results }.into_tally()
    }

    fn read_fields_of<'de, D: Deserializer<'de>>(
        format: u32,
        deserializer: D,
    ) -> Result<Self, D::Error> {
        if format == 1 {
            Self::read_fields(deserializer)
        } else {
            SecondFields::deserialize(deserializer)?.into_tally()
        }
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
