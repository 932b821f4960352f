//! Information-set Monte Carlo tree search.

mod wild_numbers;

use cards_bots::arena::Arena;
use cards_bots::scoundrel::Heuristic;
use cards_bots::{Agent, Evaluator, Ismcts, Random, Rollout};
use cards_core::{ActionList, Game, Outcome, Player, View, generator};
use scoundrel::{Action, Scoundrel, ScoundrelView};
use scout::Scout;

use crate::agents::assert_in_order;

/// The view of a room of `cards`, with an empty dungeon behind it.
fn last_room(health: i8, cards: &str) -> ScoundrelView {
    let mut setup = scoundrel::Setup::default();
    setup.health = health;
    setup.room = cards.split(' ').map(|card| card.parse().unwrap()).collect();
    Scoundrel::try_from(setup).unwrap().view(Player::FIRST)
}

#[test]
fn search_with_random_rollouts_beats_random() {
    let rules = scout::Rules::new(2).unwrap().with_rounds(1).unwrap();
    let arena = Arena::<Scout>::new(rules)
        .with_entrant("search", |seed| Ismcts::new(seed, 150))
        .with_entrant("random", Random::new);
    assert_in_order(&arena, 10, 2);
}

#[test]
fn search_with_a_closure_for_an_evaluator_beats_random() {
    let health = |game: &Scoundrel, _| f64::from(game.health()) / 20.0;
    let arena = Arena::<Scoundrel>::new(Default::default())
        .with_entrant("search", move |seed| Ismcts::new(seed, 60).with_evaluator(health))
        .with_entrant("random", Random::new);
    assert_in_order(&arena, 30, 2);
}

#[test]
fn search_improves_on_its_policy() {
    let search = |seed| Ismcts::new(seed, 30).with_evaluator(Rollout(Heuristic::default()));
    let arena = Arena::<Scoundrel>::new(Default::default())
        .with_entrant("search", search)
        .with_entrant("policy", |_| Heuristic::default());
    assert_in_order(&arena, 40, 2);
}

#[test]
fn the_score_guides_the_search_when_every_rollout_loses() {
    let mut setup = scoundrel::Setup::from(&Scoundrel::new(Default::default(), 42));
    setup.health = 5;
    let view = Scoundrel::try_from(setup).unwrap().view(Player::FIRST);
    let dies_at_once = |action: Action| view.preview(action).unwrap().loses;
    assert!(view.legal_actions().iter().any(dies_at_once));

    for seed in 0..30 {
        let ranking = Ismcts::new(seed, 100).rank(&view);
        assert!(ranking.iter().all(|hint| hint.value == 0.0), "{ranking:?}");
        assert!(!dies_at_once(ranking[0].action), "{ranking:?}");
    }
}

#[test]
fn the_tree_finds_a_win_that_the_evaluator_cannot_see() {
    let view = last_room(3, "9S 10C 9D 2C");
    for seed in 0..10 {
        let best = Ismcts::new(seed, 400).with_evaluator(|_: &Scoundrel, _| 0.2).rank(&view)[0];
        assert_eq!(best.action.to_string(), "equip 9D");
        assert!(best.value > 0.3, "{best:?}");
    }
}

#[test]
fn a_prior_breaks_ties() {
    let view = last_room(20, "2C 3C");
    for favourite in view.legal_actions() {
        let prior = |_: &ScoundrelView, action: Action| if action == favourite { 2.0 } else { 1.0 };
        assert_eq!(Ismcts::new(0, 50).with_prior(prior).act(&view), favourite);
    }
}

#[test]
fn an_action_whose_prior_is_nan_is_never_chosen() {
    let only_drink = |_: &ScoundrelView, action: Action| match action {
        Action::Drink(_) => 1.0,
        _ => f64::NAN,
    };
    let action = Ismcts::new(0, 50).with_prior(only_drink).act(&last_room(10, "9H 5C"));
    assert_eq!(action.to_string(), "drink 9H");
}

#[test]
fn an_objective_says_what_is_best() {
    let view = last_room(20, "9H 5C");
    assert_eq!(Ismcts::new(0, 50).act(&view).to_string(), "fight 5C bare");

    let lowest_score = |outcome: &Outcome, _| -f64::from(outcome.scores()[0]);
    assert_eq!(Ismcts::new(0, 50).with_objective(lowest_score).act(&view).to_string(), "drink 9H");
}

#[test]
fn an_estimate_has_the_mean_reward_and_score_and_is_never_certain() {
    let estimate = Ismcts::new(0, 50).rank(&last_room(10, "9H 5C"))[0];
    assert_eq!(estimate.value, 1.0);
    assert_eq!(estimate.margin, 14.0);
    assert!((0.01..0.1).contains(&estimate.uncertainty), "{estimate:?}");
}

#[test]
#[cfg(feature = "serde")]
fn an_untried_action_is_sent_with_zeros_and_a_null_uncertainty() {
    let ranking = Ismcts::new(0, 0).rank(&last_room(10, "5C"));
    let expected = serde_json::json!([
        {"action": "fight 5C bare", "value": 0.0, "uncertainty": null, "win_chance": 0.0, "margin": 0.0}
    ]);
    assert_eq!(cards_testkit::json(&ranking), expected);
}

#[test]
fn a_rollout_can_stop_at_the_rounds_end() {
    let mut game = Scout::new(Default::default(), 1);
    let mut bot = cards_bots::scout::Heuristic::default();
    let mut rollout = Rollout(bot).until(|effect: &scout::Effect| effect.ending.is_some());
    let outcome = rollout.play_out(&game, &mut generator(0)).unwrap();

    while game.round() == 0 {
        let player = game.current_player().unwrap();
        game.apply(bot.act(&game.view(player))).unwrap();
    }
    let round = game.last_round().unwrap();
    let round_scores: Vec<i32> = round.scores().map(|score| score.total()).collect();
    assert_eq!(outcome.scores(), round_scores);
}
