//! A running program, and the lines to and from it.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::clock::Clock;
use super::watchdog::Watchdog;
use crate::Result;
use crate::files::{Line, read_line};
use crate::stop::{POLL_INTERVAL, is_stopping, sleep_unless};

/// How long a program gets to exit once its input has ended, unless it has asked for results.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// The longest that a signal to a whole job is expected to reach the arena after it reaches a program.
const SIGNAL_LAG: Duration = Duration::from_millis(500);
/// A program that keeps up has at most two lines still to read: a game's result, and the next turn.
const MOST_UNREAD_LINES: usize = 2;

/// A running program. Its pipes have threads of their own, since either may block for ever.
pub(super) struct Process {
    child: Child,
    watchdog: Arc<Watchdog>,
    input: Input,
    output: Receiver<Line>,
    /// How long it gets to exit by itself, once its input has ended.
    grace_period: Duration,
    wants_results: bool,
}

/// The error for a program whose clock has run out.
#[derive(Debug, thiserror::Error)]
#[error("out of time")]
pub(super) struct OutOfTime;

enum Input {
    Open(SyncSender<String>),
    ClosedAt(Instant),
}

impl Process {
    /// Starts `command` through the shell.
    pub(super) fn start(command: &str, watchdog: Arc<Watchdog>) -> io::Result<Self> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(shell);
        shell.args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = watchdog.spawn(&mut shell)?;
        let stdin = child.stdin.take().expect("the input is piped");
        let stdout = child.stdout.take().expect("the output is piped");

        let (input, unsent) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let (received, output) = mpsc::sync_channel(1);
        let process = Self {
            child,
            watchdog,
            input: Input::Open(input),
            output,
            grace_period: GRACE_PERIOD,
            wants_results: false,
        };
        thread::Builder::new().spawn(move || write_lines(&unsent, stdin))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &received))?;
        Ok(process)
    }

    /// Whether the program has asked to be told each game's result.
    pub(super) const fn wants_results(&self) -> bool {
        self.wants_results
    }

    /// Notes that the program has asked for results. It gets `time` to take in the last, and exit.
    pub(super) fn ask_for_results(&mut self, time: Duration) {
        self.wants_results = true;
        self.grace_period = time.max(GRACE_PERIOD);
    }

    /// A line that the program has written without being asked, if there is one.
    pub(super) fn unasked_line(&self) -> Option<Line> {
        self.output.try_recv().ok()
    }

    /// Sends `message`, and waits for no answer.
    pub(super) fn tell(&self, message: &Value) -> Result {
        let Input::Open(input) = &self.input else { return Ok(()) };
        match input.try_send(format!("{message}\n")) {
            Err(TrySendError::Full(_)) => Err("doesn't read its input".into()),
            // If it has closed its input, the wait for its answer finds out why.
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Sends `message`, and waits for a line until the `clock` runs out.
    pub(super) fn exchange(&mut self, message: &Value, clock: &mut Clock) -> Result<String> {
        self.tell(message)?;
        while let Some(time_left) = clock.time_left() {
            if is_stopping() {
                return Err("the run is stopping".into());
            }
            match self.output.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(line) => return Ok(line?),
                Err(RecvTimeoutError::Disconnected) => return Err(self.why_output_ended().into()),
                Err(RecvTimeoutError::Timeout) => self.clear_up_after_crash(),
            }
        }
        // It has had its time, and is unlikely to see its input end.
        self.grace_period = Duration::ZERO;
        Err(OutOfTime.into())
    }

    /// Kills what a program that has crashed has started, which would otherwise hold its output open.
    fn clear_up_after_crash(&mut self) {
        if matches!(self.child.try_wait(), Ok(Some(status)) if !status.success()) {
            self.watchdog.kill(&mut self.child);
        }
    }

    /// Why the program's output has ended: it has exited, or closed it.
    fn why_output_ended(&mut self) -> String {
        let Some(status) = self.await_exit() else { return "closed its output".into() };
        // A job scheduler signals all the processes of a job, in any order. If the arena is next, the
        // game must be dropped as unfinished, and not counted as a forfeit.
        if is_from_a_signal(status) {
            sleep_unless(SIGNAL_LAG, is_stopping);
        }
        format!("ended with {status}")
    }

    /// Ends the program's input, which starts its grace period, and returns when that first happened.
    pub(super) fn close_input(&mut self) -> Instant {
        let closed = match self.input {
            Input::Open(_) => Instant::now(),
            Input::ClosedAt(closed) => closed,
        };
        self.input = Input::ClosedAt(closed);
        closed
    }

    /// Closes the program's input, and returns its status if it exits within the grace period.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let closed = self.close_input();
        while closed.elapsed() < self.grace_period && self.child.try_wait().ok()?.is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.await_exit();
        self.watchdog.kill(&mut self.child);
    }
}

/// Whether a signal has ended the shell, or the shell reports that one has ended its command.
fn is_from_a_signal(status: ExitStatus) -> bool {
    status.code().is_none_or(|code| code > 128)
}

/// Writes the `lines` until they end or the run is stopping. So all programs see the end of their
/// input together, even one that is waiting for a rival's long move.
fn write_lines(lines: &Receiver<String>, mut stdin: ChildStdin) -> io::Result<()> {
    loop {
        // This is read before the wait, so that a line that was sent before the stop is still written.
        let was_stopping = is_stopping();
        match lines.recv_timeout(POLL_INTERVAL) {
            Ok(line) => stdin.write_all(line.as_bytes())?,
            Err(RecvTimeoutError::Timeout) if !was_stopping => {}
            Err(_) => return Ok(()),
        }
    }
}

/// Passes on each line that isn't blank, until the output ends or nobody is listening.
fn read_lines(stdout: ChildStdout, lines: &SyncSender<Line>) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    while let Some(line) = read_line(&mut stdout)? {
        let is_blank = line.as_deref() == Ok("");
        if !is_blank && lines.send(line).is_err() {
            break;
        }
    }
    Ok(())
}
