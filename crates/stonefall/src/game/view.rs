//! What the player knows, and the games that fit it.

use core::ops::Deref;

use cards_core::rand::Rng;
use cards_core::{Chance, DeckView, Outcome, Player, View};

use super::Stonefall;
use super::legal::Actions;
use super::table::Table;
use crate::card::{FLOORS, MONSTERS_DECK_SIZE, TAVERN_SIZE};
use crate::rules::Rules;
use crate::slot::FLOOR_SIZE;

/// What the player knows: the [`Table`], and both decks' cards without their order.
///
/// There is nobody to hide the hand from, so a spectator knows the same, but has no actions.
///
/// ```
/// use stonefall::{Game, Player, Rules, Stonefall, TAVERN};
///
/// let view = Stonefall::new(Rules::default(), 42).view(Player::FIRST);
/// assert_eq!(view.tavern().cards(), TAVERN - view.hand());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StonefallView {
    /// `None` for a spectator.
    player: Option<Player>,
    table: Table,
    tavern: DeckView<TAVERN_SIZE>,
    monsters: DeckView<MONSTERS_DECK_SIZE>,
}

impl StonefallView {
    #[inline]
    pub(super) fn new(
        table: Table,
        tavern: DeckView<TAVERN_SIZE>,
        monsters: DeckView<MONSTERS_DECK_SIZE>,
        player: Player,
    ) -> Self {
        // The game has one seat, so anyone else is a spectator.
        let player = if player == Player::FIRST { Some(player) } else { None };
        Self { player, table, tavern, monsters }
    }

    /// The Tavern deck in groups, top first: the cards not yet seen, then those of each heal.
    ///
    /// ```
    /// # use stonefall::{Action, CardSet, Game, Player, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply(Action::Jester)?;
    /// game.apply("play 9H at 0".parse()?)?;
    /// // The hand that the Jester discarded has been healed.
    /// let view = game.view(Player::FIRST);
    /// let group_sizes: Vec<usize> = view.tavern().groups().map(CardSet::len).collect();
    /// assert_eq!(group_sizes, [24, 8]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn tavern(&self) -> &DeckView<TAVERN_SIZE> {
        &self.tavern
    }

    /// The Monsters deck, which is always one group.
    ///
    /// ```
    /// # use stonefall::{Game, Player, Rules, STONE, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert!(game.view(Player::FIRST).monsters().cards().contains(STONE));
    /// ```
    #[inline]
    pub const fn monsters(&self) -> &DeckView<MONSTERS_DECK_SIZE> {
        &self.monsters
    }

    /// Which floor the player is on, from 1 to [`FLOORS`].
    ///
    /// ```
    /// # use stonefall::{Game, Player, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.view(Player::FIRST).floor_number(), 1);
    /// ```
    pub fn floor_number(&self) -> usize {
        FLOORS - self.floors_below()
    }

    /// How many floors lie below this one.
    pub(crate) fn floors_below(&self) -> usize {
        self.monsters.len() / FLOOR_SIZE
    }
}

impl View for StonefallView {
    type Game = Stonefall;

    #[inline]
    fn player(&self) -> Option<Player> {
        self.player
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        match self.player {
            Some(_) => Actions::new(&self.table),
            None => Actions::NONE,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(self.monsters.len())
    }

    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Stonefall {
        Stonefall {
            table: self.table,
            tavern: self.tavern.sample(rng),
            monsters: self.monsters.sample(rng),
            chance: Chance::new(rng.next_u64()),
        }
    }
}

impl Deref for StonefallView {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
