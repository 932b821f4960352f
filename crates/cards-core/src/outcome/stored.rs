//! An outcome's stored form.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Outcome;
use crate::Player;
use crate::stored::{at_most, read_struct};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(deserialize_with = "at_most::<{ Outcome::MAX_PLAYERS }, _, _>")]
    winners: Vec<Player>,
    #[serde(deserialize_with = "at_most::<{ Outcome::MAX_PLAYERS }, _, _>")]
    scores: Vec<i32>,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields { winners: self.winners().collect(), scores: self.scores().into() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { winners, scores } = read_struct(deserializer)?;
        Self::new(winners, &scores).ok_or_else(|| {
            de::Error::custom("an outcome needs a score for each seat, and winners among them")
        })
    }
}
