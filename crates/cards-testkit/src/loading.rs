//! Loading documents that can't be trusted.

use std::cell::Cell;
use std::ops::Range;

use cards_core::{Player, Record, View};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::documents::{first_json_block, pointers};
use crate::drawn::positions;
use crate::laws::first_illegal_action;
use crate::{
    Stored, Subject, assert_refused, choose, for_all, json, merged, playout, rng, round_trip,
};

/// A document as JSON, or as postcard's bytes.
trait Encoded {
    fn load<T: DeserializeOwned>(&self) -> Option<T>;
}

impl Encoded for Value {
    fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.to_string()).ok()
    }
}

impl Encoded for Vec<u8> {
    fn load<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(self).ok()
    }
}

/// Tries `document` as each stored form, and says whether it loaded as any. Whatever loads has to
/// be playable.
fn loads_and_plays<G: Subject>(document: &impl Encoded) -> bool {
    let games = [
        document.load::<G>(),
        document.load::<G::View>().map(|view| view.sample(&mut rng(0))),
        document.load::<Record<G>>().map(|record| record.game().clone()),
        document.load::<G::Rules>().map(|rules| G::new(rules, 0)),
    ];
    for game in games.iter().flatten() {
        assert_playable(game);
    }
    games.iter().any(Option::is_some)
}

/// Asserts that `start` can be played to its end, and be stored and encoded on the way.
fn assert_playable<G: Subject>(start: &G) {
    let positions = playout(start.clone(), 0);
    let last = positions.last().unwrap();
    assert!(last.outcome().is_some(), "stuck after\n{start}");
    for game in positions.iter().take(2).chain([last]) {
        let view = round_trip(game).view(Player::FIRST);
        G::write_tensor(&round_trip(&view), &mut vec![0.0; G::LAYOUT.size()]).unwrap();
    }
}

/// A record of one move from `game`, or of none if it is over.
fn short_record<G: Subject>(game: &G) -> Record<G> {
    let mut record = Record::from_position(game.clone());
    record.replay(choose(game, &mut rng(0))).unwrap();
    record
}

/// Asserts that a fair share of the mutated documents loaded. If all or none did, the mutations
/// would test little.
fn assert_some_loaded(loaded: u32, tried: u32, percent: Range<u32>) {
    // `PROPTEST_CASES` can ask for a run that is too short to tell.
    if tried >= 400 {
        assert!(percent.contains(&(100 * loaded / tried)), "{loaded} of {tried} loaded");
    }
}

/// A change to one value in a JSON document.
#[derive(Clone, Copy, Debug)]
struct Mutation {
    place: Index,
    /// Chooses a new number, a value to copy from elsewhere, or a list's new length.
    choice: Index,
    /// Whether a list is cut short, rather than replaced.
    shortens_list: bool,
}

impl Mutation {
    /// Numbers at or near the limits of the games and of the integer types.
    const EDGES: [i64; 24] = [
        -32768, -25000, -128, -13, -1, 0, 1, 2, 3, 4, 5, 10, 19, 20, 45, 127, 255, 999, 9999,
        10000, 25000, 32767, 65535, 4294967295,
    ];

    fn any() -> impl Strategy<Value = Self> {
        let parts = (any::<Index>(), any::<Index>(), prop::bool::weighted(0.75));
        parts.prop_map(|(place, choice, shortens_list)| Self { place, choice, shortens_list })
    }

    fn apply(self, document: &mut Value) {
        let Self { place, choice, shortens_list } = self;
        let pointers = pointers(document);
        let other_value = document.pointer(choice.get::<String>(&pointers)).unwrap().clone();
        let target = document.pointer_mut(place.get::<String>(&pointers)).unwrap();
        match target {
            Value::Number(_) | Value::Null => *target = json!(choice.get(&Self::EDGES)),
            Value::Bool(flag) => *flag = !*flag,
            Value::Array(items) if shortens_list => items.truncate(choice.index(items.len() + 1)),
            _ => *target = other_value,
        }
    }
}

pub fn mutated_json_is_refused_or_playable<G: Subject>() {
    const DOCUMENTS_PER_CASE: usize = 8;
    let pairs = vec((Mutation::any(), Mutation::any()), DOCUMENTS_PER_CASE);
    let loaded = Cell::new(0);
    let cases = for_all(100, (positions::<G>(), pairs), |(drawn, pairs)| {
        let game = drawn.position();
        let originals = [
            json(&game),
            json(&game.view(Player::FIRST)),
            json(&short_record(&game)),
            json(&game.rules()),
        ];
        for (original, (first, second)) in originals.iter().cycle().zip(pairs) {
            let mut document = original.clone();
            first.apply(&mut document);
            if loads_and_plays::<G>(&document) {
                loaded.set(loaded.get() + 1);
            }
            second.apply(&mut document);
            loads_and_plays::<G>(&document);
        }
    });
    assert_some_loaded(loaded.get(), cases * DOCUMENTS_PER_CASE as u32, 6..94);
}

pub fn mutated_postcard_is_refused_or_playable<G: Subject>() {
    const DOCUMENTS_PER_CASE: usize = 12;
    // Small counts and cards are likelier to load than any other byte.
    let byte = prop_oneof![0..6_u8, 0..52_u8, any::<u8>(), Just(255)];
    let mutations = vec((any::<Index>(), byte), DOCUMENTS_PER_CASE);
    let loaded = Cell::new(0);
    let cases = for_all(100, (positions::<G>(), mutations), |(drawn, mutations)| {
        let game = drawn.position();
        let originals = [
            postcard::to_allocvec(&game).unwrap(),
            postcard::to_allocvec(&game.view(Player::FIRST)).unwrap(),
            postcard::to_allocvec(&short_record(&game)).unwrap(),
            postcard::to_allocvec(&game.rules()).unwrap(),
        ];
        for (original, (place, byte)) in originals.iter().cycle().zip(mutations) {
            let mut bytes = original.clone();
            *place.get_mut(&mut bytes) = byte;
            if loads_and_plays::<G>(&bytes) {
                loaded.set(loaded.get() + 1);
            }
            bytes.truncate(place.index(bytes.len()));
            loads_and_plays::<G>(&bytes);
        }
    });
    assert_some_loaded(loaded.get(), cases * DOCUMENTS_PER_CASE as u32, 2..92);
}

/// Asserts that `value`'s bytes start with format 1, and are refused with a 2 there.
fn assert_later_binary_format_is_refused<T: Stored>(value: &T) {
    let mut bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(bytes[0], 1);
    bytes[0] = 2;
    assert!(bytes.load::<T>().is_none());
}

pub fn headers_are_judged_first<G: Subject>() {
    fn check<T: Stored>(value: &T) {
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
        assert_later_binary_format_is_refused(value);
    }
    let game = G::new(G::Rules::default(), 1);
    check(&game);
    check(&game.view(Player::FIRST));
    check(&Record::<G>::new(game.rules(), 1));
    assert_later_binary_format_is_refused(&game.rules());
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
    let with = |changes| merged(json(&record), changes);
    let first = record.actions()[0];
    let illegal = first_illegal_action(record.game());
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
    let shown = first_json_block(G::RULEBOOK);
    assert_eq!(json(&shown.load::<G>().unwrap()), shown);
}
