//! What a client is sent: previews, details, changes and refusals, against what really happens.

use std::cell::Cell;
use std::collections::BTreeSet;

use cards_testkit::clients_sample;
use cards_testkit::{for_all_positions, json, list, play, rng};
use serde_json::{Value, json};
use stonefall::{
    Action, CardSet, Changes, Difficulty, Encode, Error, ErrorCode, Event, Game, MovePreview,
    Outcome, Player, Present, Preview, Rules, Shield, Stonefall, View, rulebook,
};

use crate::positions::position;

fn preview(game: &Stonefall, action: &str) -> Preview {
    game.view(Player::FIRST).preview(action.parse().unwrap()).unwrap()
}

/// What `action` changes, as `player` sees it.
fn changes(game: &Stonefall, action: Action, player: Player) -> Changes {
    let mut after = game.clone();
    let effect = after.apply(action).unwrap();
    Stonefall::changes(&game.view(player), effect, &after.view(player))
}

#[test]
fn a_preview_is_what_the_move_does_whatever_is_drawn() {
    let gambles = Cell::new(0);
    for_all_positions::<Stonefall>(1500, |game| {
        let view = game.view(Player::FIRST);
        let mut rng = rng(0);
        for action in game.legal_actions() {
            let preview = view.preview(action).unwrap();
            for before in [game.clone(), view.sample(&mut rng), view.sample(&mut rng)] {
                check_preview(preview, &before, action);
            }
            if preview.may_lose && !preview.loses {
                gambles.set(gambles.get() + 1);
            }
        }
    });
    assert!(gambles.get() > 0);
}

/// Makes the move in `before`, and holds every field of its `preview` to what happens.
fn check_preview(preview: Preview, before: &Stonefall, action: Action) {
    let mut after = before.clone();
    let effect = after.apply(action).unwrap();
    assert_eq!(preview.owed, after.owed());
    assert_eq!(usize::from(preview.drawn), effect.drawn.len());
    check_ending(preview, after.outcome());

    if let Event::Played { healed, damage, defeated, new_floor, .. } = effect.event {
        assert_eq!(usize::from(preview.healed), healed.len());
        assert_eq!(preview.damage, damage);
        assert_eq!(preview.kills, defeated);
        assert_eq!(preview.clears_floor, new_floor.is_some() || after.floor().is_empty());
        check_shield(preview, before, action, &after);
    } else {
        assert_eq!(preview.healed, 0);
        assert_eq!(preview.damage, 0);
        assert_eq!(preview.shield, 0);
        assert!(!preview.kills);
        assert!(!preview.clears_floor);
    }
}

/// Holds what `preview` says of the game's end to the `real` outcome with one order of the cards.
fn check_ending(preview: Preview, real: Option<Outcome>) {
    let is_won = real.is_some_and(|outcome| outcome.is_winner(Player::FIRST));
    let is_lost = real.is_some() && !is_won;
    assert_eq!(preview.wins, is_won);
    assert_eq!(preview.outcome.is_some(), preview.wins || preview.loses);
    assert_eq!(MovePreview::loses(&preview), preview.loses);
    assert_eq!(MovePreview::outcome(&preview), preview.outcome);

    let is_a_gamble = preview.may_lose && !preview.loses;
    if is_a_gamble {
        assert!(preview.drawn > 0);
    } else {
        assert_eq!(preview.loses, is_lost);
        assert_eq!(preview.may_lose, is_lost);
        assert_eq!(preview.outcome, real);
    }
}

/// Holds a play's previewed shield to the shield that is on the table `after` it.
fn check_shield(preview: Preview, before: &Stonefall, action: Action, after: &Stonefall) {
    let Action::Play { at, .. } = action else { panic!("{action} is not a play") };
    match before.rules().shield() {
        Shield::Target if preview.kills => assert_eq!(preview.shield, 0),
        Shield::Target => {
            let old_attack = before.floor().get(at).unwrap().attack();
            let new_attack = after.floor().get(at).unwrap().attack();
            assert_eq!(new_attack, old_attack.saturating_sub(preview.shield));
        }
        _ if preview.clears_floor => assert_eq!(preview.shield, 0),
        _ => assert_eq!(after.floor().shield(), before.floor().shield() + preview.shield),
    }
}

#[test]
fn a_target_shield_is_previewed_only_if_its_monster_survives() {
    let game = position("9S 10D 10H", "9C 10C", json!({}));
    assert_eq!(preview(&game, "play 9S at 1").shield, 9);
    assert_eq!(preview(&game, "play 9S at 0").shield, 0);
}

