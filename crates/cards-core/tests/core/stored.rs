//! The stated limits on loading, each from both sides.

use cards_core::stored::{briefly, view_of};
use cards_core::{Game, Player, Record};
use scoundrel::Scoundrel;
use serde::de::Error as _;
use serde::de::value::I64Deserializer;
use serde_json::{Value, json};

/// The error for a position whose unknown field comes before its header, and so is buffered.
fn error_with_early_field(value: &Value) -> String {
    let document = format!(r#"{{"early":{value},"game":"scoundrel","format":1}}"#);
    serde_json::from_str::<Scoundrel>(&document).unwrap_err().to_string()
}

/// Asserts that `largest` is buffered, and so gets as far as being an unknown field, and that
/// `too_large` is refused before that for this `cause`.
#[track_caller]
fn assert_limit(largest: Value, too_large: Value, cause: &str) {
    let error = error_with_early_field(&largest);
    assert!(error.contains("unknown field `early`"), "{error}");
    let error = error_with_early_field(&too_large);
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_field_before_the_header_holds_lists_of_64() {
    assert_limit(json!(vec![0; 64]), json!(vec![0; 65]), "at most 64 items");
}

#[test]
fn fields_before_the_header_hold_1088_values() {
    // The object is a value too.
    let object = |values: usize| (1..values).map(|key| (key.to_string(), json!(0))).collect();
    assert_limit(object(1088), object(1089), "too large");
}

#[test]
fn a_field_before_the_header_nests_16_deep() {
    // Each list has a number before the inner list, which must not count towards its depth.
    let nested = |depth: usize| (1..depth).fold(json!(0), |inner, _| json!([0, inner]));
    assert_limit(nested(16), nested(17), "too deeply nested");
}

#[test]
fn strings_before_the_header_share_64_kib_beyond_their_first_256_bytes() {
    let strings =
        |last: usize| json!(["x".repeat(256 + 32_768), "x".repeat(256 + last), "x".repeat(256)]);
    assert_limit(strings(32_768), strings(32_769), "is too long");
}

#[test]
fn a_record_holds_as_many_actions_as_the_longest_game() {
    let error = |count: usize| {
        let actions = json!(vec!["flee"; count]);
        let document = format!(r#"{{"game":"scoundrel","format":1,"seed":1,"actions":{actions}}}"#);
        // A reader of text doesn't know a list's length ahead, and one of a `Value` does.
        let from_text = serde_json::from_str::<Record<Scoundrel>>(&document).unwrap_err();
        let value: Value = serde_json::from_str(&document).unwrap();
        let from_value = serde_json::from_value::<Record<Scoundrel>>(value).unwrap_err();
        [from_text.to_string(), from_value.to_string()]
    };
    assert!(error(128).iter().all(|error| error.contains("index 1, `flee`, is illegal")));
    assert!(error(129).iter().all(|error| error.contains("at most 128 items")));
}

#[test]
fn a_header_field_twice_is_refused() {
    for header in [
        r#""game":"scoundrel","game":"scoundrel","format":1"#,
        r#""format":1,"format":1,"game":"scoundrel""#,
    ] {
        let document = format!(r#"{{{header},"seed":1,"actions":[]}}"#);
        assert!(serde_json::from_str::<Record<Scoundrel>>(&document).is_err(), "{header}");
    }
}

#[test]
fn a_value_of_the_wrong_type_is_told_what_was_expected() {
    let error = |document: Value| {
        serde_json::from_value::<Record<Scoundrel>>(document).unwrap_err().to_string()
    };
    let with = |field: &str, value: Value| {
        let mut document = json!({"game": "scoundrel", "format": 1, "seed": 1, "actions": []});
        document[field] = value;
        error(document)
    };
    assert!(
        error(json!(5))
            .ends_with("expected a scoundrel document: an object with `game` and `format`")
    );
    assert!(error(json!({"game": "scoundrel"})).ends_with("missing field `format`"));
    assert!(with("rules", json!(5)).ends_with("expected an object"));
    assert!(with("actions", json!(5)).ends_with("expected a list of at most 128 items"));
    assert!(with("actions", json!([5])).ends_with("expected a string"));
    assert!(with("seed", json!(true)).ends_with("a whole number from 0 to 18446744073709551615"));

    let error = serde_json::from_value::<cards_core::Card>(json!(5)).unwrap_err();
    assert!(error.to_string().ends_with("expected a card"));
}

#[test]
fn a_long_error_loses_the_ends_of_its_words_and_then_its_middle() {
    let brief = |message: String| {
        briefly::<(), _>(Err(serde_json::Error::custom(message))).unwrap_err().to_string()
    };
    assert_eq!(brief("x".repeat(48)), "x".repeat(48));
    assert_eq!(brief("x".repeat(49) + " is wrong"), "x".repeat(48) + "… is wrong");
    assert_eq!(brief("abc ".repeat(90)), "abc ".repeat(90));
    assert_eq!(brief("abc ".repeat(91)), "abc ".repeat(30) + "… " + &"abc ".repeat(30));
}

#[test]
fn a_stored_set_of_cards_has_each_once() {
    let load = |cards: Value| serde_json::from_value::<cards_core::CardSet>(cards);
    assert_eq!(load(json!(["KS", "2C"])).unwrap().to_string(), "2C KS");
    assert_eq!(load(json!(["KS", "KS"])).unwrap_err().to_string(), "KS appears twice");
}

#[test]
fn a_stored_view_is_for_a_seat_that_exists() {
    let game = Scoundrel::new(scoundrel::Rules::default(), 42);
    let view_for = |seat| view_of::<_, serde_json::Error>(&game, Some(Player::new(seat)));
    assert_eq!(view_for(0).unwrap(), game.view(Player::FIRST));
    assert!(view_for(1).is_err());
}

#[test]
fn an_option_before_the_header_has_one_value() {
    let load = |flee_order: Value| {
        let rules = json!({"flee_order": flee_order});
        let document =
            format!(r#"{{"rules":{rules},"game":"scoundrel","format":1,"seed":1,"actions":[]}}"#);
        serde_json::from_str::<Record<Scoundrel>>(&document)
    };
    assert!(load(json!({"kept": null})).is_ok());
    assert!(load(json!({"kept": null, "shuffled": null})).is_err());
}

#[test]
fn a_seed_may_come_as_a_signed_number_as_it_does_from_toml() {
    let read = |seed: i64| {
        cards_core::stored::seed::deserialize(I64Deserializer::<serde_json::Error>::new(seed))
    };
    assert_eq!(read(42).unwrap(), 42);
    assert!(read(-1).is_err());
}
