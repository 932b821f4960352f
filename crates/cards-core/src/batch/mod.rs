//! Many games stepped at once, for reinforcement learning.

mod buffers;
mod error;
mod reward;
mod seeds;
mod slot;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use rand::Rng;

pub use buffers::Buffers;
pub use error::{BatchError, MOST_GAMES, Refusal};
pub use reward::Reward;
pub use seeds::seed_of;

use self::slot::{Rivals, Settings, Slot};
use crate::{ActionList, Encode, Player};

/// Many games, stepped at once by action index. A game that ends is replaced by a new deal.
///
/// A batch writes into flat [`Buffers`], and allocates nothing after it is made. Each game has a
/// *place*, its number in the batch, and each deal [follows from](seed_of) the batch's seed and
/// that place. So a large batch can be split among threads or machines with [`at`](Self::at), and
/// its parts play exactly the games that the whole would. Within each part, a game's *row* in the
/// buffers and the errors counts from 0.
///
/// ```
/// use cards_core::Encode;
/// use cards_core::batch::Batch;
/// use scoundrel::{Rules, Scoundrel};
///
/// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 256)?;
/// let mut out = batch.buffers();
/// let mut actions = [0; 256];
/// let mut finished_games = 0;
/// for _ in 0..100 {
///     for (action, mask) in actions.iter_mut().zip(out.masks.chunks(Scoundrel::ACTION_COUNT)) {
///         // Your learner goes here. This one makes the first legal move.
///         *action = mask.iter().position(|&is_legal| is_legal).unwrap();
///     }
///     batch.step(&actions, &mut out)?;
///     finished_games += out.ended.iter().filter(|&&ended| ended).count();
/// }
/// assert!(finished_games > 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch<G: Encode> {
    settings: Settings<G>,
    slots: Vec<Slot<G>>,
}

impl<G: Encode> Batch<G> {
    /// Creates a batch of `games` games, numbered from 0.
    ///
    /// # Errors
    /// If `games` is more than [`MOST_GAMES`].
    pub fn new(rules: G::Rules, seed: u64, games: usize) -> Result<Self, BatchError<G>> {
        Self::at(rules, seed, 0..games as u64)
    }

    /// Creates the part of a larger batch that holds the games numbered `places`. An empty range
    /// gives a batch of no games.
    ///
    /// # Errors
    /// If the range is longer than [`MOST_GAMES`].
    pub fn at(rules: G::Rules, seed: u64, places: Range<u64>) -> Result<Self, BatchError<G>> {
        if places.end.saturating_sub(places.start) > MOST_GAMES as u64 {
            return Err(BatchError::TooLarge);
        }
        let settings = Settings {
            players: G::player_count_under(&rules),
            rules,
            seed,
            reward: Reward::Win,
            allows_forfeits: false,
            rivals: None,
        };
        let slots = places.map(|place| Slot::new(&settings, place)).collect();
        Ok(Self { settings, slots })
    }

    /// Sets what a step pays. The default is [`Reward::Win`].
    #[must_use]
    pub fn with_reward(mut self, reward: Reward) -> Self {
        self.settings.reward = reward;
        self
    }

    /// Makes an illegal index forfeit its game, where it would otherwise fail the whole step.
    ///
    /// Nobody wins a forfeited game. Under [`Reward::Score`] the seat that forfeits ends on the
    /// [lowest score](crate::Game::score_bounds) there is, or on 0 in a game that states no
    /// bounds. [`refusals`](Self::refusals) says why the index was illegal.
    #[must_use]
    pub const fn with_forfeits(mut self) -> Self {
        self.settings.allows_forfeits = true;
        self
    }

