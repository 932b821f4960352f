//! Format 1. The fields' names and their order are frozen.

use alloc::vec::Vec;

use cards_core::stored::{self, Document, at_most, nullable};
use cards_core::{Card, Chance, DeckView, Game, Player, View};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::DECK_SIZE;
use crate::{
    Action, Effect, Event, FleeOrder, FourthCard, Room, Rules, Scoundrel, ScoundrelView, Setup,
    SetupError, WeaponLimit,
};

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
        stored::write_versioned(&RulesFields { weapon_limit, flee_order, fourth_card }, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields { weapon_limit, flee_order, fourth_card } =
            stored::read_versioned(deserializer)?;
        Ok(Self { weapon_limit, flee_order, fourth_card })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup", deny_unknown_fields)]
struct PositionFields {
    #[serde(default)]
    rules: Rules,
    health: i8,
    #[serde(deserialize_with = "at_most::<{ Room::SIZE }, _, _>")]
    room: Vec<Card>,
    #[serde(deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    dungeon: Vec<Card>,
    #[serde(deserialize_with = "nullable")]
    weapon: Option<Card>,
    #[serde(deserialize_with = "nullable")]
    last_kill: Option<Card>,
    potion_used: bool,
    fled: bool,
    bonus: u8,
    #[serde(default, deserialize_with = "at_most::<DECK_SIZE, _, _>")]
    dungeon_groups: Vec<u8>,
    #[serde(default)]
    chance: Chance,
}

cards_core::impl_document!(Setup, game: Scoundrel, fields: PositionFields);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewFields {
    #[serde(default)]
    rules: Rules,
    #[serde(deserialize_with = "nullable")]
    player: Option<Player>,
    health: i8,
    room: Room,
    dungeon: DeckView<DECK_SIZE>,
    #[serde(deserialize_with = "nullable")]
    weapon: Option<Card>,
    #[serde(deserialize_with = "nullable")]
    last_kill: Option<Card>,
    potion_used: bool,
    fled: bool,
    bonus: u8,
}

impl Document for ScoundrelView {
    const GAME: &'static str = Scoundrel::NAME;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Setup { rules, health, weapon, last_kill, potion_used, fled, bonus, .. } =
            Setup::of_table(self);
        let (player, room, dungeon) = (self.player(), self.room(), *self.dungeon());
        ViewFields {
            rules,
            player,
            health,
            room,
            dungeon,
            weapon,
            last_kill,
            potion_used,
            fled,
            bonus,
        }
        .serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let view = ViewFields::deserialize(deserializer)?;
        // A view is valid if a position with that view is, whichever it is.
        let dungeon = view.dungeon.sample(&mut cards_core::generator(0));
        let setup = Setup {
            rules: view.rules,
            health: view.health,
            room: view.room.iter().collect(),
            dungeon: dungeon.cards().into(),
            weapon: view.weapon,
            last_kill: view.last_kill,
            potion_used: view.potion_used,
            fled: view.fled,
            bonus: view.bonus,
            dungeon_groups: dungeon.group_sizes(),
            chance: Chance::default(),
        };
        stored::view_of(&Scoundrel::try_from(setup).map_err(D::Error::custom)?, view.player)
    }
}

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<Card>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Room {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = at_most::<{ Room::SIZE }, _, _>(deserializer)?;
        Self::new(&cards).ok_or_else(|| D::Error::custom(SetupError::RoomTooLarge))
    }
}

cards_core::impl_serde!(
    struct Effect {
        event: Event,
        health: i8,
        new_room: Option<Room>,
    }
);
cards_core::impl_serde!(game: Scoundrel, setup: Setup, view: ScoundrelView, action: Action);
