//! Playing seeds on all cores, and counting them in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, mpsc};
use std::thread;

use cards_bots::arena::{Arena, Tally};
use cards_core::Game;
use cards_examples::{Result, is_stopping, stop};
use indicatif::{ProgressBar, ProgressStyle};

/// Plays `seeds` until they run out, `is_enough` says so, or the run is stopped.
///
/// What it returns is always a run of seeds from the first on. Were they counted as they finished,
/// short games would be favoured, and the result would depend on the threads.
pub(crate) fn play<G: Game>(
    arena: &Arena<'_, G>,
    seeds: Range<u64>,
    mut is_enough: impl FnMut(&Tally<G>) -> bool,
) -> Result<Tally<G>> {
    let bar = ProgressBar::new(seeds.end - seeds.start)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?);
    let (mut tally, mut next, mut early) = (arena.play(0..0)?, seeds.start, BTreeMap::new());
    let (unplayed, (sender, results)) = (Mutex::new(seeds.clone()), mpsc::sync_channel(0));
    let take = || unplayed.lock().ok()?.next();

    let was_enough = thread::scope(|scope| -> Result<bool> {
        for sender in vec![sender; rayon::current_num_threads()] {
            scope.spawn(move || {
                while let Some(seed) = take() {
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
