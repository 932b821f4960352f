//! The kit's own checks can fail, and fail readably.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cards_testkit::{assert_even, for_all_dealt_games, for_all_positions};
use scoundrel::Scoundrel;
use scout::{Event, Scout};

/// The moves of the game that a failing `property` test prints.
fn moves_in_failure(property: impl FnOnce()) -> Vec<String> {
    let panic = catch_unwind(AssertUnwindSafe(property)).unwrap_err();
    let message = panic.downcast_ref::<String>().unwrap();
    let (_, moves) = message.split_once(" moves: ").expect(message);
    moves.trim_end().split(", ").map(String::from).collect()
}

#[test]
fn a_failing_game_shrinks_to_the_moves_that_matter() {
    let moves = moves_in_failure(|| {
        for_all_dealt_games::<Scout>(100, |record| {
            for step in record.steps() {
                let is_scout_and_show =
                    matches!(step.effect.event, Event::Scouted { and_show: true, .. });
                assert!(!is_scout_and_show);
            }
        });
    });
    // Up to five players orient their hands, one Shows, and the next Scouts & Shows.
    assert!(moves.len() <= 7, "{moves:?}");
    assert!(moves.last().unwrap().starts_with("scout-and-show"), "{moves:?}");
}

#[test]
fn a_failing_position_shrinks_to_a_short_way_there() {
    let moves = moves_in_failure(|| {
        for_all_positions::<Scoundrel>(100, |game| assert_eq!(game.last_kill(), None));
    });
    // It may take a second room to find a weapon.
    assert!(moves.len() <= 8, "{moves:?}");
    assert!(moves.last().unwrap().ends_with("armed"), "{moves:?}");
}

#[test]
#[should_panic = "not every outcome came up"]
fn an_outcome_that_never_comes_up_is_uneven() {
    assert_even(&HashMap::from([("heads", 500), ("tails", 500)]), 3);
}

#[test]
#[should_panic = "χ² is 40"]
fn a_biased_coin_is_uneven() {
    assert_even(&HashMap::from([("heads", 600), ("tails", 400)]), 2);
}