    /// Makes your actions those of one `seat`, and lets `rival` move for all the other seats.
    ///
    /// `rival` is given the view of the seat to move, and a new seed for each move. If it returns
    /// an illegal move, the first legal one is made instead. The game must give `seat` a move in
    /// every deal, as the three games here do.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn with_rivals(
        mut self,
        seat: Player,
        rival: impl Fn(&G::View, u64) -> G::Action + Send + Sync + 'static,
    ) -> Result<Self, BatchError<G>> {
        if seat.index() >= self.settings.players {
            return Err(BatchError::NoSuchSeat(seat));
        }
        self.settings.rivals = Some(Rivals { learner: seat, policy: Box::new(rival) });
        for slot in &mut self.slots {
            slot.let_rivals_move(&self.settings);
        }
        Ok(self)
    }

    /// The games as they stand, hidden cards and all.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> + Clone {
        self.slots.iter().map(|slot| &slot.game)
    }

    /// The seed that dealt each of the current games.
    pub fn seeds(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.slots.iter().map(|slot| slot.seed(&self.settings))
    }

    /// The games that were [forfeited](Self::with_forfeits) in the last step: each one's row,
    /// and why its action was illegal.
    pub fn refusals(&self) -> impl Iterator<Item = (usize, &Refusal<G>)> {
        let rows = self.slots.iter().enumerate();
        rows.filter_map(|(row, slot)| slot.refusal.as_ref().map(|refusal| (row, refusal)))
    }

    /// Writes a random legal index for each game into `actions`, as a baseline or to explore.
    ///
    /// The length of `actions` is not checked. A shorter slice gets the first games' actions, and
    /// the end of a longer one is left as it is. [`try_choose`](Self::try_choose) refuses both.
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R, actions: &mut [usize]) {
        for (game, index) in self.games().zip(actions) {
            let action = game.legal_actions().choose(rng);
            *index = action.and_then(G::action_index).unwrap_or(0);
        }
    }

    /// [`choose`](Self::choose), for a slice that must hold one action for each game.
    ///
    /// ```
    /// use cards_core::{batch::Batch, generator};
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let batch = Batch::<Scoundrel>::new(Rules::default(), 1, 4)?;
    /// let error = batch.try_choose(&mut generator(7), &mut [0; 3]).unwrap_err();
    /// assert_eq!(error.to_string(), "there are 4 games, but 3 actions");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `actions` has another length. It is then unchanged.
    pub fn try_choose<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        actions: &mut [usize],
    ) -> Result<(), BatchError<G>> {
        self.check_action_count(actions)?;
        self.choose(rng, actions);
        Ok(())
    }

    /// New buffers of the right sizes, in which the current games are already [observed](Self::observe).
    pub fn buffers(&self) -> Buffers {
        let mut out = Buffers::new::<G>(self.slots.len(), self.settings.players);
        // Only a buffer of the wrong length can fail, and these were made to fit.
        let _ = self.observe(&mut out);
        out
    }

    /// Writes the observations, the masks and the seats to move, without making a step.
    ///
    /// # Errors
    /// If a buffer has the wrong length. Nothing is written then.
    pub fn observe<F, B, S>(&self, out: &mut Buffers<F, B, S>) -> Result<(), BatchError<G>>
    where
        F: AsMut<[f32]>,
        B: AsMut<[bool]>,
        S: AsMut<[u8]>,
    {
        let rows = out.rows::<G>(self.slots.len(), self.settings.players)?;
        for (slot, mut row) in self.slots.iter().zip(rows) {
            row.observe(&slot.game)?;
        }
        Ok(())
    }

    /// Makes one move in each game, given by its [index](Encode::action_index), and writes the
    /// results to `out`.
    ///
    /// # Errors
    /// If a length is wrong, or an index is illegal in a batch without
    /// [forfeits](Self::with_forfeits). Then no game has moved, and nothing is written.
    pub fn step<F, B, S>(
        &mut self,
        actions: &[usize],
        out: &mut Buffers<F, B, S>,
    ) -> Result<(), BatchError<G>>
    where
        F: AsMut<[f32]>,
        B: AsMut<[bool]>,
        S: AsMut<[u8]>,
    {
        self.check_action_count(actions)?;
        let rows = out.rows::<G>(self.slots.len(), self.settings.players)?;

        for (game, slot) in self.slots.iter_mut().enumerate() {
            slot.refusal = match slot.prepare(actions[game]) {
                Ok(()) => None,
                Err(refusal) if self.settings.allows_forfeits => Some(refusal),
                Err(refusal) => return Err(BatchError::Refused { game, refusal }),
            };
        }
        for (slot, row) in self.slots.iter_mut().zip(rows) {
            slot.commit(&self.settings, row)?;
        }
        Ok(())
    }

    fn check_action_count(&self, actions: &[usize]) -> Result<(), BatchError<G>> {
        if actions.len() != self.slots.len() {
            return Err(BatchError::ActionCount {
                expected: self.slots.len(),
                found: actions.len(),
            });
        }
        Ok(())
    }
}

impl<G: Encode> fmt::Debug for Batch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { rules, seed, reward, .. } = &self.settings;
        let games = self.slots.len();
        write!(f, "Batch({games} games of {}, {rules:?}, seed {seed}, {reward:?})", G::NAME)
    }
}
