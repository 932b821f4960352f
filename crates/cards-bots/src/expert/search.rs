//! The Expert's search: rollouts of the network's best lines, shared out by successive halving.

use alloc::vec;
use alloc::vec::Vec;

use cards_core::chance::Stream;
use cards_core::{Player, View};

use super::candidate::{Candidate, ranked_candidates};
use super::endgame::Endgame;
use super::forecast::Forecast;
use super::network::Network;
use super::planner::Planner;
use super::search_config::SearchConfig;
use crate::lines::{Breadth, Moves};
use crate::search::halving;

/// The most lines that a search considers.
pub(super) const MAX_CANDIDATES: usize = 8;
/// A line is dropped before the end of a stage if it trails the best by this many standard errors.
const DROP_STANDARD_ERRORS: f32 = 2.0;
/// The number of rounds of rollouts between two checks for such lines.
const ROUNDS_PER_CHECK: usize = 3;
/// Even where a game looks decided, a line is searched if its margin is within this of the best.
const MARGIN_WINDOW: f32 = 0.5;

/// A network, and what it takes to search with it.
#[derive(Clone, Debug)]
pub(super) struct Searcher<G: SearchConfig> {
    pub(super) network: Network,
    pub(super) planner: Planner<G>,
    pub(super) rng: Stream,
}

impl<G: SearchConfig> Searcher<G> {
    /// The lines of the player to move, best first, as the network alone ranks them.
    pub(super) fn network_ranking(&mut self, game: &G, breadth: Breadth) -> Vec<Candidate<G>> {
        ranked_candidates(&mut self.planner, &self.network, game, breadth)
    }

    /// The viewer's best few lines, best first, after at most `samples` rollouts. `game` is any
    /// game that fits the view.
    pub(super) fn search(&mut self, view: &G::View, game: &G, samples: u32) -> Vec<Candidate<G>> {
        let Some(best) = self.planner.best(&self.network, game) else { return Vec::new() };
        // A solo game goes on to the endgame search, which may find a win with a larger margin.
        let wins_match = best.is_exact && best.forecast.is_won() && game.player_count() > 1;
        if samples == 0 || wins_match {
            return vec![Candidate::new(&self.planner, &best)];
        }

        self.planner.sort();
        let is_endgame = G::is_endgame(view);
        let mut candidates = Vec::new();
        for value in self.planner.values().iter().take(MAX_CANDIDATES) {
            if !is_endgame && !is_close::<G>(value.forecast, best.forecast) {
                break;
            }
            candidates.push(Candidate::new(&self.planner, value));
        }

        if is_endgame {
            let mut endgame =
                Endgame::new(&self.network, &mut self.planner, &mut self.rng, samples);
            for candidate in &mut candidates {
                endgame.solve(view, candidate);
            }
            sort(&mut candidates);
        }

        let leader = candidates[0].forecast;
        let close_count = candidates
            .iter()
            .take_while(|candidate| is_close::<G>(candidate.forecast, leader))
            .count();
        self.successive_halving(view, &mut candidates[..close_count], samples);
        candidates
    }

    /// Sorts `candidates`, best first. Each stage gives the survivors the same number of rollouts,
    /// and then drops the worse half.
    fn successive_halving(
        &mut self,
        view: &G::View,
        candidates: &mut [Candidate<G>],
        mut samples_left: u32,
    ) {
        let mut survivors = candidates.len();
        while survivors > 1
            && samples_left as usize >= survivors
            && !candidates[0].forecast.is_won()
        {
            let half = survivors.div_ceil(2);
            let sample_count = halving::samples_per_candidate(samples_left, survivors);
            for _ in 0..sample_count {
                self.sample_round(view, &mut candidates[..survivors]);
                samples_left -= survivors as u32;
                if candidates[0].samples.len().is_multiple_of(ROUNDS_PER_CHECK) {
                    sort(&mut candidates[..survivors]);
                    survivors = count_within_reach(&candidates[..survivors]);
                    if survivors == 1 {
                        break;
                    }
                }
            }
            sort(&mut candidates[..survivors]);
            survivors = survivors.min(half);
        }
    }

    /// Samples the hidden cards once, and gives each of the `candidates` a rollout with them.
    pub(super) fn sample_round(&mut self, view: &G::View, candidates: &mut [Candidate<G>]) {
        let game = view.sample(&mut self.rng);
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

            let is_own_turn = game.current_player() == Some(player);
            if !is_own_turn && let Some(reply) = game.rollout_reply() {
                moves = Moves::new(reply);
                continue;
            }

            let Some(best) = self.planner.best(&self.network, &game) else { return Forecast::LOST };
            // With rivals, a player who moves twice in a row has seen nothing new in between.
            let has_seen_more = game.player_count() == 1 || !was_own_turn;
            if is_own_turn && has_seen_more {
                decisions_left -= 1;
            }
            if decisions_left == 0 {
                return best.forecast;
            }
            moves = self.planner.line(&best).moves;
        }
    }
}

/// Whether a line is close enough to the `best` that rollouts might show it to be better.
pub(super) fn is_close<G: SearchConfig>(forecast: Forecast, best: Forecast) -> bool {
    // A chance p changes by p(1 - p) for each unit of log-odds.
    let chance_window = G::LOG_ODDS_WINDOW * best.win_chance * (1.0 - best.win_chance);
    let window = chance_window + MARGIN_WINDOW * G::MARGIN_WEIGHT;
    G::sort_key(forecast) >= G::sort_key(best) - window
}

/// How many of the `sorted` candidates remain once those at the end that clearly trail are dropped.
fn count_within_reach<G: SearchConfig>(sorted: &[Candidate<G>]) -> usize {
    let leader = &sorted[0];
    let clearly_trails = |candidate: &Candidate<G>| {
        let gap = G::sort_key(leader.forecast) - G::sort_key(candidate.forecast);
        gap >= DROP_STANDARD_ERRORS * leader.paired_error(candidate, G::utility)
    };
    let mut count = sorted.len();
    while count > 1 && clearly_trails(&sorted[count - 1]) {
        count -= 1;
    }
    count
}

/// Puts `candidates` in order, best first.
fn sort<G: SearchConfig>(candidates: &mut [Candidate<G>]) {
    candidates.sort_by(|a, b| G::sort_key(b.forecast).total_cmp(&G::sort_key(a.forecast)));
}
