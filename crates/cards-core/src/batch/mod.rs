//! Many games stepped at once, for reinforcement learning.

mod buffers;
mod deal;
mod error;
mod reward;
mod rivals;
mod seeds;
mod snapshot;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod table;

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use rand::Rng;

pub use buffers::Buffers;
pub use deal::Deal;
pub use error::{BatchError, MOST_GAMES, Refusal};
pub use reward::Reward;
pub use rivals::{LearnerSeat, RivalMove};
pub use seeds::seed_of;
pub use snapshot::Snapshot;
pub use step::Ending;

use self::rivals::Rivals;
use self::step::Draft;
use self::table::Table;
use crate::{ActionList, Encode, Record};

/// Many games, stepped at once by action index. A game that ends is replaced by a new deal.
///
/// A batch writes into flat [`Buffers`], and allocates nothing after it is made, unless it
/// [keeps records](Self::with_records). Each game has a *place*, its number in the batch, and each
/// deal [follows from](seed_of) the batch's seed and that place. So a large batch can be split among
/// threads or machines with [`at`](Self::at), and its parts play exactly the games that the whole
/// would. Within each part, a game's *row* in the buffers and the errors counts from 0.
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
    tables: Vec<Table<G>>,
    draft: Draft<G>,
    /// The games that the last step ended.
    endings: Vec<Ending>,
    /// The rows that the last step forfeited, and why.
    refusals: Vec<(usize, Refusal<G>)>,
}

/// What all the games of a batch share.
struct Settings<G: Encode> {
    rules: G::Rules,
    players: usize,
    seed: u64,
    /// The place of row 0.
    first_place: u64,
    reward: Reward,
    /// Whether an illegal action forfeits its game, rather than failing the step.
    allows_forfeits: bool,
    /// Whether a game that ends is replaced in the same step.
    autoresets: bool,
    keeps_records: bool,
    rivals: Option<Rivals<G>>,
}

impl<G: Encode> Settings<G> {
    fn new(rules: G::Rules, seed: u64, first_place: u64) -> Self {
        Self {
            players: G::player_count_under(&rules),
            rules,
            seed,
            first_place,
            reward: Reward::Win,
            allows_forfeits: false,
            autoresets: true,
            keeps_records: false,
            rivals: None,
        }
    }

    #[inline]
    fn let_rivals_move(&self, table: &mut Table<G>) -> Result<(), BatchError<G>> {
        match &self.rivals {
            Some(rivals) => rivals.answer(table),
            None => Ok(()),
        }
    }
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
        let games = places.end.saturating_sub(places.start);
        if games > MOST_GAMES as u64 {
            return Err(BatchError::TooLarge);
        }
        let settings = Settings::new(rules, seed, places.start);
        let tables =
            (0..games as usize).map(|row| settings.new_table(row, 0, Deal::Next)).collect();
        Ok(Self::from_tables(settings, tables))
    }

    fn from_tables(settings: Settings<G>, tables: Vec<Table<G>>) -> Self {
        Self {
            settings,
            draft: Draft::new(&tables),
            endings: Vec::with_capacity(tables.len()),
            refusals: Vec::with_capacity(tables.len()),
            tables,
        }
    }

    /// Sets what a step pays. The default is [`Reward::Win`].
    #[must_use]
    pub fn with_reward(mut self, reward: Reward) -> Self {
        self.settings.reward = reward;
        self
    }

    /// Makes an illegal index forfeit its game, where it would otherwise fail the whole step.
    ///
    /// Nobody wins a forfeited game. The seat that forfeits ends on the
    /// [lowest score](crate::Game::score_bounds) there is, or on 0 in a game that states no
    /// bounds. [`refusals`](Self::refusals) says why the index was illegal.
    #[must_use]
    pub const fn with_forfeits(mut self) -> Self {
        self.settings.allows_forfeits = true;
        self
    }

    /// Leaves a game that has ended in its row, [waiting](Self::waiting) for you to
    /// [`deal`](Self::deal) another.
    #[must_use]
    pub const fn without_autoreset(mut self) -> Self {
        self.settings.autoresets = false;
        self
    }

    /// Keeps a [`record`](Self::record) of each row's game, which makes a step slower. Call it before
    /// you add rivals, or the first records start after their opening moves.
    #[must_use]
    pub fn with_records(mut self) -> Self {
        self.settings.keeps_records = true;
        self.tables.iter_mut().for_each(Table::start_record);
        self
    }

    /// How many seats each game has.
    pub const fn player_count(&self) -> usize {
        self.settings.players
    }

    /// The games as they stand, hidden cards and all.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> + Clone {
        self.tables.iter().map(Table::game)
    }

    /// The game in `row`, if the batch has that row.
    pub fn game(&self, row: usize) -> Option<&G> {
        self.tables.get(row).map(Table::game)
    }

    /// The game in `row` with its moves, if the batch has that row and [keeps records](Self::with_records).
    pub fn record(&self, row: usize) -> Option<&Record<G>> {
        self.tables.get(row)?.play.record().filter(|_| self.settings.keeps_records)
    }

    /// The seed that dealt each of the current games.
    pub fn seeds(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.tables.iter().map(|table| table.seed)
    }

    /// How many moves have been made in each of the current games, since it came into the batch.
    pub fn move_counts(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.tables.iter().map(|table| table.moves)
    }

    /// Whether each row's game has ended and not been replaced, in a batch
    /// [without autoreset](Self::without_autoreset).
    ///
    /// Such a row shows the last view of the seat that ended the game, and its mask is all false. A
    /// step leaves it as it is, and pays it nothing.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = bool> + Clone {
        self.tables.iter().map(Table::has_ended)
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
        let mut out = Buffers::new::<G>(self.tables.len(), self.settings.players);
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
        let rows = out.rows::<G>(self.tables.len(), self.settings.players)?;
        for (table, mut row) in self.tables.iter().zip(rows) {
            row.observe(table)?;
        }
        Ok(())
    }

    fn check_action_count(&self, actions: &[usize]) -> Result<(), BatchError<G>> {
        if actions.len() != self.tables.len() {
            return Err(BatchError::ActionCount {
                expected: self.tables.len(),
                found: actions.len(),
            });
        }
        Ok(())
    }
}

impl<G: Encode> fmt::Debug for Batch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { rules, seed, reward, .. } = &self.settings;
        let games = self.tables.len();
        write!(f, "Batch({games} games of {}, {rules:?}, seed {seed}, {reward:?})", G::NAME)
    }
}
