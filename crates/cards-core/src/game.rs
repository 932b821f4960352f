//! The state machine that every game is.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use rand::Rng;

use crate::{ActionList, Outcome, Player};

/// A card game as a deterministic state machine.
///
/// A state knows everything, hidden cards and future chance included, and its `Eq` and `Hash`
/// cover all that. It is a flat value, so a clone is a copy and undo is keeping one. Give players
/// and bots a [`View`] instead.
///
/// [`conformance::check`](crate::conformance::check) tests the laws stated here.
///
/// ```
/// use cards_core::{ActionList, Game, Outcome, rand::Rng};
///
/// fn play_at_random<G: Game>(seed: u64, rng: &mut impl Rng) -> Result<Option<Outcome>, G::Error> {
///     let mut game = G::new(G::Rules::default(), seed);
///     while let Some(action) = game.legal_actions().choose(rng) {
///         game.apply(action)?;
///     }
///     Ok(game.outcome())
/// }
/// ```
pub trait Game: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// The game's name in stored documents, in lower case.
    const NAME: &'static str;

    /// No game has more actions than this, from any position. A longer record is refused.
    const MAX_LENGTH: usize = 1 << 16;

    /// The options. They are valid by construction, so [`new`](Self::new) cannot fail.
    type Rules: Default + Eq + Clone + Debug + Send + Sync + 'static;

    /// A move. It prints as notation, and parses without a state.
    type Action: Copy
        + Eq
        + Hash
        + Display
        + FromStr<Err: Error + Send + Sync + 'static>
        + Debug
        + Send
        + Sync
        + 'static;

    /// A list of legal actions.
    type Actions: ActionList<Self::Action> + Clone + Debug + Send + Sync + 'static;

    /// What an action did, as the whole table saw it. It is safe to send to everyone.
    type Effect: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// The rule that forbids an action.
    type Error: Error + Clone + Send + Sync + 'static;

    /// What one player knows.
    type View: View<Game = Self> + Clone + Debug + Send + Sync + 'static;

    /// Deals a game. The same rules and seed give the same game in every release.
    fn new(rules: Self::Rules, seed: u64) -> Self;

    /// The options in force.
    fn rules(&self) -> Self::Rules;

    /// How many seats there are.
    fn player_count(&self) -> usize;

    /// Whose move it is, or `None` when the game is over.
    fn current_player(&self) -> Option<Player>;

    /// Every legal action once, in a fixed order. It is empty exactly when the game is over.
    fn legal_actions(&self) -> Self::Actions;

    /// Makes the current player's move.
    ///
    /// # Errors
    /// Exactly when the action is not in [`legal_actions`](Self::legal_actions). The error names
    /// the rule, and the game is unchanged.
    fn apply(&mut self, action: Self::Action) -> Result<Self::Effect, Self::Error>;

    /// Like [`apply`](Self::apply), for a server that has to check who is asking.
    ///
    /// # Errors
    /// Also when it is another player's move.
    fn apply_as(
        &mut self,
        player: Player,
        action: Self::Action,
    ) -> Result<Self::Effect, TurnError<Self::Error>> {
        match self.current_player() {
            Some(to_move) if to_move != player => Err(TurnError::OutOfTurn { player, to_move }),
            _ => self.apply(action).map_err(TurnError::Illegal),
        }
    }

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// What `player` knows. A seat that doesn't exist, such as [`Player::SPECTATOR`], gets a
    /// spectator's view.
    fn view(&self, player: Player) -> Self::View;
}

/// What a player with a perfect memory knows of a game's cards.
///
/// A view holds no seed and no hidden card's place. It is safe to send to its player, and serves as
/// a key for transpositions.
pub trait View: Eq + Hash {
    /// The game that this is a view of.
    type Game: Game<View = Self>;

    /// Whose view this is, or `None` for a spectator's.
    fn player(&self) -> Option<Player>;

    /// Whose move it is, or `None` when the game is over.
    fn current_player(&self) -> Option<Player>;

    /// Whether it is the viewer's move.
    fn is_to_move(&self) -> bool {
        self.player().is_some() && self.player() == self.current_player()
    }

    /// The game's legal actions if it is the viewer's move, and otherwise none.
    fn legal_actions(&self) -> <Self::Game as Game>::Actions;

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// A game that the viewer can't tell from the real one: all that is known is kept, the unknown
    /// cards are dealt uniformly, and the seed is a fresh one from `rng`.
    ///
    /// Equal views give equal samples from equal generators. Which sample that is may differ
    /// between releases.
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Game;
}

/// Why [`Game::apply_as`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError<E> {
    /// It is another player's move.
    #[error("it is {to_move}'s move, not {player}'s")]
    OutOfTurn {
        /// Who tried to move.
        player: Player,
        /// Whose move it is.
        to_move: Player,
    },
    /// The game's rules forbid the action.
    #[error(transparent)]
    Illegal(E),
}
