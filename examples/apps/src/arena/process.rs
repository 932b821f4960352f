//! A running program, and the lines to and from it.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::Result;
use crate::files::{Line, read_line};
use crate::stop::is_stopping;

/// How often a wait checks whether the run is stopping.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program gets to exit by itself, once its input has ended.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

/// A running program. Its pipes have threads of their own, since either may block for ever.
pub(super) struct Process {
    child: Child,
    /// `None` once its input has been closed.
    input: Option<SyncSender<String>>,
    output: Receiver<Line>,
    /// Whether it has answered all that it was sent, and so will see its input end.
    is_waiting: bool,
}

impl Process {
    pub(super) fn start(command: &str) -> Result<Self> {
        let child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("could not be started: {error}"))?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;

        let (input, unsent) = mpsc::sync_channel(1);
        thread::spawn(move || write_lines(unsent, stdin));
        let (received, output) = mpsc::sync_channel(1);
        thread::spawn(move || read_lines(stdout, &received));
        Ok(Self { child, input: Some(input), output, is_waiting: false })
    }

    /// A line that the program has written without being asked, if there is one.
    pub(super) fn unasked_line(&self) -> Option<Line> {
        self.output.try_recv().ok()
    }

    /// Sends `message`, and waits for a line until `timeout` after `start`.
    pub(super) fn exchange(
        &mut self,
        message: &Value,
        start: Instant,
        timeout: Duration,
    ) -> Result<String> {
        self.is_waiting = false;
        let sent = self.input.as_ref().map(|input| input.try_send(format!("{message}\n")));
        if let Some(Err(TrySendError::Full(_))) = sent {
            return Err("doesn't read its input".into());
        }
        while start.elapsed() < timeout && !is_stopping() {
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(line) => {
                    self.is_waiting = true;
                    return Ok(line?);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.await_exit() {
                        Some(status) => format!("ended with {status}").into(),
                        None => "closed its output".into(),
                    });
                }
            }
        }
        Err(format!("gave no move in {timeout:?}; it must flush each line").into())
    }

    /// Closes the program's input, and returns its status if it exits within the grace period.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        self.input = None;
        while start.elapsed() < GRACE_PERIOD && self.child.try_wait().ok()?.is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_waiting {
            self.await_exit();
        }
        // The shell may have started others, and they are in its group.
        #[cfg(unix)]
        let _ = shell(&format!("kill -KILL -{}", self.child.id())).stderr(Stdio::null()).status();
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn write_lines(lines: Receiver<String>, mut stdin: ChildStdin) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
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

fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    // In a group of its own it doesn't get our Ctrl-C, which would look like a crash.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}
