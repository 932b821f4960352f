//! The generic search.

use cards_bots::arena::Arena;
use cards_bots::scoundrel::Heuristic;
use cards_bots::{Evaluator, Ismcts, Random, Rollout};
use cards_core::{ActionList, Game, Player, View, generator};
use scoundrel::{Action, Scoundrel, ScoundrelView};
use scout::Scout;

use crate::agents::assert_in_order;

pub(crate) fn last_room(health: i8, cards: &str) -> ScoundrelView {
    let mut setup = scoundrel::Setup::default();
    (setup.health, setup.room) =
        (health, cards.split(' ').map(|card| card.parse().unwrap()).collect());
    Scoundrel::try_from(setup).unwrap().view(Player::FIRST)
}

#[test]
fn search_beats_random_with_each_kind_of_evaluator() {
    let rules = scout::Rules::new(2).unwrap().with_rounds(1).unwrap();
    let arena = Arena::<Scout>::new(rules).with_entrant("search", |seed| Ismcts::new(seed, 150));
    assert_in_order(&arena.with_entrant("random", Random::new), 10, 2);
    let health = |game: &Scoundrel, _| f64::from(game.health()) / 20.0;
    let arena = Arena::<Scoundrel>::new(Default::default())
        .with_entrant("search", move |seed| Ismcts::new(seed, 60).with_evaluator(health));
    assert_in_order(&arena.with_entrant("random", Random::new), 30, 2);
}

#[test]
fn search_improves_on_its_policy() {
    let arena = Arena::<Scoundrel>::new(Default::default()).with_entrant("search", |seed| {
        Ismcts::new(seed, 30).with_evaluator(Rollout(Heuristic::default()))
    });
    assert_in_order(&arena.with_entrant("policy", |_| Heuristic::default()), 40, 2);
}

#[test]
fn the_score_shows_the_way_when_every_rollout_loses() {
    let mut setup = scoundrel::Setup::from(&Scoundrel::new(Default::default(), 42));
    setup.health = 5;
    let view = Scoundrel::try_from(setup).unwrap().view(Player::FIRST);
    assert!(view.legal_actions().iter().any(|action| view.preview(action).unwrap().loses));
    for seed in 0..30 {
        let ranking = Ismcts::new(seed, 100).rank(&view);
        assert!(
            ranking.iter().all(|hint| hint.value == 0.0)
                && !view.preview(ranking[0].action).unwrap().loses
        );
    }
}

#[test]
fn the_tree_finds_a_win_that_the_evaluator_cannot_see() {
    for seed in 0..10 {
        let best = Ismcts::new(seed, 400)
            .with_evaluator(|_: &Scoundrel, _| 0.2)
            .rank(&last_room(3, "9S 10C 9D 2C"))[0];
        assert!(best.action.to_string() == "equip 9D" && best.value > 0.3, "{best:?}");
    }
}

#[test]
fn a_prior_breaks_ties_and_an_objective_says_what_is_best() {
    let view = last_room(20, "2C 3C");
    for action in view.legal_actions() {
        let prior = |_: &ScoundrelView, other: Action| if other == action { 2.0 } else { 1.0 };
        assert_eq!(Ismcts::new(0, 50).with_prior(prior).act(&view), action);
    }
    let view = last_room(10, "9H 5C");
    let no_fight = |_: &ScoundrelView, action: Action| {
        if matches!(action, Action::Drink(_)) { 1.0 } else { f64::NAN }
    };
    assert_eq!(Ismcts::new(0, 50).with_prior(no_fight).act(&view).to_string(), "drink 9H");
    let lowest = |outcome: &cards_core::Outcome, _| -f64::from(outcome.scores()[0]);
    assert_eq!(Ismcts::new(0, 50).act(&last_room(20, "9H 5C")).to_string(), "fight 5C bare");
    assert_eq!(
        Ismcts::new(0, 50).with_objective(lowest).act(&last_room(20, "9H 5C")).to_string(),
        "drink 9H"
    );
    let estimate = Ismcts::new(0, 50).rank(&view)[0];
    assert!(
        (estimate.value, estimate.margin) == (1.0, 14.0)
            && (0.01..0.1).contains(&estimate.uncertainty)
    );
}

#[test]
fn a_rollout_can_stop_at_the_rounds_end() {
    let (mut game, mut bot) =
        (Scout::new(Default::default(), 1), cards_bots::scout::Heuristic::default());
    let standings = Rollout(bot)
        .until(|effect: &scout::Effect| effect.ending.is_some())
        .play_out(&game, &mut generator(0));
    while game.round() == 0 {
        game.apply(cards_bots::Agent::act(&mut bot, &game.view(game.current_player().unwrap())))
            .unwrap();
    }
    assert!(
        standings.unwrap().scores().iter().copied().eq(game
            .last_round()
            .unwrap()
            .scores()
            .map(|score| score.total()))
    );
}
