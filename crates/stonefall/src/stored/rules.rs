//! The stored form of the options.

use cards_core::stored::{read_versioned, write_versioned};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Difficulty, Rules, Shield};

/// The fields of stored [`Rules`]. One that is left out takes its default.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesFields {
    difficulty: Difficulty,
    jesters: u8,
    shield: Shield,
}

impl From<Rules> for RulesFields {
    fn from(rules: Rules) -> Self {
        Self { difficulty: rules.difficulty(), jesters: rules.jesters(), shield: rules.shield() }
    }
}

impl Default for RulesFields {
    fn default() -> Self {
        Self::from(Rules::default())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_versioned(&RulesFields::from(*self), serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields { difficulty, jesters, shield } = read_versioned(deserializer)?;
        let rules = Self::default().with_difficulty(difficulty).with_shield(shield);
        rules.with_jesters(jesters).map_err(D::Error::custom)
    }
}
