//! Going through every turn that the player to move could take.

use alloc::vec::Vec;

use scout::{Action, Game, Player, Scout, Take};

use super::afterstate::Afterstate;
use super::batch::BatchCounter;
use super::numbers::LANES;
use crate::lines::{Breadth, Moves};

/// A Scout takes the card at either end of the Active Set, either way up.
const WAYS_TO_TAKE: usize = 4;

/// Whoever is choosing among the turns.
pub(crate) trait Chooser {
    /// Whether a turn could matter, given the best that it could leave. A `false` saves counting the
    /// turn's sets, which is most of the work.
    fn wants(&self, at_best: &Afterstate) -> bool;

    /// Takes a turn, with its sets counted.
    fn consider(&mut self, moves: &Moves<Action>, after: &Afterstate);
}

struct Turn {
    moves: Moves<Action>,
    after: Afterstate,
}

/// Offers `chooser` the turns of the player to move, in the order of the legal actions. Short of
/// [`Breadth::EveryAction`], a scouted card goes only into the gaps that leave the fewest sets.
pub(crate) fn offer_turns(game: &Scout, breadth: Breadth, chooser: &mut impl Chooser) {
    let Some(player) = game.current_player() else { return };
    let Some(hand) = game.hand(player) else { return };
    let active = game.active();
    let gaps = hand.len() + 1;
    let start = Afterstate::unchanged(game, &hand);
    let mut counter = BatchCounter::new();

    // The legal actions list the plain Scouts after the Shows, and the Scout & Shows last of all.
    let mut actions = game.legal_actions().into_iter().peekable();
    let mut single_moves: Vec<Turn> = Vec::with_capacity(WAYS_TO_TAKE * gaps + LANES);
    while let Some(action) = actions.next_if(|action| !matches!(action, Action::ScoutAndShow(_))) {
        let after = match (action, active) {
            (Action::Flip, _) => start.flip(&hand),
            (Action::Scout(take), Some(active)) => start.scout(game, &active, take),
            _ => start.show(game, &hand, action),
        };
        single_moves.push(Turn { moves: Moves::new(action), after });
    }
    for batch in single_moves.chunks_mut(LANES) {
        count_batch(&mut counter, batch);
    }

    let first_scout = single_moves.iter().take_while(|turn| !turn.after.scouts).count();
    let (others, scouts) = single_moves.split_at_mut(first_scout);
    for turn in others {
        chooser.consider(&turn.moves, &turn.after);
    }
    let mut scouts = Scouts::new(scouts, gaps, breadth);
    scouts.offer(start.fewest_sets, chooser);
    offer_scout_and_shows(game, player, actions, &scouts, &mut counter, chooser);
}

/// The plain Scouts of a turn, with their sets counted.
struct Scouts<'a> {
    /// For each way to take a card, one Scout for each gap of the hand.
    turns: &'a mut [Turn],
    gaps: usize,
    /// For each way to take a card, the most sets that a Scout may leave and still be offered.
    set_limits: [u8; WAYS_TO_TAKE],
}

impl<'a> Scouts<'a> {
    #[inline]
    fn new(turns: &'a mut [Turn], gaps: usize, breadth: Breadth) -> Self {
        let mut set_limits = [u8::MAX; WAYS_TO_TAKE];
        if breadth != Breadth::EveryAction {
            for (way, limit) in turns.chunks(gaps).zip(&mut set_limits) {
                *limit = way.iter().map(|turn| turn.after.fewest_sets).fold(u8::MAX, u8::min);
            }
        }
        Self { turns, gaps, set_limits }
    }

    /// Offers the Scouts that are within their limits. The hand needed `sets_before` sets.
    #[inline]
    fn offer(&mut self, sets_before: u8, chooser: &mut impl Chooser) {
        for (way, limit) in self.turns.chunks_mut(self.gaps).zip(self.set_limits) {
            for (gap, turn) in way.iter_mut().enumerate() {
                if turn.after.fewest_sets > limit {
                    continue;
                }
                turn.after.judge_placement(gap, sets_before);
                if chooser.wants(&turn.after) {
                    chooser.consider(&turn.moves, &turn.after);
                }
            }
        }
    }

    /// What the Scout `take` leaves, if it is within its limit.
    #[inline]
    fn after(&self, take: Take) -> Option<&Afterstate> {
        for (way, limit) in self.turns.chunks(self.gaps).zip(self.set_limits) {
            let turn = &way[take.at.index()];
            if turn.moves.first() == Action::Scout(take) {
                return (turn.after.fewest_sets <= limit).then_some(&turn.after);
            }
        }
        None
    }
}

/// Offers each Scout & Show among `actions`, with each Show that can follow it. The first half of such
/// a turn leaves what the plain Scout does.
#[inline]
fn offer_scout_and_shows(
    game: &Scout,
    player: Player,
    actions: impl Iterator<Item = Action>,
    scouts: &Scouts<'_>,
    counter: &mut BatchCounter,
    chooser: &mut impl Chooser,
) {
    let mut batch: Vec<Turn> = Vec::with_capacity(LANES);
    for action in actions {
        let Action::ScoutAndShow(take) = action else { continue };
        let Some(scouted) = scouts.after(take) else { continue };
        if !chooser.wants(&scouted.best_case_show(game)) {
            continue;
        }
        let mut next = game.clone();
        if next.apply(action).is_err() {
            continue;
        }
        let Some(hand) = next.hand(player) else { continue };
        for show in next.legal_actions() {
            let after = scouted.show(game, &hand, show);
            if chooser.wants(&after) {
                let moves = Moves::after(Some(&Moves::new(action)), show);
                batch.push(Turn { moves, after });
            }
            if batch.len() == LANES {
                offer_batch(counter, &mut batch, chooser);
            }
        }
    }
    offer_batch(counter, &mut batch, chooser);
}

/// Counts the sets of the turns in `batch`, offers them all, and empties it.
fn offer_batch(counter: &mut BatchCounter, batch: &mut Vec<Turn>, chooser: &mut impl Chooser) {
    count_batch(counter, batch);
    for turn in batch.iter() {
        chooser.consider(&turn.moves, &turn.after);
    }
    batch.clear();
}

/// Fills in `fewest_sets` for up to [`LANES`] turns.
fn count_batch(counter: &mut BatchCounter, batch: &mut [Turn]) {
    let counts = counter.count(batch.iter().map(|turn| &turn.after.hand));
    for (turn, count) in batch.iter_mut().zip(counts) {
        turn.after.fewest_sets = count;
    }
}
