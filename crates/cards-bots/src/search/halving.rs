//! Successive halving: the candidates meet the same samples, and the worse half drops out after each stage.

/// How many stages it takes to get from `candidates` to one.
pub(crate) fn stages(candidates: usize) -> u32 {
    candidates.max(2).next_power_of_two().ilog2()
}

/// How many samples each of `candidates` gets in the next stage, out of a `budget` for all that are left.
pub(crate) fn heats(budget: u32, candidates: usize) -> u32 {
    (budget / stages(candidates) / candidates.max(1) as u32).max(1)
}
