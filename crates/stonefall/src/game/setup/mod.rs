//! Positions as plain data. `validate` turns one into a game, or gives a cause from `error`.

mod error;
mod validate;

use alloc::vec::Vec;

use cards_core::{Card, CardSet, Chance};

pub use error::SetupError;

use super::Stonefall;
use super::table::Table;
use crate::floor::Floor;
use crate::rules::Rules;
use crate::slot::{FLOOR_SIZE, Slot};

/// A position as plain data, for puzzles and games on a real table. `try_into` validates it.
///
/// Cards that appear nowhere are out of the game. Validation is about consistency, not about
/// whether play could reach the position.
///
/// ```
/// use stonefall::{Game, MonsterSetup, Setup, Stonefall};
///
/// let mut setup = Setup::default();
/// setup.hand = "7C".parse()?;
/// setup.floor[0] = Some(MonsterSetup::new("KS".parse()?));
/// setup.stone = true;
/// let mut puzzle = Stonefall::try_from(setup)?;
/// puzzle.apply("play 7C at 0".parse()?)?;
/// assert_eq!(puzzle.outcome().unwrap().scores(), [26]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The options.
    pub rules: Rules,
    /// The hand: at most eight cards.
    pub hand: CardSet,
    /// The Tavern deck, top first.
    pub tavern: Vec<Card>,
    /// The discard pile.
    pub discard: CardSet,
    /// The monster in each slot. All are empty only in a won game.
    pub floor: [Option<MonsterSetup>; FLOOR_SIZE],
    /// The shield against the whole floor, under [`Shield::Floor`](crate::Shield::Floor).
    pub floor_shield: u8,
    /// The Monsters deck, top first: whole floors, with the Stone unless it is held.
    pub monsters: Vec<Card>,
    /// Whether the Stone has been picked up.
    pub stone: bool,
    /// How many Jesters are left.
    pub jesters: u8,
    /// The value discarded so far at Step 4, or `None` at Step 1.
    pub absorbed: Option<u8>,
    /// The sizes of the [groups](crate::StonefallView::tavern) that the player knows the Tavern to
    /// be in, top first. Empty if nothing is known of its order.
    pub tavern_groups: Vec<u8>,
    /// The seed and the counter that decide which cards are healed.
    pub chance: Chance,
}

/// A monster on the floor of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct MonsterSetup {
    /// The monster's card: a club or a spade.
    pub card: Card,
    /// The damage that the monster has taken, which is less than its strength.
    pub damage: u8,
    /// How far spades have lowered the monster's attack, which is at most its strength.
    pub shield: u8,
}

impl MonsterSetup {
    /// A monster with no damage and no shield.
    pub const fn new(card: Card) -> Self {
        Self { card, damage: 0, shield: 0 }
    }

    /// The monster in each slot of `floor`.
    pub(crate) fn of_floor(floor: &Floor) -> [Option<Self>; FLOOR_SIZE] {
        Slot::ALL.map(|slot| {
            let monster = floor.get(slot)?;
            Some(Self { card: monster.card(), damage: monster.damage(), shield: monster.shield() })
        })
    }
}

impl Setup {
    /// A setup under `rules` with all its Jesters and no cards.
    pub fn new(rules: Rules) -> Self {
        Self::of_table(&Table::new(rules))
    }

    /// The setup of `table` with two empty decks.
    fn of_table(table: &Table) -> Self {
        Self {
            rules: table.rules,
            hand: table.hand(),
            tavern: Vec::new(),
            discard: table.discard,
            floor: MonsterSetup::of_floor(&table.floor),
            floor_shield: table.floor.shield(),
            monsters: Vec::new(),
            stone: table.stone,
            jesters: table.jesters,
            absorbed: table.absorbed(),
            tavern_groups: Vec::new(),
            chance: Chance::default(),
        }
    }
}

/// [`Setup::new`] under the default rules.
impl Default for Setup {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl From<&Stonefall> for Setup {
    fn from(game: &Stonefall) -> Self {
        Self {
            tavern: game.tavern().to_vec(),
            monsters: game.monsters().to_vec(),
            tavern_groups: game.tavern.group_sizes(),
            chance: game.chance,
            ..Self::of_table(&game.table)
        }
    }
}
