//! Expected results from an independent implementation, as JSON Lines in `$CARDS_VECTORS`.

use std::collections::BTreeSet;

use cards_core::perft;
use serde_json::Value;

use crate::notation::legal_names;
use crate::{Subject, json};

pub fn check<G: Subject>() {
    for line in lines::<G>(G::NAME) {
        check_move::<G>(&line);
    }
    for line in lines::<G>("perft") {
        let game: G = position(&line);
        for (depth, leaves) in (1..).zip(items(&line["leaves"])) {
            assert_eq!(perft(&game, depth), *leaves);
        }
    }
    for line in lines::<G>("faults") {
        check_known_fault::<G>(&line);
    }
    for line in lines::<G>("invalid") {
        let error = serde_json::from_value::<G>(line["position"].clone()).unwrap_err();
        println!("  {}: {error}", line["why"]);
    }
}

/// Checks a position's legal actions, and what one of them leads to.
fn check_move<G: Subject>(line: &Value) {
    let mut game: G = position(line);
    assert_legal(&game, &line["legal"]);
    game.apply(action::<G>(&line["action"])).unwrap();
    // The other implementation shuffles differently, so it names the fields that chance decided.
    assert_fields::<G>(&json(&game), &line["after"], &strings(&line["by_chance"]));
    assert_eq!(json(&game.outcome()), line["outcome"]);
    serde_json::from_value::<G>(line["after"].clone()).unwrap();
}

/// Checks a few moves that some other engine is known to get wrong.
fn check_known_fault<G: Subject>(line: &Value) {
    let mut game: G = position(line);
    for name in items(&line["actions"]) {
        game.apply(action::<G>(name)).unwrap();
    }
    for (key, expected) in line["expect"].as_object().unwrap() {
        match key.as_str() {
            "legal" => assert_legal(&game, expected),
            "outcome" => assert_eq!(json(&game.outcome()), *expected),
            "can" | "cannot" => {
                for name in items(expected) {
                    let applies = game.clone().apply(action::<G>(name)).is_ok();
                    assert_eq!(applies, key == "can", "{name}");
                }
            }
            _ => assert_fields::<G>(
                &json(&game),
                &serde_json::json!({key: expected}),
                &BTreeSet::new(),
            ),
        }
    }
}

/// The lines of `file` that are about `G`.
fn lines<G: Subject>(file: &str) -> Vec<Value> {
    let directory =
        std::env::var("CARDS_VECTORS").expect("CARDS_VECTORS names the vectors' directory");
    let text = std::fs::read_to_string(format!("{directory}/{file}.jsonl")).unwrap();
    let lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let lines: Vec<Value> = lines.filter(|line| line["position"]["game"] == G::NAME).collect();
    println!("{}: {} lines of {file}", G::NAME, lines.len());
    assert!(!lines.is_empty());
    lines
}

fn position<G: Subject>(line: &Value) -> G {
    serde_json::from_value(line["position"].clone())
        .unwrap_or_else(|error| panic!("{error}: {line}"))
}

fn action<G: Subject>(name: &Value) -> G::Action {
    name.as_str().unwrap().parse().unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn strings(list: &Value) -> BTreeSet<&str> {
    items(list).iter().map(|item| item.as_str().unwrap()).collect()
}

/// Asserts that the legal actions are the `expected` ones, each once, in any order.
fn assert_legal<G: Subject>(game: &G, expected: &Value) {
    let mut actions = legal_names(game);
    actions.sort();
    assert_eq!(actions, Vec::from_iter(strings(expected)), "in\n{game}");
}

/// Compares the fields that `expected` has, except for those to `skip`.
fn assert_fields<G: Subject>(ours: &Value, expected: &Value, skip: &BTreeSet<&str>) {
    for (key, field) in expected.as_object().unwrap() {
        if skip.contains(key.as_str()) {
            continue;
        }
        let is_unordered =
            key == "captured" || (G::NAME == "stonefall" && (key == "hand" || key == "discard"));
        if key == "seats" {
            assert_eq!(items(&ours[key]).len(), items(field).len());
            for (our_seat, seat) in items(&ours[key]).iter().zip(items(field)) {
                assert_fields::<G>(our_seat, seat, skip);
            }
        } else if is_unordered {
            assert_eq!(strings(&ours[key]), strings(field), "{key} of {expected}");
        } else {
            assert_eq!(ours.get(key), Some(field), "{key} of {expected}");
        }
    }
}
