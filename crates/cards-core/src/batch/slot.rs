//! One row of a batch: its game, and how a step moves that game on.

use alloc::boxed::Box;

use super::buffers::Row;
use super::error::Refusal;
use super::reward::Reward;
use super::seeds::{rival_seed, seed_of};
use crate::{ActionList, BufferError, Encode, Game, Player};

/// What all the games of a batch share.
pub(super) struct Settings<G: Encode> {
    pub(super) rules: G::Rules,
    pub(super) seed: u64,
    pub(super) players: usize,
    pub(super) reward: Reward,
    /// Whether an illegal action forfeits its game, rather than failing the step.
    pub(super) allows_forfeits: bool,
    pub(super) rivals: Option<Rivals<G>>,
}

/// The opponents of a learner who has only one seat.
pub(super) struct Rivals<G: Game> {
    pub(super) learner: Player,
    pub(super) policy: Policy<G>,
}

/// Chooses a rival's move, given that rival's view and a seed.
type Policy<G> = Box<dyn Fn(&<G as Game>::View, u64) -> <G as Game>::Action + Send + Sync>;

/// The game in one row of a batch.
pub(super) struct Slot<G: Encode> {
    pub(super) game: G,
    /// The game after the step's action. It is kept apart until every game's action has been
    /// checked, so that a step which fails changes nothing.
    next: G,
    /// Why the last step's action was illegal, if it was.
    pub(super) refusal: Option<Refusal<G>>,
    /// The row's number in the whole batch, of which this batch may be a part.
    place: u64,
    finished_games: u64,
    /// How many moves the rivals have made in this game.
    rival_moves: u64,
}

impl<G: Encode> Slot<G> {
    /// Deals the first game at `place`.
    pub(super) fn new(settings: &Settings<G>, place: u64) -> Self {
        let game = G::new(settings.rules.clone(), seed_of(settings.seed, place, 0));
        Self { next: game.clone(), game, refusal: None, place, finished_games: 0, rival_moves: 0 }
    }

    /// The seed that dealt the current game.
    pub(super) fn seed(&self, settings: &Settings<G>) -> u64 {
        seed_of(settings.seed, self.place, self.finished_games)
    }

    /// The first half of a step: tries the action at `index` on a copy of the game.
    #[inline]
    pub(super) fn prepare(&mut self, index: usize) -> Result<(), Refusal<G>> {
        self.next.clone_from(&self.game);
        let action = G::action_at(index).ok_or(Refusal::NoSuchIndex(index))?;
        match self.next.apply(action) {
            Ok(_) => Ok(()),
            Err(reason) => Err(Refusal::Illegal { index, action, reason }),
        }
    }

    /// The second half: keeps the prepared move, deals again if the game is over, and writes `row`.
    #[inline]
    pub(super) fn commit(
        &mut self,
        settings: &Settings<G>,
        mut row: Row<'_>,
    ) -> Result<(), BufferError> {
        let mover = self.game.current_player().unwrap_or(Player::FIRST);
        let is_forfeit = self.refusal.is_some();
        core::mem::swap(&mut self.game, &mut self.next);
        if !is_forfeit {
            self.let_rivals_move(settings);
        }

        // Since the swap, `next` has held the game from before the step.
        let before = &self.next;
        settings.reward.write(before, &self.game, is_forfeit.then_some(mover), row.rewards);
        *row.ended = is_forfeit || self.game.is_over();
        if *row.ended {
            G::write_tensor(&self.game.view(mover), row.last_observation)?;
            self.deal_next_game(settings);
        }
        row.observe(&self.game)
    }

    fn deal_next_game(&mut self, settings: &Settings<G>) {
        self.finished_games += 1;
        self.rival_moves = 0;
        self.game = G::new(settings.rules.clone(), self.seed(settings));
        self.let_rivals_move(settings);
    }

    /// Plays the rivals' moves, if there are rivals, until it is the learner's turn or the game is over.
    #[inline]
    pub(super) fn let_rivals_move(&mut self, settings: &Settings<G>) {
        let Some(rivals) = &settings.rivals else { return };
        while let Some(player) = self.game.current_player()
            && player != rivals.learner
        {
            let seed = rival_seed(self.seed(settings), self.rival_moves);
            self.rival_moves += 1;
            let action = (rivals.policy)(&self.game.view(player), seed);
            if !apply_or_fall_back(&mut self.game, action) {
                // Only a game that breaks the laws of `Game` gets here. It must not hang the batch.
                return;
            }
        }
    }
}

/// Makes `action`, or the first legal move if `action` is illegal, and says whether a move was made.
fn apply_or_fall_back<G: Game>(game: &mut G, action: G::Action) -> bool {
    if game.apply(action).is_ok() {
        return true;
    }
    game.legal_actions().get(0).is_some_and(|first| game.apply(first).is_ok())
}
