//! A deal in the page's address, such as `#seed=42&level=casual&players=3&game=scout`.
//!
//! The options are named as in the rules' JSON, so the libraries write, read and check them.

use std::collections::BTreeMap;

use cards_core::ParseError;
use gloo::utils::{history, window};
use js_sys::wasm_bindgen::JsValue;
use serde_json::{Value, json};

use crate::board::Board;
use crate::session::Deal;

/// Why a link can't be followed.
#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("it is cut short, or names none of the three games")]
    NoGame,
    #[error("it gives “{0}” twice")]
    Repeated(String),
    #[error("its seed is not a whole number from 0 to {}", u64::MAX)]
    Seed,
    #[error(transparent)]
    Level(#[from] ParseError),
    #[error(transparent)]
    Rules(#[from] serde_path_to_error::Error<serde_json::Error>),
}

/// The `name=value` pairs of an address.
#[derive(Clone, PartialEq)]
pub struct Link {
    game: String,
    others: BTreeMap<String, String>,
}

impl Link {
    /// The link in the page's current address, if it has one.
    pub fn in_address_bar() -> Result<Option<Self>, LinkError> {
        let hash = window().location().hash().unwrap_or_default().to_lowercase();
        let mut pairs = BTreeMap::new();
        for (name, value) in form_urlencoded::parse(hash.trim_start_matches('#').as_bytes()) {
            if pairs.insert(name.trim().to_owned(), value.trim().to_owned()).is_some() {
                return Err(LinkError::Repeated(name.into()));
            }
        }
        if pairs.is_empty() {
            return Ok(None);
        }
        let game = pairs.remove("game").ok_or(LinkError::NoGame)?;
        Ok(Some(Self { game, others: pairs }))
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    /// The deal that the link asks for, or `None` if it only names the game.
    pub fn deal<G: Board>(&self) -> Result<Option<Deal<G>>, LinkError> {
        if self.others.is_empty() {
            return Ok(None);
        }
        let mut deal = Deal::<G>::default();
        let mut options = json!({});
        for (name, value) in &self.others {
            match name.as_str() {
                "seed" => deal.seed = Some(value.parse().map_err(|_| LinkError::Seed)?),
                "level" if deal.has_bots() => deal.level = value.parse()?,
                _ => options[name] = value.parse::<u64>().map_or(json!(value), Value::from),
            }
        }
        deal.rules = serde_path_to_error::deserialize(options)?;
        Ok(Some(deal))
    }
}

/// The link that opens `G`, with no particular deal.
pub fn to_game<G: Board>() -> String {
    format!("#game={}", G::NAME)
}

/// Puts `deal` in the address bar, so that a reload finds it and the address can be shared.
pub fn show<G: Board>(deal: &Deal<G>) {
    let mut link = String::from("#");
    if let Some(seed) = deal.seed {
        link += &format!("seed={seed}&");
    }
    if deal.has_bots() {
        link += &format!("level={}&", deal.level);
    }
    for (name, value) in json!(deal.rules).as_object().into_iter().flatten() {
        let value = value.as_str().map_or(value.to_string(), String::from);
        link += &format!("{name}={value}&");
    }
    // With the game last, a link that is cut short is refused, and can't deal other cards.
    link += &format!("game={}", G::NAME);
    // If the browser refuses, the game still plays and is still saved.
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&link));
}
