//! Noticing Ctrl-C while the GIL is released.

use std::cell::Cell;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// A check has to take the GIL, which may mean waiting for another thread, so checks are this far apart.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_CHECK: Cell<Instant> = Cell::new(Instant::now());
}

/// Now and then runs Python's signal handlers, and fails with what they raise. Call it before each
/// piece of long work.
pub(crate) fn check() -> PyResult<()> {
    if LAST_CHECK.get().elapsed() < CHECK_INTERVAL {
        return Ok(());
    }
    let result = Python::attach(|py| py.check_signals());
    LAST_CHECK.set(Instant::now());
    result
}

/// [`check`], for a callback that can only say that it has stopped. [`take_error`] then tells why.
pub(crate) fn check_or_keep_error() -> Option<()> {
    check().map_err(|error| Python::attach(|py| error.restore(py))).ok()
}

/// What made [`check_or_keep_error`] fail on this thread.
pub(crate) fn take_error() -> PyErr {
    Python::attach(PyErr::fetch)
}
