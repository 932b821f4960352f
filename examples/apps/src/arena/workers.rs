//! Playing seeds on all cores, and handing them over in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use crate::stop::{POLL_INTERVAL, is_stopping};

/// How many seeds the workers can finish while the run is busy saving. After that they wait for it.
const QUEUE_LENGTH: usize = 1024;

/// Threads that each play one seed after another, with a `T` as the result of each.
///
/// Were the seeds counted as they finished, short games would be favoured, and the result would depend
/// on the threads. So a seed is held back until all before it have been taken.
pub(super) struct Workers<T> {
    queue: Receiver<(u64, T)>,
    /// The seeds that have finished, but have not been taken.
    finished: BTreeMap<u64, T>,
    next_seed: u64,
}

impl<T: Send> Workers<T> {
    /// Starts to `play` the `seeds`, until they run out or the run is stopping.
    pub(super) fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        seeds: Range<u64>,
        play: &'scope (dyn Fn(u64) -> T + Sync),
    ) -> Self
    where
        T: 'scope,
    {
        let (sender, queue) = mpsc::sync_channel(QUEUE_LENGTH);
        let next_seed = seeds.start;
        let unplayed = Arc::new(Mutex::new(seeds));
        for sender in vec![sender; rayon::current_num_threads()] {
            let unplayed = unplayed.clone();
            let take_seed = move || unplayed.lock().ok()?.next();
            scope.spawn(move || {
                while let Some(seed) = take_seed() {
                    let result = play(seed);
                    // Once the run is stopping, agents give up their games.
                    if is_stopping() || sender.send((seed, result)).is_err() {
                        break;
                    }
                }
            });
        }
        Self { queue, finished: BTreeMap::new(), next_seed }
    }

    /// Waits a moment for a seed to finish, and says whether more may follow. A run that is stopping
    /// doesn't wait for a bot in the middle of a long move.
    pub(super) fn wait(&mut self) -> bool {
        match self.queue.recv_timeout(POLL_INTERVAL) {
            Ok((seed, result)) => {
                self.finished.insert(seed, result);
                true
            }
            Err(RecvTimeoutError::Timeout) => !is_stopping(),
            Err(RecvTimeoutError::Disconnected) => false,
        }
    }

    /// The result of the next seed in order, if it has finished.
    pub(super) fn take_next(&mut self) -> Option<T> {
        let result = self.finished.remove(&self.next_seed)?;
        self.next_seed += 1;
        Some(result)
    }
}
