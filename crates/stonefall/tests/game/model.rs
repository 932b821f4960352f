//! Whether the games that are held to the reference model reach the rare rules.

use cards_testkit::{Subject, playout};
use stonefall::{ActionList, Game, Rules, Stonefall};

#[test]
fn the_property_tests_reach_wins_an_empty_tavern_and_the_longest_list() {
    let mut positions = Vec::new();
    for seed in 0..75 {
        positions.extend(playout(Stonefall::rare(Rules::default(), seed), seed));
    }

    let wins = positions.iter().filter(|game| game.floor().is_empty()).count();
    assert!(wins >= 10);
    let empty_taverns = positions.iter().filter(|game| game.tavern().is_empty()).count();
    assert!(empty_taverns >= 10);
    // Four Aces and four 2s make 41 plays at each of three monsters, and there is a Jester.
    let longest_list = positions.iter().map(|game| game.legal_actions().len()).max();
    assert_eq!(longest_list, Some(41 * 3 + 1));
}
