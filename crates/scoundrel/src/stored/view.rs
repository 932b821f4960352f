//! The stored form of a view.

use cards_core::stored::{Document, nullable, view_of};
use cards_core::{Card, Chance, DeckView, Game, Player, View, generator};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::card::DECK_SIZE;
use crate::game::{Scoundrel, ScoundrelView, Setup};
use crate::room::Room;
use crate::rules::Rules;

/// The fields of a stored [`ScoundrelView`].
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
        ViewFields::new(self).serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = ViewFields::deserialize(deserializer)?;
        // The positions that have one view are all valid or all invalid, so checking one will do.
        let game = Scoundrel::try_from(fields.any_setup()).map_err(D::Error::custom)?;
        view_of(&game, fields.player)
    }
}

impl ViewFields {
    fn new(view: &ScoundrelView) -> Self {
        Self {
            rules: view.rules(),
            player: view.player(),
            health: view.health(),
            room: view.room(),
            dungeon: *view.dungeon(),
            weapon: view.weapon(),
            last_kill: view.last_kill(),
            potion_used: view.potion_used(),
            fled: view.fled(),
            bonus: view.bonus(),
        }
    }

    /// One of the positions that have this view.
    fn any_setup(&self) -> Setup {
        let dungeon = self.dungeon.sample(&mut generator(0));
        Setup {
            rules: self.rules,
            health: self.health,
            room: self.room.iter().collect(),
            dungeon: dungeon.cards().to_vec(),
            weapon: self.weapon,
            last_kill: self.last_kill,
            potion_used: self.potion_used,
            fled: self.fled,
            bonus: self.bonus,
            dungeon_groups: dungeon.group_sizes(),
            chance: Chance::default(),
        }
    }
}
