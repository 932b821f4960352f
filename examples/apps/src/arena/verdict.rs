//! What `--until-decided` is waiting for.

use cards_bots::arena::{Decision, SequentialTest, Tally};
use cards_core::Game;
use serde::Serialize;

use crate::Result;

/// The chance that any of a run's decisions is wrong.
const ERROR: f64 = 0.05;

/// How the first entrant compares with another. A decision stands once it is made.
#[derive(Serialize)]
pub(crate) struct Verdict {
    pub(crate) entrant: usize,
    pub(crate) baseline: usize,
    pub(crate) decision: Option<Decision>,
}

/// Whether the first entrant is better than each other one, worse, or level within `margin`.
pub(crate) struct Question {
    test: SequentialTest,
    pub(crate) margin: f64,
    pub(crate) verdicts: Vec<Verdict>,
}

impl Question {
    /// Compares the entrants that were `named`, and not the copies that only fill seats.
    pub(crate) fn new(named: usize, entrants: usize, margin: f64) -> Result<Self> {
        if entrants < 2 {
            return Err("--until-decided needs two entrants to compare".into());
        }
        let baselines = 1..named.max(2);
        let test = SequentialTest::new(margin).with_error(ERROR / baselines.len() as f64);
        let verdicts = baselines.map(|baseline| Verdict { entrant: 0, baseline, decision: None });
        Ok(Self { test, margin, verdicts: verdicts.collect() })
    }

    /// Decides what `tally` allows, and says whether nothing is left open.
    pub(crate) fn is_settled_by<G: Game>(&mut self, tally: &Tally<G>) -> bool {
        for Verdict { entrant, baseline, decision } in &mut self.verdicts {
            *decision = decision.or_else(|| self.test.decide(tally, *entrant, *baseline));
        }
        self.verdicts.iter().all(|verdict| verdict.decision.is_some())
    }
}
