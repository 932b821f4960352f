//! The Experts' hints and values, and the limits of their search.

mod certainty;
mod endgames;
mod goals;

use cards_bots::{Agent, BotGame, Expert};
use cards_core::{ActionList, Game, Player, View};
use cards_testkit::peak_bytes;
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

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

#[test]
fn scouts_hints_come_in_the_order_of_their_chances_and_lead_with_the_experts_move() {
    for seed in 0..12 {
        let mut game = Scout::new(scout_rules(2 + (seed % 2) as u8), seed);
        while let Some(player) = game.current_player() {
            let view = game.view(player);
            let expert = || Expert::<Scout>::new(seed).with_samples(24);
            let hints = expert().rank(&view);
            assert!(hints.is_sorted_by(|a, b| a.win_chance >= b.win_chance), "{hints:?}");
            // Only a ranking looks at the unpromising moves, one of which may have a sure result.
            if hints[0].uncertainty > 0.0 {
                assert_eq!(hints[0].action, expert().act(&view), "{game}");
            }
            game.apply(hints[0].action).unwrap();
        }
    }
}

#[test]
fn between_two_experts_the_first_hints_chance_is_fair_on_average() {
    const MATCHES: u64 = 60;
    let mut expert = Expert::<Scout>::new(0);
    let mut sum_of_means = 0.0;
    for seed in 0..MATCHES {
        let mut game = Scout::new(scout_rules(2), seed);
        let mut chances = [Vec::new(), Vec::new()];
        while let Some(player) = game.current_player() {
            let best = expert.rank(&game.view(player))[0];
            chances[player.index()].push(best.win_chance);
            game.apply(best.action).unwrap();
        }
        for of_seat in chances {
            sum_of_means += of_seat.iter().sum::<f32>() / of_seat.len() as f32;
        }
    }
    // The two seats share each match's win, so together they win exactly half.
    let mean_chance = sum_of_means / (2 * MATCHES) as f32;
    assert!((0.48..0.52).contains(&mean_chance), "{mean_chance}");
}

/// The most memory that the largest budget takes to rank the first position that `is_wanted`, in a
/// game that the network plays. `rank_while` makes the search of `rank` and smaller ones before it.
fn peak_of_largest_search<G: BotGame>(mut game: G, is_wanted: impl Fn(&G::View) -> bool) -> usize {
    let mut network = Expert::<G>::new(0).with_samples(0);
    while !is_wanted(&game.view(Player::FIRST)) {
        assert!(game.apply(network.act(&game.view(Player::FIRST))).is_ok());
    }
    let mut expert = network.with_samples(u32::MAX).with_goal(cards_bots::Goal::Score);
    peak_bytes(|| drop(expert.rank_while(&game.view(Player::FIRST), || true)))
}

#[test]
fn a_lookahead_that_fills_its_graph_keeps_within_the_stated_64_mb() {
    let has_seen_most = |view: &scoundrel::ScoundrelView| {
        view.dungeon().groups().next().is_none_or(|unseen| unseen.len() <= 7)
    };
    let is_on_last_floor = |view: &stonefall::StonefallView| view.monsters().is_empty();
    let peaks = [
        peak_of_largest_search(Scoundrel::new(Default::default(), 2), has_seen_most),
        peak_of_largest_search(Stonefall::new(Default::default(), 2), is_on_last_floor),
    ];
    println!("{peaks:?}");
    // The lower bound shows that the search did reach its cap.
    assert!(peaks.iter().all(|peak| (10_000_000..64_000_000).contains(peak)), "{peaks:?}");
}
