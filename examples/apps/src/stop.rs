//! Winding up a long run, on Ctrl-C or when its work is done.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::Result;

static STOPPING: AtomicBool = AtomicBool::new(false);

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Makes a first Ctrl-C, or a polite kill, ask the run to [`stop`]. A second ends it at once.
pub(crate) fn stop_on_ctrl_c() -> Result {
    Ok(ctrlc::set_handler(|| {
        if STOPPING.swap(true, SeqCst) {
            std::process::exit(INTERRUPTED);
        }
    })?)
}

/// Asks every thread to wind up.
pub(crate) fn stop() {
    STOPPING.store(true, SeqCst);
}

/// Whether the run has been asked to [`stop`].
pub(crate) fn is_stopping() -> bool {
    STOPPING.load(SeqCst)
}
