//! A game with its history.

#[cfg(feature = "serde")]
mod stored;

use alloc::vec;
use alloc::vec::Vec;

use crate::{ErrorCode, Game, Player, TurnError};

/// A record keeps a copy of the game at intervals of this many actions, so that going back to any
/// move replays fewer than that.
const CHECKPOINT_GAP: usize = 32;

/// A game with its history: apply, undo, step to any move, store and replay.
///
/// As JSON it is `{"game":"scout","format":1,"rules":{"players":3},"seed":"42","actions":["keep"]}`,
/// or has a position as `"start"` in place of the rules and the seed. Loading replays it, in time
/// linear in its length. A record reveals every card, so keep it private until the game is over.
///
/// ```
/// use scoundrel::{Record, Rules, Scoundrel};
///
/// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
/// record.apply("equip 9D".parse()?)?;
/// record.apply("fight JS bare".parse()?)?;
/// record.undo();
/// record.apply("fight JS armed".parse()?)?;
///
/// let loaded: Record<Scoundrel> = serde_json::from_str(&serde_json::to_string(&record)?)?;
/// assert_eq!(loaded.game().health(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    seed: Option<u64>,
    actions: Vec<G::Action>,
    /// The start, and the state after every `CHECKPOINT_GAP` actions.
    checkpoints: Vec<G>,
    game: G,
}

// A derive would make `clone_from` allocate afresh, and a batch calls it at every step.
impl<G: Game> Clone for Record<G> {
    fn clone(&self) -> Self {
        Self {
            seed: self.seed,
            actions: self.actions.clone(),
            checkpoints: self.checkpoints.clone(),
            game: self.game.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { seed, actions, checkpoints, game } = source;
        self.seed = *seed;
        self.actions.clone_from(actions);
        self.checkpoints.clone_from(checkpoints);
        self.game.clone_from(game);
    }
}

/// One move of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<G: Game> {
    /// The action taken.
    pub action: G::Action,
    /// What it did.
    pub effect: G::Effect,
    /// The game after it.
    pub game: G,
}

/// The first action of a replay that the rules forbid. Its [code](ErrorCode) is that of the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the action at index {index}, `{action}`, is illegal: {reason}")]
#[non_exhaustive]
pub struct ReplayError<G: Game> {
    /// The action's index in the whole record, which counts the actions from before the replay too.
    pub index: usize,
    /// The action.
    pub action: G::Action,
    /// The rule that forbids it.
    pub reason: G::Error,
}

impl<G: Game<Error: ErrorCode>> ErrorCode for ReplayError<G> {
    fn code(&self) -> &'static str {
        self.reason.code()
    }
}

#[cfg(feature = "serde")]
impl<G: Game<Error: ErrorCode>> serde::Serialize for ReplayError<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::stored::write_error(self, serializer)
    }
}

