//! Whether the games that are held to the reference model reach the rare rules.

use cards_testkit::{Subject, playout};
use scoundrel::*;

#[test]
fn the_property_tests_reach_wins_bonuses_and_last_rooms() {
    let games: Vec<_> =
        (0..75).flat_map(|seed| playout(Scoundrel::rare(Rules::default(), seed), seed)).collect();
    assert!(
        games
            .iter()
            .filter(|game| game.outcome().is_some_and(|end| end.is_winner(Player::FIRST)))
            .count()
            >= 10
    );
    assert!(games.iter().any(|game| game.bonus() > 0));
    assert!(games.iter().any(|game| game.fled() && game.dungeon().len() < 4));
}
