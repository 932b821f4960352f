//! In SCOUT, a chance of 0 or 1 and an uncertainty of 0 are given only where they are sure.

use cards_bots::scout::{Expert, Heuristic};
use cards_bots::{Agent, Estimate};
use cards_core::{Game, Player, Record, View, generator};
use scout::{Action, Scout, SeatSetup, Setup};

use super::scout_rules;

/// The last round of a level two-player match, with no chips left. Seat 0 has to Show.
fn duel(own_hand: &str, rival_hand: &str, turns_left: u16) -> Setup {
    const TURNS_TAKEN: u16 = 2;
    let rules = scout_rules(2).with_turn_limit(TURNS_TAKEN + turns_left).unwrap();
    let mut setup = Setup::from(&Scout::new(rules, 0));
    setup.round = 1;
    setup.phase = scout::Phase::Turn;
    setup.turns = TURNS_TAKEN;
    setup.reserve.clear();
    setup.seats = [own_hand, rival_hand].map(seat_holding).into();
    setup
}

fn seat_holding(hand: &str) -> SeatSetup {
    let mut seat = SeatSetup::default();
    seat.hand = hand.split_whitespace().map(|card| card.parse().unwrap()).collect();
    seat.chips = 0;
    seat.token = false;
    seat.scores = vec![0];
    seat
}

fn hint_for(action: &str, game: &Scout, mut expert: Expert) -> Estimate<Action> {
    let hints = expert.rank(&game.view(Player::FIRST));
    let action: Action = action.parse().unwrap();
    hints.into_iter().find(|hint| hint.action == action).unwrap()
}

/// The mean reward of seat 0 over sampled games, after an `action` that ends the match.
fn sampled_chance(action: &str, game: &Scout) -> f32 {
    const SAMPLES: u16 = 2000;
    let view = game.view(Player::FIRST);
    let mut rng = generator(1);
    let mut rewards = 0.0;
    for _ in 0..SAMPLES {
        let mut sample = view.sample(&mut rng);
        sample.apply(action.parse().unwrap()).unwrap();
        rewards += sample.outcome().unwrap().reward(Player::FIRST) as f32;
    }
    rewards / f32::from(SAMPLES)
}

#[test]
fn a_show_at_the_turn_limit_that_wins_only_if_unbeaten_is_no_sure_loss() {
    let game = Scout::try_from(duel("8/1 1/2 3/1 5/1 7/1 1/4", "2/3 4/2 6/2 2/9", 1)).unwrap();
    let truth = sampled_chance("show 0", &game);
    assert!((0.03..0.5).contains(&truth), "{truth}");
    for expert in [Expert::new(0), Expert::new(0).with_samples(0)] {
        let hint = hint_for("show 0", &game, expert);
        assert!(hint.win_chance > 0.0, "{hint:?}");
        assert!((hint.win_chance - truth).abs() < 0.1, "{hint:?} against {truth}");
        assert!(hint.uncertainty > 0.0, "{hint:?}");
    }

    let value = Expert::new(0).values(&game)[0];
    assert!(value.win_chance > 0.0, "{value:?}");

    let mut record = Record::from_position(game);
    record.apply("show 0".parse().unwrap()).unwrap();
    let remark = Expert::new(0).review(&record, Player::FIRST)[0];
    assert!(remark.win_chance > 0.0, "{remark:?}");
}

#[test]
fn a_show_at_the_turn_limit_that_wins_either_way_is_a_sure_win_by_an_unsure_margin() {
    let game = Scout::try_from(duel("8/1 1/2", "2/3 4/2 6/2 2/9", 1)).unwrap();
    let hint = hint_for("show 0", &game, Expert::new(0));
    assert_eq!(hint.win_chance, 1.0);
    // The rival ends on -4, and the player on -1, or on 0 if the set is unbeaten.
    assert!(hint.margin > 3.0, "{hint:?}");
    assert!(hint.margin < 4.0, "{hint:?}");
    assert!(hint.uncertainty > 0.0, "{hint:?}");
}

#[test]
fn a_show_at_the_turn_limit_that_loses_either_way_is_a_sure_loss() {
    let mut setup = duel("8/1 1/2", "2/3 4/2 6/2 2/9", 1);
    setup.seats[1].scores = vec![5];
    let game = Scout::try_from(setup).unwrap();
    assert_eq!(hint_for("show 0", &game, Expert::new(0)).win_chance, 0.0);
    let values = Expert::new(0).values(&game);
    assert_eq!(values[0].win_chance, 0.0);
    assert_eq!(values[1].win_chance, 1.0);
}

#[test]
fn a_rivals_value_is_not_sure_just_because_their_hidden_hand_is_stuck() {
    // Any Show ends the match, since these cards beat nothing. But turned over, one is a 9.
    let game = Scout::try_from(duel("8/1 6/3", "1/9", 100)).unwrap();
    let rival = Expert::new(0).values(&game)[1];
    assert_eq!(rival.win_chance, 1e-6);
}

