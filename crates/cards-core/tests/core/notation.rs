//! Reading notation.

use cards_core::notation::Scanner;
use cards_core::{Card, CardSet, ParseError};

use crate::cards;

#[test]
fn a_word_is_accepted_whole_or_not_at_all() {
    let rest_after = |word: &str, text: &str| {
        Scanner::read_all(text, |scanner| {
            scanner.accept(word);
            scanner.cards()
        })
    };
    assert_eq!(rest_after("play", "PLAY  as"), "AS".parse());
    assert_eq!(rest_after("play", "play2s"), "2S".parse());
    assert_eq!(rest_after("+", "+as"), "AS".parse());
    assert!(rest_after("play", "playas").is_err());
}

#[test]
fn an_error_says_what_was_expected_and_what_was_found() {
    let error =
        |text| Scanner::read_all(text, |scanner| scanner.expect("pass")).unwrap_err().to_string();
    assert_eq!(error(""), "expected pass, but the text ends");
    assert_eq!(error("fold now"), r#"expected pass, but found "fold""#);
    assert_eq!(error("pass now"), r#"expected nothing more, but found "now""#);
}

#[test]
fn an_error_repeats_only_the_start_of_a_long_text() {
    assert!("♠".repeat(100_000).parse::<Card>().unwrap_err().to_string().len() < 150);
}

#[test]
fn a_card_twice_is_refused() {
    let twice = Err(ParseError::Repeated(cards("AS")[0]));
    assert_eq!("AS 2C as".parse::<CardSet>(), twice);
    assert_eq!(Scanner::read_all("AS 2C as", Scanner::cards), twice);

    let error = "1/2 2/1".parse::<scout::CardSet>().unwrap_err();
    assert_eq!(error.to_string(), "2/1 appears twice");
}
