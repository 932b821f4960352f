//! A tally's stored form. The fields' names and their order are frozen.
//!
//! Format 1 holds a tally with fixed neighbours. Format 2 adds the seating, the field and the faults,
//! and has all the fields of format 1 under `results`.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;
use core::str::FromStr;

use cards_core::stored::{self, Document, at_most};
use cards_core::{Game, Record};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::MAX_ENTRANTS;
use super::forfeit::Forfeit;
use super::moments::Moments;
use super::seating::{Lineup, Seating};
use super::seeds::{MAX_RANGES, join};
use super::tally::{FORFEITS_KEPT, Tally};
use super::validate::validate;
use crate::agent::Fault;

/// A value that is stored as its text. For a number, that keeps JSON readers from rounding it.
struct Text<T>(T);

impl<T: ToString> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read_text(deserializer).map(Self)
    }
}

/// The stored form of [`Moments`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MomentsFields {
    #[serde(deserialize_with = "at_most::<MAX_ENTRANTS, _, _>")]
    sums: Vec<Text<i128>>,
    #[serde(deserialize_with = "at_most::<{ MAX_ENTRANTS * MAX_ENTRANTS }, _, _>")]
    products: Vec<Text<i128>>,
}

impl MomentsFields {
    fn new(moments: &Moments) -> Self {
        let texts = |numbers: &[i128]| numbers.iter().copied().map(Text).collect();
        Self { sums: texts(&moments.sums), products: texts(&moments.products) }
    }

    /// Whether the lists have the right lengths for this number of `entrants`.
    fn fits(&self, entrants: usize) -> bool {
        self.sums.len() == entrants && self.products.len() == entrants * entrants
    }

    fn to_moments(&self) -> Moments {
        let numbers = |texts: &[Text<i128>]| texts.iter().map(|text| text.0).collect();
        Moments { sums: numbers(&self.sums), products: numbers(&self.products) }
    }
}

/// The stored form of a [`Forfeit`], without its fault.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document")]
struct ForfeitFields<G: Game> {
    entrant: usize,
    record: Record<G>,
    action: Text<G::Action>,
}

impl<G: Game> ForfeitFields<G> {
    fn new(forfeit: &Forfeit<G>) -> Self {
        Self {
            entrant: forfeit.entrant,
            record: forfeit.record.clone(),
            action: Text(forfeit.action),
        }
    }

    fn into_forfeit(self, fault: Option<String>) -> Forfeit<G> {
        Forfeit {
            entrant: self.entrant,
            record: self.record,
            action: self.action.0,
            fault: fault.map(Fault::new),
        }
    }
}

/// The fields of format 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document, G::Rules: Serialize + DeserializeOwned")]
struct Fields<G: Game> {
    rules: G::Rules,
    #[serde(deserialize_with = "at_most::<MAX_ENTRANTS, _, _>")]
    entrants: Vec<String>,
    /// Each range's first seed, and the one after its last.
    #[serde(deserialize_with = "at_most::<MAX_RANGES, _, _>")]
    seeds: Vec<(Text<u64>, Text<u64>)>,
    wins: MomentsFields,
    scores: MomentsFields,
    #[serde(deserialize_with = "at_most::<{ MAX_ENTRANTS + 1 }, _, _>")]
    forfeit_counts: Vec<u64>,
    #[serde(deserialize_with = "at_most::<FORFEITS_KEPT, _, _>")]
    forfeits: Vec<ForfeitFields<G>>,
}

impl<G: Game> Fields<G> {
    fn new(tally: &Tally<G>) -> Self {
        Self {
            rules: tally.rules(),
            entrants: tally.lineup.names.clone(),
            seeds: tally.seeds.iter().map(|range| (Text(range.start), Text(range.end))).collect(),
            wins: MomentsFields::new(&tally.wins),
            scores: MomentsFields::new(&tally.scores),
            forfeit_counts: tally.forfeit_counts.clone(),
            forfeits: tally.forfeits.iter().map(ForfeitFields::new).collect(),
        }
    }
}

