//! Saving and loading tallies.

use cards_bots::arena::{ArenaError, Seating, Tally};
use cards_testkit::round_trip;
use scout::Scout;
use serde_json::{Value, json};
use stonefall::Stonefall;

use super::arena_with_a_cheat;

#[test]
fn tallies_are_stored_exactly_and_checked_on_loading() {
    let tally = arena_with_a_cheat().play(u64::MAX - 9..u64::MAX).unwrap();
    assert_eq!(round_trip(&tally), tally);

    let corruptions = [
        ("/results/entrants", json!(["a"])),
        ("/results/seeds", json!([["5", "5"]])),
        ("/results/seeds", json!([["0", "5"], ["4", "9"]])),
        ("/results/seeds", json!([["0", "9"]])),
        ("/results/seeds", json!([])),
        ("/results/wins/sums", json!([])),
        ("/results/wins/sums/0", json!("84000")),
        ("/results/wins/sums/0", json!("-840")),
        ("/results/wins/sums/0", json!(i128::MAX.to_string())),
        ("/results/wins/products/1", json!("0")),
        ("/results/scores/sums/0", json!("99999")),
        ("/results/scores/products/0", json!("0")),
        ("/results/scores/products/4", json!(i128::MIN.to_string())),
        ("/results/forfeit_counts", json!([0])),
        ("/results/forfeit_counts/2", json!(0)),
        ("/results/forfeit_counts/0", json!(28)),
        ("/results/forfeits", json!([])),
        ("/results/forfeits/0/entrant", json!(3)),
        ("/field", json!("nobody")),
        ("/format", json!(3)),
    ];
    for (pointer, value) in corruptions {
        let mut stored = serde_json::to_value(&tally).unwrap();
        *stored.pointer_mut(pointer).unwrap() = value;
        assert!(serde_json::from_value::<Tally<Scout>>(stored).is_err(), "{pointer}");
    }
}

/// The stored sums of one entrant's results.
fn moments(sum: i64, sum_of_squares: i64) -> Value {
    json!({"sums": [sum.to_string()], "products": [sum_of_squares.to_string()]})
}

/// Whether a tally of two games of Stonefall loads with these sums.
fn two_games_load(wins: &Value, scores: &Value) -> bool {
    let stored = json!({
        "game": "stonefall",
        "format": 1,
        "rules": {},
        "entrants": ["a"],
        "seeds": [["0", "2"]],
        "wins": wins,
        "scores": scores,
        "forfeit_counts": [0],
        "forfeits": [],
    });
    serde_json::from_value::<Tally<Stonefall>>(stored).is_ok()
}

#[test]
fn a_solo_tally_is_refused_unless_games_could_add_up_to_it() {
    /// What a win is stored as.
    const WIN: i64 = 840;

    let one_win = moments(WIN, WIN * WIN);
    let scores = moments(26 + 10, 26 * 26 + 10 * 10);
    assert!(two_games_load(&one_win, &scores));

    let three_wins = moments(3 * WIN, 3 * WIN * WIN);
    assert!(!two_games_load(&three_wins, &scores));
    let two_half_wins = moments(WIN, 2 * (WIN / 2) * (WIN / 2));
    assert!(!two_games_load(&two_half_wins, &scores));

    let above_the_top_score = moments(27 + 26, 27 * 27 + 26 * 26);
    assert!(!two_games_load(&one_win, &above_the_top_score));
    let negative_variance = moments(36, 600);
    assert!(!two_games_load(&one_win, &negative_variance));
    let even_sum_with_odd_squares = moments(36, 777);
    assert!(!two_games_load(&one_win, &even_sum_with_odd_squares));
}

#[test]
fn the_golden_tally_keeps_its_meaning() {
    let mut golden: Tally<Scout> =
        serde_json::from_str(include_str!("../../golden/tally.json")).unwrap();
    let bytes = postcard::to_allocvec(&golden).unwrap();
    assert_eq!(bytes, include_bytes!("../../golden/tally.postcard"));

    let fixed_neighbours = arena_with_a_cheat().with_seating(Seating::Rotating);
    assert_eq!(golden, fixed_neighbours.play(0..2).unwrap());

    let balanced = arena_with_a_cheat().play(2..3).unwrap();
    let refusal = golden.merge(&balanced).unwrap_err();
    assert_eq!(refusal, ArenaError::Seating);
    assert!(refusal.to_string().contains("neighbours"), "{refusal}");
}
