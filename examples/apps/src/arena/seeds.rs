//! Playing seeds on all cores, and counting them in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, mpsc};
use std::thread;

use cards_bots::arena::{Arena, Tally};
use cards_core::Game;
use indicatif::{ProgressBar, ProgressStyle};

use crate::Result;
use crate::stop::{is_stopping, stop};

/// Plays `seeds` until they run out, `is_enough` says so, or the run is stopped.
///
/// What it returns is always a run of seeds from the first on. Were they counted as they finished,
/// short games would be favoured, and the result would depend on the threads.
pub(super) fn play<G: Game>(
    arena: &Arena<'_, G>,
    seeds: Range<u64>,
    mut is_enough: impl FnMut(&Tally<G>) -> bool,
) -> Result<Tally<G>> {
    let bar = ProgressBar::new(seeds.end - seeds.start)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?);
    let mut tally = arena.play(0..0)?;
    // The seed to count next, and the results of later seeds that have finished before it.
    let mut next = seeds.start;
    let mut early = BTreeMap::new();

    let (sender, results) = mpsc::sync_channel(0);
    let unplayed = Mutex::new(seeds.clone());
    let take_seed = || unplayed.lock().ok()?.next();

    let was_enough = thread::scope(|scope| -> Result<bool> {
        for sender in vec![sender; rayon::current_num_threads()] {
            scope.spawn(move || {
                while let Some(seed) = take_seed() {
                    let result = arena.play(seed..seed + 1);
                    // Once the run is stopping, agents give up their games.
                    if is_stopping() || sender.send((seed, result)).is_err() {
                        break;
                    }
                }
            });
        }
        for (seed, result) in results {
            early.insert(seed, result?);
            while let Some(result) = early.remove(&next) {
                tally.merge(&result)?;
                next += 1;
                bar.inc(1);
                if is_enough(&tally) {
                    stop();
                    return Ok(true);
                }
            }
        }
        Ok(false)
    })?;
    bar.finish_and_clear();
    if next < seeds.end && !was_enough {
        let left = seeds.end - next;
        writeln!(io::stderr(), "Interrupted. The rest is --first-seed {next} --games {left}")?;
    }
    Ok(tally)
}
