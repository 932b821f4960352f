//! The Experts' hints and values, and the limits of their search.

mod certainty;
mod endgames;

use cards_bots::{Agent, Expert};
use cards_core::{ActionList, Game, Player, View};
use scout::Scout;

fn scout_rules(players: u8) -> scout::Rules {
    scout::Rules::new(players).unwrap()
}

#[test]
fn scouts_expert_never_ends_a_match_on_a_loss_that_it_can_put_off() {
    let mut heuristic = cards_bots::scout::Heuristic::default();
    let mut temptations = 0;
    for seed in 0..60 {
        let mut game = Scout::new(scout_rules(3).with_rounds(1).unwrap(), seed);
        while let Some(player) = game.current_player() {
            let view = game.view(player);
            let loses = |action| view.preview(action).unwrap().loses;
            let legal = view.legal_actions();
            if legal.iter().any(loses) && !legal.iter().all(loses) {
                let hints = Expert::<Scout>::new(0).rank(&view);
                assert!(!loses(hints[0].action));
                assert_eq!(hints[0].action, Expert::<Scout>::new(0).act(&view));
                for hint in hints.iter().filter(|hint| loses(hint.action)) {
                    assert_eq!(hint.win_chance, 0.0);
                }
                temptations += 1;
            }
            game.apply(heuristic.act(&view)).unwrap();
        }
    }
    assert!(temptations > 20, "{temptations}");
}

#[test]
fn values_foretell_who_wins_and_are_exact_at_the_end() {
    const MATCHES: u64 = 40;
    let mut expert = Expert::<Scout>::new(0).with_samples(0);
    let mut chance_given_to_winners = 0.0;
    let mut chance_given_to_all = 0.0;
    for seed in 0..MATCHES {
        let mut game = Scout::new(scout_rules(3), seed);
        let mut early_in_last_round = Vec::new();
        while let Some(player) = game.current_player() {
            if game.round() == 2 && game.turns() == 3 {
                early_in_last_round = expert.values(&game);
            }
            game.apply(expert.act(&game.view(player))).unwrap();
        }

        let outcome = game.outcome().unwrap();
        let rewards: Vec<f32> = Player::all(3).map(|seat| outcome.reward(seat) as f32).collect();
        let final_chances: Vec<f32> =
            expert.values(&game).iter().map(|value| value.win_chance).collect();
        assert_eq!(final_chances, rewards);
        for (value, reward) in early_in_last_round.iter().zip(rewards) {
            chance_given_to_winners += value.win_chance * reward;
            chance_given_to_all += value.win_chance;
        }
    }
    let winners_share = chance_given_to_winners / chance_given_to_all;
    assert!(winners_share > 0.5, "{winners_share}");
    // Each match's chances should add up to about 1.
    let chance_per_match = chance_given_to_all / MATCHES as f32;
    assert!((0.8..1.2).contains(&chance_per_match), "{chance_per_match}");
}
