//! The built-in bots, as named on the command line.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use cards_bots::{Agent, Expert, Ismcts, Level, LevelBot, Random, Rollout};
use serde::{Deserialize, Deserializer};

use crate::{Playable, Result, read_weights};

/// What `--help` says of the bots.
pub const BOTS: &str = "Bots, in any letter case:
  random             any legal action
  heuristic          a fast rule of thumb
  level:1 to 5       or beginner, casual, skilled, strong and expert
  expert[:N][:FILE]  the strongest, with up to N samples a move, and weights from `train`
  network[:FILE]     the Expert's network without its search
  ismcts[:N]         generic search, with N random rollouts a move [default: 1000]
  rollout[:N]        the same with the Heuristic's, to the round's end [default: 200]
  guided[:N][:FILE]  the same with the network as the judge [default: 200]";

const RANDOM_ITERATIONS: u32 = 1000;
const ITERATIONS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Random,
    Heuristic,
    Level(Level),
    Network,
    Expert,
    Ismcts,
    Rollout,
    Guided,
}

const NAMES: [(&str, Kind); 11] = [
    ("random", Kind::Random),
    ("heuristic", Kind::Heuristic),
    ("beginner", Kind::Level(Level::Beginner)),
    ("casual", Kind::Level(Level::Casual)),
    ("skilled", Kind::Level(Level::Skilled)),
    ("strong", Kind::Level(Level::Strong)),
    ("expert", Kind::Expert),
    ("network", Kind::Network),
    ("ismcts", Kind::Ismcts),
    ("rollout", Kind::Rollout),
    ("guided", Kind::Guided),
];

/// A built-in bot, with its budget and its weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    kind: Kind,
    budget: Option<u32>,
    weights: Option<PathBuf>,
}

/// Makes a fresh agent from a seed.
pub type Maker<G> = Box<dyn Fn(u64) -> Box<dyn Agent<G>> + Send + Sync>;

impl Bot {
    /// The Expert, as it comes.
    pub const EXPERT: Self = Self { kind: Kind::Expert, budget: None, weights: None };

    /// The bot of a level from 1 to 5.
    pub fn of_level(number: &str) -> std::result::Result<Self, String> {
        match number.parse::<Level>().map_err(|_| "a level is from 1 to 5")? {
            Level::Expert => Ok(Self::EXPERT),
            level => Ok(Self { kind: Kind::Level(level), ..Self::EXPERT }),
        }
    }

    /// The file of its weights, if they are not the built-in ones.
    pub fn weights(&self) -> Option<&Path> {
        self.weights.as_deref()
    }

    /// This bot with its file named so that it can be found from any directory.
    #[must_use]
    pub fn anchored(&self) -> Self {
        let weights =
            self.weights().and_then(|path| std::path::absolute(crate::expand_home(path)).ok());
        Self { weights, ..*self }
    }

    /// What makes agents of this kind for `G`.
    pub fn maker<G: Playable>(&self) -> Result<Maker<G>> {
        let (Self { kind, budget, .. }, weights) =
            (self.clone(), self.weights().map(read_weights::<G>).transpose()?);
        let expert = move |seed: u64| {
            let loaded =
                weights.as_ref().and_then(|weights| Expert::<G>::from_weights(seed, weights).ok());
            loaded.unwrap_or_else(|| Expert::new(seed))
        };
        let search = move |seed: u64| Ismcts::new(seed, budget.unwrap_or(ITERATIONS));
        Ok(Box::new(move |seed| match kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Heuristic => Box::new(G::Heuristic::default()),
            Kind::Level(level) => Box::new(LevelBot::new(level, seed)),
            Kind::Network => Box::new(expert(seed).with_samples(0)),
            Kind::Expert => Box::new(budget.into_iter().fold(expert(seed), Expert::with_samples)),
            Kind::Ismcts => Box::new(Ismcts::new(seed, budget.unwrap_or(RANDOM_ITERATIONS))),
            Kind::Rollout => Box::new(
                search(seed).with_evaluator(Rollout(G::Heuristic::default()).until(G::ends_round)),
            ),
            Kind::Guided => Box::new(search(seed).with_evaluator(expert(seed))),
        }))
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let split = |text| {
            str::split_once(text, ':').map_or((text, None), |(first, rest)| (first, Some(rest)))
        };
        if text.trim().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("level")) {
            return Self::of_level(text);
        }
        let (name, options) = split(text);
        let known = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let &(name, kind) = known.ok_or_else(|| {
            format!(
                "there is no bot `{name:.24}`: there are {}",
                NAMES.map(|(name, _)| name).join(", ")
            )
        })?;
        let is_number = |word: &str| word.trim().chars().all(|c| c.is_ascii_digit() || c == '-');
        let (budget, weights) = match options.map(split) {
            Some((budget, weights)) if is_number(budget) => (Some(budget), weights),
            _ => (None, options),
        };
        if budget.is_some()
            && !matches!(kind, Kind::Expert | Kind::Ismcts | Kind::Rollout | Kind::Guided)
        {
            return Err(format!("`{name}` has no budget"));
        }
        if weights.is_some() && !matches!(kind, Kind::Expert | Kind::Network | Kind::Guided) {
            return Err(format!("`{name}` has no weights"));
        }
        let budget = budget.map(|budget| budget.trim().parse()).transpose();
        Ok(Self {
            kind,
            budget: budget
                .map_err(|_| format!("a budget is a whole number, as in `{name}:200`"))?,
            weights: weights.map(Into::into),
        })
    }
}

impl Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            NAMES.iter().find(|(_, kind)| *kind == self.kind).map_or("", |(name, _)| name),
        )?;
        self.budget.map_or(Ok(()), |budget| write!(f, ":{budget}"))?;
        self.weights().map_or(Ok(()), |path| write!(f, ":{}", path.display()))
    }
}

impl<'de> Deserialize<'de> for Bot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        cards_core::stored::read_text(deserializer)
    }
}
