//! The state of a match, and the rules that change it.
//!
//! - `table` and `seat`: what everyone sees.
//! - `apply`: the moves and the scoring, in the rulebook's order. `legal` lists the moves.
//! - `deal` and `setup`: where a position comes from.
//! - `view`: what one player knows. `sample` deals a game that fits a view, and `replace_hand`
//!   changes one.
//! - `hidden_hand`: what a hand that can't be seen could be, worked out with `slots`.
//! - `round_status`: whether one player can tell that a move ends the round.

mod apply;
mod deal;
mod hidden_hand;
mod legal;
mod replace_hand;
mod round_status;
mod sample;
mod seat;
mod setup;
mod slots;
mod table;
mod view;

use core::ops::{Deref, RangeInclusive};

use cards_core::{Chance, Game, Outcome, Player};

pub use legal::Actions;
pub use replace_hand::ReplaceError;
pub(crate) use round_status::RoundStatus;
pub use seat::Seat;
pub use setup::{SeatSetup, Setup, SetupError};
pub use table::{Phase, Table};
pub use view::ScoutView;

use crate::action::Action;
use crate::effect::Effect;
use crate::error::Error;
use crate::hand::Hand;
use crate::hand::hands::{Hands, RESERVE};
use crate::rules::Rules;

/// A match of SCOUT, with every hand and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use scout::{Game, Player, Rules, Scout};
///
/// let mut game = Scout::new(Rules::new(3)?, 42);
/// for action in ["keep", "flip", "keep", "show 0", "scout left flipped at 12"] {
///     game.apply(action.parse()?)?;
/// }
/// assert_eq!(game.seats()[0].chips(), 1);
/// assert_eq!(game.hand_size(Player::new(1)), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scout {
    pub(crate) table: Table,
    pub(crate) hands: Hands,
    pub(crate) chance: Chance,
}

impl Game for Scout {
    const NAME: &'static str = "scout";
    /// Enough for five rounds of 10,000 turns. In each round, every player may also spend an action
    /// on keeping or flipping, and one on beginning a Scout & Show.
    const MAX_LENGTH: usize = 1 << 16;

    type Rules = Rules;
    type Action = Action;
    type Actions = Actions;
    type Effect = Effect;
    type Error = Error;
    type View = ScoutView;

    #[inline]
    fn new(rules: Rules, seed: u64) -> Self {
        let mut game =
            Self { table: Table::new(rules), hands: Hands::default(), chance: Chance::new(seed) };
        game.begin_round();
        game
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn player_count(&self) -> usize {
        self.table.player_count()
    }

    #[inline]
    fn player_count_under(rules: &Rules) -> usize {
        rules.players().into()
    }

    /// The total of the finished rounds.
    fn score_so_far(&self, player: Player) -> i32 {
        self.seats().get(player.index()).map_or(0, Seat::total)
    }

    /// A round gains or loses at most the whole deck, and gains at most a chip a turn.
    fn score_bounds(rules: &Rules) -> RangeInclusive<i32> {
        let rounds = i32::from(rules.rounds());
        let cards = rules.deck().len() as i32;
        let most_chips = i32::from(rules.turn_limit());
        -rounds * cards..=rounds * (cards + most_chips)
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        Actions::new(&self.table, &self.hands)
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<Effect, Error> {
        let effect = self.make_move(action)?;
        if let Some(ending) = effect.ending {
            self.end_round(ending);
        }
        Ok(effect)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    #[inline]
    fn view(&self, player: Player) -> ScoutView {
        ScoutView::new(self, player)
    }
}

impl Scout {
    /// `player`'s hand, if there is such a seat. The other players can't see it.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// assert!(game.hand(Player::FIRST).unwrap().to_string().starts_with("3/6 7/5 2/9"));
    /// assert_eq!(game.hand(Player::new(3)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand(&self, player: Player) -> Option<Hand> {
        if self.table.has_seat(player) { Some(self.hands.get(player)) } else { None }
    }

    /// How many cards `player` holds, or 0 if there is no such seat.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.hand_size(Player::FIRST), 12 - 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand_size(&self, player: Player) -> usize {
        self.hand(player).map_or(0, |hand| hand.len())
    }

    /// The cards set aside for the second round of a two-player game. No player knows them.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// assert_eq!(Scout::new(Rules::new(2)?, 42).reserve().len(), 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reserve(&self) -> Hand {
        self.hands.get(RESERVE)
    }

    /// The seed of the deals to come. No player knows it.
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }
}

impl Deref for Scout {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
