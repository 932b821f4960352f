//! The turns that end a SCOUT round, whose results need no network.

use cards_core::generator;
use scout::{Effect, Ending, Game, Player, Scout, ScoutView, View};

use super::standings::{OWN_SCORE, Standings};
use crate::expert::forecast::Forecast;
use crate::expert::model::Prediction;
use crate::lines::Line;
use crate::lines::scout::Afterstate;

/// The number of sampled hands that estimate the chance that a rival can't beat a Show.
const RIVAL_HANDS_SAMPLED: u8 = 64;

/// Each seat's score, `player`'s first, if the move that has just had `effect` ended a round.
#[inline]
pub(super) fn round_result(game: &Scout, effect: Effect, player: Player) -> Option<Prediction> {
    effect.ending?;
    let scores = game.last_round()?.scores();
    let scores_from_player = scores.cycle().skip(player.index()).take(game.player_count());
    let mut result = Prediction::default();
    for (points, score) in result.iter_mut().zip(scores_from_player) {
        *points = score.total() as f32;
    }
    Some(result)
}

/// The result of `line`, if it ends the round alike whatever the hidden cards are.
#[inline]
pub(super) fn exact_result(game: &Scout, line: &Line<Scout>) -> Option<Prediction> {
    let after = line.leaf.open()?;
    let empties_hand = after.hand.as_slice().is_empty();
    let is_last_scout = !after.shows && usize::from(game.scouts()) + 2 >= game.player_count();
    let may_end_round = empties_hand || is_last_scout || is_last_turn(game);
    if !may_end_round || rival_who_must_beat(game, after).is_some() {
        return None;
    }
    let mut next = game.clone();
    let effect = line.moves.play(&mut next)?;
    round_result(&next, effect, game.current_player()?)
}

/// Whether the turn limit ends the round after this turn.
#[inline]
pub(super) fn is_last_turn(game: &Scout) -> bool {
    game.turns() + 1 >= game.rules().turn_limit()
}

/// In a two-player game, the rival who will have to beat this turn's Show, having no chip to Scout
/// with. If their hidden hand can't, the round ends at once.
fn rival_who_must_beat(game: &Scout, after: &Afterstate) -> Option<Player> {
    if game.player_count() != 2 || !after.shows || after.hand.as_slice().is_empty() {
        return None;
    }
    let rival = game.current_player()?.and_after(2).nth(1)?;
    (game.seats()[rival.index()].chips() == 0).then_some(rival)
}

/// The forecast for a Show on a round's last turn, if the rival has to beat it.
///
/// The round ends either way. If the rival could have beaten the set, it ends by the turn limit. If
/// not, the set is unbeaten, and the player is spared the hand penalty. The forecast lies strictly
/// between those two, so it is a sure win or loss only if both are.
#[cold]
pub(super) fn last_show_forecast(
    game: &Scout,
    view: &ScoutView,
    line: &Line<Scout>,
) -> Option<Forecast> {
    const RIVAL_SCORE: usize = OWN_SCORE + 1;
    let after = line.leaf.open()?;
    let rival = rival_who_must_beat(game, after)?;
    let player = game.current_player()?;
    let points = |seat: Player| game.seats()[seat.index()].points() as f32;

    let mut unbeaten = Prediction::default();
    unbeaten[OWN_SCORE] = points(player) + f32::from(after.gain);
    unbeaten[RIVAL_SCORE] = points(rival) - game.hand_size(rival) as f32;
    // With two players, the Active Set's owner may be the player or the rival.
    let owner_score = if game.owner() == Some(rival) { RIVAL_SCORE } else { OWN_SCORE };
    unbeaten[owner_score] += f32::from(after.gift);
    let mut at_turn_limit = unbeaten;
    at_turn_limit[OWN_SCORE] -= after.hand.as_slice().len() as f32;

    let standings = Standings::new(game, player);
    let worst = standings.forecast(&at_turn_limit);
    let best = standings.forecast(&unbeaten);
    Some(worst.towards(best, unbeaten_chance(view, line)))
}

/// Estimates the chance that `line`'s Show goes unbeaten. The estimate is never 0 or 1.
fn unbeaten_chance(view: &ScoutView, line: &Line<Scout>) -> f32 {
    // A fixed seed makes the estimate depend on the view alone, as the network's does.
    let mut rng = generator(0);
    let mut unbeaten: u8 = 0;
    for _ in 0..RIVAL_HANDS_SAMPLED {
        let effect = line.moves.play(&mut view.sample(&mut rng));
        if let Some(Effect { ending: Some(Ending::Unbeaten(_)), .. }) = effect {
            unbeaten += 1;
        }
    }
    // Half a sample of each kind is added, since the samples may have missed a rare hand.
    (f32::from(unbeaten) + 0.5) / (f32::from(RIVAL_HANDS_SAMPLED) + 1.0)
}
