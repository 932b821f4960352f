//! What a follower does in any game. Each game's own tests hold its follower to real games.

use cards_core::follow::{ReportError, Sighting};
use cards_core::{Follower, Game, Player};
use scoundrel::{Action, Report, Rules, Scoundrel};

use crate::cards;

fn told(reports: &[&str]) -> Follower<Scoundrel> {
    let mut follower = Follower::new(Rules::ORIGINAL, Player::FIRST);
    for report in reports {
        follower.report(report.parse().unwrap()).unwrap();
    }
    follower
}

#[test]
fn a_follower_keeps_what_it_was_told() {
    let follower = told(&["KS 9C 2D 4H", "flee"]);
    assert_eq!(follower.rules(), Rules::ORIGINAL);
    assert_eq!(follower.reports(), [Sighting::Cards(cards("KS 9C 2D 4H")), Action::Flee.into()]);
    assert_eq!(follower.question().unwrap().to_string(), "the 4 cards turned up");
    assert_eq!(follower.view(), None);
    assert_eq!(told(&["KS 9C 2D 4H"]).view().unwrap().room().to_string(), "KS 9C 2D 4H");
}

#[test]
fn a_rivals_orienting_is_foregone() {
    let mut follower = Follower::<scout::Scout>::new(scout::Rules::new(5).unwrap(), Player::new(1));
    assert_eq!(follower.player(), Player::new(1));
    assert_eq!(follower.foregone(), None);
    follower.report("1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3".parse().unwrap()).unwrap();
    assert_eq!(follower.foregone(), Some(scout::Report::Oriented));
}

#[test]
fn undo_takes_back_one_report_at_a_time() {
    let mut follower = told(&["KS 9C 2D 4H", "flee"]);
    assert_eq!(follower.undo(), Some(Action::Flee.into()));
    assert_eq!(follower, told(&["KS 9C 2D 4H"]));
    assert!(follower.undo().is_some());
    assert_eq!(follower.undo(), None);
    assert_eq!(follower, told(&[]));
}

#[test]
fn a_wrong_number_of_cards_is_counted_in_plain_english() {
    let error = |expected, found| {
        ReportError::<Scoundrel>::check_count(expected, found).unwrap_err().to_string()
    };
    assert_eq!(error(4, 3), "that should be 4 cards, not 3");
    assert_eq!(error(1, 2), "that should be 1 card, not 2");
}

#[test]
fn a_sighting_is_a_move_or_cards_in_order() {
    let read = |text: &str| text.parse::<Report>();
    assert_eq!(read(" FLEE"), Ok(Action::Flee.into()));
    assert_eq!(read("ks, 2d ks"), Ok(Sighting::Cards(cards("KS 2D KS"))));
    assert_eq!(read("-"), Ok(Sighting::Cards(Vec::new())));
    assert_eq!(read("Order ks, 2d"), Ok(Sighting::Order(cards("KS 2D"))));
    assert!(read("order flee").unwrap_err().to_string().contains("a card"));
    for text in ["flee", "KS 2D", "-", "order KS 2D"] {
        assert_eq!(read(text).unwrap().to_string(), text);
    }
    assert!(read(&"2D ".repeat(104)).is_ok());
    assert!(read(&"2D ".repeat(105)).unwrap_err().to_string().contains("at most 104 cards"));
    assert!(read("KS 9C -").is_err());
}

#[test]
fn a_slip_is_explained_as_a_card_or_as_a_move() {
    let error = |text: &str| text.parse::<Report>().unwrap_err();
    assert_eq!(error("KS 2X").to_string(), r#"expected a card such as 10H, but found "2X""#);
    assert_eq!(error(" fleee"), "fleee".parse::<Action>().unwrap_err());
}

#[test]
#[cfg(feature = "serde")]
fn a_stored_follower_is_replayed_and_names_a_bad_report() {
    use serde_json::json;

    let load = |reports| {
        let document = json!({"game": "scoundrel", "format": 1, "rules": Rules::ORIGINAL, "player": 0, "reports": reports});
        serde_json::from_value::<Follower<Scoundrel>>(document).map_err(|error| error.to_string())
    };
    let follower = told(&["KS 9C 2D 4H", "flee"]);
    let stored = serde_json::to_value(&follower).unwrap();
    assert_eq!(load(stored["reports"].clone()), Ok(follower));

    let impossible = load(json!(["KS 9C 2D 4H", "equip 5D"])).unwrap_err();
    assert_eq!(impossible, "the report at index 1 is impossible: 5D is not in the room");
    let mistyped = load(json!(["KS 9C 2D 4H", "fly"])).unwrap_err();
    assert!(mistyped.starts_with(r#"the report at index 1, "fly", is not notation"#), "{mistyped}");
}

#[test]
#[cfg(feature = "serde")]
fn a_stored_follower_has_four_reports_for_each_move_of_the_longest_game() {
    let load = |count: usize, is_header_first: bool| {
        let header = r#""game":"scoundrel","format":1"#;
        let fields = format!(r#""player":0,"reports":{:?}"#, vec!["flee"; count]);
        let document = if is_header_first {
            format!("{{{header},{fields}}}")
        } else {
            format!("{{{fields},{header}}}")
        };
        serde_json::from_str::<Follower<Scoundrel>>(&document).unwrap_err().to_string()
    };
    for is_header_first in [true, false] {
        assert!(load(512, is_header_first).contains("index 0 is impossible"));
        assert!(load(513, is_header_first).contains("at most 512 items"));
    }
}

#[test]
fn a_move_of_another_game_may_start_with_order() {
    #[derive(Debug, PartialEq)]
    struct OrderUp;

    impl std::str::FromStr for OrderUp {
        type Err = cards_core::ParseError;

        fn from_str(text: &str) -> Result<Self, Self::Err> {
            if text == "order up" { Ok(Self) } else { "?".parse::<Action>().map(|_| Self) }
        }
    }
    assert_eq!("order up".parse(), Ok(Sighting::Move(OrderUp)));
}

#[test]
#[cfg(feature = "serde")]
fn a_follower_is_stored_in_format_2_only_where_format_1_cannot_hold_it() {
    use serde_json::{from_value, json};

    let plain = json!(told(&["KS 9C 2D 4H", "flee"]));
    assert_eq!(plain["format"], 1);
    assert_eq!(plain.get("start"), None);

    let mut reordered = Follower::<Scoundrel>::new(Rules::ORIGINAL, Player::FIRST);
    for report in ["KS 9C 2D 4H", "order 4H 2D 9C KS"] {
        reordered.report(report.parse().unwrap()).unwrap();
    }
    assert_eq!(json!(reordered)["format"], 2);
    assert_eq!(from_value::<Follower<Scoundrel>>(json!(reordered)).unwrap(), reordered);

    let view = Scoundrel::new(Rules::ORIGINAL, 42).view(Player::FIRST);
    let late = json!(Follower::<Scoundrel>::from_view(view.clone()).unwrap());
    assert_eq!(late["format"], 2);
    assert_eq!(late["start"], json!(view));

    for (field, value, cause) in [
        ("format", json!(1), "unknown field `start`"),
        ("format", json!(3), "format 3"),
        ("rules", json!(Rules::default()), "the same as in `start`"),
        ("player", json!(1), "the view is seat 0's"),
    ] {
        let mut document = late.clone();
        document[field] = value;
        let error = from_value::<Follower<Scoundrel>>(document).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
