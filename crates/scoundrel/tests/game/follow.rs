//! Following a game that somebody else deals.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use cards_testkit::for_all_dealt_games;
use scoundrel::{
    Action, Card, CardSet, Effect, FleeOrder, Follower, FourthCard, Game, Player, Report, Role,
    Rules, Scoundrel,
};

use crate::positions::cards;

/// A deal that is won under `weaker_or_equal` by always taking the room's first card.
const EASY_DEAL: &str = "10D AC AS 10H KC KS 9H QC QS JC JS 10C 10S 9C 9S 8C 8S 7C 7S 6C 6S 5C 5S \
                         4C 4S 3C 3S 2C 2S 2D 3D 4D 5D 6D 7D 8D 9D 2H 3H 4H 5H 6H 7H 8H";

/// A follower under the default rules that has been told `reports`, with commas between them.
fn follower(reports: &str) -> Follower<Scoundrel> {
    told(Rules::default(), 0, reports)
}

/// `follower` after more `reports`, with commas between them.
#[track_caller]
fn after(follower: &Follower<Scoundrel>, reports: &str) -> Follower<Scoundrel> {
    let mut follower = follower.clone();
    for report in reports.split(',') {
        follower.report(report.parse().unwrap()).unwrap();
    }
    follower
}

fn question(follower: &Follower<Scoundrel>) -> String {
    follower.question().unwrap().to_string()
}

fn room(follower: &Follower<Scoundrel>) -> String {
    follower.view().unwrap().room().to_string()
}

/// The cards that a move made in `before` took from the dungeon.
fn turned_up(before: &Scoundrel, action: Action, effect: Effect) -> Vec<Card> {
    let mut cards: Vec<Card> = effect.new_room.into_iter().flatten().collect();
    if action != Action::Flee {
        cards.retain(|&card| !before.room().cards().contains(card));
    }
    cards
}

/// A follower of [`EASY_DEAL`], in the new room that leaves `dungeon_len` cards in the dungeon.
fn near_the_end(flee_order: FleeOrder, dungeon_len: usize) -> Follower<Scoundrel> {
    let rules = Rules::ORIGINAL.with_flee_order(flee_order);
    let mut game = Scoundrel::from_deal(rules, &cards(EASY_DEAL), 0).unwrap();
    let mut follower = told(rules, 0, &game.room().to_string());
    while game.dungeon().len() > dungeon_len {
        let card = game.room().get(0).unwrap();
        let action = match Role::of(card) {
            Role::Monster => Action::FightArmed(card),
            Role::Weapon => Action::Equip(card),
            Role::Potion => Action::Drink(card),
        };
        follower.report(action.into()).unwrap();
        if let Some(room) = game.apply(action).unwrap().new_room {
            follower.report(Report::Cards(room.iter().collect())).unwrap();
        }
    }
    follower
}

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    the_view_is_the_real_one::<Scoundrel>(
        |game, _| vec![Report::Cards(game.room().iter().collect())],
        |_, before, step| {
            let mut reports = vec![Report::Move(step.action)];
            if let Some(room) = step.effect.new_room {
                // The carried card may be named again or left out. The health picks one way.
                let cards = if before.health() % 2 == 0 {
                    turned_up(before, step.action, step.effect)
                } else {
                    room.iter().collect()
                };
                reports.push(Report::Cards(cards));
            }
            reports
        },
    );
}

#[test]
fn a_card_is_accepted_exactly_where_it_could_have_come() {
    for_all_dealt_games::<Scoundrel>(30, |record| {
        let mut before = record.start().clone();
        let mut follower = told(before.rules(), 0, &before.room().to_string());
        for step in record.steps() {
            follower.report(step.action.into()).unwrap();
            let real = turned_up(&before, step.action, step.effect);
            if !real.is_empty() {
                check_each_substitute(&follower, &real, &known_groups(&before, step.action));
                follower.report(Report::Cards(real)).unwrap();
            }
            before = step.game;
        }
    });
}

/// The groups that the player knows the dungeon to be in, as `action` turns up its cards.
fn known_groups(before: &Scoundrel, action: Action) -> Vec<CardSet> {
    let mut groups: Vec<CardSet> = before.view(Player::FIRST).dungeon().groups().collect();
    if action == Action::Flee {
        match before.rules().flee_order() {
            FleeOrder::Shuffled => groups.push(before.room().cards()),
            _ => groups.extend(before.room().iter().map(CardSet::from)),
        }
    }
    groups
}

