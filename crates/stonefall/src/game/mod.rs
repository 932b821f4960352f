//! The state machine. This file has the state and its `Game` implementation.
//!
//! - `table` is the part of the state that lies face up, with the rules that need nothing more.
//! - `apply` makes each kind of move, and `legal` lists the moves, with a hand's `play_list`.
//! - `view` is what the player knows, and samples games that fit it.
//! - `deal` starts a game from a list of cards, and `setup` from any position.

mod apply;
mod deal;
mod legal;
mod play_list;
mod setup;
mod table;
mod view;

use core::ops::{Deref, RangeInclusive};

use cards_core::{Card, Chance, Deck, Game, Outcome, Player};

pub use legal::Actions;
pub use setup::{MonsterSetup, Setup, SetupError};
pub use table::Table;
pub use view::StonefallView;

use crate::action::Action;
use crate::card::{MONSTERS_DECK_SIZE, SORTED_MONSTERS_DECK, SORTED_TAVERN, TAVERN_SIZE};
use crate::effect::Effect;
use crate::error::Error;
use crate::rules::Rules;

/// A game of Stonefall, with the order of both decks and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use stonefall::{Action, Game, Rules, Stonefall};
///
/// let mut game = Stonefall::new(Rules::default(), 42);
/// let first_hand = game.hand();
///
/// game.apply(Action::Jester)?;
/// assert_eq!(game.discard(), first_hand);
/// assert_eq!(game.hand().len(), 8);
/// assert_eq!(game.jesters(), 1);
/// # Ok::<(), stonefall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stonefall {
    table: Table,
    pub(crate) tavern: Deck<TAVERN_SIZE>,
    pub(crate) monsters: Deck<MONSTERS_DECK_SIZE>,
    chance: Chance,
}

impl Game for Stonefall {
    const NAME: &'static str = "stonefall";
    /// The monsters have at most 248 health in all. Each play takes at least 1 of it, and is
    /// followed by at most eight discards.
    const MAX_LENGTH: usize = 4096;

    type Rules = Rules;
    type Action = Action;
    type Actions = Actions;
    type Effect = Effect;
    type Error = Error;
    type View = StonefallView;

    #[inline]
    fn new(rules: Rules, seed: u64) -> Self {
        let mut game = Self::undealt(rules, seed);
        let mut stream = game.chance.deal(0);
        game.monsters.shuffle(&mut stream);
        game.tavern.shuffle(&mut stream);
        game.begin();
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

    /// From no monster defeated to all 26.
    fn score_bounds(_: &Rules) -> RangeInclusive<i32> {
        0..=table::WINNING_SCORE
    }

    /// How many monsters have been defeated.
    fn score_so_far(&self, player: Player) -> i32 {
        if player == Player::FIRST { self.table.score(self.monsters.len()) } else { 0 }
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        Actions::new(&self.table)
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<Effect, Error> {
        // In a finished game every action breaks some other rule too. So the test for the end of
        // the game can wait until an action is refused, and a legal move doesn't pay for it.
        match action {
            Action::Play { cards, at } => self.play(cards, at),
            Action::Discard(card) => self.discard_card(card),
            Action::Jester => self.use_jester(),
        }
        .map_err(|error| if self.table.is_over() { Error::GameOver } else { error })
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(self.monsters.len())
    }

    #[inline]
    fn view(&self, player: Player) -> StonefallView {
        StonefallView::new(self.table, self.tavern.view(), self.monsters.view(), player)
    }
}

impl Stonefall {
    /// The Tavern deck, top card first. The player doesn't know this order.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.tavern().len(), 32);
    /// assert_eq!(game.tavern()[0], "6S".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn tavern(&self) -> &[Card] {
        self.tavern.cards()
    }

    /// The Monsters deck, top card first. The player doesn't know this order.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, STONE, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.monsters().len(), 24);
    /// assert!(game.monsters().contains(&STONE));
    /// ```
    #[inline]
    pub fn monsters(&self) -> &[Card] {
        self.monsters.cards()
    }

    /// The seed, and how many heals have been shuffled. No view holds either.
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// A game before its deal: both decks are sorted, and there is no hand or floor yet.
    #[inline]
    pub(crate) fn undealt(rules: Rules, seed: u64) -> Self {
        Self {
            table: Table::new(rules),
            // `Deck::new` doesn't check its cards, so it is only ever given these constants.
            tavern: Deck::new(SORTED_TAVERN),
            monsters: Deck::new(SORTED_MONSTERS_DECK),
            chance: Chance::new(seed),
        }
    }
}

impl Deref for Stonefall {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
