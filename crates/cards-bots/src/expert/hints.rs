//! From a search of lines to a hint for each legal action.

use alloc::vec::Vec;

use super::candidate::Candidate;
use super::endgame::Endgame;
use super::search::Searcher;
use super::search_config::{SearchConfig, SureEnding};
use crate::Estimate;
use crate::agent::scratch_game;
use crate::lines::Breadth;

/// For each legal action, the best line that starts with it. The best action comes first.
///
/// A line here is exact, or a sure loss, only if its action is: no other line that starts with that
/// action can do better.
pub(super) fn best_line_per_action<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    view: &G::View,
    samples: u32,
) -> Vec<Candidate<G>> {
    let Some(game) = scratch_game(view) else { return Vec::new() };
    let searched = searcher.search(view, &game, samples);
    let mut all_lines = searcher.network_ranking(&game, Breadth::EveryAction);

    // The searched lines have the more accurate values, so they come before those that only the network valued.
    let mut best_lines: Vec<Candidate<G>> = Vec::new();
    for candidate in searched.iter().chain(&all_lines) {
        if best_lines.iter().all(|best| best.action() != candidate.action()) {
            best_lines.push(candidate.clone());
        }
    }

    copy_exact_values(&searched, &mut all_lines);
    // This check draws from a copy of the generator, so that it has no effect on later searches.
    let mut rng = searcher.rng.clone();
    let mut endgame = G::is_endgame(view)
        .then(|| Endgame::new(&searcher.network, &mut searcher.planner, &mut rng, samples));
    for index in 0..best_lines.len() {
        let best = &mut best_lines[index];
        let chance_before = best.forecast.win_chance;
        let is_solved_endgame = endgame.is_some() && best.is_exact;
        if is_solved_endgame || best.forecast.is_lost() {
            check_other_lines(best, &all_lines, view, endgame.as_mut());
        }
        match G::sure_ending(view, best.action()) {
            Some(SureEnding::Exact(forecast)) => best.set_exact(forecast),
            Some(SureEnding::Loss) => best.set_lost(),
            None => {}
        }
        if best.forecast.win_chance > chance_before {
            move_last_up(&mut best_lines[..=index]);
        }
    }

    // The sort is stable, so it only moves the sure losses to the end.
    best_lines.sort_by_key(|best| best.forecast.is_lost());
    best_lines
}

/// Gives each of `lines` the exact value of any `searched` line with the same afterstate.
fn copy_exact_values<G: SearchConfig>(searched: &[Candidate<G>], lines: &mut [Candidate<G>]) {
    for solved in searched.iter().filter(|candidate| candidate.is_exact) {
        for line in lines.iter_mut() {
            if line.afterstate_key == solved.afterstate_key {
                line.set_exact(solved.first_forecast);
            }
        }
    }
}

/// Checks an action's `best` line, whose chance is known, against the action's other lines, which
/// the search may have left out. A line that may do better replaces it, or makes it inexact.
fn check_other_lines<G: SearchConfig>(
    best: &mut Candidate<G>,
    all_lines: &[Candidate<G>],
    view: &G::View,
    mut endgame: Option<&mut Endgame<'_, G>>,
) {
    let action = best.action();
    let mut are_all_exact = true;
    for line in all_lines.iter().filter(|line| line.action() == action) {
        if best.forecast.is_won() {
            break;
        }
        let mut other = line.clone();
        if let Some(endgame) = &mut endgame {
            endgame.solve(view, &mut other);
        }
        are_all_exact &= other.is_exact;
        // An estimate displaces an exact value only if there is nothing to lose.
        let is_credible = other.is_exact || best.forecast.is_lost();
        if is_credible && other.forecast.win_chance > best.forecast.win_chance {
            *best = other;
        }
    }
    if !are_all_exact && !best.forecast.is_won() {
        best.is_exact = false;
    }
}

/// Moves the last of `lines` in front of the first that it is better than.
fn move_last_up<G: SearchConfig>(lines: &mut [Candidate<G>]) {
    let Some(last) = lines.last() else { return };
    let sort_key = G::sort_key(last.forecast);
    if let Some(place) = lines.iter().position(|line| G::sort_key(line.forecast) < sort_key) {
        lines[place..].rotate_right(1);
    }
}

/// The hints for `best_lines`, in the same order, with no value above the one before it.
pub(super) fn estimates<G: SearchConfig>(best_lines: &[Candidate<G>]) -> Vec<Estimate<G::Action>> {
    let mut estimates = Vec::with_capacity(best_lines.len());
    let mut previous_value = f32::INFINITY;
    for line in best_lines {
        let mut estimate = line.estimate();
        // A line that was dropped early is known less well, and can't outrank one that stayed.
        if estimate.value > previous_value {
            if line.is_exact {
                // The value given is no longer the exact one, but is off by this much.
                estimate.uncertainty = estimate.value - previous_value;
            }
            estimate.value = previous_value;
        }
        previous_value = estimate.value;
        estimates.push(estimate);
    }
    estimates
}
