//! The laws of lists, of `apply` and of a game's end.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::law::{Breach, Law};
use crate::chance::{Stream, below};
use crate::{ActionList, Game, Player};

/// How many actions from earlier positions are tried in each position.
const EARLIER_ACTIONS_TRIED: usize = 8;

/// Checks that the list's methods agree, and that each action is in it once and parses back.
pub(super) fn check_list<G: Game>(game: &G) -> Result<(), Breach> {
    let list = game.legal_actions();
    let actions: Vec<G::Action> = list.iter().collect();
    let methods_agree = actions.len() == list.len()
        && list.is_empty() == actions.is_empty()
        && (0..=actions.len()).all(|index| list.get(index) == actions.get(index).copied())
        && game.legal_actions().into_iter().eq(actions.iter().copied());
    Law::ListedOnce.require(methods_agree, "len, get and the iterators disagree")?;

    for (index, &action) in actions.iter().enumerate() {
        let is_new = !actions[..index].contains(&action);
        Law::ListedOnce.require_of(action, is_new, "is listed twice")?;
        let parses_back = action.to_string().parse().ok() == Some(action);
        Law::NotationRoundTrips.require_of(action, parses_back, "doesn't parse back")?;
    }
    Ok(())
}

/// Checks that the game either has a player with a move, or is over with a possible outcome.
pub(super) fn check_ending<G: Game>(game: &G) -> Result<(), Breach> {
    let has_moves = !game.legal_actions().is_empty();
    let is_consistent = match (game.current_player(), game.outcome()) {
        (Some(player), None) => has_moves && player.index() < game.player_count(),
        (None, Some(outcome)) => {
            let bounds = G::score_bounds(&game.rules());
            !has_moves
                && outcome.scores().len() == game.player_count()
                && outcome.scores().iter().all(|score| bounds.contains(score))
        }
        _ => false,
    };
    Law::Ends
        .require(is_consistent, "the current player, the list, the outcome and its bounds disagree")
}

/// Tries every listed action, and some `earlier_actions`, which were legal in other positions and
/// are often illegal here. It adds one of this position's actions to those.
pub(super) fn check_apply<G: Game>(
    game: &G,
    earlier_actions: &mut Vec<G::Action>,
    rng: &mut Stream,
) -> Result<(), Breach> {
    let list = game.legal_actions();
    let mover = game.current_player().unwrap_or(Player::FIRST);
    for action in list.iter() {
        let applies = game.clone().apply_as(mover, action).is_ok();
        Law::AppliesWhatIsListed.require_of(action, applies, "is listed but refused")?;
    }
    if let Some(action) = list.choose(rng) {
        let is_refused = game.clone().apply_as(Player::SPECTATOR, action).is_err();
        Law::AppliesWhatIsListed.require_of(action, is_refused, "is taken out of turn")?;
        earlier_actions.push(action);
    }
    for _ in 0..EARLIER_ACTIONS_TRIED {
        if let Some(&action) = earlier_actions.get(below(rng, earlier_actions.len())) {
            check_any_action(game, &list, action)?;
        }
    }
    Ok(())
}

/// Checks that `action` is taken if it is in the game's `list`, and refused cleanly if it isn't.
fn check_any_action<G: Game>(game: &G, list: &G::Actions, action: G::Action) -> Result<(), Breach> {
    let is_listed = list.iter().any(|listed| listed == action);
    Law::ListedOnce.require_of(action, list.contains(action) == is_listed, "fools `contains`")?;

    let mut after = game.clone();
    let is_taken = after.apply(action).is_ok();
    Law::AppliesWhatIsListed.require_of(
        action,
        is_taken == is_listed,
        "is taken but not listed",
    )?;
    Law::RefusalChangesNothing.require_of(action, is_taken || after == *game, "changes the game")
}