/// Puts every card of the pack in place of each of the `real` ones. The follower must accept just
/// those from the real card's group that aren't in the report already.
fn check_each_substitute(follower: &Follower<Scoundrel>, real: &[Card], groups: &[CardSet]) {
    for (place, &real_card) in real.iter().enumerate() {
        let group = groups.iter().find(|group| group.contains(real_card)).unwrap();
        for substitute in CardSet::ALL {
            let is_new = substitute == real_card || !real.contains(&substitute);
            let mut cards = real.to_vec();
            cards[place] = substitute;
            let report = Report::Cards(cards);
            let is_accepted = follower.clone().report(report.clone()).is_ok();
            assert_eq!(is_accepted, is_new && group.contains(substitute), "{report}");
        }
    }
}

#[test]
fn each_question_says_what_to_report() {
    assert_eq!(question(&follower("")), "the 4 cards turned up");

    let first_room = follower("KS 9C 2D 4H");
    assert_eq!(question(&first_room), "your move");
    assert_eq!(question(&after(&first_room, "equip 2D")), "your move");
    assert_eq!(question(&after(&first_room, "flee")), "the 4 cards turned up");

    let finished_room = after(&first_room, "equip 2D,drink 4H,fight 9C armed");
    assert_eq!(question(&finished_room), "the 3 cards turned up");

    let last_card = after(&near_the_end(FleeOrder::Kept, 1), "drink 4H,drink 5H,drink 6H");
    assert_eq!(question(&last_card), "the card turned up");
}

#[test]
fn there_is_no_view_until_the_new_cards_are_reported() {
    assert_eq!(follower("").view(), None);
    assert_eq!(follower("KS 9C 2D 4H,flee").view(), None);
    assert_eq!(room(&follower("KS 9C 2D 4H,flee,3S 4S 5S 6S")), "3S 4S 5S 6S");
}

#[test]
fn a_fatal_blow_turns_up_nothing_and_ends_the_questions() {
    let dead = follower("KS 9C 2D 4H,drink 4H,fight KS bare,fight 9C bare");
    assert_eq!(dead.question(), None);
    assert_eq!(dead.view().unwrap().health(), -2);
    assert_impossible(&dead, &[("equip 2D", "the game is over"), ("3S 4S 5S", "the game is over")]);
}

#[test]
fn the_carried_card_may_be_named_again_and_stays_first() {
    let finished_room = follower("KS 9C 2D 4H,equip 2D,drink 4H,fight 9C armed");
    for report in ["3S 4S 5S", "KS 3S 4S 5S", "3S KS 4S 5S", "3S 4S 5S KS"] {
        assert_eq!(room(&after(&finished_room, report)), "KS 3S 4S 5S");
    }
}

#[test]
fn an_optional_fourth_card_is_carried_over_only_if_it_is_left() {
    let rules = Rules::default().with_fourth_card(FourthCard::Optional);
    let one_card_left = told(rules, 0, "KS 3C 2D 4H,equip 2D,drink 4H,fight 3C armed");
    assert_eq!(room(&after(&one_card_left, "next,KS 3S 4S 5S")), "KS 3S 4S 5S");
    assert_impossible(
        &after(&one_card_left, "fight KS bare"),
        &[("KS 3S 4S 5S 6S", "4 cards, not 5"), ("KS 3S 4S 5S", "KS has already been seen")],
    );
}

#[test]
fn an_impossible_first_room_is_refused_with_the_cause() {
    assert_impossible(
        &follower(""),
        &[
            ("flee", "what comes next is the 4 cards turned up"),
            ("KS 9C 2D", "that should be 4 cards, not 3"),
            ("KS 9C 2D 4H 5H", "that should be 4 cards, not 5"),
            ("KS 9C 2D KH", "KH is not in this deck"),
            ("KS 9C 2D KS", "KS appears twice"),
        ],
    );
}

#[test]
fn an_impossible_move_is_refused_with_the_cause() {
    assert_impossible(
        &follower("KS 9C 2D 4H"),
        &[("5S", "what comes next is your move"), ("drink 5H", "5H is not in the room")],
    );
}

#[test]
fn an_impossible_new_room_is_refused_with_the_cause() {
    assert_impossible(
        &follower("KS 9C 2D 4H,equip 2D,drink 4H,fight 9C armed"),
        &[
            ("3S 4S 9C", "9C has already been seen"),
            ("3S 4S KS", "KS has already been seen"),
            ("3S 4S", "that should be 3 cards, not 2"),
            ("3S 4S 5S 6S", "that should be 3 cards, not 4"),
            ("KS 3S 4S 5S 6S", "that should be 3 cards, not 5"),
            ("KS 3S 4S KS", "KS appears twice"),
        ],
    );
    assert_impossible(
        &follower("KS 9C 2D 4H,flee"),
        &[("3S 4S 5S 9C", "9C can't come yet"), ("KS 3S 4S 5S 6S", "4 cards, not 5")],
    );
}

