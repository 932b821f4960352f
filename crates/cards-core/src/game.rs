//! The state machine that every game is.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::RangeInclusive;
use core::str::FromStr;

use rand::Rng;

use crate::{ActionList, ErrorCode, Outcome, Player, generator};

/// A card game as a deterministic state machine.
///
/// A state knows everything, hidden cards and future chance included, and its `Eq` and `Hash`
/// cover all that. It is a flat value, so a clone is a copy and undo is keeping one. Give players
/// and bots a [`View`] instead.
///
/// [`conformance::check`](crate::conformance::check) tests the laws stated here.
///
/// ```
/// use cards_core::{ActionList, Game, generator};
///
/// fn play_at_random<G: Game>(seed: u64) -> Result<G, G::Error> {
///     let mut game = G::new(G::Rules::default(), seed);
///     let mut rng = generator(seed);
///     while let Some(action) = game.legal_actions().choose(&mut rng) {
///         game.apply(action)?;
///     }
///     Ok(game)
/// }
///
/// let game = play_at_random::<scoundrel::Scoundrel>(42)?;
/// assert!(game.is_over() && game.health() <= 0);
/// # Ok::<(), scoundrel::Error>(())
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
    ///
    /// ```
    /// # use cards_core::Game;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.room().to_string(), "5D 5C JS 9D");
    /// ```
    fn new(rules: Self::Rules, seed: u64) -> Self;

    /// The options in force.
    ///
    /// ```
    /// # use cards_core::Game;
    /// # use scoundrel::{Rules, Scoundrel};
    /// assert_eq!(Scoundrel::new(Rules::ORIGINAL, 42).rules(), Rules::ORIGINAL);
    /// ```
    fn rules(&self) -> Self::Rules;

    /// How many seats there are.
    fn player_count(&self) -> usize;

    /// How many seats a game under `rules` has. The default deals one to find out.
    ///
    /// ```
    /// # use cards_core::Game;
    /// # use scoundrel::{Rules, Scoundrel};
    /// assert_eq!(Scoundrel::player_count_under(&Rules::default()), 1);
    /// ```
    fn player_count_under(rules: &Self::Rules) -> usize {
        Self::new(rules.clone(), 0).player_count()
    }

    /// Whether the game has ended.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// while !game.is_over() {
    ///     game.apply(game.legal_actions().get(0).unwrap())?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn is_over(&self) -> bool {
        self.current_player().is_none()
    }

    /// Bounds on the score of any game that is dealt under `rules`. They needn't be tight, and the
    /// default rules out nothing.
    fn score_bounds(rules: &Self::Rules) -> RangeInclusive<i32> {
        let _ = rules;
        i32::MIN..=i32::MAX
    }

    /// The points that `player` has been awarded so far, such as those of the finished rounds. Once
    /// the game is over it is their final score, and by default it is 0 until then.
    fn score_so_far(&self, player: Player) -> i32 {
        let Some(outcome) = self.outcome() else { return 0 };
        outcome.scores().get(player.index()).copied().unwrap_or(0)
    }

    /// Whose move it is, or `None` when the game is over.
    ///
    /// ```
    /// # use cards_core::{Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.current_player(), Some(Player::FIRST));
    /// ```
    fn current_player(&self) -> Option<Player>;

    /// Every legal action once, in a fixed order. It is empty exactly when the game is over.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let moves: Vec<String> = game.legal_actions().iter().map(|action| action.to_string()).collect();
    /// assert_eq!(moves, ["equip 5D", "fight 5C bare", "fight JS bare", "equip 9D", "flee"]);
    /// ```
    fn legal_actions(&self) -> Self::Actions;

    /// Makes the current player's move.
    ///
    /// ```
    /// # use cards_core::Game;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// assert_eq!(game.apply("equip 9D".parse()?)?.to_string(), "Equips 9D.");
    /// let refusal = game.apply("drink 6H".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "6H is not in the room");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Exactly when the action is not in [`legal_actions`](Self::legal_actions). The error names
    /// the rule, and the game is unchanged.
    fn apply(&mut self, action: Self::Action) -> Result<Self::Effect, Self::Error>;

    /// Like [`apply`](Self::apply), for a server that has to check who is asking.
    ///
    /// ```
    /// # use cards_core::{Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// let refusal = game.apply_as(Player::new(1), "flee".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "it is seat 0's move, not seat 1's");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use cards_core::Game;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// for action in ["fight JS bare", "fight 5C bare", "equip 5D", "fight KC bare"] {
    ///     assert_eq!(game.outcome(), None);
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.outcome().unwrap().to_string(), "lost with a score of -188");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn outcome(&self) -> Option<Outcome>;

    /// What `player` knows. A seat that doesn't exist, such as [`Player::SPECTATOR`], gets a
    /// spectator's view.
    ///
    /// ```
    /// # use cards_core::{Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let view = game.view(Player::FIRST);
    /// assert_eq!(view.room(), game.room());
    /// assert_eq!(view.dungeon().len(), 40);
    /// ```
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
    ///
    /// ```
    /// # use cards_core::{Game, Player, View};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let view = game.view(Player::SPECTATOR);
    /// assert_eq!(view.player(), None);
    /// assert_eq!(view.current_player(), Some(Player::FIRST));
    /// ```
    fn player(&self) -> Option<Player>;

    /// Whose move it is, or `None` when the game is over.
    fn current_player(&self) -> Option<Player>;

    /// The options in force. The default takes them from a sample.
    ///
    /// ```
    /// # use cards_core::{Game, Player, View};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::ORIGINAL, 42);
    /// assert_eq!(View::rules(&game.view(Player::FIRST)), Rules::ORIGINAL);
    /// ```
    fn rules(&self) -> <Self::Game as Game>::Rules {
        self.sample(&mut generator(0)).rules()
    }

    /// How many seats there are.
    #[inline]
    fn player_count(&self) -> usize {
        Self::Game::player_count_under(&self.rules())
    }

    /// Whether the game has ended.
    #[inline]
    fn is_over(&self) -> bool {
        self.current_player().is_none()
    }

    /// Whether it is the viewer's move.
    ///
    /// ```
    /// # use cards_core::{Game, Player, View};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let view = game.view(Player::FIRST);
    /// assert!(view.is_to_move() && !game.view(Player::SPECTATOR).is_to_move());
    /// ```
    fn is_to_move(&self) -> bool {
        self.player().is_some() && self.player() == self.current_player()
    }

    /// The game's legal actions if it is the viewer's move, and otherwise none.
    ///
    /// ```
    /// # use cards_core::{ActionList, Game, Player, View};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let view = game.view(Player::SPECTATOR);
    /// assert!(view.legal_actions().is_empty());
    /// ```
    fn legal_actions(&self) -> <Self::Game as Game>::Actions;

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// A game that the viewer can't tell from the real one: all that is known is kept, the unknown
    /// cards are dealt uniformly, and the seed is a fresh one from `rng`.
    ///
    /// In the solo games, that is how the cards really lie. In SCOUT it makes the rivals far too weak,
    /// since a player chooses a way up, keeps sets back and puts scouted cards where they fit. A good
    /// player's hand holds a set of three or more 28 to 48% of the time, by the size of the table, and
    /// 65 to 85% once it has a scouted card. A uniform hand does 8 to 18% of the time.
    /// `cards_bots::scout::likely_sample` deals hands like real ones.
    ///
    /// Equal views give equal samples from equal generators. Which sample that is may differ
    /// between releases.
    ///
    /// ```
    /// # use cards_core::{Game, Player, View, generator};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let view = game.view(Player::FIRST);
    /// let guess = view.sample(&mut generator(7));
    /// assert!(guess.view(Player::FIRST) == view && guess.dungeon() != game.dungeon());
    /// ```
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Game;
}

/// Why [`Game::apply_as`] refused a move. Its [code](ErrorCode) is `not_your_move`, or that of the rule.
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

impl<E: ErrorCode> ErrorCode for TurnError<E> {
    fn code(&self) -> &'static str {
        match self {
            Self::OutOfTurn { .. } => "not_your_move",
            Self::Illegal(error) => error.code(),
        }
    }
}

#[cfg(feature = "serde")]
impl<E: ErrorCode> serde::Serialize for TurnError<E> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}
