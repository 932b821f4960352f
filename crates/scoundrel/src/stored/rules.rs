//! The stored form of the options.

use cards_core::stored::{read_versioned, write_versioned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{FleeOrder, FourthCard, Rules, WeaponLimit};

/// The fields of stored [`Rules`]. One that is left out takes its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesFields {
    weapon_limit: WeaponLimit,
    flee_order: FleeOrder,
    fourth_card: FourthCard,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { weapon_limit, flee_order, fourth_card } = *self;
        write_versioned(&RulesFields { weapon_limit, flee_order, fourth_card }, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields { weapon_limit, flee_order, fourth_card } = read_versioned(deserializer)?;
        Ok(Self { weapon_limit, flee_order, fourth_card })
    }
}
