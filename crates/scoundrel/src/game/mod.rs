//! The state, and how a move changes it.

mod deal;
pub(crate) mod legal;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod view;

use core::ops::{Deref, RangeInclusive};

use cards_core::chance::shuffle;
use cards_core::{Card, Chance, Deck, Game, Outcome, Player};

use crate::card::{DECK_SIZE, SORTED_DECK};
use crate::{
    Action, Actions, Effect, Error, Event, FleeOrder, MAX_HEALTH, Role, Room, Rules, ScoundrelView,
    Table, value,
};

/// A game of Scoundrel, with the dungeon's order and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use scoundrel::{Action, Error, Game, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// assert_eq!((game.health(), game.room().len(), game.dungeon().len()), (20, 4, 40));
/// game.apply(Action::Flee)?;
/// assert_eq!(game.apply(Action::Flee), Err(Error::FleeTwice));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scoundrel {
    pub(crate) table: Table,
    pub(crate) dungeon: Deck<DECK_SIZE>,
    pub(crate) chance: Chance,
}

impl Game for Scoundrel {
    const NAME: &'static str = "scoundrel";
    /// A game takes 44 cards in at most 15 rooms, with at most one `flee` and one `next` for each.
    const MAX_LENGTH: usize = 128;

    type Rules = Rules;
    type Action = Action;
    type Actions = Actions;
    type Effect = Effect;
    type Error = Error;
    type View = ScoundrelView;

    #[inline]
    fn new(rules: Rules, seed: u64) -> Self {
        let mut game = Self::undealt(rules, seed);
        game.dungeon.shuffle(&mut game.chance.deal(0));
        game.begin_room();
        game
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn player_count(&self) -> usize {
        1
    }

    #[inline]
    fn player_count_under(_: &Rules) -> usize {
        1
    }

    fn score_bounds(_: &Rules) -> RangeInclusive<i32> {
        let values = |role: Role| role.cards().iter().map(|card| i32::from(value(card)));
        -values(Role::Monster).sum::<i32>()
            ..=i32::from(MAX_HEALTH) + values(Role::Potion).max().unwrap_or(0)
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        Actions::new(&self.table, self.dungeon.len())
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<Effect, Error> {
        if self.table.is_over() {
            return Err(Error::GameOver);
        }
        let event = match action {
            Action::Equip(weapon) => self.equip(weapon),
            Action::Drink(potion) => self.drink(potion),
            Action::FightBare(monster) => self.fight_bare(monster),
            Action::FightArmed(monster) => self.fight_armed(monster),
            Action::Flee => return self.flee(),
            Action::Next => return self.move_on(),
        }?;
        let new_room = self.table.next_room_is_due(self.dungeon.len()).then(|| self.begin_room());
        Ok(Effect { event, health: self.table.health, new_room })
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(|| self.dungeon().iter().copied().collect())
    }

    #[inline]
    fn view(&self, player: Player) -> ScoundrelView {
        ScoundrelView::new(self.table, self.dungeon.view(), player)
    }
}

impl Scoundrel {
    /// The dungeon, top card first. The player doesn't know this order.
    ///
    /// ```
    /// # use scoundrel::{Game, Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!((game.dungeon().len(), game.dungeon()[0]), (40, "6H".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn dungeon(&self) -> &[Card] {
        self.dungeon.cards()
    }

    /// The seed, and how many fled rooms have been shuffled. The player knows neither.
    ///
    /// ```
    /// # use scoundrel::{Action, Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply(Action::Flee)?;
    /// assert_eq!((game.chance().seed(), game.chance().events()), (42, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// The sorted dungeon, before the first room.
    #[inline]
    pub(crate) const fn undealt(rules: Rules, seed: u64) -> Self {
        Self {
            table: Table::new(rules),
            dungeon: Deck::new(SORTED_DECK),
            chance: Chance::new(seed),
        }
    }

    /// The room as it would be with `card`, which has to have the `needed` role, taken from it.
    #[inline]
    fn room_without(&self, card: Card, needed: Role) -> Result<Room, Error> {
        let room = self.table.room.without(card).ok_or(Error::NotInRoom(card))?;
        if Role::of(card) == needed { Ok(room) } else { Err(Error::WrongRole { card, needed }) }
    }

    #[inline]
    fn equip(&mut self, weapon: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(weapon, Role::Weapon)?;
        self.table.equip(weapon);
        Ok(Event::Equipped { weapon })
    }

    #[inline]
    fn drink(&mut self, potion: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(potion, Role::Potion)?;
        let table = &mut self.table;
        let missing = (MAX_HEALTH - table.health) as u8;
        let healed = if table.potion_used { 0 } else { value(potion).min(missing) };
        table.health += healed as i8;
        table.potion_used = true;
        if table.room.is_empty() && self.dungeon.is_empty() && table.health == MAX_HEALTH {
            table.bonus = value(potion);
        }
        Ok(Event::Drank { potion, healed })
    }

    #[inline]
    fn fight_bare(&mut self, monster: Card) -> Result<Event, Error> {
        self.table.room = self.room_without(monster, Role::Monster)?;
        let damage = value(monster);
        self.table.health -= damage as i8;
        Ok(Event::Fought { monster, weapon: None, damage })
    }

    #[inline]
    fn fight_armed(&mut self, monster: Card) -> Result<Event, Error> {
        let room = self.room_without(monster, Role::Monster)?;
        let weapon = self.table.weapon_against(monster)?;
        let damage = value(monster).saturating_sub(value(weapon));
        self.table.room = room;
        self.table.health -= damage as i8;
        self.table.record_kill(monster);
        Ok(Event::Fought { monster, weapon: Some(weapon), damage })
    }

    #[inline(never)]
    fn flee(&mut self) -> Result<Effect, Error> {
        self.put_room_under()?;
        Ok(self.enter_after_fleeing())
    }

    #[inline]
    pub(crate) fn put_room_under(&mut self) -> Result<(), Error> {
        self.table.may_flee(self.dungeon.len())?;
        let mut cards = self.table.room.all_four().ok_or(Error::FleeFromTouchedRoom)?;
        match self.table.rules.flee_order {
            FleeOrder::Shuffled => {
                shuffle(&mut self.chance.next_event(), &mut cards);
                self.dungeon.put_under(&cards)
            }
            // One at a time, since the player knows their order.
            FleeOrder::Kept => cards.iter().try_for_each(|&card| self.dungeon.put_under(&[card])),
        }
        .expect("the dungeon has room for every card in the game");
        self.table.room = Room::EMPTY;
        Ok(())
    }

    #[inline]
    pub(crate) fn enter_after_fleeing(&mut self) -> Effect {
        let new_room = Some(self.begin_room());
        self.table.fled = true;
        Effect { event: Event::Fled, health: self.table.health, new_room }
    }

    #[inline]
    fn move_on(&mut self) -> Result<Effect, Error> {
        self.table.may_move_on(self.dungeon.len())?;
        let new_room = Some(self.begin_room());
        Ok(Effect { event: Event::MovedOn, health: self.table.health, new_room })
    }

    #[inline]
    pub(crate) fn begin_room(&mut self) -> Room {
        self.table.room = self.table.room.filled(|| self.dungeon.draw());
        (self.table.potion_used, self.table.fled) = (false, false);
        self.table.room
    }
}

impl Deref for Scoundrel {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
