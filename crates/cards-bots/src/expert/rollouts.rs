//! Rollouts of the network's best lines, shared out by successive halving.

use cards_core::{Player, View};

use super::candidate::{Candidate, sort};
use super::controls::Controls;
use super::forecast::Forecast;
use super::goal::Goal;
use super::search::Searcher;
use super::search_config::SearchConfig;
use crate::lines::{Breadth, Moves};
use crate::search::halving;

/// The most lines that get rollouts.
pub(super) const MAX_CANDIDATES: usize = 8;
/// A line is dropped before the end of a stage if it trails the best by this many standard errors.
const DROP_STANDARD_ERRORS: f32 = 2.0;
/// The number of rounds of rollouts between two checks for such lines.
const ROUNDS_PER_CHECK: usize = 3;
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
                if candidates[0].samples.len().is_multiple_of(ROUNDS_PER_CHECK) {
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

    /// Samples the hidden cards once, and gives each of the `candidates` a rollout with them.
    pub(super) fn sample_round(
        &mut self,
        view: &G::View,
        candidates: &mut [Candidate<G>],
        controls: &mut Controls<'_, G>,
    ) {
        let game = controls.sample(view, &mut self.rng);
        let player = view.player().unwrap_or(Player::FIRST);
        for candidate in candidates {
            let sample = if candidate.is_exact {
                candidate.first_forecast
            } else {
                self.rollout(game.clone(), player, candidate.line.moves)
            };
            candidate.add_sample(sample);
        }
    }

    /// Plays `moves`, lets the network play on for a few decisions, and returns `player`'s forecast.
    fn rollout(&mut self, mut game: G, player: Player, mut moves: Moves<G::Action>) -> Forecast {
        let standings = game.match_standings(player);
        let mut decisions_left = G::ROLLOUT_DEPTH;
        loop {
            let was_own_turn = game.current_player() == Some(player);
            if let Some(effect) = moves.play(&mut game)
                && let Some(result) = game.result_after(effect, player)
            {
                return G::forecast(&standings, &result);
            }

            let best = self.planner.best(&self.network, &game, Breadth::Shortlist);
            let Some(best) = best else { return Forecast::LOST };
            // With rivals, a player who moves twice in a row has seen nothing new in between.
            let has_seen_more = game.player_count() == 1 || !was_own_turn;
            if game.current_player() == Some(player) && has_seen_more {
                decisions_left -= 1;
            }
            if decisions_left == 0 {
                return best.forecast;
            }
            moves = self.planner.line(&best).moves;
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
