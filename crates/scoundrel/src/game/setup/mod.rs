//! Positions as plain data, and their validation.

use alloc::vec::Vec;

use cards_core::{Card, CardSet, Chance, Deck, DeckError};

use crate::game::table::STRONGEST;
use crate::{DECK, FourthCard, MAX_HEALTH, Role, Room, Rules, Scoundrel, Table, value};

/// The health left when an Ace strikes a player who has 1.
const LOWEST_HEALTH: i8 = 1 - STRONGEST as i8;

/// A position as plain data, for puzzles and games on a real table. `try_into` validates it.
///
/// Cards that appear nowhere are gone, so a short dungeon is fine. Validation is about consistency,
/// not about whether play could reach the position.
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
    /// From -13 to 20. At 0 or less the game is lost.
    pub health: i8,
    /// Up to four cards, in order.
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
    /// The source of the shuffles to come.
    pub chance: Chance,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A card is in two places.
    #[error("{0} appears twice")]
    CardTwice(Card),
    /// A card is not one of the 44.
    #[error("{0} is not in the game: there are no red Aces or red face cards")]
    NotInGame(Card),
    /// The weapon is not a diamond, or the last kill not a monster.
    #[error("{card} is not a {needed}")]
    WrongRole {
        /// The card.
        card: Card,
        /// What its place takes.
        needed: Role,
    },
    /// The health is out of range.
    #[error("health is {0}, but must be from {LOWEST_HEALTH} to {MAX_HEALTH}")]
    Health(i8),
    /// Only a weapon has a last kill.
    #[error("there is a last kill but no weapon")]
    LastKillWithoutWeapon,
    /// The room has more than four cards.
    #[error("a room holds at most four cards")]
    RoomTooLarge,
    /// The room is one that the next would have replaced.
    #[error(
        "the room is empty or finished while the dungeon is not: the next room would have been dealt"
    )]
    RoomNotDealt,
    /// The bonus doesn't fit the position.
    #[error("the bonus is {0}, but only a game won at full health has one, of a potion's value")]
    Bonus(u8),
    /// The dungeon's groups don't fit it.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A [deal](Scoundrel::from_deal) lacks this card.
    #[error("{0} is missing: a deal has all 44 cards")]
    CardMissing(Card),
}

impl Setup {
    /// Full health under `rules`, and no cards.
    pub fn new(rules: Rules) -> Self {
        Self::of_table(&Table::new(rules))
    }

    /// The table above an empty dungeon.
    pub(crate) fn of_table(table: &Table) -> Self {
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
            dungeon: game.dungeon().into(),
            dungeon_groups: game.dungeon.group_sizes(),
            chance: game.chance,
            ..Self::of_table(&game.table)
        }
    }
}

impl TryFrom<Setup> for Scoundrel {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check_cards()?;
        let table = setup.table()?;
        let dungeon = Deck::with_groups(&setup.dungeon, &setup.dungeon_groups)?;
        // A fatal blow stops the deal, but even then a card that carries over is still there.
        let carried_card_is_missing = table.room.is_empty()
            && !dungeon.is_empty()
            && setup.rules.fourth_card == FourthCard::CarriesOver;
        if table.next_room_is_due(dungeon.len()) || carried_card_is_missing {
            return Err(SetupError::RoomNotDealt);
        }
        let won_unhurt = table.room.is_empty() && table.health == MAX_HEALTH;
        let is_potion_value =
            Role::Potion.cards().iter().any(|potion| value(potion) == table.bonus);
        if table.bonus != 0 && !(won_unhurt && is_potion_value) {
            return Err(SetupError::Bonus(table.bonus));
        }
        Ok(Self { table, dungeon, chance: setup.chance })
    }
}

impl Setup {
    fn check_cards(&self) -> Result<(), SetupError> {
        let mut seen = CardSet::EMPTY;
        for &card in
            self.room.iter().chain(&self.dungeon).chain(&self.weapon).chain(&self.last_kill)
        {
            if !DECK.contains(card) {
                return Err(SetupError::NotInGame(card));
            }
            if !seen.insert(card) {
                return Err(SetupError::CardTwice(card));
            }
        }
        for (card, needed) in [(self.weapon, Role::Weapon), (self.last_kill, Role::Monster)] {
            if let Some(card) = card.filter(|&card| Role::of(card) != needed) {
                return Err(SetupError::WrongRole { card, needed });
            }
        }
        Ok(())
    }

    fn table(&self) -> Result<Table, SetupError> {
        if !(LOWEST_HEALTH..=MAX_HEALTH).contains(&self.health) {
            return Err(SetupError::Health(self.health));
        }
        let mut table = Table::new(self.rules);
        table.room = Room::new(&self.room).ok_or(SetupError::RoomTooLarge)?;
        table.health = self.health;
        (table.potion_used, table.fled, table.bonus) = (self.potion_used, self.fled, self.bonus);
        if let Some(weapon) = self.weapon {
            table.equip(weapon);
        }
        if let Some(monster) = self.last_kill {
            self.weapon.ok_or(SetupError::LastKillWithoutWeapon)?;
            table.record_kill(monster);
        }
        Ok(table)
    }
}
