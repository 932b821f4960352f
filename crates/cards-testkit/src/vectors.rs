//! Expected results from an independent implementation, as JSON Lines in `$CARDS_VECTORS`.

use std::collections::BTreeSet;

use cards_core::{ActionList, perft};
use serde_json::Value;

use crate::{Subject, json};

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

fn load<G: Subject>(line: &Value) -> G {
    serde_json::from_value(line["position"].clone())
        .unwrap_or_else(|error| panic!("{error}: {line}"))
}

fn strings(list: &Value) -> BTreeSet<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

fn assert_legal<G: Subject>(game: &G, expected: &Value) {
    let actions = json(&game.legal_actions().iter().collect::<Vec<_>>());
    assert_eq!(
        (strings(&actions), game.legal_actions().len()),
        (strings(expected), strings(expected).len()),
        "in\n{game}"
    );
}

/// Compares the fields that `expected` has, but for those to `skip`.
fn assert_fields<G: Subject>(ours: &Value, expected: &Value, skip: &BTreeSet<&str>) {
    for (key, field) in
        expected.as_object().unwrap().iter().filter(|(key, _)| !skip.contains(key.as_str()))
    {
        match (key.as_str(), G::NAME) {
            ("seats", _) => {
                let (ours, seats) = (ours[key].as_array().unwrap(), field.as_array().unwrap());
                assert_eq!(ours.len(), seats.len());
                ours.iter()
                    .zip(seats)
                    .for_each(|(ours, seat)| assert_fields::<G>(ours, seat, skip));
            }
            ("captured", _) | ("hand" | "discard", "stonefall") => {
                assert_eq!(strings(&ours[key]), strings(field), "{key} of {expected}")
            }
            _ => assert_eq!(ours.get(key), Some(field), "{key} of {expected}"),
        }
    }
}

pub fn check<G: Subject>() {
    let apply =
        |game: &mut G, action: &Value| game.apply(action.as_str().unwrap().parse().unwrap());
    for line in lines::<G>(G::NAME) {
        let mut game: G = load(&line);
        assert_legal(&game, &line["legal"]);
        apply(&mut game, &line["action"]).unwrap();
        assert_fields::<G>(&json(&game), &line["after"], &strings(&line["by_chance"]));
        assert_eq!(json(&game.outcome()), line["outcome"]);
        serde_json::from_value::<G>(line["after"].clone()).unwrap();
    }
    for line in lines::<G>("perft") {
        for (depth, leaves) in (1..).zip(line["leaves"].as_array().unwrap()) {
            assert_eq!(perft(&load::<G>(&line), depth), *leaves);
        }
    }
    for line in lines::<G>("faults") {
        let mut game: G = load(&line);
        for action in line["actions"].as_array().unwrap() {
            apply(&mut game, action).unwrap();
        }
        for (key, expected) in line["expect"].as_object().unwrap() {
            match key.as_str() {
                "legal" => assert_legal(&game, expected),
                "outcome" => assert_eq!(json(&game.outcome()), *expected),
                "can" | "cannot" => {
                    for action in expected.as_array().unwrap() {
                        assert_eq!(
                            apply(&mut game.clone(), action).is_ok(),
                            key == "can",
                            "{action}"
                        );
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
    for line in lines::<G>("invalid") {
        let error = serde_json::from_value::<G>(line["position"].clone()).unwrap_err();
        println!("  {}: {error}", line["why"]);
    }
}