#[test]
fn a_floor_shield_is_previewed_on_a_kill_unless_the_floor_is_cleared() {
    let fields = json!({"rules": {"shield": "floor"}, "monsters": list("2C 3C 4C")});
    let with_a_survivor = position("9S 10H", "9C 10C", fields.clone());
    assert_eq!(preview(&with_a_survivor, "play 9S at 0").shield, 9);

    let wounding_the_last = position("9S 10H", "10C", fields.clone());
    assert_eq!(preview(&wounding_the_last, "play 9S at 0").shield, 9);

    let killing_the_last = position("9S 10H", "9C", fields);
    assert_eq!(preview(&killing_the_last, "play 9S at 0").shield, 0);
}

#[test]
fn a_preview_prints_each_thing_that_the_move_does() {
    let fields = json!({"tavern": list("8C 9C"), "discard": list("3C 4C 5C"), "jesters": 1});
    let game = position("AH AS 2D 7C 10H 10S", "5C 6C", fields);
    let text = |action: &str| preview(&game, action).to_string();
    assert_eq!(text("play 7C at 0"), "deal 14, kill, owe 6");
    assert_eq!(text("play AH at 0"), "deal 1, heal 1, owe 11");
    assert_eq!(text("play AS at 0"), "deal 1, shield 1, owe 10");
    assert_eq!(text("play AS 2D at 0"), "deal 3, shield 3, draw 2, owe 8");
    assert_eq!(text("play AH 2D at 0"), "deal 3, heal 3, draw 3, owe 11");
    assert_eq!(text("jester"), "draw 2");
    assert_eq!(format!("{:>8}", preview(&game, "jester")), "  draw 2");
}

#[test]
fn a_discard_that_covers_the_attack_prints_nothing_unless_it_empties_the_hand() {
    let game = position("4C 5C", "5S", json!({"absorbed": 0}));
    assert_eq!(preview(&game, "discard 4C").to_string(), "owe 1");
    assert_eq!(preview(&game, "discard 5C").to_string(), "");

    let last_card = position("5C", "5S", json!({"absorbed": 0}));
    assert_eq!(preview(&last_card, "discard 5C").to_string(), "FATAL");
}

#[test]
fn a_win_is_previewed_with_its_outcome() {
    let winning = preview(&position("9D", "4C", json!({"tavern": list("2C 3C")})), "play 9D at 0");
    assert_eq!(winning.to_string(), "deal 9, kill, draw 2, wins");
    assert_eq!(winning.outcome, Some(Outcome::solo(true, 26)));
}

#[test]
fn a_sure_loss_is_previewed_with_its_score_wherever_the_stone_lies() {
    let fields = json!({"monsters": list("KS AD 3C 4C 5C 6C"), "stone": false});
    let game = position("9C", "2C", fields);
    let emptying_the_hand = preview(&game, "play 9C at 0");
    assert_eq!(emptying_the_hand.outcome, Some(Outcome::solo(false, 21)));
    for seed in 0..20 {
        let sample = game.view(Player::FIRST).sample(&mut rng(seed));
        check_preview(emptying_the_hand, &sample, "play 9C at 0".parse().unwrap());
    }
}

#[test]
fn a_draw_is_fatal_if_the_best_cards_fall_short_and_risky_if_the_worst_do() {
    // The two cards that are drawn have to cover an attack of 9.
    let drawing_from = |tavern: &str| {
        preview(&position("2D", "9C", json!({"tavern": list(tavern)})), "play 2D at 0")
    };
    assert_eq!(drawing_from("AC 3C 5C").to_string(), "deal 2, draw 2, owe 9, FATAL");
    assert_eq!(drawing_from("AC 4C 5C").to_string(), "deal 2, draw 2, owe 9, RISKY");
    assert_eq!(drawing_from("3C 5C 10C").to_string(), "deal 2, draw 2, owe 9, RISKY");
    assert_eq!(drawing_from("4C 5C 10C").to_string(), "deal 2, draw 2, owe 9");

    assert_eq!(drawing_from("AC 3C 5C").outcome, Some(Outcome::solo(false, 25)));
    assert_eq!(drawing_from("AC 4C 5C").outcome, None);
}

#[test]
fn the_risk_of_a_draw_counts_only_the_cards_that_can_come_next() {
    let text = |tavern: &str| {
        let fields = json!({"tavern": list(tavern), "tavern_groups": [2, 2]});
        preview(&position("2D", "9C", fields), "play 2D at 0").to_string()
    };
    assert_eq!(text("AC 2C 10C 10S"), "deal 2, draw 2, owe 9, FATAL");
    assert_eq!(text("10C 10S AC 2C"), "deal 2, draw 2, owe 9");
}

