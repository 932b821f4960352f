//! Whether the games that are held to the reference model reach the rare rules.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use cards_testkit::{Subject, playout};
use scout::{ActionList, Game, Player, Rules, Scout};

#[test]
fn the_property_tests_reach_ten_card_runs_35_card_hands_and_every_ending() {
    let mut games = Vec::new();
    for (seed, rules) in (0..80).zip(Scout::every_rules().into_iter().cycle()) {
        games.extend(playout(Scout::rare(rules, seed), seed));
    }
    assert!(games.iter().any(|game| game.active().is_some_and(|set| set.size() == 10)));
    assert!(games.iter().any(|game| game.hand_size(Player::FIRST) >= 35));

    let rounds = games.iter().filter_map(|game| game.last_round());
    let kinds_of_ending: HashSet<_> = rounds.map(|round| discriminant(&round.ending())).collect();
    assert_eq!(kinds_of_ending.len(), 3);
}

#[test]
fn scout_and_shows_match_the_model_against_long_sets() {
    for case in 0..1500 {
        // An even seed gives the mover nearly the whole deck. The model is slow on such a hand, so
        // only one case in eight has it.
        let seed = if case % 8 == 0 { 2 * case } else { 2 * case + 1 };
        let game = Scout::rare(Rules::new(5).unwrap(), seed);
        let listed: BTreeSet<String> =
            game.legal_actions().iter().map(|action| action.to_string()).collect();
        assert_eq!(listed, game.model_actions().into_iter().collect(), "in\n{game}");
    }
}
