//! Winding up a long run, on a signal or when its work is done.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

use crate::Result;

/// How often a wait checks whether the run is stopping.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A Ctrl-C that comes this soon after the first signal is the same request: GNU `timeout` signals the
/// process, and then its whole group.
const REPEAT_WINDOW: Duration = Duration::from_secs(1);

static IS_STOP_CALLED: AtomicBool = AtomicBool::new(false);
/// The number of the signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// A signal that has asked the run to stop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signal(c_int);

impl Signal {
    /// The signal that has come, if one has.
    pub(crate) fn received() -> Option<Self> {
        let number = SIGNAL.load(SeqCst);
        (number != 0).then_some(Self(number as c_int))
    }

    /// Ends the process with the status that shells give to this signal.
    pub(crate) fn exit(self) -> ! {
        if self.0 == SIGINT {
            // A shell leaves its loop at Ctrl-C only if the command has died of the signal itself.
            let _ = emulate_default_handler(SIGINT);
        }
        process::exit(128 + self.0)
    }
}

/// The error of a run that a signal has cut short. The run has already said how to go on.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted(pub(crate) Signal);

/// Makes a signal ask the run to stop. A later Ctrl-C ends it at once.
pub(crate) fn stop_on_signals() -> Result {
    let is_overdue = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, is_overdue.clone())?;
    // SIGINT counts even where it is ignored: a script starts all its background jobs that way, and must
    // still be able to interrupt them.
    for signal in [SIGINT, SIGTERM].into_iter().chain(other_signals()) {
        flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    thread::spawn(move || {
        sleep_unless(Duration::MAX, || Signal::received().is_some());
        thread::sleep(REPEAT_WINDOW);
        is_overdue.store(true, SeqCst);
    });
    Ok(())
}

/// The signals with which terminals, job schedulers and resource limits end a process. One that is
/// ignored, as SIGHUP is under `nohup`, is left out so that it stays ignored.
#[cfg(unix)]
fn other_signals() -> impl Iterator<Item = c_int> {
    use libc::{SIGALRM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

    let signals = [SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
    signals.into_iter().filter(|&signal| !is_ignored(signal))
}

#[cfg(not(unix))]
fn other_signals() -> impl Iterator<Item = c_int> {
    std::iter::empty()
}

/// Whether the process ignores `signal`. `signal-hook` has no way to ask.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`. Given no new action, the call only fills in `action`.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Sleeps for `time`, or until `is_cut_short` holds.
pub(crate) fn sleep_unless(time: Duration, is_cut_short: impl Fn() -> bool) {
    let start = Instant::now();
    while start.elapsed() < time && !is_cut_short() {
        thread::sleep(POLL_INTERVAL);
    }
}

/// Asks every thread to wind up.
pub(crate) fn stop() {
    IS_STOP_CALLED.store(true, SeqCst);
}

/// Whether a signal, or a call of [`stop`], has asked the run to wind up.
pub(crate) fn is_stopping() -> bool {
    IS_STOP_CALLED.load(SeqCst) || Signal::received().is_some()
}
