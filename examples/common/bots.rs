//! The built-in bots, as named on the command line.

use std::fmt::{self, Display};
use std::str::FromStr;

use cards_bots::{Agent, Ismcts, Random};
use serde::{Deserialize, Deserializer};

use crate::{Playable, Result};

/// What `--help` says of the bots.
pub const BOTS: &str = "Bots, in any letter case:
  random         any legal action
  heuristic      a fast rule of thumb
  network        the Expert's network without its search
  expert[:N]     the strongest, with N samples a move
  ismcts[:N]     generic search, with N random rollouts a move [default: 1000]";

const ITERATIONS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Random,
    Ismcts,
    Heuristic,
    Network,
    Expert,
}

const NAMES: [(&str, Kind); 5] = [
    ("random", Kind::Random),
    ("ismcts", Kind::Ismcts),
    ("heuristic", Kind::Heuristic),
    ("network", Kind::Network),
    ("expert", Kind::Expert),
];

/// A built-in bot, with its budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    kind: Kind,
    budget: Option<u32>,
}

/// Makes a fresh agent from a seed.
pub type Maker<G> = Box<dyn Fn(u64) -> Box<dyn Agent<G>> + Send + Sync>;

impl Bot {
    /// What makes agents of this kind for `G`.
    pub fn maker<G: Playable>(&self) -> Result<Maker<G>> {
        let Self { kind, budget } = *self;
        Ok(Box::new(move |seed| match kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Ismcts => Box::new(Ismcts::new(seed, budget.unwrap_or(ITERATIONS))),
            Kind::Heuristic => Box::new(G::Heuristic::default()),
            Kind::Network => G::expert(seed, Some(0)),
            Kind::Expert => G::expert(seed, budget),
        }))
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (name, option) =
            text.split_once(':').map_or((text, None), |(name, option)| (name, Some(option)));
        let known = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let &(name, kind) = known.ok_or_else(|| {
            format!(
                "there is no bot `{name:.24}`: there are {}",
                NAMES.map(|(name, _)| name).join(", ")
            )
        })?;
        let budget = match (option, kind) {
            (None, _) => None,
            (Some(budget), Kind::Expert | Kind::Ismcts) => Some(
                budget
                    .trim()
                    .parse()
                    .map_err(|_| format!("a budget is a whole number, as in `{name}:200`"))?,
            ),
            (Some(_), _) => return Err(format!("`{name}` has no budget")),
        };
        Ok(Self { kind, budget })
    }
}

impl Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            NAMES.iter().find(|(_, kind)| *kind == self.kind).map_or("", |(name, _)| name),
        )?;
        self.budget.map_or(Ok(()), |budget| write!(f, ":{budget}"))
    }
}

impl<'de> Deserialize<'de> for Bot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        cards_core::stored::read_text(deserializer)
    }
}
