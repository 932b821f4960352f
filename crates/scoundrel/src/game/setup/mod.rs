//! Positions as plain data. `validate` turns one into a game, or gives a cause from `error`.

mod error;
mod validate;

use alloc::vec::Vec;

use cards_core::{Card, Chance};

pub use error::SetupError;

use super::Scoundrel;
use super::table::Table;
use crate::rules::Rules;

/// A position as plain data, for puzzles and games on a real table. `try_into` validates it.
///
/// Cards that appear nowhere are out of the game, so a short dungeon is fine. Validation is about
/// consistency, not about whether play could reach the position.
///
/// ```
/// use scoundrel::{ActionList, Game, Scoundrel, Setup};
///
/// let mut setup = Setup::default();
/// setup.health = 3;
/// setup.room = vec!["9S".parse()?, "7D".parse()?];
/// let puzzle = Scoundrel::try_from(setup)?;
/// assert_eq!(puzzle.legal_actions().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The options.
    pub rules: Rules,
    /// The player's health, from -13 to 20. At 0 or less the game is lost.
    pub health: i8,
    /// The room: up to four cards, in order.
    pub room: Vec<Card>,
    /// The dungeon, top first.
    pub dungeon: Vec<Card>,
    /// The equipped weapon.
    pub weapon: Option<Card>,
    /// The monster that the weapon fought last.
    pub last_kill: Option<Card>,
    /// Whether a potion has been taken in this room.
    pub potion_used: bool,
    /// Whether this room was reached by fleeing.
    pub fled: bool,
    /// A won game's potion bonus, and otherwise 0.
    pub bonus: u8,
    /// The sizes of the [groups](crate::ScoundrelView::dungeon) that the player knows the dungeon
    /// to be in, top first. Empty if nothing is known of its order.
    pub dungeon_groups: Vec<u8>,
    /// The seed and the counter that decide how fled rooms are shuffled.
    pub chance: Chance,
}

impl Setup {
    /// A setup under `rules` with full health and no cards.
    pub fn new(rules: Rules) -> Self {
        Self::of_table(&Table::new(rules))
    }

    /// The setup of `table` with an empty dungeon.
    fn of_table(table: &Table) -> Self {
        Self {
            rules: table.rules,
            health: table.health,
            room: table.room.iter().collect(),
            dungeon: Vec::new(),
            weapon: table.weapon(),
            last_kill: table.last_kill(),
            potion_used: table.potion_used,
            fled: table.fled,
            bonus: table.bonus,
            dungeon_groups: Vec::new(),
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

impl From<&Scoundrel> for Setup {
    fn from(game: &Scoundrel) -> Self {
        Self {
            dungeon: game.dungeon().to_vec(),
            dungeon_groups: game.dungeon.group_sizes(),
            chance: game.chance,
            ..Self::of_table(&game.table)
        }
    }
}
