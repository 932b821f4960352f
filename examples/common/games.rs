//! The three games behind one trait.

use std::fmt::Display;

use cards_bots::{Agent, Estimate};
use cards_core::Encode;
use clap::ValueEnum;
use scoundrel::Scoundrel;
use scout::Scout;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stonefall::Stonefall;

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
        Action: Serialize,
        Effect: Serialize + Display,
    > + Serialize
    + DeserializeOwned
    + Display
{
    /// The name as its makers write it.
    const TITLE: &'static str;
    /// The rules page.
    const RULEBOOK: &'static str;

    /// The game's fast bot.
    type Heuristic: Agent<Self> + Default + 'static;

    /// The game's Expert, with its own budget or another.
    fn expert(seed: u64, samples: Option<u32>) -> Box<dyn Agent<Self>>;

    /// The Expert's ranking of the viewer's actions.
    fn hints(view: &Self::View) -> Vec<Estimate<Self::Action>>;

    /// What there is to tell besides the `effect` that led to this position.
    fn aftermath(&self, _effect: Self::Effect) -> Option<String> {
        None
    }
}

macro_rules! bots_and_rulebook {
    ($game:ident) => {
        const RULEBOOK: &'static str = $game::rulebook::TEXT;

        type Heuristic = cards_bots::$game::Heuristic;

        fn expert(seed: u64, samples: Option<u32>) -> Box<dyn Agent<Self>> {
            let expert = cards_bots::$game::Expert::new(seed);
            Box::new(
                samples.into_iter().fold(expert, |expert, samples| expert.with_samples(samples)),
            )
        }

        fn hints(view: &Self::View) -> Vec<Estimate<Self::Action>> {
            cards_bots::$game::Expert::new(0).with_samples(2000).rank(view)
        }
    };
}

impl Playable for Scoundrel {
    const TITLE: &'static str = "Scoundrel";
    bots_and_rulebook!(scoundrel);
}

impl Playable for Stonefall {
    const TITLE: &'static str = "Stonefall";
    bots_and_rulebook!(stonefall);
}

impl Playable for Scout {
    const TITLE: &'static str = "SCOUT";
    bots_and_rulebook!(scout);

    fn aftermath(&self, effect: scout::Effect) -> Option<String> {
        effect.ending.and(self.last_round()).map(ToString::to_string)
    }
}
