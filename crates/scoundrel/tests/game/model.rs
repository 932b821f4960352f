//! Whether the games that are held to the reference model reach the rare rules.

use cards_testkit::{Subject, playout};
use scoundrel::{Game, Player, Rules, Scoundrel};

#[test]
fn the_property_tests_reach_wins_bonuses_and_last_rooms() {
    let mut positions = Vec::new();
    for seed in 0..75 {
        positions.extend(playout(Scoundrel::rare(Rules::default(), seed), seed));
    }

    let outcomes = positions.iter().filter_map(Scoundrel::outcome);
    let wins = outcomes.filter(|outcome| outcome.is_winner(Player::FIRST)).count();
    assert!(wins >= 10);
    assert!(positions.iter().any(|game| game.bonus() > 0));
    assert!(positions.iter().any(|game| game.fled() && game.dungeon().len() < 4));
}