#[test]
fn the_risk_of_a_draw_counts_the_cards_that_the_same_play_heals() {
    // Four cards are healed into an empty Tavern and drawn. They have to cover an attack of 13.
    let text = |discard: &str| {
        let game = position("2D 2H", "KC", json!({"discard": list(discard)}));
        preview(&game, "play 2D 2H at 0").to_string()
    };
    assert_eq!(text("AC AD AH AS 9C"), "deal 4, heal 4, draw 4, owe 13, FATAL");
    assert_eq!(text("AC AD AH AS 10C"), "deal 4, heal 4, draw 4, owe 13, RISKY");
    assert_eq!(text("3C 3D 3H 4C 10C"), "deal 4, heal 4, draw 4, owe 13");
}

#[test]
fn a_move_cannot_lose_while_a_jester_can_follow_it() {
    let game = position("2D", "9C", json!({"tavern": list("AC 3C 5C"), "jesters": 1}));
    assert_eq!(preview(&game, "play 2D at 0").to_string(), "deal 2, draw 2, owe 9");
}

#[test]
fn a_preview_is_refused_as_the_move_would_be_and_present_also_refuses_a_spectator() {
    for_all_positions::<Stonefall>(20, |game| {
        let player = game.view(Player::FIRST);
        let spectator = game.view(Player::SPECTATOR);
        let off_turn = if game.is_over() { Error::GameOver } else { Error::NotYourMove };
        for action in (0..Stonefall::ACTION_COUNT).filter_map(Stonefall::action_at) {
            let answer = player.preview(action);
            assert_eq!(answer.err(), game.clone().apply(action).err());
            assert_eq!(spectator.preview(action), answer);
            assert_eq!(Stonefall::preview(&player, action), answer);
            assert_eq!(Stonefall::preview(&spectator, action), Err(off_turn));
        }
    });
}

#[test]
fn a_spectator_of_a_finished_game_is_told_that_it_is_over() {
    let won = position("", "", json!({}));
    let refusal = Stonefall::preview(&won.view(Player::SPECTATOR), Action::Jester);
    assert_eq!(refusal, Err(Error::GameOver));
}

#[test]
fn details_list_each_legal_move_in_parts() {
    for_all_positions::<Stonefall>(200, |game| {
        let view = game.view(Player::FIRST);
        let details = Stonefall::details(&view);
        let actions: Vec<Action> = details.moves.iter().map(|listed| listed.action).collect();
        assert_eq!(actions, Vec::from_iter(game.legal_actions()));

        for listed in details.moves {
            let mut notation = listed.kind.to_owned();
            if !listed.cards.is_empty() {
                notation += &format!(" {}", listed.cards);
            }
            if let Some(slot) = listed.at {
                notation += &format!(" at {slot}");
            }
            assert_eq!(notation, listed.action.to_string());
            assert_eq!(Stonefall::action_at(listed.index), Some(listed.action));
            assert_eq!(Ok(listed.preview), view.preview(listed.action));
        }
    });
}

#[test]
fn a_spectators_details_have_the_table_and_no_moves() {
    let fields = json!({
        "rules": {"difficulty": "hard"},
        "floor": [
            {"card": "2S", "damage": 0, "shield": 0},
            null,
            {"card": "KC", "damage": 4, "shield": 7},
        ],
        "monsters": list("3C 4C 5C 6C 7C 8C"),
        "tavern": list("2C 3C 4C"),
        "absorbed": 5,
    });
    let game = position("9D AH", "", fields);
    let expected = json!({
        "hand": [{"card": "AH", "value": 1}, {"card": "9D", "value": 9}],
        "hand_worth": 10,
        "floor": [
            {"slot": 0, "card": "2S", "strength": 2, "health": 2, "attack": 2},
            {"slot": 2, "card": "KC", "strength": 18, "health": 14, "attack": 11},
        ],
        "attack": 13,
        "owed": 8,
        "floors_below": 2,
        "tavern_size": 3,
        "moves": [],
    });
    assert_eq!(json(&game.view(Player::SPECTATOR).details()), expected);
}

#[test]
fn the_rulebooks_details_are_real() {
    let rules = Rules::default().with_difficulty(Difficulty::Hard);
    let mut details = Stonefall::new(rules, 42).view(Player::FIRST).details();
    details.hand.truncate(2);
    details.moves.truncate(1);
    assert_eq!(json(&details), clients_sample(stonefall::rulebook::TEXT));
}

#[test]
fn changes_are_the_differences_between_the_two_tables() {
    for_all_positions::<Stonefall>(500, |game| {
        for action in game.legal_actions() {
            let changed = changes(&game, action, Player::FIRST);
            assert_eq!(changes(&game, action, Player::SPECTATOR), changed);
            let mut after = game.clone();
            let effect = after.apply(action).unwrap();
            assert!(!Stonefall::ends_round(&effect));

            assert_eq!(changed.discarded, after.discard() - game.discard());
            assert_eq!(changed.found_stone, after.stone() && !game.stone());
            let has_a_new_floor = after.monsters().len() < game.monsters().len();
            assert_eq!(changed.cleared_floor, has_a_new_floor || after.floor().is_empty());
        }
    });
}

