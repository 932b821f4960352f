//! An application's output, warnings and exit status.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::Result;
use crate::stop::Interrupted;

/// Runs an application on standard output. A closed pipe is a quiet exit, and any other error is a
/// message and a failure.
pub(crate) fn run(application: impl FnOnce(&mut dyn Write) -> Result) -> ExitCode {
    let mut out = io::stdout().lock();
    let result = application(&mut out).and_then(|()| Ok(out.flush()?));
    let Err(error) = result else { return ExitCode::SUCCESS };
    if is_closed_pipe(&*error) {
        return ExitCode::SUCCESS;
    }
    if let Some(Interrupted(signal)) = error.downcast_ref() {
        signal.exit();
    }
    note(format_args!("error: {error}"));
    ExitCode::FAILURE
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
