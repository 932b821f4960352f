//! Many games at once, for learning.

mod buffers;
mod error;
mod seeds;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use rand::Rng;

pub use buffers::Buffers;
pub use error::{BatchError, Refusal};
pub use seeds::seed_of;

use self::buffers::Row;
use crate::{ActionList, Encode, Player};

/// A batch holds at most this many games.
pub const MOST_GAMES: usize = 1 << 20;

/// What a step pays each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reward {
    /// At a game's end, 1 for a win or its share of one. Otherwise 0.
    #[default]
    Win,
    /// The change in the [score so far](crate::Game::score_so_far), so a game's rewards add up to its
    /// score. SCOUT pays round by round, Stonefall kill by kill, and Scoundrel at the end.
    Score,
}

type Rivals<G> =
    Box<dyn Fn(&<G as crate::Game>::View, u64) -> <G as crate::Game>::Action + Send + Sync>;

/// One game of a batch.
struct Slot<G: Encode> {
    game: G,
    place: u64,
    /// How many games this place has finished, and how many moves the rivals have made in this one.
    deals: u64,
    rivals_moves: u64,
    refusal: Option<Refusal<G>>,
}

/// Many games, stepped at once by action index. A game that ends is replaced by its place's next deal.
///
/// It writes into flat [`Buffers`], and allocates nothing after the start. Each deal
/// [follows from](seed_of) the batch's seed and the game's place, so batches [at](Self::at) different
/// places, on any threads or machines, play just the games that one large batch would.
///
/// ```
/// use cards_core::Encode;
/// use cards_core::batch::Batch;
/// use scoundrel::{Rules, Scoundrel};
///
/// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 256)?;
/// let (mut out, mut actions, mut games) = (batch.buffers(), [0; 256], 0);
/// for _ in 0..100 {
///     for (action, mask) in actions.iter_mut().zip(out.masks.chunks(Scoundrel::ACTION_COUNT)) {
///         *action = mask.iter().position(|&is_legal| is_legal).unwrap(); // Your learner goes here.
///     }
///     batch.step(&actions, &mut out)?;
///     games += out.ended.iter().filter(|&&ended| ended).count();
/// }
/// assert!(games > 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch<G: Encode> {
    settings: Settings<G>,
    slots: Vec<Slot<G>>,
    /// The games after a step's actions, until all of those are known to be legal.
    next: Vec<G>,
}

struct Settings<G: Encode> {
    rules: G::Rules,
    seed: u64,
    players: usize,
    reward: Reward,
    forfeits: bool,
    rivals: Option<(Player, Rivals<G>)>,
}

impl<G: Encode> Batch<G> {
    /// So many `games`, at the places from 0.
    ///
    /// # Errors
    /// If they are more than [`MOST_GAMES`].
    pub fn new(rules: G::Rules, seed: u64, games: usize) -> Result<Self, BatchError<G>> {
        Self::at(rules, seed, 0..games as u64)
    }

    /// The games at these `places` of a larger batch.
    ///
    /// # Errors
    /// If they are more than [`MOST_GAMES`].
    pub fn at(rules: G::Rules, seed: u64, places: Range<u64>) -> Result<Self, BatchError<G>> {
        if places.end.saturating_sub(places.start) > MOST_GAMES as u64 {
            return Err(BatchError::TooLarge);
        }
        let deal = |place: u64| G::new(rules.clone(), seed_of(seed, place, 0));
        let slots: Vec<Slot<G>> = places
            .map(|place| Slot {
                game: deal(place),
                place,
                deals: 0,
                rivals_moves: 0,
                refusal: None,
            })
            .collect();
        let (next, players) =
            (slots.iter().map(|slot| slot.game.clone()).collect(), G::player_count_under(&rules));
        Ok(Self {
            settings: Settings {
                rules,
                seed,
                players,
                reward: Reward::Win,
                forfeits: false,
                rivals: None,
            },
            slots,
            next,
        })
    }

    /// This batch with another kind of reward.
    #[must_use]
    pub fn with_reward(mut self, reward: Reward) -> Self {
        self.settings.reward = reward;
        self
    }

    /// This batch with an illegal index ending its game as a loss, in place of an error. The mover gets
    /// 0, or the [lowest score](crate::Game::score_bounds) there is, and [`refusals`](Self::refusals) says why.
    #[must_use]
    pub const fn with_forfeits(mut self) -> Self {
        self.settings.forfeits = true;
        self
    }

