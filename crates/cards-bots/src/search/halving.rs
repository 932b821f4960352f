//! The budget of successive halving: all the candidates are tried on the same samples, and the worse
//! half drops out after each stage.

/// How many stages it takes to get from `candidates` down to one.
pub(crate) fn stages(candidates: usize) -> u32 {
    candidates.max(2).next_power_of_two().ilog2()
}

/// How many samples each of `candidates` is tried on in the next stage; at least one. `budget` is
/// the number of trials that is left, and the remaining stages share it equally.
pub(crate) fn samples_per_candidate(budget: u32, candidates: usize) -> u32 {
    let stage_budget = budget / stages(candidates);
    (stage_budget / candidates.max(1) as u32).max(1)
}

/// How many of `candidates` to start with, so that `budget` gives each a sample in every stage. It
/// is at least two, if there are two.
pub(super) fn affordable_candidates(budget: u32, candidates: usize) -> usize {
    let is_affordable = |count: usize| count as u32 * stages(count) <= budget;
    let mut count = candidates.min(2);
    while count < candidates && is_affordable(count + 1) {
        count += 1;
    }
    count
}
