//! What `--until-decided` is waiting for.

use cards_bots::arena::{Decision, SequentialTest, Tally};
use cards_core::Game;
use serde::{Deserialize, Serialize};

use super::causes::forfeit_counts;
use crate::Result;

/// The chance that any of a run's decisions is wrong.
const ERROR: f64 = 0.05;
/// The entrant that is compared with each other one.
const FIRST: usize = 0;

/// Whether the first entrant is better than each other one, worse, or level within a margin.
pub(super) struct Question {
    test: SequentialTest,
    /// The margin, in percentage points.
    pub(super) margin: f64,
    /// The decision on each entrant after the first. A decision stands once it is made.
    decisions: Vec<Option<Decision>>,
}

/// How the first entrant compares with another.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Verdict {
    pub(super) entrant: usize,
    pub(super) baseline: usize,
    pub(super) decision: Option<Decision>,
    /// How many forfeits there were in the games of these two.
    forfeits: u64,
}

impl Question {
    /// Compares the entrants that were `named`, and not the copies that only fill seats.
    pub(super) fn new(named: usize, entrants: usize, margin: f64) -> Result<Self> {
        if entrants < 2 {
            return Err("--until-decided needs two entrants to compare".into());
        }
        let baselines = named.max(2) - 1;
        let test = SequentialTest::new(margin / 100.0).with_error(ERROR / baselines as f64);
        Ok(Self { test, margin, decisions: vec![None; baselines] })
    }

    /// Makes the decisions that are still open, as far as `tally` allows.
    pub(super) fn decide<G: Game>(&mut self, tally: &Tally<G>) {
        for (baseline, decision) in (1..).zip(&mut self.decisions) {
            *decision = decision.or_else(|| self.test.decide(tally, FIRST, baseline));
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.decisions.iter().all(Option::is_some)
    }

    /// Takes over the decisions of a saved run. Its tally alone may no longer show them.
    pub(super) fn restore(&mut self, saved: &[Verdict]) -> Result {
        let pairs = saved.iter().map(|verdict| (verdict.entrant, verdict.baseline));
        if !pairs.eq((1..=self.decisions.len()).map(|baseline| (FIRST, baseline))) {
            return Err("`decisions` doesn't fit the entrants".into());
        }
        self.decisions = saved.iter().map(|verdict| verdict.decision).collect();
        Ok(())
    }

    pub(super) fn verdicts<G: Game>(&self, tally: &Tally<G>) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for (baseline, &decision) in (1..).zip(&self.decisions) {
            let counts = forfeits_behind(tally, baseline).into_iter().map(|(_, count)| count);
            let forfeits = counts.fold(0, u64::saturating_add);
            verdicts.push(Verdict { entrant: FIRST, baseline, decision, forfeits });
        }
        verdicts
    }
}

/// Each entrant whose forfeits bear on the comparison with `baseline`, and how many it has. Those of a
/// field or of a third entrant at the same table count too, since random moves took their place.
pub(super) fn forfeits_behind<G: Game>(tally: &Tally<G>, baseline: usize) -> Vec<(usize, u64)> {
    let report = tally.report();
    let field = report.standings.len();
    let entrants_meet = G::player_count_under(&tally.rules()) > 1 && report.field.is_none();
    let bears_on_it = |entrant: usize| entrants_meet || [FIRST, baseline, field].contains(&entrant);
    let counts = forfeit_counts(&report).into_iter().enumerate();
    counts.filter(|&(entrant, count)| count > 0 && bears_on_it(entrant)).collect()
}