#[test]
fn changes_say_when_a_floor_is_cleared_and_the_stone_is_found() {
    let changes_of_a_kill = |fields: Value| {
        let game = position("AC 9H", "2C", fields);
        json(&changes(&game, "play AC 9H at 0".parse().unwrap(), Player::FIRST))
    };
    assert_eq!(
        changes_of_a_kill(json!({"monsters": list("KS AD 3C"), "stone": false})),
        json!({"discarded": list("AC 9H"), "cleared_floor": true, "found_stone": true}),
    );
    assert_eq!(changes_of_a_kill(json!({"monsters": list("KS QS 3C")}))["found_stone"], false);
    assert_eq!(changes_of_a_kill(json!({"monsters": []}))["cleared_floor"], true);
}

#[test]
fn views_from_other_games_give_changes_without_a_panic() {
    let mut game = Stonefall::new(Rules::default(), 42);
    let effects = [play(&mut game.clone(), "jester"), play(&mut game, "play 4C at 2")];
    for_all_positions::<Stonefall>(100, |other| {
        for effect in effects {
            let view = other.view(Player::FIRST);
            assert_ne!(Stonefall::changes(&view, effect, &view).discarded, CardSet::EMPTY);
        }
    });
}

/// A real refusal with each variant of [`Error`].
fn one_refusal_of_each_kind() -> Vec<Error> {
    let refuse = |game: &Stonefall, action: &str| {
        Stonefall::preview(&game.view(Player::FIRST), action.parse().unwrap()).unwrap_err()
    };
    let won = position("", "", json!({}));
    let step_one = position("AC 2C 6C 6D", "KC", json!({}));
    let outmatched = position("2C", "KC", json!({"absorbed": 0, "jesters": 1}));
    let discarding = position("10C", "KC", json!({"absorbed": 4, "jesters": 1}));
    vec![
        refuse(&won, "jester"),
        refuse(&step_one, "play 3C at 0"),
        refuse(&step_one, "play - at 0"),
        refuse(&step_one, "play AC 6C 6D at 0"),
        refuse(&step_one, "play 2C 6C at 0"),
        refuse(&step_one, "play 6C 6D at 0"),
        refuse(&step_one, "play 2C at 1"),
        refuse(&discarding, "play 10C at 0"),
        refuse(&step_one, "discard 2C"),
        refuse(&outmatched, "discard 2C"),
        refuse(&step_one, "jester"),
        refuse(&discarding, "jester"),
        Stonefall::preview(&step_one.view(Player::SPECTATOR), Action::Jester).unwrap_err(),
    ]
}

#[test]
fn each_refusal_has_its_code_and_its_message() {
    let lines: Vec<String> = one_refusal_of_each_kind()
        .iter()
        .map(|error| format!("{}: {error}", error.code()))
        .collect();
    let expected = [
        "game_over: the game is over",
        "not_in_hand: 3C is not in the hand",
        "nothing_played: a play needs a card: there is no passing",
        "companion_in_combo: AC 6C 6D is no play: an Ace pairs with one other card, and never \
         joins a combo",
        "mixed_ranks: 2C 6C is no play: a combo is of one rank",
        "combo_too_large: 6C 6D is no play: a combo totals 10 or less",
        "empty_slot: there is no monster in slot 1",
        "under_attack: the monsters attack: discard 9 more before playing again",
        "not_under_attack: no monster is attacking, so there is nothing to discard for",
        "cannot_cover: the hand is worth 2, which can't cover an attack of 13; only a Jester can \
         help",
        "no_jester: no Jester is left",
        "jester_after_discard: a Jester can only be used before the first discard against an attack",
        "not_your_move: it is another player's move",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_refusal_is_sent_as_its_code_and_its_message() {
    for error in one_refusal_of_each_kind() {
        assert_eq!(json(&error), json!({"code": error.code(), "message": error.to_string()}));
    }
}

#[test]
fn the_rulebook_lists_every_code_and_no_other() {
    let (_, table) = rulebook::TEXT.split_once("| Refused | Codes |").unwrap();
    // Every second piece lies between backticks.
    let listed: BTreeSet<&str> = table.split('`').skip(1).step_by(2).collect();
    let real: BTreeSet<&str> = one_refusal_of_each_kind().iter().map(Error::code).collect();
    assert_eq!(listed, real);
}
