//! Outside programs as entrants. `ARENA.md` has the protocol.
//!
//! A [`Program`] lends a `process` to each `seat` that it has in a game, and `starts` notices if none
//! ever gets as far as a move. A `clock` times each move, and the `watchdog` ends any process that
//! would outlive the arena.

mod clock;
mod process;
mod seat;
mod starts;
pub(super) mod watchdog;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::process::Process;
use self::seat::Seat;
use self::starts::Starts;
pub(super) use self::starts::TRIES;
use self::watchdog::Watchdog;
use super::entrant::Maker;
use crate::{Playable, Result};

/// How all the programs of a match are run.
#[derive(Clone, Copy)]
pub(super) struct ProgramOptions {
    /// How long a move may take.
    pub(super) timeout: Duration,
    /// How much longer a process's first move may take.
    pub(super) startup: Duration,
    /// Whether each game gets new processes.
    pub(super) is_fresh: bool,
}

/// The programs of a match.
pub(super) struct Programs {
    options: ProgramOptions,
    all: Vec<Arc<Program>>,
}

impl Programs {
    pub(super) const fn new(options: ProgramOptions) -> Self {
        Self { options, all: Vec::new() }
    }

    /// Adds the program that `command` starts, and returns what makes its agents.
    pub(super) fn enter<G: Playable>(&mut self, command: &str) -> Result<Maker<G>> {
        let watchdog = match self.all.first() {
            Some(first) => first.watchdog.clone(),
            None => Arc::new(Watchdog::start()?),
        };
        let program = Arc::new(Program {
            command: command.into(),
            options: self.options,
            watchdog,
            starts: Mutex::default(),
            idle: Mutex::default(),
        });
        self.all.push(program.clone());
        Ok(Box::new(move |seed| Box::new(Seat::<G>::new(program.clone(), seed))))
    }

    /// About the longest that a process gets to exit, once it is no longer needed.
    pub(super) const fn longest_grace(&self) -> Duration {
        if self.all.is_empty() { Duration::ZERO } else { self.options.timeout }
    }

    /// Whether every program has made a move, and so has shown that it can be started.
    pub(super) fn have_all_moved(&self) -> bool {
        self.all.iter().all(|program| program.starts().has_moved())
    }

    /// Lets a move count again for a program whose first starts have all failed.
    pub(super) fn allow_retry(&self) {
        self.all.iter().for_each(|program| program.starts().allow_retry());
    }

    /// Fails if a program can't be started. `is_out_of_seeds` is whether it gets no more starts.
    pub(super) fn check(&self, is_out_of_seeds: bool) -> Result {
        for program in &self.all {
            if let Some(failure) = program.starts().failure(is_out_of_seeds) {
                return Err(format!("the program `{}` {failure}", program.command).into());
            }
        }
        Ok(())
    }
}

/// A command, and its processes that are between games.
struct Program {
    command: String,
    options: ProgramOptions,
    watchdog: Arc<Watchdog>,
    starts: Mutex<Starts>,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    fn starts(&self) -> MutexGuard<'_, Starts> {
        self.starts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A new process, and the number of its start.
    fn start(&self) -> Result<(Process, usize)> {
        match Process::start(&self.command, self.watchdog.clone()) {
            Ok(process) => Ok((process, self.starts().begin())),
            Err(error) => {
                self.starts().refuse(&error);
                Err(error.into())
            }
        }
    }

    /// Takes back a process that has finished a game without a fault.
    fn take_back(&self, process: Process) {
        if !self.options.is_fresh {
            self.idle().push(process);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // The processes then use their time to exit all at once, and not one after another.
        for process in self.idle().iter_mut() {
            process.close_input();
        }
    }
}
