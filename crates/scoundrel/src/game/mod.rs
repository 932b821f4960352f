//! The state machine. This file has the state and its `Game` implementation.
//!
//! - `table` is the part of the state that lies face up, with the rules that need nothing more.
//! - `apply` makes each kind of move, and `legal` lists the moves.
//! - `view` is what the player knows, and samples games that fit it.
//! - `deal` starts a game from a list of cards, and `setup` from any position.

mod apply;
mod deal;
mod legal;
mod setup;
mod table;
mod view;

use core::ops::{Deref, RangeInclusive};

use cards_core::{Card, Chance, Deck, Game, Outcome, Player};

pub use legal::Actions;
pub use setup::{Setup, SetupError};
pub use table::{MAX_HEALTH, Table};
pub use view::ScoundrelView;

use crate::action::Action;
use crate::card::{DECK, DECK_SIZE, MAX_RED_VALUE, SORTED_DECK, total_monster_value};
use crate::effect::Effect;
use crate::error::Error;
use crate::rules::Rules;

/// A game of Scoundrel, with the dungeon's order and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use scoundrel::{Action, Error, Game, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// assert_eq!(game.health(), 20);
/// assert_eq!(game.room().len(), 4);
/// assert_eq!(game.dungeon().len(), 40);
///
/// game.apply(Action::Flee)?;
/// assert_eq!(game.apply(Action::Flee), Err(Error::FleeTwice));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scoundrel {
    table: Table,
    pub(crate) dungeon: Deck<DECK_SIZE>,
    chance: Chance,
}

impl Game for Scoundrel {
    const NAME: &'static str = "scoundrel";
    /// A game takes 44 cards in at most 15 rooms, with at most one `flee` and one `next` for each.
    /// That is 74 moves; the limit leaves room.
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

    /// From minus the value of all the monsters, which no dealt game quite reaches, to a win at full
    /// health with the best potion last.
    fn score_bounds(_: &Rules) -> RangeInclusive<i32> {
        let lowest = -total_monster_value(DECK);
        let highest = i32::from(MAX_HEALTH) + i32::from(MAX_RED_VALUE);
        lowest..=highest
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
        // The player either takes a card, or leaves the room.
        let event = match action {
            Action::Equip(weapon) => self.equip(weapon),
            Action::Drink(potion) => self.drink(potion),
            Action::FightBare(monster) => self.fight_bare(monster),
            Action::FightArmed(monster) => self.fight_armed(monster),
            Action::Flee => return self.flee(),
            Action::Next => return self.move_on(),
        }?;
        // Taking a card may finish the room.
        let next_room_is_due = self.table.next_room_is_due(self.dungeon.len());
        let new_room = if next_room_is_due { Some(self.begin_room()) } else { None };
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
    /// assert_eq!(game.dungeon().len(), 40);
    /// assert_eq!(game.dungeon()[0], "6H".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn dungeon(&self) -> &[Card] {
        self.dungeon.cards()
    }

    /// The seed, and how many fled rooms have been shuffled. No view holds either.
    ///
    /// ```
    /// # use scoundrel::{Action, Game, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply(Action::Flee)?;
    /// assert_eq!(game.chance().seed(), 42);
    /// assert_eq!(game.chance().events(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// A game before its deal: the dungeon is sorted, and there is no room yet.
    #[inline]
    pub(crate) const fn undealt(rules: Rules, seed: u64) -> Self {
        Self {
            table: Table::new(rules),
            // `Deck::new` doesn't check its cards, so it is only ever given this constant.
            dungeon: Deck::new(SORTED_DECK),
            chance: Chance::new(seed),
        }
    }
}

impl Deref for Scoundrel {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
