//! An application's output, warnings and exit status.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::Result;

/// Runs an application on standard output. A closed pipe is a quiet exit, and any other error is a
/// message and a failure.
pub(crate) fn run(application: impl FnOnce(&mut dyn Write) -> Result) -> ExitCode {
    let mut out = io::stdout().lock();
    let result = application(&mut out).and_then(|()| Ok(out.flush()?));
    match result {
        Err(error) if !is_closed_pipe(&*error) => {
            print_to_stderr("error", error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Says that `flag` changes nothing here, for the `reason` given.
pub(crate) fn warn_of_no_effect(flag: &str, reason: impl Display) {
    print_to_stderr("warning", format_args!("{flag} has no effect: {reason}"));
}

fn print_to_stderr(label: &str, message: impl Display) {
    // If this fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
