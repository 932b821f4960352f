//! The matrix of stored forms, serde formats and the wrappers that servers put round them.

use cards_core::{Player, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::loading::pointers;
use crate::{Stored, Subject, choose, for_all, json, merged, rng, starts};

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
    let (original, mut places) = (json(value), Vec::new());
    pointers(&original, String::new(), &mut places);
    for (place, long) in places.iter().zip(["é".repeat(40_000), "x ".repeat(2000)].iter().cycle())
    {
        let (mut as_value, mut as_key) = (original.clone(), original.clone());
        *as_value.pointer_mut(place).unwrap() = json!(long);
        *as_key.pointer_mut(place).unwrap() = json!({long: 1});
        for document in [as_value, as_key] {
            let errors = [Format::Json, Format::MessagePack, Format::Cbor].map(|format| {
                format.read::<T>(&format.write(&document)).err().map(|error| error.to_string())
            });
            let from_value =
                serde_json::from_value::<T>(document).err().map(|error| error.to_string());
            for error in errors.into_iter().chain([from_value]).flatten() {
                assert!(error.chars().count() < 400, "{place}: {error}");
            }
        }
    }
}

fn finished<G: Subject>(mut record: Record<G>, seed: u64) -> Record<G> {
    let mut rng = rng(seed);
    while let Some(action) = choose(record.game(), &mut rng) {
        record.apply(action).unwrap();
    }
    record
}

pub fn every_form_survives_every_format_and_wrapper<G: Subject>() {
    for_all(8, starts::<G>(), |(start, seed)| {
        survives(&start.rules());
        survives(&finished(Record::<G>::new(start.rules(), seed), seed));
        let record = finished(Record::from_position(start), seed);
        survives(&record);
        survives(&record.game().outcome().unwrap());
        let gap = record.actions().len().div_ceil(6).max(1);
        for step in record.steps().collect::<Vec<_>>().into_iter().rev().step_by(gap) {
            survives(&step.game);
            survives(&step.game.view(Player::FIRST));
            survives(&step.game.view(Player::SPECTATOR));
            survives(&step.effect);
            survives(&std::collections::BTreeMap::from([("action".to_owned(), step.action)]));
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
    record.steps().take(6).for_each(|step| echoes_little(&step.effect));
    echoes_little(&record);
    // What was expected, and where, are still there.
    let long = format!(r#"{{"game":"{}","format":"{}"}}"#, G::NAME, "x".repeat(1 << 20));
    let error = serde_json::from_str::<G>(&long).unwrap_err();
    assert!(error.to_string().contains("expected u64") && error.column() > 1 << 20, "{error}");
}

pub fn json_never_takes_the_binary_form<G: Subject>() {
    let position = json(&G::new(G::Rules::default(), 0));
    for changes in [json!({G::LIST: [18]}), json!({"rules": [1, {}]})] {
        let document: Value = merged(position.clone(), changes);
        crate::assert_refused::<G>(document.clone(), "invalid type");
        assert!(serde_json::from_str::<G>(&document.to_string()).is_err());
    }
}

pub fn toml_holds_what_has_no_null<G: Subject>() {
    fn through_toml<T: Stored>(value: &T) -> Option<T> {
        toml::from_str(&toml::to_string(value).ok()?).ok()
    }
    for rules in G::every_rules() {
        let record = finished(Record::<G>::new(rules, u64::MAX), 1);
        assert_eq!((through_toml(&rules), through_toml(&record)), (Some(rules), Some(record)));
    }
    // A fresh deal has a null, and is refused rather than misread.
    assert_eq!(through_toml(&G::new(G::Rules::default(), 1)), None);
}