#[test]
fn fled_cards_come_back_after_the_rest_of_a_short_dungeon() {
    // The room is 4H 5H 6H 7H, and the dungeon is 8H.
    let shuffled = after(&near_the_end(FleeOrder::Shuffled, 1), "flee");
    assert_eq!(room(&after(&shuffled, "8H 7H 4H 5H")), "8H 7H 4H 5H");
    assert_impossible(&shuffled, &[("4H 8H 5H 6H", "4H can't come yet")]);

    let kept = after(&near_the_end(FleeOrder::Kept, 1), "flee");
    assert_eq!(room(&after(&kept, "8H 4H 5H 6H")), "8H 4H 5H 6H");
    assert_impossible(&kept, &[("8H 7H 4H 5H", "7H can't come yet")]);
}

#[test]
fn new_cards_are_foregone_only_if_their_order_is_known() {
    let one_card_left = near_the_end(FleeOrder::Kept, 1);
    assert_eq!(one_card_left.foregone(), None);

    let last_card = after(&one_card_left, "drink 4H,drink 5H,drink 6H");
    assert_eq!(last_card.foregone(), Some(Report::Cards(cards("8H"))));

    let kept = after(&one_card_left, "flee");
    assert_eq!(kept.foregone(), Some(Report::Cards(cards("8H 4H 5H 6H"))));

    let shuffled = after(&near_the_end(FleeOrder::Shuffled, 1), "flee");
    assert_eq!(shuffled.foregone(), None);

    let last_four_cards = after(&near_the_end(FleeOrder::Kept, 4), "flee");
    assert_eq!(last_four_cards.foregone(), None);
}

#[test]
fn a_stored_follower_keeps_its_form() {
    let text = concat!(
        r#"{"game":"scoundrel","format":1,"#,
        r#""rules":{"weapon_limit":"weaker","flee_order":"shuffled","fourth_card":"carries_over"},"#,
        r#""player":0,"reports":["KS 9C 2D 4H","flee"]}"#,
    );
    let loaded: Follower<Scoundrel> = serde_json::from_str(text).unwrap();
    assert_eq!(loaded, follower("KS 9C 2D 4H,flee"));
    assert_eq!(serde_json::to_string(&loaded).unwrap(), text);

    let with_an_illegal_move = text.replace(r#""flee""#, r#""next""#);
    let error = serde_json::from_str::<Follower<Scoundrel>>(&with_an_illegal_move).unwrap_err();
    assert!(error.to_string().contains("index 1 is impossible"));
}

#[test]
fn a_fled_room_goes_under_in_the_order_that_was_reported() {
    let under = |reports: &str| {
        let view = told::<Scoundrel>(Rules::ORIGINAL, 0, reports).view().unwrap();
        view.dungeon().to_string().split_once(") ").unwrap().1.to_owned()
    };
    assert_eq!(under("KS 9C 2D 4H,flee,5D 6D 7D 8D"), "(KS) (9C) (2D) (4H)");
    assert_eq!(under("KS 9C 2D 4H,order 2D KS 4H 9C,flee,5D 6D 7D 8D"), "(2D) (KS) (4H) (9C)");
}

#[test]
fn an_order_names_each_card_of_the_room_once() {
    let cases = [
        ("order KS 9C 2D", "should be 4 cards, not 3"),
        ("order KS 9C 2D 5H", "5H is not in the room"),
        ("order KS 9C 2D KS", "KS appears twice"),
    ];
    assert_impossible(&told::<Scoundrel>(Rules::ORIGINAL, 0, "KS 9C 2D 4H"), &cases);
}

#[test]
fn an_order_is_taken_once_and_only_where_it_can_matter() {
    for (rules, reports, cause) in [
        (Rules::default(), "KS 9C 2D 4H", "your move"),
        (Rules::ORIGINAL, "KS 9C 2D 4H,order 4H 2D 9C KS", "your move"),
        (Rules::ORIGINAL, "5D 6D 7D 8D,flee", "turned up"),
        (Rules::ORIGINAL, "5D 6D 7D 8D,flee,KS 9C 2D 4H", "two rooms in a row"),
    ] {
        assert_impossible(&told::<Scoundrel>(rules, 0, reports), &[("order KS 9C 2D 4H", cause)]);
    }
}

#[test]
fn a_follower_in_format_2_keeps_its_meaning() {
    cards_testkit::golden::assert_format_2_follower::<Scoundrel>(
        Rules::ORIGINAL,
        "order 9D JS 5C 5D,flee,2C 3C 4C 2H",
    );
}
