//! Random play that tends to stay alive.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cards_core::{ActionList, Record, Step};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::Subject;

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// The better of two random actions, or `None` when the game is over.
pub fn choose<G: Subject>(game: &G, rng: &mut ChaCha8Rng) -> Option<G::Action> {
    let actions = game.legal_actions();
    let candidates = [actions.choose(rng)?, actions.choose(rng)?];
    candidates.into_iter().max_by_key(|&action| {
        let mut next = game.clone();
        // A listed move that can't be made is a bug, so it is the one to choose.
        if applies(&mut next, action) { next.prospects() } else { i32::MAX }
    })
}

/// Makes a move, and says whether that went well: `apply` neither refused it nor panicked.
pub(crate) fn applies<G: Subject>(game: &mut G, action: G::Action) -> bool {
    matches!(catch_unwind(AssertUnwindSafe(|| game.apply(action))), Ok(Ok(_)))
}

/// `record`, played on to the end of its game.
pub fn finished<G: Subject>(mut record: Record<G>, seed: u64) -> Record<G> {
    let mut rng = rng(seed);
    while let Some(action) = choose(record.game(), &mut rng) {
        record.apply(action).unwrap();
        assert!(record.actions().len() <= G::MAX_LENGTH, "the game doesn't end");
    }
    record
}

/// Every position of a game played on from `start`, that one included.
pub fn playout<G: Subject>(start: G, seed: u64) -> Vec<G> {
    positions_of(&finished(Record::from_position(start), seed))
}

/// Every position of `record`, its start included.
pub(crate) fn positions_of<G: Subject>(record: &Record<G>) -> Vec<G> {
    let mut positions = vec![record.start().clone()];
    positions.extend(record.steps().map(|step| step.game));
    positions
}

/// Each move of `record`, after the game in which it was made.
pub(crate) fn transitions<G: Subject>(record: &Record<G>) -> impl Iterator<Item = (G, Step<G>)> {
    positions_of(record).into_iter().zip(record.steps())
}
