//! A follower's stored form.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{self, DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Follow, Follower, Track};
use crate::stored::{self, Document};
use crate::{Player, View};

/// A stored follower may have this many reports for each move of the longest game.
const REPORTS_PER_MOVE: usize = 4;

/// The fields under the header in format 1. `L` is the list of reports, which is written as their notation.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<R: Default, L> {
    #[serde(default)]
    rules: R,
    player: Player,
    reports: L,
}

/// The fields in format 2. `V` is the view that the follower began from.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Format2Fields<R: Default, V, L> {
    #[serde(default)]
    rules: R,
    player: Player,
    start: Option<V>,
    reports: L,
}

/// The view that a follower began from, which its game's tracker writes and reads.
struct Start<G: Follow>(G::View);

impl<G: Follow> Serialize for Start<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        G::Tracker::write_view(&self.0, serializer)
    }
}

impl<'de, G: Follow> Deserialize<'de> for Start<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        G::Tracker::read_view(deserializer).map(Self)
    }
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
    const LATEST_FORMAT: u32 = 2;

    fn format(&self) -> u32 {
        let fits_format_1 =
            self.start.is_none() && self.reports.iter().all(G::Tracker::is_in_format_1);
        if fits_format_1 { 1 } else { 2 }
    }

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.rules();
        let player = self.player;
        let reports: Vec<String> = self.reports.iter().map(ToString::to_string).collect();
        if self.format() == 1 {
            Fields { rules, player, reports }.serialize(serializer)
        } else {
            let start = self.start.clone().map(Start::<G>);
            Format2Fields { rules, player, start, reports }.serialize(serializer)
        }
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::<G::Rules, Reports<G>>::deserialize(deserializer)?;
        Self::new(fields.rules, fields.player).with_recorded(fields.reports)
    }

    fn read_fields_of<'de, D: Deserializer<'de>>(
        format: u32,
        deserializer: D,
    ) -> Result<Self, D::Error> {
        if format == 1 {
            return Self::read_fields(deserializer);
        }
        let fields = Format2Fields::<G::Rules, Start<G>, Reports<G>>::deserialize(deserializer)?;
        let follower = match fields.start {
            None => Self::new(fields.rules, fields.player),
            Some(Start(view)) if view.rules() == fields.rules => {
                Self::from_view_as(view, fields.player).map_err(D::Error::custom)?
            }
            Some(_) => {
                return Err(D::Error::custom("`rules` must be given, the same as in `start`"));
            }
        };
        follower.with_recorded(fields.reports)
    }
}

impl<G: Follow> Follower<G> {
    /// This follower after the reports that were stored with it.
    fn with_recorded<E: de::Error>(mut self, Reports(reports): Reports<G>) -> Result<Self, E> {
        for (index, report) in reports.into_iter().enumerate() {
            self.tracker = self.tracker.after_recorded(&report).map_err(|reason| {
                E::custom(format_args!("the report at index {index} is impossible: {reason}"))
            })?;
            self.push(report);
        }
        Ok(self)
    }
}

crate::impl_serde!(@generic Follower: Follow);
