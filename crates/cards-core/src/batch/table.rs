//! The game in one row of a batch, and what the batch has to remember about it.

use crate::{Game, Outcome, Player, Record};

/// A game as it stands, with or without the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Play<G: Game> {
    Position(G),
    Record(Record<G>),
}

impl<G: Game> Play<G> {
    #[inline]
    pub(super) const fn game(&self) -> &G {
        match self {
            Self::Position(game) => game,
            Self::Record(record) => record.game(),
        }
    }

    pub(super) const fn record(&self) -> Option<&Record<G>> {
        match self {
            Self::Position(_) => None,
            Self::Record(record) => Some(record),
        }
    }
}

/// One row of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Table<G: Game> {
    pub(super) play: Play<G>,
    /// The seed that dealt the game.
    pub(super) seed: u64,
    /// How many seeds of its [series](super::seed_of) the row has used.
    pub(super) seeds_used: u64,
    /// How many moves have been made since the game came into the batch.
    pub(super) moves: u64,
    /// How many of those the rivals have made.
    pub(super) rival_moves: u64,
    /// How many of those came after the learner's last action.
    pub(super) recent_rival_moves: usize,
    /// The seat whose action ended the game. If the game itself isn't over, that seat has forfeited.
    pub(super) ended_by: Option<Player>,
}

impl<G: Game> Table<G> {
    pub(super) const fn new(play: Play<G>, seed: u64, seeds_used: u64) -> Self {
        Self {
            play,
            seed,
            seeds_used,
            moves: 0,
            rival_moves: 0,
            recent_rival_moves: 0,
            ended_by: None,
        }
    }

    #[inline]
    pub(super) const fn game(&self) -> &G {
        self.play.game()
    }

    /// Makes this table equal to `source`, in the memory that it has already.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        let Self { play, seed, seeds_used, moves, rival_moves, recent_rival_moves, ended_by } =
            source;
        match (&mut self.play, play) {
            (Play::Position(own), Play::Position(game)) => own.clone_from(game),
            (Play::Record(own), Play::Record(record)) => own.clone_from(record),
            (own, _) => *own = play.clone(),
        }
        self.seed = *seed;
        self.seeds_used = *seeds_used;
        self.moves = *moves;
        self.rival_moves = *rival_moves;
        self.recent_rival_moves = *recent_rival_moves;
        self.ended_by = *ended_by;
    }

    #[inline]
    pub(super) fn apply(&mut self, action: G::Action) -> Result<(), G::Error> {
        match &mut self.play {
            Play::Position(game) => game.apply(action)?,
            Play::Record(record) => record.apply(action)?,
        };
        self.moves = self.moves.wrapping_add(1);
        Ok(())
    }

    #[inline]
    pub(super) const fn has_ended(&self) -> bool {
        self.ended_by.is_some()
    }

    /// The seat to move or, once the game has ended, the seat whose action ended it.
    #[inline]
    pub(super) fn observer(&self) -> Player {
        self.ended_by.or_else(|| self.game().current_player()).unwrap_or(Player::FIRST)
    }

    /// Keeps a record from now on. It starts from the deal if no move has been made yet.
    pub(super) fn start_record(&mut self) {
        let Play::Position(game) = &self.play else { return };
        let dealt = Record::new(game.rules(), self.seed);
        let is_fresh = dealt.game() == game;
        self.play =
            Play::Record(if is_fresh { dealt } else { Record::from_position(game.clone()) });
    }

    /// The score of `seat` so far. A seat that forfeits has the lowest there is, or 0 if the game
    /// states no bound.
    #[inline]
    pub(super) fn score(&self, seat: Player) -> i32 {
        let game = self.game();
        let has_forfeited = self.ended_by == Some(seat) && !game.is_over();
        if !has_forfeited {
            return game.score_so_far(seat);
        }
        match *G::score_bounds(&game.rules()).start() {
            i32::MIN => 0,
            lowest => lowest,
        }
    }

    /// The result, once the game has ended. Nobody wins a forfeited game.
    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.ended_by?;
        self.game().outcome().or_else(|| self.forfeit_outcome())
    }

    fn forfeit_outcome(&self) -> Option<Outcome> {
        let mut scores = [0; Outcome::MAX_PLAYERS];
        let scores = scores.get_mut(..self.game().player_count())?;
        for seat in Player::all(scores.len()) {
            scores[seat.index()] = self.score(seat);
        }
        Outcome::new([], scores)
    }
}
