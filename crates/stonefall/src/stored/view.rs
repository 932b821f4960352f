//! The stored form of a view.

use cards_core::stored::{Document, nullable, view_of};
use cards_core::{CardSet, Chance, DeckView, Game, Player, View, generator};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::floor;
use crate::card::TAVERN_SIZE;
use crate::game::{MonsterSetup, Setup, Stonefall, StonefallView};
use crate::rules::Rules;

/// The fields of a stored [`StonefallView`].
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
    floor: floor::Slots,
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
        ViewFields::new(self).serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = ViewFields::deserialize(deserializer)?;
        // The positions that have one view are all valid or all invalid, so checking one will do.
        let game = Stonefall::try_from(fields.any_setup()).map_err(D::Error::custom)?;
        view_of(&game, fields.player)
    }
}

impl ViewFields {
    fn new(view: &StonefallView) -> Self {
        Self {
            rules: view.rules(),
            player: view.player(),
            hand: view.hand(),
            tavern: *view.tavern(),
            discard: view.discard(),
            floor: MonsterSetup::of_floor(view.floor()),
            floor_shield: view.floor().shield(),
            monsters: view.monsters().cards(),
            stone: view.stone(),
            jesters: view.jesters(),
            absorbed: view.absorbed(),
        }
    }

    /// One of the positions that have this view.
    fn any_setup(&self) -> Setup {
        let tavern = self.tavern.sample(&mut generator(0));
        Setup {
            rules: self.rules,
            hand: self.hand,
            tavern: tavern.cards().to_vec(),
            discard: self.discard,
            floor: self.floor,
            floor_shield: self.floor_shield,
            monsters: self.monsters.iter().collect(),
            stone: self.stone,
            jesters: self.jesters,
            absorbed: self.absorbed,
            tavern_groups: tavern.group_sizes(),
            chance: Chance::default(),
        }
    }
}
