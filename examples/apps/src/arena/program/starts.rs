//! Telling a program that can't be started from one that fails now and then.

use std::io;

/// A program whose first starts all fail before a move is given up after this many.
pub(in crate::arena) const TRIES: usize = 3;

/// How a program's processes have started.
#[derive(Default)]
pub(super) struct Starts {
    count: usize,
    /// Whether any process has made a move, legal or not.
    has_moved: bool,
    /// Why each of the first [`TRIES`] processes failed before its first move, for those that did.
    early_faults: Vec<String>,
    /// Whether a move still counts after those have all failed.
    may_retry: bool,
    /// Why the system would not start a process. That is not the program's fault, so it is no forfeit.
    refusal: Option<String>,
}

impl Starts {
    /// Counts a new process, and returns its number.
    pub(super) fn begin(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// Notes that a process has made its first move. After [`TRIES`] failures that is too late, or the
    /// run would go on or not by whether the move came before the next check.
    pub(super) fn succeed(&mut self) {
        if self.early_faults.len() < TRIES || self.may_retry {
            self.has_moved = true;
        }
    }

    pub(super) fn allow_retry(&mut self) {
        self.may_retry = true;
    }

    /// Notes that the process with this `number` has failed before its first move.
    pub(super) fn fail(&mut self, number: usize, cause: String) {
        // With many threads, later starts may fail while the first are still loading.
        if number <= TRIES {
            self.early_faults.push(cause);
        }
    }

    /// Notes that the system would not start a process.
    pub(super) fn refuse(&mut self, error: &io::Error) {
        self.refusal = Some(error.to_string());
    }

    pub(super) const fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Why the run can't go on with this program, if it can't. A run that `is_out_of_seeds` may have had
    /// fewer than [`TRIES`] starts, and is judged on those.
    pub(super) fn failure(&self, is_out_of_seeds: bool) -> Option<String> {
        if let Some(refusal) = &self.refusal {
            return Some(format!("could not be started: {refusal}"));
        }
        let count = self.early_faults.len();
        let is_given_up = !self.has_moved && (count >= TRIES || is_out_of_seeds);
        let cause = self.early_faults.first().filter(|_| is_given_up)?;
        let starts = match count {
            1 => "its only start".into(),
            _ => format!("each of its first {count} starts"),
        };
        Some(format!("failed before its first move, in {starts}: {cause}"))
    }
}
