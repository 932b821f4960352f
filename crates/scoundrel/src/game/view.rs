//! What the player knows.

use core::ops::Deref;

use cards_core::rand::Rng;
use cards_core::{Chance, DeckView, Outcome, Player, View};

use crate::card::DECK_SIZE;
use crate::{Actions, Rules, Scoundrel, Table};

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
/// assert_eq!(game.view(Player::FIRST).dungeon().groups().last(), Some(fled));
/// # Ok::<(), scoundrel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoundrelView {
    player: Option<Player>,
    table: Table,
    dungeon: DeckView<DECK_SIZE>,
}

impl ScoundrelView {
    #[inline]
    pub(crate) fn new(table: Table, dungeon: DeckView<DECK_SIZE>, player: Player) -> Self {
        Self { player: (player == Player::FIRST).then_some(player), table, dungeon }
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
        self.player.map_or(Actions::NONE, |_| Actions::new(&self.table, self.dungeon.len()))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(|| self.dungeon.cards())
    }

    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Scoundrel {
        let chance = Chance::new(rng.next_u64());
        Scoundrel { table: self.table, dungeon: self.dungeon.sample(rng), chance }
    }
}

impl Deref for ScoundrelView {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
