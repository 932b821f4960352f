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
    /// Why the system would not start a process. That is not the program's fault, so it is no forfeit.
    refusal: Option<String>,
}

impl Starts {
    /// Counts a new process, and returns its number.
    pub(super) fn begin(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// Notes that a process has made its first move.
    pub(super) fn succeed(&mut self) {
        self.has_moved = true;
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

    /// Why the run can't go on with this program, if it can't. A short run has fewer starts than
    /// [`TRIES`], so those that it had are enough if the latest `is_last`.
    pub(super) fn failure(&self, is_last: bool) -> Option<String> {
        if let Some(refusal) = &self.refusal {
            return Some(format!("could not be started: {refusal}"));
        }
        let count = self.early_faults.len();
        let is_given_up = !self.has_moved && (count >= TRIES || is_last);
        let cause = self.early_faults.first().filter(|_| is_given_up)?;
        let starts = match count {
            1 => "its only start".into(),
            _ => format!("each of its first {count} starts"),
        };
        Some(format!("failed before its first move, in {starts}: {cause}"))
    }
}
