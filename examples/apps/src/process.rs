//! An application's output, warnings and exit status.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::thread;
use std::time::Duration;

use crate::Result;
use crate::stop::{Interrupted, Signal, sleep_unless};

/// How long an application that has printed all it has waits for its own threads.
const LONGEST_WIND_UP: Duration = Duration::from_secs(2);

/// Runs an application on standard output, and exits as its result says. It has the type of `main`, but
/// never returns.
pub(crate) fn run(application: impl FnOnce(&mut dyn Write) -> Result) -> ExitCode {
    let mut out = io::stdout().lock();
    let result = application(&mut out).and_then(|()| Ok(out.flush()?));
    Ending::after(result).exit()
}

/// How an application ends, once it has said all that it has to.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Success,
    Failure,
    Interrupted(Signal),
}

impl Ending {
    /// The ending for a `result`, whose error it prints.
    pub(crate) fn after(result: Result) -> Self {
        result.map_or_else(Self::after_error, |()| Self::Success)
    }

    /// The ending for an `error`, which it prints. A closed pipe is a quiet success.
    pub(crate) fn after_error(error: Box<dyn Error>) -> Self {
        if is_closed_pipe(&*error) {
            return Self::Success;
        }
        if let Some(&Interrupted(signal)) = error.downcast_ref() {
            return Self::Interrupted(signal);
        }
        note(format_args!("error: {error}"));
        Self::Failure
    }

    pub(crate) fn exit(self) -> ! {
        match self {
            Self::Success => process::exit(0),
            Self::Failure => process::exit(1),
            Self::Interrupted(signal) => signal.exit(),
        }
    }

    /// Exits if the process is still there [`LONGEST_WIND_UP`] after the `delay`, or after a signal.
    pub(crate) fn force_after(self, delay: Duration) {
        thread::spawn(move || {
            sleep_unless(delay, || Signal::received().is_some());
            thread::sleep(LONGEST_WIND_UP);
            self.exit()
        });
    }
}

/// Says that `flag` changes nothing here, for the `reason` given.
pub(crate) fn warn_of_no_effect(flag: &str, reason: impl Display) {
    note(format_args!("warning: {flag} has no effect: {reason}"));
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
