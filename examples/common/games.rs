//! The three games behind one trait.

use std::fmt::Display;
use std::str::FromStr;

use cards_bots::{BotGame, Challenge, daily_seed};
use cards_core::{Encode, Follow, ParseError, Present};
use clap::ValueEnum;
use scoundrel::Scoundrel;
use scout::Scout;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stonefall::Stonefall;

use crate::Result;
use crate::typed::{read_playing_cards, read_scout_cards};

/// A game, as named on the command line and in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "clap would print them as a long list")]
pub enum GameName {
    Scoundrel,
    Stonefall,
    Scout,
}

/// Calls a function that is generic over the game: `with_game!(name, function(arguments))`.
#[macro_export]
macro_rules! with_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            $crate::GameName::Scoundrel => $function::<scoundrel::Scoundrel>($($argument),*),
            $crate::GameName::Stonefall => $function::<stonefall::Stonefall>($($argument),*),
            $crate::GameName::Scout => $function::<scout::Scout>($($argument),*),
        }
    };
}

/// A game with all that the examples need of it.
pub trait Playable:
    Encode<
        Rules: Serialize + DeserializeOwned + Copy,
        View: Serialize + DeserializeOwned + Display,
        Action: Serialize + FromStr<Err = ParseError>,
        Effect: Serialize + Display,
    > + Present<Details: Serialize, Changes: Serialize>
    + BotGame
    + Follow
    + Serialize
    + DeserializeOwned
    + Display
{
    /// The name as its makers write it.
    const TITLE: &'static str;
    /// The rules page.
    const RULEBOOK: &'static str;

    /// The game that starts with these `cards`, under `rules` or under those that fit them.
    fn deal(rules: Option<Self::Rules>, cards: &str, seed: u64) -> Result<Self>;

    /// The seed of a day's fair deal.
    fn daily(rules: Self::Rules, challenge: Challenge, day: u32) -> Result<u64>;

    /// A chance to win and a margin, in words.
    fn prospects(win_chance: f32, margin: f32) -> String;

    /// What there is to tell a person besides the `effect` that led to this position.
    fn aftermath(&self, _effect: Self::Effect) -> Option<String> {
        None
    }

    /// Each seat's score in each finished round.
    fn round_scores(&self) -> Vec<Vec<i16>> {
        Vec::new()
    }
}

/// Says 0% or 100% only of what is sure.
fn chance(chance: f32) -> String {
    match chance {
        0.0 => "loses".into(),
        1.0 => "wins for sure".into(),
        0.995.. => "wins over 99%".into(),
        ..0.005 => "wins under 1%".into(),
        _ => format!("wins about {:.0}%", 100.0 * chance),
    }
}

impl Playable for Scoundrel {
    const TITLE: &'static str = "Scoundrel";
    const RULEBOOK: &'static str = scoundrel::rulebook::TEXT;

    fn deal(rules: Option<scoundrel::Rules>, cards: &str, seed: u64) -> Result<Self> {
        Ok(Self::from_deal(rules.unwrap_or_default(), &read_playing_cards(cards)?, seed)?)
    }

    fn daily(rules: scoundrel::Rules, challenge: Challenge, day: u32) -> Result<u64> {
        Ok(daily_seed::<Self>(rules, challenge, day))
    }

    fn prospects(win_chance: f32, margin: f32) -> String {
        format!("{}, mean score {margin:.0}", chance(win_chance))
    }
}

impl Playable for Stonefall {
    const TITLE: &'static str = "Stonefall";
    const RULEBOOK: &'static str = stonefall::rulebook::TEXT;

    fn deal(rules: Option<stonefall::Rules>, cards: &str, seed: u64) -> Result<Self> {
        Ok(Self::from_deal(rules.unwrap_or_default(), &read_playing_cards(cards)?, seed)?)
    }

    fn daily(rules: stonefall::Rules, challenge: Challenge, day: u32) -> Result<u64> {
        Ok(daily_seed::<Self>(rules, challenge, day))
    }

    fn prospects(win_chance: f32, margin: f32) -> String {
        let spare =
            if margin > 0.0 { format!(", {margin:.1} cards to spare") } else { String::new() };
        chance(win_chance) + &spare
    }
}

impl Playable for Scout {
    const TITLE: &'static str = "SCOUT";
    const RULEBOOK: &'static str = scout::rulebook::TEXT;

    fn deal(rules: Option<scout::Rules>, cards: &str, seed: u64) -> Result<Self> {
        let cards = read_scout_cards(cards)?;
        let fitting = || {
            (3..=5)
                .filter_map(|players| scout::Rules::new(players).ok())
                .find(|rules| rules.deck().len() == cards.len())
        };
        Ok(Self::from_deal(rules.or_else(fitting).unwrap_or_default(), &cards, seed)?)
    }

    fn daily(_: scout::Rules, _: Challenge, _: u32) -> Result<u64> {
        Err("only the solo games have a daily deal".into())
    }

    fn prospects(win_chance: f32, margin: f32) -> String {
        format!("{}, {margin:+.1} on the others this round", chance(win_chance))
    }

    fn aftermath(&self, effect: scout::Effect) -> Option<String> {
        effect.ending.and(self.last_round()).map(ToString::to_string)
    }

    fn round_scores(&self) -> Vec<Vec<i16>> {
        let rounds = 0..self.seats()[0].scores().len();
        rounds.map(|round| self.seats().iter().map(|seat| seat.scores()[round]).collect()).collect()
    }
}
