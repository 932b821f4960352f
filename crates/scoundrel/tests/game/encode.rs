//! The edges of the action indices. The golden files pin the indices themselves.

use scoundrel::{Encode, Scoundrel};

#[test]
fn an_action_that_no_game_allows_has_no_index() {
    for action in ["drink 5D", "equip KD", "drink AH", "fight 5H bare", "fight 5D armed"] {
        assert_eq!(Scoundrel::action_index(action.parse().unwrap()), None, "{action}");
    }
}

#[test]
fn there_is_no_action_past_the_last_index() {
    assert_eq!(Scoundrel::ACTION_COUNT, 72);
    assert_eq!(Scoundrel::action_at(72), None);
}
