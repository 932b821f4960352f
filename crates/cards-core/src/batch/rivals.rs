//! The opponents of a learner who has only one seat.

use alloc::boxed::Box;

use super::seeds::{random_seat, rival_seed};
use super::table::Table;
use super::{Batch, BatchError};
use crate::{ActionList, Encode, Game, Player};

/// Where the learner sits, in a batch [with rivals](Batch::with_planning_rivals).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LearnerSeat {
    /// In this seat, in every game.
    Fixed(Player),
    /// In a seat that is drawn for each game. It follows from the game's seed, so a game that is
    /// dealt again has the learner in the same seat. [`to_move`](super::Buffers::to_move) tells it.
    Random,
}

/// A move that a rival has made. It comes from [`Batch::rival_moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalMove<G: Game> {
    /// The rival's seat.
    pub player: Player,
    /// The whole move. It may hold a secret, such as where a scouted card went.
    pub action: G::Action,
    /// What the learner saw of it.
    pub effect: G::Effect,
}

pub(super) struct Rivals<G: Encode> {
    learner: LearnerSeat,
    play: PlayUntil<G>,
}

/// Makes the rivals' moves at a table, until the given seat is to move or the game is over.
type PlayUntil<G> = Box<dyn Fn(&mut Table<G>, Player) -> Result<(), BatchError<G>> + Send + Sync>;

impl<G: Encode> Rivals<G> {
    /// Makes the rivals' moves until it is the learner's turn or the game is over.
    pub(super) fn answer(&self, table: &mut Table<G>) -> Result<(), BatchError<G>> {
        if table.has_ended() {
            return Ok(());
        }
        let learner = match self.learner {
            LearnerSeat::Fixed(seat) => seat,
            LearnerSeat::Random => random_seat(table.seed, table.game().player_count()),
        };
        (self.play)(table, learner)?;
        if table.game().is_over() {
            table.ended_by = Some(learner);
        }
        Ok(())
    }
}

fn play_until<G: Encode, P: Default>(
    table: &mut Table<G>,
    learner: Player,
    rival: &impl Fn(&G::View, u64, &mut P) -> Option<G::Action>,
) -> Result<(), BatchError<G>> {
    while let Some(player) = table.game().current_player()
        && player != learner
    {
        let mut plan = P::default();
        while table.game().current_player() == Some(player) {
            let seed = rival_seed(table.seed, table.rival_moves);
            let action = rival(&table.game().view(player), seed, &mut plan);
            if !apply_or_fall_back(table, action.ok_or(BatchError::Stopped)?) {
                // Only a game that breaks the laws of `Game` gets here. It must not hang the batch.
                return Ok(());
            }
            table.rival_moves = table.rival_moves.wrapping_add(1);
            table.recent_rival_moves = table.recent_rival_moves.saturating_add(1);
        }
    }
    Ok(())
}

/// Makes `action`, or the first legal move if `action` is illegal, and says whether a move was made.
fn apply_or_fall_back<G: Game>(table: &mut Table<G>, action: G::Action) -> bool {
    if table.apply(action).is_ok() {
        return true;
    }
    table.game().legal_actions().get(0).is_some_and(|first| table.apply(first).is_ok())
}

/// Playing one seat against rivals.
impl<G: Encode> Batch<G> {
    /// Makes your actions those of one `seat`, and lets `rival` move for all the other seats.
    ///
    /// `rival` is given the view of the seat to move, and a new seed for each move. If it returns
    /// an illegal move, the first legal one is made instead. The game must give `seat` a move in
    /// every deal, as the three games here do.
    ///
    /// A bot that chooses a whole turn at once, as those of `cards-bots` do, needs
    /// [`with_planning_rivals`](Self::with_planning_rivals) to play at its full strength.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn with_rivals(
        self,
        seat: Player,
        rival: impl Fn(&G::View, u64) -> G::Action + Send + Sync + 'static,
    ) -> Result<Self, BatchError<G>> {
        let seat = LearnerSeat::Fixed(seat);
        self.with_planning_rivals(seat, move |view, seed, (): &mut ()| Some(rival(view, seed)))
    }

    /// [`with_rivals`](Self::with_rivals), for rivals that plan a turn of several moves, or may
    /// have to stop.
    ///
    /// Each turn starts with a plan of `P::default()`, which `rival` may change. It lasts for as
    /// long as the same seat moves. `BotMaker::act` in `cards-bots` shows the built-in bots as rivals.
    ///
    /// If `rival` returns `None`, as on Ctrl-C, the call that asked it fails with
    /// [`BatchError::Stopped`], and no game has changed.
    ///
    /// ```
    /// use cards_core::batch::{Batch, LearnerSeat};
    /// use scout::{ActionList, Rules, Scout, ScoutView, View};
    ///
    /// let rival = |view: &ScoutView, _seed, moves_this_turn: &mut u32| {
    ///     *moves_this_turn += 1;
    ///     view.legal_actions().get(0)
    /// };
    /// let batch = Batch::<Scout>::new(Rules::default(), 1, 64)?;
    /// let batch = batch.with_planning_rivals(LearnerSeat::Random, rival)?;
    /// let seats = batch.buffers().to_move;
    /// assert!((0..4).all(|seat| seats.contains(&seat)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such seat, or `rival` stops before the learner's first moves.
    pub fn with_planning_rivals<P: Default>(
        mut self,
        learner: LearnerSeat,
        rival: impl Fn(&G::View, u64, &mut P) -> Option<G::Action> + Send + Sync + 'static,
    ) -> Result<Self, BatchError<G>> {
        if let LearnerSeat::Fixed(seat) = learner
            && seat.index() >= self.settings.players
        {
            return Err(BatchError::NoSuchSeat(seat));
        }
        let play = Box::new(move |table: &mut Table<G>, seat| play_until(table, seat, &rival));
        let rivals = Rivals { learner, play };
        for table in &mut self.tables {
            rivals.answer(table)?;
        }
        self.settings.rivals = Some(rivals);
        Ok(self)
    }

    /// The moves that rivals have made in the game in `row` since the learner's last action, or
    /// since the deal. There are none unless the batch [keeps records](Self::with_records).
    pub fn rival_moves(&self, row: usize) -> impl Iterator<Item = RivalMove<G>> {
        let recent = self.tables.get(row).and_then(|table| {
            let record = self.record(row)?;
            let first = record.actions().len().saturating_sub(table.recent_rival_moves);
            Some((record.game_at(first)?, &record.actions()[first..]))
        });
        recent.into_iter().flat_map(|(mut game, actions)| {
            actions.iter().map_while(move |&action| {
                let player = game.current_player()?;
                let effect = game.apply(action).ok()?;
                Some(RivalMove { player, action, effect })
            })
        })
    }
}
