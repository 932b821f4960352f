//! The three games behind one trait, and their seats and seeds.

use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::str::FromStr;

use cards_bots::{BotGame, Challenge, daily_seed};
use cards_core::{Encode, Follow, ParseError, Player, Present};
use clap::ValueEnum;
use scoundrel::Scoundrel;
use scout::Scout;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stonefall::Stonefall;

use crate::Result;

/// A game, as named on the command line and in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameName {
    Scoundrel,
    Stonefall,
    Scout,
}

impl Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Scoundrel => Scoundrel::TITLE,
            Self::Stonefall => Stonefall::TITLE,
            Self::Scout => Scout::TITLE,
        })
    }
}

/// Calls a function that is generic over the game: `with_game!(name, function(arguments))`.
macro_rules! with_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            $crate::game::GameName::Scoundrel => $function::<::scoundrel::Scoundrel>($($argument),*),
            $crate::game::GameName::Stonefall => $function::<::stonefall::Stonefall>($($argument),*),
            $crate::game::GameName::Scout => $function::<::scout::Scout>($($argument),*),
        }
    };
}
pub(crate) use with_game;

/// A game with all that every application needs of it.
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

    /// The seed of a day's fair deal, or `None` if the game has no such thing.
    fn daily_seed(_rules: Self::Rules, _challenge: Challenge, _day: u32) -> Option<u64> {
        None
    }

    /// Each seat's score in each finished round. A solo game has no rounds.
    fn round_scores(&self) -> Vec<Vec<i16>> {
        Vec::new()
    }

    /// The scoring of the round that finished last, as the library prints it.
    fn last_scoring(&self) -> Option<String> {
        None
    }
}

impl Playable for Scoundrel {
    const TITLE: &'static str = "Scoundrel";

    fn daily_seed(rules: scoundrel::Rules, challenge: Challenge, day: u32) -> Option<u64> {
        Some(daily_seed::<Self>(rules, challenge, day))
    }
}

impl Playable for Stonefall {
    const TITLE: &'static str = "Stonefall";

    fn daily_seed(rules: stonefall::Rules, challenge: Challenge, day: u32) -> Option<u64> {
        Some(daily_seed::<Self>(rules, challenge, day))
    }
}

impl Playable for Scout {
    const TITLE: &'static str = "SCOUT";

    fn round_scores(&self) -> Vec<Vec<i16>> {
        let seats = self.seats();
        let scores_in = |round: usize| seats.iter().map(|seat| seat.scores()[round]).collect();
        (0..seats[0].scores().len()).map(scores_in).collect()
    }

    fn last_scoring(&self) -> Option<String> {
        self.last_round().map(ToString::to_string)
    }
}

/// The reason why a flag about other seats has no effect in the solo game `G`.
pub(crate) fn played_alone<G: Playable>() -> String {
    format!("{} is played alone", G::TITLE)
}

/// Refuses a `seat` that a table of `seat_count` doesn't have.
pub(crate) fn check_seat(seat: Player, seat_count: usize) -> Result {
    match seat_count {
        _ if seat.index() < seat_count => Ok(()),
        1 => Err(format!("there is no {seat}: a solo game has only seat 0").into()),
        _ => Err(format!("there is no {seat}: the seats are 0 to {}", seat_count - 1).into()),
    }
}

/// A seed that nobody can guess.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// `count` seeds from `first` on.
pub(crate) fn seed_range(first: u64, count: u64) -> Result<Range<u64>> {
    let end = first.checked_add(count).ok_or("that many games run past the last seed")?;
    Ok(first..end)
}
