//! The network's value of a whole position, for every seat.

use alloc::vec;
use alloc::vec::Vec;

use cards_core::Player;

use super::forecast::Forecast;
use super::search::Searcher;
use super::search_config::SearchConfig;
use crate::lines::Breadth;

/// Each seat's forecast at its next decision, if the network plays every seat until then. A seat
/// whose round or game ends first gets the result.
pub(super) fn at_next_decisions<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    mut game: G,
) -> Vec<Forecast> {
    let players = game.player_count();
    let standings: Vec<_> = Player::all(players).map(|seat| game.match_standings(seat)).collect();
    let mut forecasts: Vec<Option<Forecast>> = vec![None; players];
    while forecasts.contains(&None) {
        let Some(mover) = game.current_player() else { break };
        let best = searcher.planner.best(&searcher.network, &game, Breadth::Promising);
        let Some(best) = best else { break };
        forecasts[mover.index()].get_or_insert(best.forecast);
        if !forecasts.contains(&None) {
            break;
        }
        let Some(effect) = searcher.planner.line(&best).moves.play(&mut game) else { break };
        for (seat, forecast) in Player::all(players).zip(&mut forecasts) {
            if forecast.is_none()
                && let Some(result) = game.result_after(effect, seat)
            {
                *forecast = Some(G::forecast(&standings[seat.index()], &result));
            }
        }
    }
    Player::all(players)
        .zip(forecasts)
        .map(|(seat, forecast)| forecast.unwrap_or_else(|| game.final_forecast(seat)))
        .collect()
}

/// The forecasts [`at_next_decisions`], with a chance of 0 or 1 only where that is sure, and not
/// where it follows from the network's choice of move or from cards that the mover can't see.
pub(super) fn with_checked_certainty<G: SearchConfig>(
    searcher: &mut Searcher<G>,
    game: &G,
) -> Vec<Forecast> {
    let mut forecasts = at_next_decisions(searcher, game.clone());
    let Some(mover) = game.current_player() else { return forecasts };
    let mover_wins = forecasts[mover.index()].is_won();
    let mover_loses = forecasts[mover.index()].is_lost() && every_line_loses(searcher, game);
    // A mover who loses to two or more rivals may still decide which of them wins.
    let are_rivals_sure = mover_wins || (mover_loses && game.player_count() == 2);
    for (seat, forecast) in Player::all(game.player_count()).zip(&mut forecasts) {
        let is_sure = if seat == mover { mover_wins || mover_loses } else { are_rivals_sure };
        if !is_sure {
            *forecast = forecast.unsure();
        }
    }
    forecasts
}

/// Whether the player to move loses even with the lines that don't look promising.
fn every_line_loses<G: SearchConfig>(searcher: &mut Searcher<G>, game: &G) -> bool {
    searcher.planner.evaluate(&searcher.network, game, Breadth::EveryAction);
    searcher.planner.values().iter().all(|value| value.forecast.is_lost())
}
