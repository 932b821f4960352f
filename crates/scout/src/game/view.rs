//! What a player knows.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use cards_core::rand::Rng;
use cards_core::{Outcome, Player, View};

use crate::bits::Places;
use crate::card::CardSet;
use crate::game::{Actions, Scout, Table};
use crate::hand::Hand;
use crate::hand::hands::{Hands, RESERVE};
use crate::rules::Rules;

/// What a player knows: the [`Table`], their own hand, and every hand's size.
///
/// A spectator sees no hand. Once the match is over, everyone sees all of them.
///
/// ```
/// use scout::{Game, Player, Rules, Scout};
///
/// let me = Player::new(0);
/// let you = Player::new(1);
/// let view = Scout::new(Rules::default(), 42).view(me);
/// assert!(view.hand(me).is_some());
/// assert!(view.hand(you).is_none());
/// assert_eq!(view.hand_size(you), 11);
/// assert_eq!(view.unseen().len(), 33);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ScoutView {
    /// The viewer, or `None` for a spectator.
    player: Option<Player>,
    pub(crate) table: Table,
    /// Every hand at its true size, with a blank for each card that the viewer can't see.
    pub(crate) hands: Hands,
    pub(crate) unseen: CardSet,
}

impl ScoutView {
    /// What `player` knows of `game`.
    #[inline]
    pub(super) fn new(game: &Scout, player: Player) -> Self {
        let table = game.table;
        let player = if table.has_seat(player) { Some(player) } else { None };
        let mut visible = Places::NONE;
        let mut unseen = table.held;
        if table.is_over() {
            visible = !game.hands.places(RESERVE);
            unseen = game.reserve().cards();
        } else {
            for seat in &table.seats {
                unseen -= seat.scouted;
            }
            if let Some(player) = player {
                visible = game.hands.places(player);
                unseen -= game.hands.get(player).cards();
            }
        }
        Self { player, table, hands: game.hands.showing_only(visible), unseen }
    }

    /// `player`'s hand, if the viewer can see it.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// let view = game.view(Player::FIRST);
    /// assert_eq!(view.hand(Player::FIRST), game.hand(Player::FIRST));
    /// assert_eq!(view.hand(Player::new(1)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand(&self, player: Player) -> Option<Hand> {
        if self.sees(player) { Some(self.hands.get(player)) } else { None }
    }

    /// How many cards `player` holds, or 0 if there is no such seat.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.view(Player::FIRST).hand_size(Player::new(1)), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand_size(&self, player: Player) -> usize {
        if self.has_seat(player) { self.hands.len(player).into() } else { 0 }
    }

    /// The cards that lie somewhere in the hidden hands or the reserve, apart from those that a
    /// seat is known to have [scouted](crate::Seat::scouted).
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.view(Player::FIRST).unseen().len(), 2 * 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn unseen(&self) -> CardSet {
        self.unseen
    }

    /// Whether the viewer can see `seat`'s hand.
    #[inline]
    pub(super) fn sees(&self, seat: Player) -> bool {
        self.player == Some(seat) || (self.is_over() && self.has_seat(seat))
    }
}

impl View for ScoutView {
    type Game = Scout;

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
        if self.is_to_move() { Actions::new(&self.table, &self.hands) } else { Actions::NONE }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    /// Uniform hands are much weaker than real ones: see [`View::sample`]. To choose a hand yourself,
    /// use [`replace_hand`](ScoutView::replace_hand).
    ///
    /// An opponent who can only Show must hold a Show, or the game would not be going on. Such a
    /// hand is redrawn up to 64 times and then built, so it costs more than a usual sample, and is
    /// no longer exactly uniform where fitting hands are very rare.
    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Scout {
        self.sample_game(rng)
    }
}

impl Deref for ScoutView {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}

impl fmt::Debug for ScoutView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = Player::all(self.player_count());
        let hand_sizes: Vec<usize> = seats.clone().map(|seat| self.hand_size(seat)).collect();
        let hands: Vec<Option<Hand>> = seats.map(|seat| self.hand(seat)).collect();
        f.debug_struct("ScoutView")
            .field("player", &self.player)
            .field("table", &self.table)
            .field("hand_sizes", &hand_sizes)
            .field("hands", &hands)
            .field("unseen", &self.unseen)
            .finish()
    }
}
