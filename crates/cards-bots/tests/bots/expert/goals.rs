//! Playing for the score.

use cards_bots::arena::Arena;
use cards_bots::{Agent, BotGame, Evaluator, Expert, Goal};
use cards_core::{Game, Player, Record, generator};
use scoundrel::{Action, Scoundrel, Setup};
use scout::Scout;
use stonefall::Stonefall;

#[test]
fn playing_for_the_score_scores_more_in_scoundrel() {
    let network = |goal| move |seed| Expert::<Scoundrel>::new(seed).with_samples(0).with_goal(goal);
    let arena = Arena::new(Default::default())
        .with_entrant("score", network(Goal::Score))
        .with_entrant("win", network(Goal::Win));
    let report = arena.play(0..2000).unwrap().report();
    assert!(report.differences[0].score.low > 0.0, "{report}");
}

/// A sure win, in which drinking last, with full health, adds the potion to the score.
fn won_position() -> Scoundrel {
    let mut setup = Setup::default();
    setup.room = ["9H", "10D", "2C", "3S"].map(|card| card.parse().unwrap()).into();
    setup.dungeon = vec!["4S".parse().unwrap()];
    Scoundrel::try_from(setup).unwrap()
}

#[test]
fn playing_for_the_score_looks_past_the_first_sure_win() {
    let mut game = won_position();
    let mut expert = Expert::<Scoundrel>::new(0).with_goal(Goal::Score);
    let best = expert.rank(&game.view(Player::FIRST))[0];
    assert_eq!(best.value, 29.0);
    assert_eq!(best.uncertainty, 0.0);
    let mut last_action = Action::Flee;
    while !game.is_over() {
        last_action = expert.act(&game.view(Player::FIRST));
        game.apply(last_action).unwrap();
    }
    assert_eq!(last_action.to_string(), "drink 9H");
    assert_eq!(game.outcome().unwrap().scores(), [29]);
}

#[test]
fn a_review_for_the_score_has_its_verdict_in_the_margin() {
    let mut record = Record::from_position(won_position());
    record.apply("drink 9H".parse().unwrap()).unwrap();
    let remark = Expert::new(0).with_goal(Goal::Score).review(&record, Player::FIRST)[0];
    assert_ne!(remark.best, remark.played);
    // It gives up the bonus of 9, and one monster must now be fought bare, at a cost of 2.
    assert_eq!(remark.margin_loss, 11.0);
    assert_eq!(remark.loss, 0.0);
}

#[test]
fn playing_for_the_score_still_rewards_a_search_with_the_chance_to_win() {
    let mut rewards = [0.0];
    Expert::new(0).with_goal(Goal::Score).evaluate(won_position(), &mut generator(0), &mut rewards);
    assert!((0.9..=1.0).contains(&rewards[0]), "{rewards:?}");
}

fn check_order_by_margin<G: BotGame>() {
    let mut expert = Expert::<G>::new(0).with_samples(8).with_goal(Goal::Score);
    let mut network = expert.clone().with_samples(0);
    let mut game = G::new(G::Rules::default(), 1);
    while let Some(player) = game.current_player() {
        let hints = expert.rank(&game.view(player));
        assert!(hints.iter().all(|hint| hint.value == hint.margin), "{hints:?}");
        assert!(hints.is_sorted_by(|a, b| a.value >= b.value), "{hints:?}");
        let unsearched = network.rank(&game.view(player));
        assert!(unsearched.is_sorted_by(|a, b| a.margin >= b.margin), "{unsearched:?}");
        let for_the_win = network.clone().with_goal(Goal::Win).rank(&game.view(player));
        assert!(unsearched[0].margin >= for_the_win[0].margin, "{for_the_win:?}");
        assert!(game.apply(hints[0].action).is_ok());
    }
}

#[test]
fn playing_for_the_score_ranks_by_the_margin_in_every_game() {
    check_order_by_margin::<Scoundrel>();
    check_order_by_margin::<Stonefall>();
    check_order_by_margin::<Scout>();
}
