//! What a client is sent: previews, details, changes and refusals, against what really happens.

use std::collections::BTreeSet;

use cards_testkit::clients_sample;
use cards_testkit::{for_all_positions, json, list, play};
use scoundrel::{
    Action, Card, CardSet, Changes, Encode, Error, ErrorCode, Event, Game, MovePreview, Player,
    Present, Preview, Rules, Scoundrel, rulebook,
};
use serde_json::{Value, json};

use crate::positions::{card, cards, position};

fn preview(game: &Scoundrel, action: &str) -> Preview {
    game.view(Player::FIRST).preview(action.parse().unwrap()).unwrap()
}

/// What `action` changes, as `player` sees it.
fn changes(game: &Scoundrel, action: Action, player: Player) -> Changes {
    let mut after = game.clone();
    let effect = after.apply(action).unwrap();
    Scoundrel::changes(&game.view(player), effect, &after.view(player))
}

#[test]
fn a_preview_is_what_the_move_does() {
    for_all_positions::<Scoundrel>(2000, |game| {
        for action in game.legal_actions() {
            let preview = game.view(Player::FIRST).preview(action).unwrap();
            let mut after = game.clone();
            let effect = after.apply(action).unwrap();

            assert_eq!(preview.health, after.health());
            assert_eq!(preview.damage as i8, (game.health() - after.health()).max(0));
            assert_eq!(preview.healed as i8, (after.health() - game.health()).max(0));
            assert_eq!(preview.reach, after.reach());

            let healed_nothing = matches!(effect.event, Event::Drank { healed: 0, .. });
            assert_eq!(preview.wasted, healed_nothing && after.bonus() == 0);

            let put_under = if action == Action::Flee { 4 } else { 0 };
            let turned_up = game.dungeon().len() + put_under - after.dungeon().len();
            assert_eq!(usize::from(preview.turns_up), turned_up);
            assert_eq!(preview.turns_up > 0, effect.new_room.is_some());

            let is_lost = after.outcome().is_some_and(|outcome| !outcome.is_winner(Player::FIRST));
            assert_eq!(preview.loses, is_lost);
            assert_eq!(preview.outcome, after.outcome());
            assert_eq!(MovePreview::loses(&preview), is_lost);
            assert_eq!(MovePreview::outcome(&preview), after.outcome());
        }
    });
}

#[test]
fn a_preview_prints_the_health_lost_and_a_fatal_blow() {
    let game = position("8S 9S 2C 5D", "", json!({"health": 9, "weapon": "7D"}));
    assert_eq!(preview(&game, "equip 5D").to_string(), "");
    assert_eq!(preview(&game, "fight 2C armed").to_string(), "");
    assert_eq!(preview(&game, "fight 8S armed").to_string(), "-1 health");
    assert_eq!(preview(&game, "fight 8S bare").to_string(), "-8 health");
    assert_eq!(preview(&game, "fight 9S bare").to_string(), "-9 health, FATAL");
    assert_eq!(format!("{:>12}", preview(&game, "fight 8S bare")), "   -8 health");
}

#[test]
fn a_preview_prints_what_a_potion_does() {
    let text =
        |other_fields: Value| preview(&position("5H 2C", "", other_fields), "drink 5H").to_string();
    assert_eq!(text(json!({"health": 10})), "+5 health");
    assert_eq!(text(json!({"health": 19})), "+1 health");
    assert_eq!(text(json!({"health": 20})), "wasted");
    assert_eq!(text(json!({"health": 10, "potion_used": true})), "wasted");
}

#[test]
fn a_preview_prints_a_win_and_a_last_potion_is_wasted_only_without_a_bonus() {
    let last_monster = position("2C", "", json!({}));
    assert_eq!(preview(&last_monster, "fight 2C bare").to_string(), "-2 health, wins");

    let with_a_bonus = position("5H", "", json!({}));
    assert_eq!(preview(&with_a_bonus, "drink 5H").to_string(), "wins");

    let without_a_bonus = position("5H", "", json!({"health": 10, "potion_used": true}));
    assert_eq!(preview(&without_a_bonus, "drink 5H").to_string(), "wasted, wins");
}

#[test]
fn a_preview_is_refused_as_the_move_would_be_and_present_also_refuses_a_spectator() {
    for_all_positions::<Scoundrel>(100, |game| {
        let player = game.view(Player::FIRST);
        let spectator = game.view(Player::SPECTATOR);
        let off_turn = if game.is_over() { Error::GameOver } else { Error::NotYourMove };
        for action in (0..Scoundrel::ACTION_COUNT).filter_map(Scoundrel::action_at) {
            let answer = player.preview(action);
            assert_eq!(answer.err(), game.clone().apply(action).err());
            assert_eq!(spectator.preview(action), answer);
            assert_eq!(Scoundrel::preview(&player, action), answer);
            assert_eq!(Scoundrel::preview(&spectator, action), Err(off_turn));
        }
    });
}

#[test]
fn a_spectator_of_a_finished_game_is_told_that_it_is_over() {
    let won = position("", "", json!({}));
    let refusal = Scoundrel::preview(&won.view(Player::SPECTATOR), Action::Flee);
    assert_eq!(refusal, Err(Error::GameOver));
}

#[test]
fn details_list_each_legal_move_in_parts() {
    for_all_positions::<Scoundrel>(500, |game| {
        let view = game.view(Player::FIRST);
        let details = Scoundrel::details(&view);
        let actions: Vec<Action> = details.moves.iter().map(|listed| listed.action).collect();
        assert_eq!(actions, Vec::from_iter(game.legal_actions()));

        for listed in details.moves {
            let notation = listed.action.to_string();
            let words: Vec<&str> = notation.split(' ').collect();
            assert_eq!(listed.kind, words[0]);
            assert_eq!(listed.card, words.get(1).copied().map(card));
            assert_eq!(listed.armed, words.contains(&"armed"));
            assert_eq!(Scoundrel::action_at(listed.index), Some(listed.action));
            assert_eq!(Ok(listed.preview), view.preview(listed.action));
        }
    });
}

