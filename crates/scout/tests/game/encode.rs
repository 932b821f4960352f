//! Action indices.

use scout::{Encode, Scout};

#[test]
fn an_action_that_no_position_allows_has_no_index() {
    let index = |action: &str| Scout::action_index(action.parse().unwrap());
    for action in ["show 0-9", "show 44", "scout left at 44", "scout-and-show right flipped at 44"]
    {
        assert!(index(action).is_some(), "{action}");
    }
    for action in
        ["show 3-1", "show 0-10", "show 45", "scout left at 45", "scout-and-show left at 45"]
    {
        assert_eq!(index(action), None, "{action}");
    }
}
