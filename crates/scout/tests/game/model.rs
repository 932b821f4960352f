//! Whether the games that are held to the reference model reach the rare rules.

use cards_testkit::{Subject, playout};
use scout::*;

#[test]
fn the_property_tests_reach_ten_card_runs_35_card_hands_and_every_ending() {
    let starts = (0..80)
        .zip(Scout::every_rules().into_iter().cycle())
        .map(|(seed, rules)| (Scout::rare(rules, seed), seed));
    let games: Vec<_> = starts.flat_map(|(start, seed)| playout(start, seed)).collect();
    assert!(games.iter().any(|game| game.active().is_some_and(|set| set.size() == 10)));
    assert!(games.iter().any(|game| game.hand_size(Player::FIRST) >= 35));
    let endings =
        games.iter().filter_map(|game| Some(std::mem::discriminant(&game.last_round()?.ending())));
    assert_eq!(endings.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn scout_and_shows_match_the_model_against_long_sets() {
    for seed in 0..1500 {
        let game = Scout::rare(Rules::new(5).unwrap(), 2 * seed + u64::from(seed % 8 > 0));
        let listed: std::collections::BTreeSet<_> =
            game.legal_actions().iter().map(|action| action.to_string()).collect();
        assert_eq!(listed, game.model_actions().into_iter().collect(), "in\n{game}");
    }
}
