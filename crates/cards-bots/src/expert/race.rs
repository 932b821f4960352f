//! The race between the network's best lines: successive halving shares out their rollouts.

use super::candidate::{Candidate, sort};
use super::controls::Controls;
use super::goal::Goal;
use super::search::Searcher;
use super::search_config::SearchConfig;
use crate::search::halving;

/// The most lines that get rollouts.
pub(super) const MAX_CANDIDATES: usize = 8;
/// A line is dropped before the end of a stage if it trails the best by this many standard errors.
const DROP_STANDARD_ERRORS: f32 = 1.5;
/// The fewest rounds of rollouts between two checks for such lines.
const LEAST_ROUNDS_PER_CHECK: u32 = 3;
/// The budget divided by this is the number of rounds between checks. A large budget checks less
/// often, so that it doesn't lose the best line to a few unlucky rollouts.
const BUDGET_TO_CHECK_INTERVAL: u32 = 32;
/// Even where a game looks decided, a line is searched if its margin is within this of the best.
const MARGIN_WINDOW: f32 = 0.5;

impl<G: SearchConfig> Searcher<G> {
    /// Gives rollouts to those of the sorted `lines` that are close to the first, and sorts them again.
    pub(super) fn race(
        &mut self,
        view: &G::View,
        lines: &mut [Candidate<G>],
        controls: &mut Controls<'_, G>,
    ) {
        let goal = self.goal();
        let close_count = count_close(lines, goal);
        self.successive_halving(view, &mut lines[..close_count], controls);

        let Some((winner, others)) = lines.split_first_mut() else { return };
        // This comes first, so that following the winner takes the optimism off the other lines too.
        winner.remove_optimism(view);
        for line in others.iter_mut() {
            line.follow(winner);
        }
        sort(others, goal);
        // A line that left the race is known less well than the winner, unless it is known exactly.
        let winning_key = goal.sort_key::<G>(winner.forecast);
        let is_surely_better =
            |line: &Candidate<G>| line.is_exact && goal.sort_key::<G>(line.forecast) > winning_key;
        if let Some(place) = lines.iter().position(is_surely_better) {
            lines[..=place].rotate_right(1);
        }
    }

    /// Leaves the best of `candidates` first. Each stage gives the survivors the same number of
    /// rollouts, and then drops the worse half.
    fn successive_halving(
        &mut self,
        view: &G::View,
        candidates: &mut [Candidate<G>],
        controls: &mut Controls<'_, G>,
    ) {
        let goal = self.goal();
        let rounds_per_check =
            (controls.samples / BUDGET_TO_CHECK_INTERVAL).max(LEAST_ROUNDS_PER_CHECK);
        let mut samples_left = controls.samples;
        let mut survivors = candidates.len();
        while survivors > 1
            && samples_left as usize >= survivors
            && !goal.is_reached(candidates[0].forecast)
        {
            let half = survivors.div_ceil(2);
            let sample_count = halving::samples_per_candidate(samples_left, survivors);
            for _ in 0..sample_count {
                if controls.stop.is_due() {
                    return sort(&mut candidates[..survivors], goal);
                }
                self.sample_round(view, &mut candidates[..survivors], controls);
                samples_left -= survivors as u32;
                if candidates[0].samples.len().is_multiple_of(rounds_per_check as usize) {
                    sort(&mut candidates[..survivors], goal);
                    survivors = count_within_reach(&candidates[..survivors], goal);
                    if survivors == 1 {
                        break;
                    }
                }
            }
            sort(&mut candidates[..survivors], goal);
            survivors = survivors.min(half);
        }
    }
}

/// How many of the `sorted` lines are so close to the best that rollouts might show them to be better.
pub(super) fn count_close<G: SearchConfig>(sorted: &[Candidate<G>], goal: Goal) -> usize {
    let Some(best) = sorted.first().map(Candidate::forecast) else { return 0 };
    let window = match goal {
        Goal::Win => {
            // A chance p changes by p(1 - p) for each unit of log-odds.
            let chance_window = G::LOG_ODDS_WINDOW * best.win_chance * (1.0 - best.win_chance);
            chance_window + MARGIN_WINDOW * G::MARGIN_WEIGHT
        }
        Goal::Score => G::SCORE_WINDOW,
    };
    let least_key = goal.sort_key::<G>(best) - window;
    let is_close = |line: &&Candidate<G>| goal.sort_key::<G>(line.forecast) >= least_key;
    sorted.iter().take(MAX_CANDIDATES).take_while(is_close).count()
}

/// How many of the `sorted` candidates remain once those at the end that clearly trail are dropped.
fn count_within_reach<G: SearchConfig>(sorted: &[Candidate<G>], goal: Goal) -> usize {
    let leader = &sorted[0];
    let clearly_trails = |candidate: &Candidate<G>| {
        let gap = goal.sort_key::<G>(leader.forecast) - goal.sort_key::<G>(candidate.forecast);
        let error = leader.paired_error(candidate, |sample| goal.utility::<G>(sample));
        gap >= DROP_STANDARD_ERRORS * error
    };
    let mut count = sorted.len();
    while count > 1 && clearly_trails(&sorted[count - 1]) {
        count -= 1;
    }
    count
}
