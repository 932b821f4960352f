//! Whether the games that are held to the reference model reach the rare rules.

use cards_testkit::{Subject, playout};
use stonefall::*;

#[test]
fn the_property_tests_reach_wins_an_empty_tavern_and_the_longest_list() {
    let games: Vec<_> =
        (0..75).flat_map(|seed| playout(Stonefall::rare(Rules::default(), seed), seed)).collect();
    assert!(games.iter().filter(|game| game.floor().is_empty()).count() >= 10);
    assert!(games.iter().filter(|game| game.tavern().is_empty()).count() >= 10);
    // Four Aces and four 2s make 41 plays at each of three monsters, and there is a Jester.
    assert_eq!(games.iter().map(|game| game.legal_actions().len()).max(), Some(124));
}
