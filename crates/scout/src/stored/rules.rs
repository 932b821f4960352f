//! The rules' stored form.

use cards_core::stored;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Capture, Rules, RulesError};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesFields {
    players: u8,
    /// When this is left out, there is one round for each player.
    rounds: Option<u8>,
    capture: Capture,
    turn_limit: u16,
}

impl From<Rules> for RulesFields {
    fn from(rules: Rules) -> Self {
        Self {
            players: rules.players(),
            rounds: Some(rules.rounds()),
            capture: rules.capture(),
            turn_limit: rules.turn_limit(),
        }
    }
}

impl Default for RulesFields {
    fn default() -> Self {
        let fields = Self::from(Rules::default());
        Self { rounds: None, ..fields }
    }
}

impl RulesFields {
    fn validate(self) -> Result<Rules, RulesError> {
        Rules::new(self.players)?
            .with_rounds(self.rounds.unwrap_or(self.players))?
            .with_capture(self.capture)
            .with_turn_limit(self.turn_limit)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_versioned(&RulesFields::from(*self), serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields: RulesFields = stored::read_versioned(deserializer)?;
        fields.validate().map_err(D::Error::custom)
    }
}