    /// This batch with your actions for one `seat` alone. `rival` moves for all the others, given their
    /// view and a seed, and in place of an illegal move makes the first legal one.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn with_rivals(
        mut self,
        seat: Player,
        rival: impl Fn(&G::View, u64) -> G::Action + Send + Sync + 'static,
    ) -> Result<Self, BatchError<G>> {
        if seat.index() >= self.settings.players {
            return Err(BatchError::NoSuchSeat(seat));
        }
        self.settings.rivals = Some((seat, Box::new(rival)));
        self.slots.iter_mut().for_each(|slot| self.settings.let_rivals_move(slot));
        Ok(self)
    }

    /// The games as they stand, hidden cards and all.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> + Clone {
        self.slots.iter().map(|slot| &slot.game)
    }

    /// The seed that dealt each of them.
    pub fn seeds(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.slots.iter().map(|slot| seed_of(self.settings.seed, slot.place, slot.deals))
    }

    /// The games that were [forfeited](Self::with_forfeits) in the last step, and why.
    pub fn refusals(&self) -> impl Iterator<Item = (usize, &Refusal<G>)> {
        self.slots
            .iter()
            .enumerate()
            .filter_map(|(game, slot)| Some((game, slot.refusal.as_ref()?)))
    }

    /// Writes a legal index for each game into `actions`, at random: a baseline, or an exploring move.
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R, actions: &mut [usize]) {
        for (game, action) in self.games().zip(actions) {
            *action = game.legal_actions().choose(rng).and_then(G::action_index).unwrap_or(0);
        }
    }

    /// Buffers of the right sizes, with the games as they stand.
    pub fn buffers(&self) -> Buffers {
        let mut out = Buffers::new::<G>(self.slots.len(), self.settings.players);
        // They fit, having been made to.
        let _ = self.observe(&mut out);
        out
    }

    /// Writes the observations, masks and seats to move, without a step.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe<F, B, S>(&self, out: &mut Buffers<F, B, S>) -> Result<(), BatchError<G>>
    where
        F: AsMut<[f32]>,
        B: AsMut<[bool]>,
        S: AsMut<[u8]>,
    {
        let rows = out.rows::<G>(self.slots.len(), self.settings.players)?;
        Ok(self.slots.iter().zip(rows).try_for_each(|(slot, mut row)| row.observe(&slot.game))?)
    }

    /// Makes one move in each game, by its [index](Encode::action_index).
    ///
    /// # Errors
    /// If an index is illegal, or a length is wrong. Then no game has moved, and nothing is written.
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
        let Self { settings, slots, next } = self;
        if actions.len() != slots.len() {
            return Err(BatchError::ActionCount { expected: slots.len(), found: actions.len() });
        }
        let rows = out.rows::<G>(slots.len(), settings.players)?;
        for (game, ((slot, next), &index)) in
            slots.iter_mut().zip(next.iter_mut()).zip(actions).enumerate()
        {
            next.clone_from(&slot.game);
            let action = G::action_at(index).ok_or(Refusal::NoSuchIndex(index));
            let refusal = action
                .and_then(|action| {
                    next.apply(action).map_err(|reason| Refusal::Illegal { index, action, reason })
                })
                .err();
            match refusal {
                Some(refusal) if !settings.forfeits => {
                    return Err(BatchError::Refused { game, refusal });
                }
                refusal => slot.refusal = refusal,
            }
        }
        Ok(slots
            .iter_mut()
            .zip(next)
            .zip(rows)
            .try_for_each(|((slot, next), row)| settings.finish(slot, next, row))?)
    }
}

impl<G: Encode> Settings<G> {
    /// Takes `next` as the slot's game, and writes its row.
    #[inline]
    fn finish(
        &self,
        slot: &mut Slot<G>,
        next: &mut G,
        mut row: Row<'_>,
    ) -> Result<(), crate::BufferError> {
        let mover = slot.game.current_player().unwrap_or(Player::FIRST);
        core::mem::swap(&mut slot.game, next);
        let (before, is_forfeit) = (&*next, slot.refusal.is_some());
        if !is_forfeit {
            self.let_rivals_move(slot);
        }
        *row.ended = is_forfeit || slot.game.is_over();
        let outcome = if *row.ended { slot.game.outcome() } else { None };
        for (seat, reward) in Player::all(self.players).zip(row.rewards.iter_mut()) {
            *reward = match self.reward {
                Reward::Win => outcome.map_or(0.0, |outcome| outcome.reward(seat) as f32),
                Reward::Score if is_forfeit && seat == mover => {
                    self.lowest_score() - before.score_so_far(seat) as f32
                }
                Reward::Score => {
                    slot.game.score_so_far(seat) as f32 - before.score_so_far(seat) as f32
                }
            };
        }
        if *row.ended {
            G::write_tensor(&slot.game.view(mover), row.last_observation)?;
            (slot.deals, slot.rivals_moves) = (slot.deals + 1, 0);
            slot.game = G::new(self.rules.clone(), seed_of(self.seed, slot.place, slot.deals));
            self.let_rivals_move(slot);
        }
        row.observe(&slot.game)
    }

    fn lowest_score(&self) -> f32 {
        Some(*G::score_bounds(&self.rules).start()).filter(|&lowest| lowest > i32::MIN).unwrap_or(0)
            as f32
    }

    #[inline]
    fn let_rivals_move(&self, slot: &mut Slot<G>) {
        let Some((seat, rival)) = &self.rivals else { return };
        while let Some(player) = slot.game.current_player().filter(|player| player != seat) {
            let seed =
                seed_of(seed_of(self.seed, slot.place, slot.deals), u64::MAX, slot.rivals_moves);
            slot.rivals_moves += 1;
            let game = &mut slot.game;
            let has_moved = game.apply(rival(&game.view(player), seed)).is_ok();
            if !has_moved
                && game.legal_actions().get(0).is_none_or(|first| game.apply(first).is_err())
            {
                break;
            }
        }
    }
}

impl<G: Encode> fmt::Debug for Batch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { rules, seed, reward, .. } = &self.settings;
        write!(
            f,
            "Batch({} games of {}, {rules:?}, seed {seed}, {reward:?})",
            self.slots.len(),
            G::NAME
        )
    }
}
