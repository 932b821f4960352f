//! Building, changing and reloading stored documents.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value that can be stored, loaded and compared.
pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

pub fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// `"2C 3H"` as a JSON list.
pub fn list(cards: &str) -> Value {
    cards.split_whitespace().collect()
}

/// `base` with the fields of `changes` in place of its own.
pub fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// Asserts that `value` reads back from JSON and from postcard, and returns what was read.
#[track_caller]
pub fn round_trip<T: Stored>(value: &T) -> T {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), *value);
    // A `Value` sorts its keys, which puts some fields before the header.
    assert_eq!(serde_json::from_value::<T>(json(value)).unwrap(), *value);
    let loaded: T = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!(loaded, *value);
    loaded
}

/// Asserts that `document` doesn't load as a `T`, and that the error mentions `cause`.
#[track_caller]
pub fn assert_refused<T: DeserializeOwned + Debug>(document: Value, cause: &str) {
    let text = document.to_string();
    let error = serde_json::from_value::<T>(document).expect_err(&text).to_string();
    assert!(error.contains(cause), "expected {cause:?} in {error:?}");
}

/// The sample of a view's details that a `rulebook` shows under "Data for a client".
pub fn clients_sample(rulebook: &str) -> Value {
    let (_, section) = rulebook.split_once("# Data for a client").unwrap();
    first_json_block(section)
}

/// The first block of JSON in a Markdown text.
pub(crate) fn first_json_block(markdown: &str) -> Value {
    let (_, rest) = markdown.split_once("```json").unwrap();
    let (block, _) = rest.split_once("```").unwrap();
    serde_json::from_str(block).unwrap()
}

/// A JSON pointer to every value in `document`, with only the first few items of each list.
pub(crate) fn pointers(document: &Value) -> Vec<String> {
    const ITEMS_PER_LIST: usize = 4;

    fn collect(value: &Value, path: String, all: &mut Vec<String>) {
        match value {
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate().take(ITEMS_PER_LIST) {
                    collect(item, format!("{path}/{index}"), all);
                }
            }
            Value::Object(fields) => {
                for (key, field) in fields {
                    collect(field, format!("{path}/{key}"), all);
                }
            }
            _ => {}
        }
        all.push(path);
    }

    let mut all = Vec::new();
    collect(document, String::new(), &mut all);
    all
}
