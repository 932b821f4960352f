//! What the player knows, and the games that fit it.

use core::ops::Deref;

use cards_core::rand::Rng;
use cards_core::{Chance, DeckView, Outcome, Player, View};

use super::Scoundrel;
use super::legal::Actions;
use super::table::Table;
use crate::card::DECK_SIZE;
use crate::rules::Rules;

/// What the player knows: the [`Table`], and the dungeon's cards without their order.
///
/// A spectator knows the same, but has no actions.
///
/// ```
/// use scoundrel::{Action, Game, Player, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let fled = game.room().cards();
/// game.apply(Action::Flee)?;
///
/// let view = game.view(Player::FIRST);
/// assert_eq!(view.dungeon().groups().last(), Some(fled));
/// # Ok::<(), scoundrel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoundrelView {
    /// `None` for a spectator.
    player: Option<Player>,
    table: Table,
    dungeon: DeckView<DECK_SIZE>,
}

impl ScoundrelView {
    #[inline]
    pub(super) fn new(table: Table, dungeon: DeckView<DECK_SIZE>, player: Player) -> Self {
        // The game has one seat, so anyone else is a spectator.
        let player = if player == Player::FIRST { Some(player) } else { None };
        Self { player, table, dungeon }
    }

    /// The dungeon in groups, top first: the cards not yet seen, then each fled room. Under
    /// [`FleeOrder::Kept`](crate::FleeOrder::Kept) each fled card is a group of its own.
    ///
    /// ```
    /// # use scoundrel::{Action, Game, Player, Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply(Action::Flee)?;
    /// let view = game.view(Player::FIRST);
    /// assert_eq!(view.dungeon().groups().last(), Some("5C 5D 9D JS".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn dungeon(&self) -> &DeckView<DECK_SIZE> {
        &self.dungeon
    }
}

impl View for ScoundrelView {
    type Game = Scoundrel;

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
            Some(_) => Actions::new(&self.table, self.dungeon.len()),
            None => Actions::NONE,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(|| self.dungeon.cards())
    }

    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Scoundrel {
        let chance = Chance::new(rng.next_u64());
        let dungeon = self.dungeon.sample(rng);
        Scoundrel { table: self.table, dungeon, chance }
    }
}

impl Deref for ScoundrelView {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
