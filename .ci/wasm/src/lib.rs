//! What has to be the same on a 32-bit target. Each check returns how many cases it passed.

#[path = "../../../crates/cards-bots/tests/bots/pinned.rs"]
mod pinned;

use cards_core::{Game, Outcome, Record};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
struct Playthrough<R, G> {
    record: R,
    deal: G,
    end: G,
    outcome: Outcome,
}

fn replay<G: Game + DeserializeOwned>(lines: &str) -> usize
where
    Record<G>: DeserializeOwned,
{
    let check = |line: &&str| {
        let Playthrough::<Record<G>, G> { record, deal, end, outcome } =
            serde_json::from_str(line).unwrap();
        assert!(*record.start() == deal && *record.game() == end && end.outcome() == Some(outcome));
    };
    let count = lines.lines().inspect(check).count();
    assert!(count > 0);
    count
}

#[unsafe(no_mangle)]
extern "C" fn golden_playthroughs() -> usize {
    macro_rules! golden {
        ($game:literal) => {
            include_str!(concat!("../../../crates/", $game, "/tests/golden/playthroughs.jsonl"))
        };
    }
    replay::<scoundrel::Scoundrel>(golden!("scoundrel"))
        + replay::<stonefall::Stonefall>(golden!("stonefall"))
        + replay::<scout::Scout>(golden!("scout"))
}

#[unsafe(no_mangle)]
extern "C" fn pinned_bots() -> usize {
    assert_eq!(pinned::hashes(), pinned::PINNED);
    pinned::PINNED.lines().count()
}
