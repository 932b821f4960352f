//! Everything but the dungeon, and the rules that depend on it alone.

use cards_core::{Card, CardSet, Outcome, Player};

use crate::card::worth_at_most;
use crate::{Error, FourthCard, Role, Room, Rules, WeaponLimit, value};

/// The health that a game starts with, and that no potion exceeds.
pub const MAX_HEALTH: i8 = 20;

/// The value of an Ace, the strongest monster.
pub(crate) const STRONGEST: u8 = 14;

/// The monsters of each value or less.
const MONSTERS_UP_TO: [CardSet; 16] = {
    let mut sets = [Role::Monster.cards(); 16];
    let mut reach = 0;
    while reach < sets.len() {
        sets[reach] = CardSet::from_bits(sets[reach].bits() & worth_at_most(reach as u8).bits());
        reach += 1;
    }
    sets
};

/// What lies face up. A [`Scoundrel`](crate::Scoundrel) and its [view](crate::ScoundrelView) both
/// dereference to it, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) room: Room,
    pub(crate) health: i8,
    weapon: Option<Card>,
    last_kill: Option<Card>,
    /// Follows from the weapon, its last kill and the rules.
    reach: u8,
    pub(crate) potion_used: bool,
    pub(crate) fled: bool,
    pub(crate) bonus: u8,
}

impl Table {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self {
            rules,
            room: Room::EMPTY,
            health: MAX_HEALTH,
            weapon: None,
            last_kill: None,
            reach: 0,
            potion_used: false,
            fled: false,
            bonus: 0,
        }
    }

    /// The options in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards that can be taken.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().to_string(), "5D 5C JS 9D");
    /// ```
    #[inline]
    pub const fn room(&self) -> Room {
        self.room
    }

    /// The player's health, which is 0 or less after a fatal blow.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("fight JS bare".parse()?)?;
    /// assert_eq!(game.health(), 20 - 11);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn health(&self) -> i8 {
        self.health
    }

    /// The equipped weapon.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("equip 9D".parse()?)?;
    /// assert_eq!(game.weapon(), Some("9D".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn weapon(&self) -> Option<Card> {
        self.weapon
    }

    /// The monster that the weapon fought last.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("equip 9D".parse()?)?;
    /// game.apply("fight JS armed".parse()?)?;
    /// assert_eq!(game.last_kill(), Some("JS".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn last_kill(&self) -> Option<Card> {
        self.last_kill
    }

    /// The highest value that the weapon can fight: 14 for a fresh one, and 0 without one.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("equip 9D".parse()?)?;
    /// assert_eq!(game.reach(), 14);
    /// game.apply("fight JS armed".parse()?)?;
    /// assert_eq!(game.reach(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn reach(&self) -> u8 {
        self.reach
    }

    /// Whether a potion has been taken in this room, so that another would do nothing.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// for action in ["equip 5D", "fight 5C bare", "equip 9D", "drink 6H"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert!(game.potion_used());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn potion_used(&self) -> bool {
        self.potion_used
    }

    /// Whether this room was reached by fleeing.
    ///
    /// ```
    /// # use scoundrel::{Action, Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply(Action::Flee)?;
    /// assert!(game.fled());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn fled(&self) -> bool {
        self.fled
    }

    /// The points that a won game's last potion added to the score, and otherwise 0.
    ///
    /// ```
    /// # use scoundrel::{Game, Scoundrel, Setup};
    /// let mut setup = Setup::default();
    /// setup.room = vec!["9H".parse()?];
    /// let mut game = Scoundrel::try_from(setup)?;
    /// game.apply("drink 9H".parse()?)?;
    /// assert!(game.is_over() && game.bonus() == 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bonus(&self) -> u8 {
        self.bonus
    }

    /// Whether the player is dead or through the dungeon.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.health <= 0 || self.room.is_empty()
    }

    #[inline]
    pub(crate) fn current_player(&self) -> Option<Player> {
        (!self.is_over()).then_some(Player::FIRST)
    }

    #[inline]
    pub(crate) fn outcome(&self, dungeon: impl FnOnce() -> CardSet) -> Option<Outcome> {
        let health = i32::from(self.health);
        if health <= 0 {
            let monsters = (self.room.cards() | dungeon()) & Role::Monster.cards();
            let unfought: i32 = monsters.iter().map(|monster| i32::from(value(monster))).sum();
            return Some(Outcome::solo(false, health - unfought));
        }
        self.room.is_empty().then(|| Outcome::solo(true, health + i32::from(self.bonus)))
    }

    #[inline]
    pub(crate) const fn equip(&mut self, weapon: Card) {
        (self.weapon, self.last_kill, self.reach) = (Some(weapon), None, STRONGEST);
    }

    #[inline]
    pub(crate) const fn record_kill(&mut self, monster: Card) {
        self.last_kill = Some(monster);
        self.reach = match self.rules.weapon_limit {
            WeaponLimit::Weaker => value(monster) - 1,
            WeaponLimit::WeakerOrEqual => value(monster),
        };
    }

    /// The monsters that the weapon can fight.
    #[inline]
    pub(crate) const fn within_reach(&self) -> CardSet {
        MONSTERS_UP_TO[self.reach as usize % MONSTERS_UP_TO.len()]
    }

    #[inline]
    pub(crate) fn weapon_against(&self, monster: Card) -> Result<Card, Error> {
        match (self.weapon, self.last_kill) {
            (None, _) => Err(Error::NoWeapon(monster)),
            (Some(weapon), Some(last_kill)) if !self.within_reach().contains(monster) => {
                Err(Error::MonsterTooStrong { monster, weapon, last_kill, reach: self.reach })
            }
            (Some(weapon), _) => Ok(weapon),
        }
    }

    #[inline]
    pub(crate) const fn may_flee(&self, dungeon_len: usize) -> Result<(), Error> {
        if dungeon_len == 0 {
            Err(Error::DungeonEmpty)
        } else if !self.room.holds_more_than(3) {
            Err(Error::FleeFromTouchedRoom)
        } else if self.fled {
            Err(Error::FleeTwice)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) const fn may_move_on(&self, dungeon_len: usize) -> Result<(), Error> {
        if matches!(self.rules.fourth_card, FourthCard::CarriesOver) {
            Err(Error::FourthCardCarriesOver)
        } else if dungeon_len == 0 {
            Err(Error::DungeonEmpty)
        } else if self.room.holds_more_than(1) {
            Err(Error::RoomUnfinished)
        } else {
            Ok(())
        }
    }

    /// Whether the next room begins without the player's asking.
    #[inline]
    pub(crate) const fn next_room_is_due(&self, dungeon_len: usize) -> bool {
        let may_stay = match self.rules.fourth_card {
            FourthCard::CarriesOver => 1,
            FourthCard::Optional => 0,
        };
        !self.room.holds_more_than(may_stay) && dungeon_len > 0 && self.health > 0
    }
}
