//! Bots by name.

use cards_bots::scout::{Expert, Heuristic};
use cards_bots::{Agent, BotName, BotNameError, Goal, Ismcts, Level, LevelBot, Random, Rollout};
use scout::{Action, Game, Present, Rules, Scout};

fn name(text: &str) -> BotName {
    text.parse().unwrap()
}

/// The first moves of a match in which `agent` has every seat.
fn opening(agent: &mut dyn Agent<Scout>) -> Vec<Action> {
    let mut game = Scout::new(Rules::new(3).unwrap(), 7);
    let mut actions = Vec::new();
    while let Some(player) = game.current_player().filter(|_| actions.len() < 14) {
        let action = agent.act(&game.view(player));
        game.apply(action).unwrap();
        actions.push(action);
    }
    actions
}

#[test]
fn a_name_prints_in_one_spelling_that_reads_back() {
    for (typed, printed) in [
        (" Random ", "random"),
        ("LEVEL:1", "beginner"),
        ("level 4", "strong"),
        ("level:5", "expert"),
        ("Expert: 40 ", "expert:40"),
        ("expert:40:My.bin", "expert:40:My.bin"),
        (r"network:C:\nets\a.bin", r"network:C:\nets\a.bin"),
        ("guided:7:8", "guided:7:8"),
        ("ismcts:10000000", "ismcts:10000000"),
    ] {
        assert_eq!(name(typed).to_string(), printed);
        assert_eq!(name(printed), name(typed));
        assert_eq!(cards_testkit::round_trip(&name(typed)), name(typed));
    }
    assert_eq!(name("guided:7:8"), name("guided:7").with_weights_file("8").unwrap());
    assert_eq!(name("guided:7:8").weights_file(), Some("8"));
}

#[test]
fn a_file_that_is_named_like_a_budget_stays_a_file() {
    let named = name("expert").with_weights_file("200").unwrap();
    assert_eq!(named.to_string(), "expert:./200");
    assert_eq!(name("expert:./200"), named);
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    for (text, cause) in [
        ("clever", "there is no bot `clever`: there are random"),
        ("level:6", "a level from 1 to 5"),
        ("heuristic:5", "`heuristic` has no budget"),
        ("network:5", "`network` has no budget"),
        ("casual:a.bin", "`casual` has no weights"),
        ("ismcts:5:a.bin", "`ismcts` has no weights"),
        ("expert:-1", "a budget is a whole number, as in `expert:200`"),
        ("expert:", "a budget is a whole number"),
        ("rollout:99999999999", "a budget is at most 10000000"),
        ("expert:4294967295", "a budget is at most 10000000"),
        ("guided:10000001:a.bin", "a budget is at most 10000000"),
        ("expert:5:", "the weights file is empty"),
    ] {
        let error = text.parse::<BotName>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!("x".repeat(9999).parse::<BotName>().unwrap_err().to_string().len() < 200);
}

#[test]
fn each_name_makes_its_bot() {
    let rollout = Rollout(Heuristic::default()).until(Scout::ends_round);
    let bots: [(&str, Box<dyn Agent<Scout>>); 11] = [
        ("random", Box::new(Random::new(3))),
        ("heuristic", Box::new(Heuristic::default())),
        ("beginner", Box::new(LevelBot::new(Level::Beginner, 3))),
        ("network", Box::new(Expert::new(3).with_samples(0))),
        ("expert:30", Box::new(Expert::new(3).with_samples(30))),
        ("scorer:30", Box::new(Expert::new(3).with_samples(30).with_goal(Goal::Score))),
        ("ismcts:5", Box::new(Ismcts::new(3, 5))),
        ("ismcts", Box::new(Ismcts::new(3, 1000))),
        ("guided", Box::new(Ismcts::new(3, 200).with_evaluator(Expert::new(3)))),
        ("rollout:9", Box::new(Ismcts::new(3, 9).with_evaluator(rollout))),
        ("guided:9", Box::new(Ismcts::new(3, 9).with_evaluator(Expert::new(3)))),
    ];
    for (text, mut bot) in bots {
        let mut named = name(text).maker::<Scout>(None).unwrap().make(3);
        assert_eq!(opening(&mut named), opening(&mut bot), "{text}");
    }
}

#[test]
fn the_callers_weights_are_used_or_refused() {
    let untrained = cards_bots::Trainer::<Scout>::new(1, 0).weights();
    let mut named = name("network:a.bin").maker::<Scout>(Some(&untrained)).unwrap().make(3);
    let mut expected = Expert::from_weights(3, &untrained).unwrap().with_samples(0);
    let moves = opening(&mut named);
    assert_eq!(moves, opening(&mut expected));
    assert_ne!(moves, opening(&mut Expert::new(3).with_samples(0)));

    let refusal = |text, weights| name(text).maker::<Scout>(weights).unwrap_err();
    assert_eq!(refusal("network:a.bin", None), BotNameError::WeightsMissing);
    assert_eq!(refusal("random", Some(&untrained)), BotNameError::NoWeights("random"));
    let other_game = refusal("network", Some(cards_bots::scoundrel::Expert::WEIGHTS));
    assert!(other_game.to_string().contains("for the game \"scoundrel\""));
}
