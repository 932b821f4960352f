//! What a budget buys, and the caps that bound a search's memory whatever budget the user sets.
//!
//! [`Expert::with_samples`](crate::Expert::with_samples) states the caps, and the 64 MB that they keep to.

use super::search_config::SearchConfig;

/// The most rollouts for one decision. A search keeps the result of each.
pub(super) const MAX_SAMPLES: u32 = 250_000;

/// The most positions, lines and chance outcomes that a lookahead holds.
pub(super) const MAX_LOOKAHEAD_ENTRIES: usize = 200_000;

/// The number of rollouts that a budget of `samples`, multiplied by `effort`, allows.
pub(super) fn rollouts(samples: u32, effort: u32) -> u32 {
    samples.saturating_mul(effort).min(MAX_SAMPLES)
}

/// How many times the default budget can be quadrupled within `rollouts`.
fn quadruplings<G: SearchConfig>(view: &G::View, rollouts: u32) -> u32 {
    (rollouts / G::default_samples(view)).max(1).ilog(4)
}

/// The length of a rollout, in the player's decisions, when the budget is `rollouts`.
///
/// It grows by one each time the budget quadruples from the default. A longer rollout sees more, but
/// is noisier, so it pays only where there are many.
pub(super) fn rollout_depth<G: SearchConfig>(view: &G::View, rollouts: u32) -> u32 {
    G::default_depth(view) + quadruplings::<G>(view, rollouts)
}

/// The budgets by which a search deepens: one for each length of rollout, ending with `rollouts`.
pub(super) fn deepening<G: SearchConfig>(
    view: &G::View,
    rollouts: u32,
) -> impl Iterator<Item = u32> {
    let steps_left = (0..=quadruplings::<G>(view, rollouts)).rev();
    steps_left.map(move |steps| rollouts / 4_u32.pow(steps))
}

/// The number of positions that a lookahead may value in place of so many `rollouts`.
pub(super) const fn lookahead_positions<G: SearchConfig>(rollouts: u32) -> u32 {
    rollouts * G::POSITIONS_PER_SAMPLE
}
