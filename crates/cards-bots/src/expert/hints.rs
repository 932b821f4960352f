//! From a search of lines to a hint for each legal action.

use alloc::vec::Vec;

use super::budget;
use super::candidate::{Candidate, sort};
use super::controls::Controls;
use super::goal::Goal;
use super::lookahead::Lookahead;
use super::search::Searcher;
use super::search_config::SearchConfig;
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
    controls: &mut Controls<'_, G>,
) -> Vec<Candidate<G>> {
    let Some(game) = scratch_game(view) else { return Vec::new() };
    let goal = searcher.goal();
    let lines = if controls.samples > 0 && G::is_for_lookahead(view) {
        after_lookahead(searcher, view, &game, controls)
    } else {
        after_rollouts(searcher, view, &game, controls)
    };

    let mut best_lines: Vec<Candidate<G>> = Vec::new();
    for line in &lines {
        match best_lines.iter_mut().find(|best| best.action() == line.action()) {
            None => best_lines.push(line.clone()),
            Some(best) if !line.is_exact && !goal.is_reached(best.forecast) => best.set_inexact(),
            Some(_) => {}
        }
    }
    best_lines
}

/// [`best_line_per_action`] by iterative deepening, for a search that may be stopped at any time.
///
/// A large search that is cut short has only a few long rollouts to go by, and is worse than a small
/// one that was finished. So the result is that of the largest finished search, if there is one.
pub(super) fn deepen_until_stopped<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    view: &G::View,
    controls: &mut Controls<'_, G>,
) -> Vec<Candidate<G>> {
    let first_rng = searcher.rng.clone();
    let mut best_lines = Vec::new();
    for samples in budget::deepening::<G>(view, controls.samples) {
        // With the same random numbers, the last search is the one that an unstoppable ranking makes.
        searcher.rng = first_rng.clone();
        controls.samples = samples;
        let lines = best_line_per_action(searcher, view, controls);
        let was_cut_short = controls.stop.is_stopped();
        if !was_cut_short || best_lines.is_empty() {
            best_lines = lines;
        }
        if controls.stop.is_due() {
            break;
        }
    }
    best_lines
}

/// A line or more for every action, best first, as a lookahead values them.
fn after_lookahead<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    view: &G::View,
    game: &G,
    controls: &mut Controls<'_, G>,
) -> Vec<Candidate<G>> {
    let goal = searcher.goal();
    let mut promising = searcher.network_ranking(game, Breadth::Promising);
    let mut lines = searcher.network_ranking(game, Breadth::EveryAction);
    let mut lookahead = Lookahead::new(searcher, controls.samples);
    // The lines that might be best get most of the work. The graph keeps what it finds for them.
    lookahead.choose(view, &mut promising, &mut controls.stop);
    copy_from_twins(&promising, &mut lines);
    lookahead.measure(view, &mut lines, &mut controls.stop);
    sort(&mut lines, goal);
    lines
}

/// A line or more for every action, best first. The promising ones have been searched.
fn after_rollouts<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    view: &G::View,
    game: &G,
    controls: &mut Controls<'_, G>,
) -> Vec<Candidate<G>> {
    let goal = searcher.goal();
    let searched = searcher.search(view, game, controls);
    let Some(choice) = searched.first() else { return Vec::new() };
    let mut lines = searcher.network_ranking(game, Breadth::EveryAction);
    for line in &mut lines {
        line.follow(choice);
    }
    copy_from_twins(&searched, &mut lines);
    lines.insert(0, choice.clone());
    for line in &mut lines {
        line.check_sure_ending(view);
    }

    // Only a line that is known to be better displaces the search's choice.
    let choice_key = goal.sort_key::<G>(lines[0].forecast);
    let is_choice_lost = lines[0].forecast.is_lost();
    let is_displaced = lines.iter().any(|line| {
        (line.is_exact || is_choice_lost) && goal.sort_key::<G>(line.forecast) > choice_key
    });
    sort(&mut lines[usize::from(!is_displaced)..], goal);
    lines
}

/// Gives each of `lines` what is known of any `searched` line with the same afterstate.
fn copy_from_twins<G: SearchConfig>(searched: &[Candidate<G>], lines: &mut [Candidate<G>]) {
    for line in lines {
        if let Some(twin) = searched.iter().find(|twin| twin.afterstate_key == line.afterstate_key)
        {
            *line = Candidate { line: line.line.clone(), ..twin.clone() };
        }
    }
}

/// The hints for `best_lines`, in the same order. No value is above the one before it, and nor is
/// the chance or the margin that the `goal` is for.
pub(super) fn estimates<G: SearchConfig>(
    best_lines: &[Candidate<G>],
    goal: Goal,
) -> Vec<Estimate<G::Action>> {
    let mut estimates: Vec<Estimate<G::Action>> = Vec::with_capacity(best_lines.len());
    for line in best_lines {
        let mut estimate = line.estimate(goal);
        if let Some(previous) = estimates.last() {
            if line.is_exact {
                // If the value given is no longer the exact one, it is off by this much.
                estimate.uncertainty = (estimate.value - previous.value).max(0.0);
            }
            estimate.value = estimate.value.min(previous.value);
            match goal {
                Goal::Win => estimate.win_chance = estimate.win_chance.min(previous.win_chance),
                Goal::Score => estimate.margin = estimate.value,
            }
        }
        estimates.push(estimate);
    }
    estimates
}

#[cfg(test)]
mod tests {
    use scoundrel::Scoundrel;
    use scout::Scout;
    use stonefall::Stonefall;

    use super::*;
    use crate::{BotGame, Expert};

    fn check_order_by_margin<G: BotGame>() {
        let mut expert = Expert::<G>::new(0).with_goal(Goal::Score);
        let mut game = G::new(G::Rules::default(), 1);
        while let Some(player) = game.current_player() {
            let lines = expert.search_actions(&game.view(player), 0);
            // The first is the best of the promising lines, whatever the others' margins are.
            assert!(lines[1..].is_sorted_by(|a, b| a.forecast.margin >= b.forecast.margin));
            assert!(game.apply(lines[0].action()).is_ok());
        }
    }

    /// [`estimates`] caps each value, which would hide a wrong order.
    #[test]
    fn for_the_score_the_margins_are_in_order_before_any_cap() {
        check_order_by_margin::<Scoundrel>();
        check_order_by_margin::<Stonefall>();
        check_order_by_margin::<Scout>();
    }
}
