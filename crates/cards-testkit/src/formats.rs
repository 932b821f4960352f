//! The matrix of stored forms, serde formats and the wrappers that servers put round them.

use std::collections::BTreeMap;

use cards_core::{Player, Record, Step};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::documents::pointers;
use crate::{Stored, Subject, assert_refused, finished, for_all_games, json, merged};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Json,
    MessagePack,
    NamedMessagePack,
    /// What a JavaScript client makes of the JSON.
    JsonAsMessagePack,
    Cbor,
    Ron,
    Postcard,
    StreamedPostcard,
}

impl Format {
    const SELF_DESCRIBING: [Self; 6] = [
        Self::Json,
        Self::MessagePack,
        Self::NamedMessagePack,
        Self::JsonAsMessagePack,
        Self::Cbor,
        Self::Ron,
    ];

    fn write(self, value: &impl Serialize) -> Vec<u8> {
        match self {
            Self::Json => serde_json::to_vec(value).unwrap(),
            Self::MessagePack => rmp_serde::to_vec(value).unwrap(),
            Self::NamedMessagePack => rmp_serde::to_vec_named(value).unwrap(),
            Self::JsonAsMessagePack => rmp_serde::to_vec(&json(value)).unwrap(),
            Self::Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes).unwrap();
                bytes
            }
            Self::Ron => ron::to_string(value).unwrap().into_bytes(),
            Self::Postcard | Self::StreamedPostcard => postcard::to_allocvec(value).unwrap(),
        }
    }

    fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Box<dyn std::error::Error>> {
        Ok(match self {
            Self::Json => serde_json::from_slice(bytes)?,
            Self::MessagePack | Self::NamedMessagePack | Self::JsonAsMessagePack => {
                rmp_serde::from_slice(bytes)?
            }
            Self::Cbor => ciborium::from_reader(bytes)?,
            Self::Ron => ron::de::from_bytes(bytes)?,
            Self::Postcard => postcard::from_bytes(bytes)?,
            Self::StreamedPostcard => postcard::from_io((bytes, &mut [0; 256]))?.0,
        })
    }

    fn check<T: Stored>(self, value: &T) {
        match self.read::<T>(&self.write(value)) {
            Ok(loaded) => assert_eq!(loaded, *value, "{self:?}"),
            Err(error) => panic!("{self:?}: {error}\n{value:?}"),
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Field { inner: T },
    Whole(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "content")]
enum Adjacent<T> {
    Whole(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Flag(bool),
    Whole(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    inner: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    id: u32,
    #[serde(flatten)]
    rest: T,
}

/// Asserts that `value`, which is an object in JSON, reads back however it is sent.
pub fn survives<T: Stored + Clone>(value: &T) {
    let inner = || value.clone();
    for format in Format::SELF_DESCRIBING {
        format.check(value);
        format.check(&Field { inner: inner() });
        format.check(&Tagged::Field { inner: inner() });
        format.check(&Tagged::Whole(inner()));
        format.check(&Adjacent::Whole(inner()));
        format.check(&Untagged::Whole(inner()));
        format.check(&Flattened { id: 7, rest: Field { inner: inner() } });
        format.check(&Flattened { id: 7, rest: inner() });
    }
    Format::Postcard.check(value);
    Format::StreamedPostcard.check(value);
}

/// Asserts that a long text in the place of any value or key of `value` is not repeated whole.
pub fn echoes_little<T: Stored>(value: &T) {
    let original = json(value);
    let one_long_word = "é".repeat(40_000);
    let many_words = "x ".repeat(2000);
    for (index, place) in pointers(&original).iter().enumerate() {
        let long = if index % 2 == 0 { &one_long_word } else { &many_words };
        for replacement in [json!(long), json!({long: 1})] {
            let mut document = original.clone();
            *document.pointer_mut(place).unwrap() = replacement;
            for error in errors_in_reading::<T>(document) {
                assert!(error.chars().count() < 400, "{place}: {error}");
            }
        }
    }
}

/// The error of each of several readers that refuses `document`.
fn errors_in_reading<T: Stored>(document: Value) -> Vec<String> {
    let mut errors = Vec::new();
    for format in [Format::Json, Format::MessagePack, Format::Cbor] {
        if let Err(error) = format.read::<T>(&format.write(&document)) {
            errors.push(error.to_string());
        }
    }
    if let Err(error) = serde_json::from_value::<T>(document) {
        errors.push(error.to_string());
    }
    errors
}

pub fn every_form_survives_every_format_and_wrapper<G: Subject>() {
    /// About this many moves of each game are checked, the last among them.
    const MOVES_CHECKED: usize = 6;

    for_all_games::<G>(12, |record| {
        survives(&record.start().rules());
        survives(&record);
        if let Some(outcome) = record.game().outcome() {
            survives(&outcome);
        }
        let steps: Vec<Step<G>> = record.steps().collect();
        let gap = steps.len().div_ceil(MOVES_CHECKED).max(1);
        for step in steps.iter().rev().step_by(gap) {
            survives(&step.game);
            survives(&step.game.view(Player::FIRST));
            survives(&step.game.view(Player::SPECTATOR));
            survives(&step.effect);
            // An action is a string, and `survives` needs an object.
            survives(&BTreeMap::from([("action".to_owned(), step.action)]));
        }
    });
}

pub fn errors_repeat_only_an_excerpt<G: Subject>() {
    let record = finished(Record::<G>::new(G::Rules::default(), 1), 1);
    echoes_little(&G::Rules::default());
    echoes_little(&Record::from_position(record.start().clone()));
    echoes_little(&record.game().outcome().unwrap());
    echoes_little(record.game());
    echoes_little(&record.game().view(Player::FIRST));
    for step in record.steps().take(6) {
        echoes_little(&step.effect);
    }
    echoes_little(&record);

    // A shortened error still says what was expected, and where.
    let long = format!(r#"{{"game":"{}","format":"{}"}}"#, G::NAME, "x".repeat(1 << 20));
    let error = serde_json::from_str::<G>(&long).unwrap_err();
    assert!(error.to_string().contains("expected u64"), "{error}");
    assert!(error.column() > 1 << 20, "{error}");
}

pub fn a_binary_effect_of_the_wrong_type_is_told_what_was_expected<G: Subject>() {
    let bytes = rmp_serde::to_vec(&true).unwrap();
    let error = rmp_serde::from_slice::<G::Effect>(&bytes).unwrap_err().to_string();
    assert!(error.ends_with("expected struct Effect"), "{error}");
}

pub fn json_never_takes_the_binary_form<G: Subject>() {
    let position = json(&G::new(G::Rules::default(), 0));
    for changes in [json!({G::LIST_FIELD: [18]}), json!({"rules": [1, {}]})] {
        let document: Value = merged(position.clone(), changes);
        assert_refused::<G>(document.clone(), "invalid type");
        assert!(serde_json::from_str::<G>(&document.to_string()).is_err());
    }
}

pub fn toml_holds_what_has_no_null<G: Subject>() {
    fn through_toml<T: Stored>(value: &T) -> Result<T, toml::de::Error> {
        toml::from_str(&toml::to_string(value).unwrap())
    }
    for rules in G::every_rules() {
        let record = finished(Record::<G>::new(rules, u64::MAX), 1);
        assert_eq!(through_toml(&rules), Ok(rules));
        assert_eq!(through_toml(&record), Ok(record));
    }
    // A fresh deal has a null, and is refused rather than misread.
    let error = through_toml(&G::new(G::Rules::default(), 1)).unwrap_err();
    assert!(error.to_string().contains("missing field"), "{error}");
}
