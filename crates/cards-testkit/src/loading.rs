//! Loading documents that can't be trusted.

use cards_core::{Player, Record, View};
use proptest::prelude::*;
use proptest::sample::Index;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::laws::round_trip;
use crate::{Subject, assert_refused, choose, for_all, json, merged, playout, positions, rng};

trait Format {
    fn load<T: DeserializeOwned>(&self) -> Option<T>;
}

impl Format for Value {
    fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.to_string()).ok()
    }
}

impl Format for Vec<u8> {
    fn load<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(self).ok()
    }
}

/// Plays out whatever `document` loads as, and says whether it loaded.
fn exercise<G: Subject>(document: &impl Format) -> bool {
    let games = [
        document.load::<G>(),
        document.load::<G::View>().map(|view| view.sample(&mut rng(0))),
        document.load::<Record<G>>().map(|record| record.game().clone()),
        document.load::<G::Rules>().map(|rules| G::new(rules, 0)),
    ];
    for game in games.iter().flatten() {
        let positions = playout(game.clone(), 0);
        assert!(positions.last().unwrap().outcome().is_some(), "stuck after\n{game}");
        for game in positions.iter().take(2).chain(positions.last()) {
            let view = round_trip(game).view(Player::FIRST);
            G::write_tensor(&round_trip(&view), &mut vec![0.0; G::LAYOUT.size()]).unwrap();
        }
    }
    games.iter().any(Option::is_some)
}

fn short_record<G: Subject>(game: &G) -> Record<G> {
    let mut record = Record::from_position(game.clone());
    record.replay(choose(game, &mut rng(0))).unwrap();
    record
}

/// Mutations that all load, or all fail, would test little. A short run can't tell.
fn assert_some_loaded(loaded: u32, tried: u32, percent: std::ops::Range<u32>) {
    assert!(tried < 400 || percent.contains(&(100 * loaded / tried)), "{loaded} of {tried} loaded");
}

pub(crate) fn pointers(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .take(4)
            .for_each(|(i, item)| pointers(item, format!("{path}/{i}"), all)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers(field, format!("{path}/{key}"), all))
        }
        _ => {}
    }
    all.push(path);
}

fn mutate(document: &mut Value, at: Index, with: Index) {
    const EDGES: [i64; 24] = [
        -32768, -25000, -128, -13, -1, 0, 1, 2, 3, 4, 5, 10, 19, 20, 45, 127, 255, 999, 9999,
        10000, 25000, 32767, 65535, 4294967295,
    ];
    let mut all = Vec::new();
    pointers(document, String::new(), &mut all);
    let other = document.pointer(with.get::<String>(&all)).unwrap().clone();
    let target = document.pointer_mut(at.get::<String>(&all)).unwrap();
    match target {
        Value::Number(_) | Value::Null => *target = json!(with.get(&EDGES)),
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if with.index(4) > 0 => {
            items.truncate(with.index(97) % (items.len() + 1))
        }
        _ => *target = other,
    }
}

pub fn mutated_json_is_refused_or_playable<G: Subject>() {
    let loaded = std::cell::Cell::new(0);
    let cases = for_all(
        100,
        (positions::<G>(), prop::collection::vec(any::<[Index; 4]>(), 8)),
        |(game, mutations)| {
            let originals = [
                json(&game),
                json(&game.view(Player::FIRST)),
                json(&short_record(&game)),
                json(&game.rules()),
            ];
            for (original, [at, with, next_at, next_with]) in
                originals.iter().cycle().zip(mutations)
            {
                let mut document = original.clone();
                mutate(&mut document, at, with);
                loaded.set(loaded.get() + u32::from(exercise::<G>(&document)));
                mutate(&mut document, next_at, next_with);
                exercise::<G>(&document);
            }
        },
    );
    assert_some_loaded(loaded.get(), 8 * cases, 6..94);
}

pub fn mutated_postcard_is_refused_or_playable<G: Subject>() {
    let byte = prop_oneof![0..6_u8, 0..52_u8, any::<u8>(), Just(255)];
    let loaded = std::cell::Cell::new(0);
    let cases = for_all(
        100,
        (positions::<G>(), prop::collection::vec((any::<Index>(), byte), 12)),
        |(game, mutations)| {
            let originals = [
                postcard::to_allocvec(&game),
                postcard::to_allocvec(&game.view(Player::FIRST)),
                postcard::to_allocvec(&short_record(&game)),
                postcard::to_allocvec(&game.rules()),
            ];
            for (original, (at, byte)) in originals.iter().cycle().zip(mutations) {
                let mut bytes = original.clone().unwrap();
                *at.get_mut(&mut bytes) = byte;
                loaded.set(loaded.get() + u32::from(exercise::<G>(&bytes)));
                bytes.truncate(at.index(bytes.len()));
                exercise::<G>(&bytes);
            }
        },
    );
    assert_some_loaded(loaded.get(), 12 * cases, 2..92);
}