#[test]
fn a_spectators_details_have_the_table_and_no_moves() {
    let game = position("AS 3H 2D", "4C 5C", json!({"weapon": "7D", "last_kill": "9C"}));
    let expected = json!({
        "room": [
            {"card": "AS", "role": "monster", "value": 14},
            {"card": "3H", "role": "potion", "value": 3},
            {"card": "2D", "role": "weapon", "value": 2},
        ],
        "weapon": {"card": "7D", "role": "weapon", "value": 7},
        "reach": 8,
        "dungeon_size": 2,
        "moves": [],
    });
    assert_eq!(json(&game.view(Player::SPECTATOR).details()), expected);
}

#[test]
fn the_rulebooks_details_are_real() {
    let mut details = Scoundrel::new(Rules::default(), 42).view(Player::FIRST).details();
    details.room.truncate(2);
    details.moves = vec![details.moves[1]];
    assert_eq!(json(&details), clients_sample(scoundrel::rulebook::TEXT));
}

#[test]
fn changes_account_for_every_card_that_moves() {
    for_all_positions::<Scoundrel>(1000, |game| {
        for action in game.legal_actions() {
            let changed = changes(&game, action, Player::FIRST);
            assert_eq!(changes(&game, action, Player::SPECTATOR), changed);
            let mut after = game.clone();
            let effect = after.apply(action).unwrap();
            assert!(!Scoundrel::ends_round(&effect));

            let new_room: Vec<Card> = effect.new_room.into_iter().flatten().collect();
            let mut rebuilt_room = Vec::from_iter(changed.carried_over);
            rebuilt_room.extend(&changed.turned_up);
            assert_eq!(rebuilt_room, new_room);

            let mut dungeon: CardSet = game.dungeon().iter().copied().collect();
            dungeon.extend(changed.put_under);
            for &card in &changed.turned_up {
                assert!(dungeon.remove(card), "{card} didn't come from the dungeon");
            }
            assert_eq!(dungeon, after.dungeon().iter().copied().collect());

            let replaced = if after.weapon() == game.weapon() { None } else { game.weapon() };
            assert_eq!(changed.discarded_weapon, replaced);
        }
    });
}

#[test]
fn changes_tell_the_carried_card_from_those_turned_up() {
    let game = position("KS 2D", "9C 3H 4C 5C", json!({"weapon": "7D"}));
    let expected = json!({
        "turned_up": list("9C 3H 4C"),
        "carried_over": "KS",
        "put_under": [],
        "discarded_weapon": "7D",
    });
    assert_eq!(json(&changes(&game, Action::Equip(card("2D")), Player::FIRST)), expected);
}

#[test]
fn fled_cards_that_come_straight_back_are_turned_up_and_not_carried_over() {
    let game = position("5C 4C 3C 2C", "9H", json!({"rules": Rules::ORIGINAL}));
    let changed = changes(&game, Action::Flee, Player::FIRST);
    assert_eq!(changed.put_under, game.room().cards());
    assert_eq!(changed.turned_up, cards("9H 5C 4C 3C"));
    assert_eq!(changed.carried_over, None);
}

#[test]
fn views_from_other_games_give_changes_without_a_panic() {
    let mut game = Scoundrel::new(Rules::default(), 42);
    let effects = [play(&mut game.clone(), "flee"), play(&mut game, "equip 5D")];
    for_all_positions::<Scoundrel>(100, |other| {
        for effect in effects {
            let view = other.view(Player::FIRST);
            assert!(Scoundrel::changes(&view, effect, &view).turned_up.len() <= 4);
        }
    });
}

/// A real refusal with each variant of [`Error`].
fn one_refusal_of_each_kind() -> Vec<Error> {
    let refuse = |game: &Scoundrel, action: &str| {
        Scoundrel::preview(&game.view(Player::FIRST), action.parse().unwrap()).unwrap_err()
    };
    let won = position("", "", json!({}));
    let just_fled = position("8C 3H 4H 5H", "2C", json!({"fled": true}));
    let last_room = position("8C", "", json!({"weapon": "5D", "last_kill": "8S"}));
    let entered = position("8C 3H", "2C", json!({"rules": {"fourth_card": "optional"}}));
    vec![
        refuse(&won, "flee"),
        refuse(&just_fled, "drink 2H"),
        refuse(&just_fled, "equip 3H"),
        refuse(&just_fled, "fight 8C armed"),
        refuse(&last_room, "fight 8C armed"),
        refuse(&entered, "flee"),
        refuse(&just_fled, "flee"),
        refuse(&last_room, "flee"),
        refuse(&just_fled, "next"),
        refuse(&entered, "next"),
        Scoundrel::preview(&entered.view(Player::SPECTATOR), Action::Flee).unwrap_err(),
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
        "not_in_room: 2H is not in the room",
        "wrong_role: 3H is a potion, not a weapon",
        "no_weapon: no weapon is equipped, so 8C can only be fought bare-handed",
        "monster_too_strong: 5D last killed 8S, so it can only fight a monster weaker than 8, \
         which 8C is not",
        "flee_from_touched_room: only an untouched room of four cards can be fled",
        "flee_twice: two rooms in a row cannot be fled",
        "dungeon_empty: the dungeon is empty, so this room must be finished",
        "fourth_card_carries_over: the fourth card carries over by itself; `next` is for games \
         where taking it is optional",
        "room_unfinished: a room can only be left when one card remains in it",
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