#[test]
fn rollouts_that_all_win_leave_a_remark_uncertain() {
    // Showing both cards wins at once. Showing one may leave the rival a turn, so no preview can
    // call it a win, but with this lead every rollout is one.
    let mut setup = duel("8/1 8/2", "2/3 4/2", 100);
    setup.seats[0].scores = vec![20];
    let game = Scout::try_from(setup).unwrap();
    assert!(game.view(Player::FIRST).preview("show 0".parse().unwrap()).unwrap().may_end);

    let mut record = Record::from_position(game);
    record.apply("show 0".parse().unwrap()).unwrap();
    let remark = Expert::new(0).review(&record, Player::FIRST)[0];
    assert!(remark.uncertainty > 0.0, "{remark:?}");
    assert!(!remark.is_mistake());
}

#[test]
fn a_finished_position_without_its_last_round_still_has_a_winner() {
    let mut game = Scout::try_from(duel("8/1 8/2", "2/3", 100)).unwrap();
    game.apply("show 0-1".parse().unwrap()).unwrap();
    let mut setup = Setup::from(&game);
    setup.last_round = None;
    let values = Expert::new(0).values(&Scout::try_from(setup).unwrap());
    assert_eq!(values[0].win_chance, 1.0);
    assert_eq!(values[1].win_chance, 0.0);
}

/// Every position of one-round matches that are short enough to reach their turn limit.
fn positions_near_the_turn_limit() -> Vec<Scout> {
    let mut positions = Vec::new();
    for seed in 0..300 {
        let players = 2 + (seed % 3) as u8;
        let turn_limit = 3 + (seed % 13) as u16;
        let rules = scout_rules(players).with_rounds(1).unwrap();
        let mut game = Scout::new(rules.with_turn_limit(turn_limit).unwrap(), seed);
        while let Some(player) = game.current_player() {
            if game.turns() + 2 >= turn_limit {
                positions.push(game.clone());
            }
            game.apply(Heuristic::default().act(&game.view(player))).unwrap();
        }
    }
    positions
}

/// The mover's best reward after `action`, or `None` unless the match is then sure to end with
/// their turn.
fn best_reward_after(game: &Scout, action: Action) -> Option<f64> {
    let player = game.current_player().unwrap();
    let mut next = game.clone();
    next.apply(action).unwrap();
    if let Some(outcome) = next.outcome() {
        return Some(outcome.reward(player));
    }
    if next.phase() != scout::Phase::MustShow {
        return None;
    }
    let mut best: f64 = 0.0;
    for show in next.legal_actions() {
        best = best.max(best_reward_after(&next, show).unwrap_or(f64::MIN_POSITIVE));
    }
    Some(best)
}

#[test]
fn a_sure_hint_holds_whatever_the_hidden_cards_and_however_the_turn_goes_on() {
    let mut expert = Expert::new(0).with_samples(8);
    let mut rng = generator(1);
    let mut sure_hints = 0;
    for game in positions_near_the_turn_limit() {
        let player = game.current_player().unwrap();
        let view = game.view(player);
        let samples: Vec<Scout> = (0..6).map(|_| view.sample(&mut rng)).collect();
        let hints = expert.rank(&view);
        for hint in &hints {
            if hint.uncertainty == 0.0 {
                assert_eq!(hint.value, hint.margin, "{hint:?} in {view}");
            }
            if hint.win_chance == 0.0 || hint.win_chance == 1.0 {
                for sample in &samples {
                    let reward = best_reward_after(sample, hint.action);
                    assert_eq!(reward, Some(hint.win_chance.into()), "{hint:?} in {view}");
                }
                sure_hints += 1;
            }
        }
        if expert.values(&game)[player.index()].win_chance == 0.0 {
            assert!(hints.iter().all(|hint| hint.win_chance == 0.0), "{view}");
        }
    }
    assert!(sure_hints > 1000, "{sure_hints}");
}

#[test]
fn a_hint_is_as_sure_as_the_preview_of_its_move() {
    // Any pair beats the rival's one card, and so ends the match.
    let game = Scout::try_from(duel("8/1 8/2 3/5", "2/3", 100)).unwrap();
    let hints = Expert::new(0).rank(&game.view(Player::FIRST));
    assert_eq!(hints[0].win_chance, 1.0);
    let pair = hint_for("show 0-1", &game, Expert::new(0));
    assert_eq!(pair.win_chance, 1.0);
    assert_eq!(pair.margin, 1.0);
    assert_eq!(pair.uncertainty, 0.0);

    // The rival is sure to beat a lone 1, so the turn limit ends the match with more in our hand.
    let game = Scout::try_from(duel("8/1 1/2 3/1 5/1 7/1 1/4", "2/3 4/2 6/2 2/9", 1)).unwrap();
    assert!(game.view(Player::FIRST).preview("show 1".parse().unwrap()).unwrap().loses);
    assert_eq!(hint_for("show 1", &game, Expert::new(0)).win_chance, 0.0);
}
