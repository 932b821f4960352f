//! Following a game, and starting one from a list of cards.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use scoundrel::{Action, Card, Follower, Game, Report, Rules, Scoundrel, SetupError};

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    the_view_is_the_real_one::<Scoundrel>(
        |game, _| vec![Report::Cards(game.room().iter().collect())],
        |_, before, step| {
            // Sometimes the card that stayed is named again.
            let is_left_out = |card: &Card| {
                step.action != Action::Flee
                    && before.room().cards().contains(*card)
                    && before.health() % 2 == 0
            };
            let room = step
                .effect
                .new_room
                .map(|room| Report::Cards(room.iter().filter(|card| !is_left_out(card)).collect()));
            [step.action.into()].into_iter().chain(room).collect()
        },
    );
}

#[test]
fn impossible_reports_name_their_cause() {
    let told = |reports| told::<Scoundrel>(Rules::default(), 0, reports);
    assert_impossible(
        &told(""),
        &[
            ("flee", "next is the 4 cards"),
            ("KS 9C 2D", "4 cards, not 3"),
            ("KS 9C 2D KH", "KH is not in"),
            ("KS 9C 2D KS", "KS appears twice"),
        ],
    );
    assert_impossible(
        &told("KS 9C 2D 4H"),
        &[("5S", "next is your move"), ("drink 5H", "not in the room")],
    );
    assert_impossible(
        &told("KS 9C 2D 4H,equip 2D,drink 4H,fight 9C armed"),
        &[("3S 4S 9C", "9C has already been seen"), ("3S 4S KS", "KS has already")],
    );
    assert_impossible(&told("KS 9C 2D 4H,flee"), &[("3S 4S 5S 9C", "9C can't come yet")]);
}

#[test]
fn a_stored_follower_keeps_its_form() {
    let text = r#"{"game":"scoundrel","format":1,"rules":{"weapon_limit":"weaker","flee_order":"shuffled","fourth_card":"carries_over"},"player":0,"reports":["KS 9C 2D 4H","flee"]}"#;
    let follower: Follower<Scoundrel> = serde_json::from_str(text).unwrap();
    assert!(
        follower == told(Rules::default(), 0, "KS 9C 2D 4H,flee")
            && serde_json::to_string(&follower).unwrap() == text
    );
    let error = serde_json::from_str::<Follower<Scoundrel>>(&text.replace("flee\"]", "next\"]"))
        .unwrap_err();
    assert!(error.to_string().contains("index 1 is impossible"));
}

#[test]
fn a_list_of_cards_starts_the_game_that_dealt_them() {
    let game = Scoundrel::new(Rules::ORIGINAL, 7);
    let mut cards: Vec<Card> = game.room().iter().chain(game.dungeon().iter().copied()).collect();
    assert_eq!(Scoundrel::from_deal(Rules::ORIGINAL, &cards, 7), Ok(game));
    cards.push(cards[0]);
    assert_eq!(
        Scoundrel::from_deal(Rules::ORIGINAL, &cards, 7),
        Err(SetupError::CardTwice(cards[0]))
    );
}
