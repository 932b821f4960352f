//! Format 1. The fields' names and their order are frozen.

use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most, nullable};
use cards_core::{Card, CardSet, Chance, DeckView, Game, Player, View};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::{MONSTERS_SIZE, TAVERN_SIZE};
use crate::floor::FLOOR_SIZE;
use crate::{
    Action, Difficulty, Effect, Event, MonsterSetup, Rules, Setup, Shield, Slot, Stonefall,
    StonefallView,
};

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
        Rules::default().into()
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_versioned(&RulesFields::from(*self), serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields { difficulty, jesters, shield } = stored::read_versioned(deserializer)?;
        let rules = Self::default().with_difficulty(difficulty).with_shield(shield);
        rules.with_jesters(jesters).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    hand: CardSet,
    #[serde(deserialize_with = "at_most::<TAVERN_SIZE, _, _>")]
    tavern: Vec<Card>,
    discard: CardSet,
    #[serde(with = "floor")]
    floor: [Option<MonsterSetup>; FLOOR_SIZE],
    floor_shield: u8,
    #[serde(deserialize_with = "at_most::<MONSTERS_SIZE, _, _>")]
    monsters: Vec<Card>,
    stone: bool,
    jesters: u8,
    #[serde(deserialize_with = "nullable")]
    absorbed: Option<u8>,
    #[serde(default, deserialize_with = "at_most::<TAVERN_SIZE, _, _>")]
    tavern_groups: Vec<u8>,
    #[serde(default)]
    chance: Chance,
}

/// A floor as a list. Read as an array, a fourth slot would get only "trailing characters".
mod floor {
    use super::*;

    type Slots = [Option<MonsterSetup>; FLOOR_SIZE];

    pub(super) fn serialize<S: Serializer>(
        slots: &Slots,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(slots)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Slots, D::Error> {
        let slots = at_most::<FLOOR_SIZE, _, _>(deserializer)?;
        slots
            .try_into()
            .map_err(|_| D::Error::custom("a floor has three slots, with null for an empty one"))
    }
}

cards_core::impl_document!(Setup, game: Stonefall, fields: PositionFields);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewFields {
    #[serde(default)]
    rules: Rules,
    #[serde(deserialize_with = "nullable")]
    player: Option<Player>,
    hand: CardSet,
    tavern: DeckView<TAVERN_SIZE>,
    discard: CardSet,
    #[serde(with = "floor")]
    floor: [Option<MonsterSetup>; FLOOR_SIZE],
    floor_shield: u8,
    monsters: CardSet,
    stone: bool,
    jesters: u8,
    #[serde(deserialize_with = "nullable")]
    absorbed: Option<u8>,
}

impl Document for StonefallView {
    const GAME: &'static str = Stonefall::NAME;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Setup { rules, hand, discard, floor, floor_shield, stone, jesters, absorbed, .. } =
            Setup::of_table(self);
        let (player, tavern, monsters) = (self.player(), *self.tavern(), self.monsters().cards());
        ViewFields {
            rules,
            player,
            hand,
            tavern,
            discard,
            floor,
            floor_shield,
            monsters,
            stone,
            jesters,
            absorbed,
        }
        .serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let view = ViewFields::deserialize(deserializer)?;
        // A view is valid if a position with that view is, whichever it is.
        let tavern = view.tavern.sample(&mut cards_core::generator(0));
        let setup = Setup {
            rules: view.rules,
            hand: view.hand,
            tavern: tavern.cards().into(),
            discard: view.discard,
            floor: view.floor,
            floor_shield: view.floor_shield,
            monsters: view.monsters.iter().collect(),
            stone: view.stone,
            jesters: view.jesters,
            absorbed: view.absorbed,
            tavern_groups: tavern.group_sizes(),
            chance: Chance::default(),
        };
        stored::view_of(&Stonefall::try_from(setup).map_err(D::Error::custom)?, view.player)
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(stored::briefly(u8::deserialize(deserializer))?)
            .ok_or_else(|| D::Error::custom("a slot is 0, 1 or 2"))
    }
}

cards_core::impl_serde!(
    struct Effect {
        event: Event,
        drawn: CardSet,
        owed: u8,
    }
);
cards_core::impl_serde!(game: Stonefall, setup: Setup, view: StonefallView, action: Action);