impl<G: Game> Record<G> {
    /// The record of a fresh deal.
    ///
    /// ```
    /// # use cards_core::Record;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// let stored = serde_json::to_string(&record)?;
    /// assert!(stored.ends_with(r#""seed":"42","actions":[]}"#));
    /// assert_eq!(serde_json::from_str::<Record<Scoundrel>>(&stored)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: G::Rules, seed: u64) -> Self {
        Self { seed: Some(seed), ..Self::from_position(G::new(rules, seed)) }
    }

    /// A record that starts from any position.
    ///
    /// ```
    /// # use cards_core::{Game, Record};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let record = Record::from_position(game.clone());
    /// assert_eq!(record.start(), &game);
    /// assert_eq!(record.seed(), None);
    /// ```
    pub fn from_position(start: G) -> Self {
        Self { seed: None, actions: Vec::new(), checkpoints: vec![start.clone()], game: start }
    }

    /// The seed, if the record starts from a deal.
    pub const fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The game before any action.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The game after every action.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The actions so far.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Makes a move and writes it down.
    ///
    /// ```
    /// # use cards_core::{ActionList, Record};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// record.apply("fight JS bare".parse()?)?;
    /// assert_eq!(record.actions().len(), 1);
    /// assert_eq!(record.game().health(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Game::apply`]. The record is then unchanged.
    pub fn apply(&mut self, action: G::Action) -> Result<G::Effect, G::Error> {
        let effect = self.game.apply(action)?;
        self.push(action);
        Ok(effect)
    }

    /// Makes `player`'s move and writes it down.
    ///
    /// ```
    /// # use cards_core::{ActionList, Player, Record};
    /// # use scoundrel::{Action, Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// assert!(record.apply_as(Player::SPECTATOR, Action::Flee).is_err());
    /// assert!(record.actions().is_empty());
    /// ```
    ///
    /// # Errors
    /// As [`Game::apply_as`]. The record is then unchanged.
    pub fn apply_as(
        &mut self,
        player: Player,
        action: G::Action,
    ) -> Result<G::Effect, TurnError<G::Error>> {
        let effect = self.game.apply_as(player, action)?;
        self.push(action);
        Ok(effect)
    }

    /// Makes all of `actions`, or none of them.
    ///
    /// ```
    /// # use cards_core::{ActionList, Record};
    /// # use scoundrel::{Action, Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// let refusal = record.replay([Action::Flee, Action::Flee]).unwrap_err();
    /// assert_eq!(refusal.index, 1);
    /// assert!(record.actions().is_empty());
    /// ```
    ///
    /// # Errors
    /// At the first illegal action. The record is then unchanged.
    pub fn replay(
        &mut self,
        actions: impl IntoIterator<Item = G::Action>,
    ) -> Result<(), ReplayError<G>> {
        let length_before = self.actions.len();
        for action in actions {
            if let Err(reason) = self.apply(action) {
                let index = self.actions.len();
                self.truncate(length_before);
                return Err(ReplayError { index, action, reason });
            }
        }
        Ok(())
    }

    /// Takes back the last action, and returns it.
    ///
    /// ```
    /// # use cards_core::Record;
    /// # use scoundrel::{Action, Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// record.apply(Action::Flee)?;
    /// assert_eq!(record.undo(), Some(Action::Flee));
    /// assert_eq!(record.game(), record.start());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<G::Action> {
        let last = *self.actions.last()?;
        self.truncate(self.actions.len() - 1);
        Some(last)
    }

    /// Takes back all but the first `moves` actions. If there are no more than that, nothing changes.
    ///
    /// ```
    /// # use cards_core::Record;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// record.replay(["equip 5D".parse()?, "fight JS armed".parse()?])?;
    /// record.truncate(1);
    /// assert_eq!(record.game().health(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn truncate(&mut self, moves: usize) {
        if let Some(game) = self.game_at(moves) {
            self.game = game;
            self.actions.truncate(moves);
            self.checkpoints.truncate(moves / CHECKPOINT_GAP + 1);
        }
    }

    /// The game after the first `moves` actions, if there are that many. It takes constant time.
    ///
    /// ```
    /// # use cards_core::Record;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// record.replay(["fight 5C bare".parse()?, "fight JS bare".parse()?])?;
    /// assert_eq!(record.game_at(1).unwrap().health(), 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game_at(&self, moves: usize) -> Option<G> {
        let checkpoint = moves / CHECKPOINT_GAP;
        let mut game = self.checkpoints.get(checkpoint)?.clone();
        for &action in self.actions.get(checkpoint * CHECKPOINT_GAP..moves)? {
            game.apply(action).ok()?;
        }
        Some(game)
    }

    /// Plays the record through from its start.
    ///
    /// ```
    /// # use cards_core::Record;
    /// # use scoundrel::{Rules, Scoundrel};
    /// let mut record = Record::<Scoundrel>::new(Rules::default(), 42);
    /// record.replay(["fight 5C bare".parse()?, "fight JS bare".parse()?])?;
    /// assert!(record.steps().map(|step| step.game.health()).eq([15, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = Step<G>> {
        let mut game = self.start().clone();
        self.actions.iter().map_while(move |&action| {
            let effect = game.apply(action).ok()?;
            Some(Step { action, effect, game: game.clone() })
        })
    }

    /// Writes down an action that has just been applied.
    fn push(&mut self, action: G::Action) {
        self.actions.push(action);
        if self.actions.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.game.clone());
        }
    }
}
