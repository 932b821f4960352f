//! A follower's stored form.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Follow, Follower, Track};
use crate::Player;
use crate::stored::{self, Document};

/// A stored follower may have this many reports for each move of the longest game.
const REPORTS_PER_MOVE: usize = 4;

/// The fields under the header. `L` is the list of reports, which is written as their notation.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<R: Default, L> {
    #[serde(default)]
    rules: R,
    player: Player,
    reports: L,
}

/// The list of reports, as it is read.
struct Reports<G: Follow>(Vec<G::Report>);

impl<'de, G: Follow> Deserialize<'de> for Reports<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read_notation_list(deserializer, "report", REPORTS_PER_MOVE * G::MAX_LENGTH)
            .map(Self)
    }
}

impl<G: Follow<Rules: Serialize + DeserializeOwned>> Document for Follower<G> {
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = REPORTS_PER_MOVE * G::MAX_LENGTH;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reports: Vec<String> = self.reports.iter().map(ToString::to_string).collect();
        Fields { rules: self.rules(), player: self.player, reports }.serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::<G::Rules, Reports<G>>::deserialize(deserializer)?;
        let Fields { rules, player, reports: Reports(reports) } = fields;
        let mut tracker = G::Tracker::new(rules.clone(), player);
        for (index, report) in reports.iter().enumerate() {
            tracker = tracker.after_recorded(report).map_err(|reason| {
                D::Error::custom(format_args!(
                    "the report at index {index} is impossible: {reason}"
                ))
            })?;
        }
        Ok(Self { rules, player, reports, tracker })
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
