//! The part of the state that lies face up, and the rules that need no hidden card.

use cards_core::{Card, CardSet, Outcome, Player};

use crate::card::{MAX_MONSTER_VALUE, Role, total_monster_value, value, worth_at_most};
use crate::error::Error;
use crate::room::Room;
use crate::rules::{FourthCard, Rules, WeaponLimit};

/// The health that a game starts with, and that no potion exceeds.
pub const MAX_HEALTH: i8 = 20;

/// The health left when an Ace strikes a player who has 1.
pub(super) const MIN_HEALTH: i8 = 1 - MAX_MONSTER_VALUE as i8;

/// The length of a table indexed by a weapon's reach. It is a power of two, so that a remainder can
/// cheaply stand in for a bounds check.
const REACH_COUNT: usize = 16;

/// For each reach, the monsters of that value or less.
const MONSTERS_WITHIN_REACH: [CardSet; REACH_COUNT] = {
    let mut sets = [CardSet::EMPTY; REACH_COUNT];
    let mut reach = 0;
    while reach < REACH_COUNT {
        let weak_enough = worth_at_most(reach as u8);
        sets[reach] = CardSet::from_bits(Role::Monster.cards().bits() & weak_enough.bits());
        reach += 1;
    }
    sets
};

/// Everything in a game but the dungeon and the seed.
///
/// A [`Scoundrel`](crate::Scoundrel) and its [view](crate::ScoundrelView) both dereference to their
/// table, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) room: Room,
    pub(super) health: i8,
    weapon: Option<Card>,
    last_kill: Option<Card>,
    /// The highest value that the weapon can fight. `equip` and `record_kill` keep it up to date.
    reach: u8,
    pub(super) potion_used: bool,
    pub(super) fled: bool,
    pub(super) bonus: u8,
}

impl Table {
    /// The table before the first room is dealt.
    pub(super) const fn new(rules: Rules) -> Self {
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
    /// assert!(game.is_over());
    /// assert_eq!(game.bonus(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bonus(&self) -> u8 {
        self.bonus
    }

    /// Whether the player is dead or through the dungeon.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.is_dead() || self.room.is_empty()
    }

    #[inline]
    pub(crate) const fn is_dead(&self) -> bool {
        self.health <= 0
    }

    #[inline]
    pub(super) fn current_player(&self) -> Option<Player> {
        if self.is_over() { None } else { Some(Player::FIRST) }
    }

    /// How the game ended, if it has. `dungeon_cards` is a function because collecting them takes
    /// time, and only a loss needs them.
    #[inline]
    pub(super) fn outcome(&self, dungeon_cards: impl FnOnce() -> CardSet) -> Option<Outcome> {
        let health = i32::from(self.health);
        if self.is_dead() {
            let unfought = total_monster_value(self.room.cards() | dungeon_cards());
            Some(Outcome::solo(false, health - unfought))
        } else if self.room.is_empty() {
            Some(Outcome::solo(true, health + i32::from(self.bonus)))
        } else {
            None
        }
    }

    /// Replaces the weapon with a fresh one, which can fight any monster.
    #[inline]
    pub(super) const fn equip(&mut self, weapon: Card) {
        self.weapon = Some(weapon);
        self.last_kill = None;
        self.reach = MAX_MONSTER_VALUE;
    }

    /// Makes `monster` the weapon's last kill, which limits what it can fight next.
    #[inline]
    pub(super) const fn record_kill(&mut self, monster: Card) {
        self.last_kill = Some(monster);
        self.reach = match self.rules.weapon_limit {
            WeaponLimit::Weaker => value(monster) - 1,
            WeaponLimit::WeakerOrEqual => value(monster),
        };
    }

    /// The monsters that the weapon can fight. There are none without a weapon.
    #[inline]
    pub(super) const fn monsters_within_reach(&self) -> CardSet {
        MONSTERS_WITHIN_REACH[self.reach as usize % REACH_COUNT]
    }

    /// The weapon, if there is one and it can fight `monster`.
    #[inline]
    pub(super) fn weapon_against(&self, monster: Card) -> Result<Card, Error> {
        let Some(weapon) = self.weapon else { return Err(Error::NoWeapon(monster)) };
        if let Some(last_kill) = self.last_kill
            && !self.monsters_within_reach().contains(monster)
        {
            return Err(Error::MonsterTooStrong { monster, weapon, last_kill, reach: self.reach });
        }
        Ok(weapon)
    }

    /// Checks that `flee` is legal.
    #[inline]
    pub(super) const fn check_may_flee(&self, dungeon_len: usize) -> Result<(), Error> {
        if dungeon_len == 0 {
            Err(Error::DungeonEmpty)
        } else if !self.room.is_full() {
            Err(Error::FleeFromTouchedRoom)
        } else if self.fled {
            Err(Error::FleeTwice)
        } else {
            Ok(())
        }
    }

    /// Checks that `next` is legal.
    #[inline]
    pub(super) const fn check_may_move_on(&self, dungeon_len: usize) -> Result<(), Error> {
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

    /// Whether the next room begins now, without the player saying `next`.
    #[inline]
    pub(super) const fn next_room_is_due(&self, dungeon_len: usize) -> bool {
        let cards_in_a_finished_room = match self.rules.fourth_card {
            FourthCard::CarriesOver => 1,
            FourthCard::Optional => 0,
        };
        let is_finished = !self.room.holds_more_than(cards_in_a_finished_room);
        is_finished && dungeon_len > 0 && !self.is_dead()
    }
}