/// The fields of format 2.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "Record<G>: Document, G::Rules: Serialize + DeserializeOwned")]
struct SecondFields<G: Game> {
    seating: Seating,
    field: Option<String>,
    /// The fault of each of `results.forfeits`, or `None` for an illegal action.
    #[serde(deserialize_with = "at_most::<FORFEITS_KEPT, _, _>")]
    faults: Vec<Option<String>>,
    results: Fields<G>,
}

impl<G: Game> SecondFields<G> {
    fn new(tally: &Tally<G>) -> Self {
        let faults =
            tally.forfeits.iter().map(|forfeit| forfeit.fault.as_ref().map(Fault::to_string));
        Self {
            seating: tally.lineup.seating,
            field: tally.lineup.field.clone(),
            faults: faults.collect(),
            results: Fields::new(tally),
        }
    }

    /// What a document of format 1 means: fixed neighbours, no field and no faults.
    fn from_format_1(results: Fields<G>) -> Self {
        let faults = vec![None; results.forfeits.len()];
        Self { seating: Seating::Rotating, field: None, faults, results }
    }

    fn into_tally<E: de::Error>(self) -> Result<Tally<G>, E> {
        let Self { seating, field, faults, results } = self;
        let entrants = results.entrants.len();
        let lineup = Lineup { names: results.entrants, field, seating };
        let mut tally = Tally::new(results.rules, lineup).map_err(E::custom)?;

        let seeds: Vec<Range<u64>> =
            results.seeds.iter().map(|(start, end)| start.0..end.0).collect();
        if seeds.iter().any(Range::is_empty) {
            return Err(E::custom("a range of seeds must end after it starts"));
        }
        tally.seeds = join(seeds).map_err(E::custom)?;

        let lists_fit = results.wins.fits(entrants)
            && results.scores.fits(entrants)
            && results.forfeit_counts.len() == tally.forfeit_counts.len()
            && results.forfeits.len() == faults.len();
        if !lists_fit {
            return Err(E::custom("the tally's lists don't match its entrants and forfeits"));
        }
        tally.wins = results.wins.to_moments();
        tally.scores = results.scores.to_moments();
        tally.forfeit_counts = results.forfeit_counts;
        for (forfeit, fault) in results.forfeits.into_iter().zip(faults) {
            tally.forfeits.push(forfeit.into_forfeit(fault));
        }

        match validate(&tally) {
            Ok(()) => Ok(tally),
            Err(cause) => Err(E::custom(format_args!("no games add up to this tally: {cause}"))),
        }
    }
}

impl<G: Game<Rules: Serialize + DeserializeOwned>> Document for Tally<G>
where
    Record<G>: Document,
{
    const GAME: &'static str = G::NAME;
    /// A range of seeds counts as three items: itself and its two ends.
    const LONGEST_LIST: usize = 3 * MAX_RANGES + FORFEITS_KEPT * G::MAX_LENGTH;
    const LATEST_FORMAT: u32 = 2;

    /// The earliest format that can hold the tally, so that programs which know only format 1 can read
    /// as many tallies as possible.
    fn format(&self) -> u32 {
        let Lineup { names, field, seating } = &self.lineup;
        let nobody_sits_out = self.seats() == 1 || self.seats() == names.len();
        let fits_format_1 = *seating == Seating::Rotating
            && field.is_none()
            && nobody_sits_out
            && self.forfeits.iter().all(|forfeit| forfeit.fault.is_none());
        if fits_format_1 { 1 } else { 2 }
    }

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.format() == 1 {
            Fields::new(self).serialize(serializer)
        } else {
            SecondFields::new(self).serialize(serializer)
        }
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let results = Fields::<G>::deserialize(deserializer)?;
        SecondFields::from_format_1(results).into_tally()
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
