//! The caps on a search, which bound its memory whatever budget the user sets.
//!
//! [`Expert::with_samples`](crate::Expert::with_samples) states them, and the 64 MB that they keep to.

/// The most rollouts for one decision. A search keeps the result of each.
pub(super) const MAX_SAMPLES: u32 = 250_000;

/// The most positions that an endgame search visits. It may hold all of them at once.
pub(super) const MAX_ENDGAME_POSITIONS: u32 = 50_000;

/// The number of rollouts that a budget of `samples`, multiplied by `effort`, allows.
pub(super) fn rollouts(samples: u32, effort: u32) -> u32 {
    samples.saturating_mul(effort).min(MAX_SAMPLES)
}

/// The number of positions that an endgame search may visit: as many as the rollouts would.
pub(super) fn endgame_positions(samples: u32, rollout_depth: u32) -> u32 {
    samples.saturating_mul(rollout_depth).min(MAX_ENDGAME_POSITIONS)
}
