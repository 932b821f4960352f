//! The edges of the action indices. The golden files pin the indices themselves.

use stonefall::{Encode, Stonefall};

#[test]
fn an_action_that_no_game_allows_has_no_index() {
    for action in ["play - at 0", "play KC at 0", "play AC 2C 2D at 0", "discard JC"] {
        assert_eq!(Stonefall::action_index(action.parse().unwrap()), None, "{action}");
    }
}

#[test]
fn there_is_no_action_past_the_last_index() {
    assert_eq!(Stonefall::ACTION_COUNT, 710);
    assert_eq!(Stonefall::action_at(710), None);
}
