//! Playing in notation, so that a player can read a test.

use cards_core::{ActionList, Game};

/// Makes the moves, which have commas between them, and returns the last one's effect.
#[track_caller]
pub fn play<G: Game>(game: &mut G, actions: &str) -> G::Effect {
    let mut last_effect = None;
    for action in actions.split(',') {
        last_effect = Some(game.apply(action.parse().unwrap()).unwrap());
    }
    last_effect.unwrap()
}

/// Why `action` is refused. It asserts that the action isn't listed, and changes nothing.
#[track_caller]
pub fn refusal<G: Game>(game: &G, action: &str) -> String {
    let action = action.parse().unwrap();
    let mut after = game.clone();
    let error = after.apply(action).unwrap_err();
    assert_eq!(after, *game);
    assert!(!game.legal_actions().contains(action));
    error.to_string()
}

/// The legal actions, with commas between them.
pub fn legal<G: Game>(game: &G) -> String {
    legal_names(game).join(", ")
}

/// The legal actions in notation, in their order.
pub(crate) fn legal_names<G: Game>(game: &G) -> Vec<String> {
    game.legal_actions().iter().map(|action| action.to_string()).collect()
}
