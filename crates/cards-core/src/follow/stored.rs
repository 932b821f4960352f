//! A follower's stored form.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Follow, Follower, Track};
use crate::Player;
use crate::stored::{self, Document, Text};

/// A move takes no more reports than this, on average.
const REPORTS_A_MOVE: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<R: Default, L> {
    #[serde(default)]
    rules: R,
    player: Player,
    reports: L,
}

struct Reports<G: Follow>(Vec<G::Report>);

impl<'de, G: Follow> Deserialize<'de> for Reports<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut reports = Vec::new();
        stored::read_each(
            deserializer,
            REPORTS_A_MOVE * G::MAX_LENGTH,
            |Text(parsed): Text<G::Report>| {
                let index = reports.len();
                let refusal = |(text, reason)| {
                    format!("the report at index {index}, {text:?}, is not notation: {reason}")
                };
                parsed.map(|report| reports.push(report)).map_err(refusal)
            },
        )?;
        Ok(Self(reports))
    }
}

impl<G: Follow<Rules: Serialize + DeserializeOwned>> Document for Follower<G> {
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = REPORTS_A_MOVE * G::MAX_LENGTH;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reports: Vec<String> = self.reports.iter().map(ToString::to_string).collect();
        Fields { rules: self.rules(), player: self.player, reports }.serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { rules, player, reports: Reports::<G>(reports) } =
            Fields::deserialize(deserializer)?;
        let mut follower = Self::new(rules, player);
        for (index, report) in reports.into_iter().enumerate() {
            let refusal = |reason| {
                D::Error::custom(format_args!(
                    "the report at index {index} is impossible: {reason}"
                ))
            };
            follower.tracker = follower.tracker.after_recorded(&report).map_err(refusal)?;
            follower.reports.push(report);
        }
        Ok(follower)
    }
}

impl<G: Follow<Rules: Serialize + DeserializeOwned>> Serialize for Follower<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.write(serializer)
    }
}

impl<'de, G: Follow<Rules: Serialize + DeserializeOwned>> Deserialize<'de> for Follower<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer)
    }
}
