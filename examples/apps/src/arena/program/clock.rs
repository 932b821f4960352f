//! The time that a program has for a move.

use std::time::{Duration, Instant};

/// A clock is read far more often than this. A longer gap means that the arena itself stood still, as
/// after Ctrl-Z or in a suspended job, and a program must not lose on time for that.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A countdown that runs only while the arena does.
pub(super) struct Clock {
    allowed: Duration,
    used: Duration,
    last_read: Instant,
}

impl Clock {
    pub(super) fn start(allowed: Duration) -> Self {
        Self { allowed, used: Duration::ZERO, last_read: Instant::now() }
    }

    /// The time that is left, unless it has run out.
    pub(super) fn time_left(&mut self) -> Option<Duration> {
        let now = Instant::now();
        self.used += (now - self.last_read).min(LONGEST_GAP);
        self.last_read = now;
        self.allowed.checked_sub(self.used)
    }
}
