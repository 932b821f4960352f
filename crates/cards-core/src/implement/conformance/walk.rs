//! The random games in whose positions the laws are checked.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::hashed::hashed_bytes;
use super::law::{Breach, Law, Violation};
use crate::chance::Stream;
use crate::{ActionList, Chance, Game};

/// Plays a random game from each seed. In every position it calls `visit` with the game, the number
/// of moves made so far, and random numbers.
pub(super) fn walk<G: Game>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
    mut visit: impl FnMut(&G, usize, &mut Stream) -> Result<(), Breach>,
) -> Result<(), Violation> {
    for seed in seeds {
        let mut moves = Vec::new();
        if let Err(Breach { law, detail }) = play(rules, seed, &mut moves, &mut visit) {
            let actions = moves.iter().map(ToString::to_string).collect();
            return Err(Violation { law, detail, seed, actions });
        }
    }
    Ok(())
}

/// Plays one game, and writes its `moves` down. A twin makes the same moves, to show that the game
/// is deterministic.
fn play<G: Game>(
    rules: &G::Rules,
    seed: u64,
    moves: &mut Vec<G::Action>,
    visit: &mut impl FnMut(&G, usize, &mut Stream) -> Result<(), Breach>,
) -> Result<(), Breach> {
    // The seed is inverted so that these numbers have nothing to do with the game's own.
    let mut rng = Chance::new(!seed).next_event();
    let mut game = G::new(rules.clone(), seed);
    let mut twin = G::new(rules.clone(), seed);
    loop {
        let are_same = game == twin && hashed_bytes(&game) == hashed_bytes(&twin);
        Law::Deterministic.require(are_same, "the same seed and actions give different states")?;
        Law::Deterministic
            .require(game.rules() == *rules, "the game has other rules than it was given")?;
        visit(&game, moves.len(), &mut rng)?;

        let Some(action) = game.legal_actions().choose(&mut rng) else { return Ok(()) };
        Law::Ends.require(moves.len() < G::MAX_LENGTH, "the game outlasts MAX_LENGTH")?;
        let effects_agree = game.apply(action).ok() == twin.apply(action).ok();
        Law::Deterministic.require_of(
            action,
            effects_agree,
            "has different effects in equal states",
        )?;
        moves.push(action);
    }
}