pub fn headers_are_judged_first<G: Subject>() {
    fn check<T: crate::Stored>(value: &T) {
        let with = |changes| merged(json(value), changes);
        assert_refused::<T>(
            with(json!({"format": 2, "added": [{"x": 1.5}], "chance": {"new": 1}})),
            "format 2 is from a later release",
        );
        assert_refused::<T>(with(json!({"game": "chess", "board": []})), "\"chess\"");
        assert_refused::<T>(with(json!({"format": 0})), "no format 0");
        assert_refused::<T>(with(json!({"added": 1})), "unknown field `added`");
        assert_refused::<T>(with(json!({"unheard": 1})), "unknown field `unheard`");
        assert_refused::<T>(with(json!({"rules": {"house": 1}})), "unknown field `house`");
        assert_refused::<T>(json!({"format": 1}), "missing field `game`");
        let mut bytes = postcard::to_allocvec(value).unwrap();
        assert_eq!(std::mem::replace(&mut bytes[0], 2), 1);
        assert!(bytes.load::<T>().is_none());
    }
    let game = G::new(G::Rules::default(), 1);
    check(&game);
    check(&game.view(Player::FIRST));
    check(&Record::<G>::new(game.rules(), 1));
    let mut rules = postcard::to_allocvec(&game.rules()).unwrap();
    assert_eq!(std::mem::replace(&mut rules[0], 2), 1);
    assert!(rules.load::<G::Rules>().is_none());
    assert_refused::<G::View>(
        merged(json(&game.view(Player::FIRST)), json!({"player": 7})),
        "seat 7",
    );
}

pub fn only_optional_fields_may_be_left_out<G: Subject>() {
    assert_eq!(json!({}).load(), Some(G::Rules::default()));
    let game = G::new(G::Rules::default(), 0);
    let mut position = json(&game);
    let optional = ["rules", "chance", "dungeon_groups", "tavern_groups", "last_round"];
    position.as_object_mut().unwrap().retain(|key, _| !optional.contains(&key.as_str()));
    assert_eq!(position.load(), Some(game));
    for required in position.as_object().unwrap().keys() {
        let mut position = position.clone();
        position.as_object_mut().unwrap().remove(required);
        assert_refused::<G>(position, &format!("missing field `{required}`"));
    }
}

pub fn seeds_are_strings_or_numbers<G: Subject>() {
    let record = Record::<G>::new(G::Rules::default(), u64::MAX);
    assert_eq!(json(&record)["seed"], "18446744073709551615");
    assert_eq!(json(record.game())["chance"]["seed"], "18446744073709551615");
    assert_eq!(
        json!({"game": G::NAME, "format": 1, "seed": u64::MAX, "actions": []}).load(),
        Some(record.clone())
    );
    for seed in [json!(-1), json!(1.5), json!("18446744073709551616"), json!("x")] {
        assert_refused::<Record<G>>(merged(json(&record), json!({"seed": seed})), "a seed");
    }
}

pub fn bad_records_name_the_cause<G: Subject>() {
    let game = G::new(G::Rules::default(), 1);
    let record = short_record(&game);
    let (first, with) = (record.actions()[0], |changes| merged(json(&record), changes));
    let illegal = (0..)
        .filter_map(G::action_at)
        .find(|&action| record.clone().apply(action).is_err())
        .unwrap();
    let reason = record.clone().apply(illegal).unwrap_err();
    assert_refused::<Record<G>>(
        with(json!({"actions": [first, illegal]})),
        &format!("index 1, `{illegal}`, is illegal: {reason}"),
    );
    assert_refused::<Record<G>>(with(json!({"actions": [first, "dance"]})), "index 1, \"dance\"");
    assert_refused::<Record<G>>(with(json!({"seed": "1"})), "no `rules` or `seed`");
    assert_refused::<Record<G>>(with(json!({"start": null})), "needs a `seed` or a `start`");
}

pub fn the_rulebooks_position_is_written_as_shown<G: Subject>() {
    let block = G::RULEBOOK.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    assert_eq!(
        json(&serde_json::from_str::<G>(block).unwrap()),
        serde_json::from_str::<Value>(block).unwrap()
    );
}
