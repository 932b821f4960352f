//! An outside program as an agent. `examples/README.md` has the protocol.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use cards_bots::{Agent, Fault};
use cards_core::View;
use cards_examples::protocol::{describe, read_action, with_answers};
use cards_examples::{Line, Maker, Playable, Result, is_stopping, read_line};
use serde_json::{Value, json};

/// How often a wait looks up to see whether the run is stopping.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a program gets to exit by itself, once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

/// A command, and its processes that are between games. A game borrows one for each of its seats.
pub(crate) struct Program {
    command: String,
    timeout: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    pub(crate) fn maker<G: Playable>(command: &str, timeout: Duration) -> Maker<G> {
        let program = Arc::new(Self { command: command.into(), timeout, idle: Mutex::default() });
        Box::new(move |seed| {
            Box::new(Seat::<G> {
                program: program.clone(),
                process: None,
                seed,
                effects: Vec::new(),
            })
        })
    }
}

struct Seat<G: Playable> {
    program: Arc<Program>,
    /// `None` before the first move, and after a fault.
    process: Option<Process>,
    seed: u64,
    /// Those since the seat's last move.
    effects: Vec<G::Effect>,
}

impl<G: Playable> Seat<G> {
    fn ask(&mut self, view: &G::View) -> Result<G::Action> {
        let is_new = self.process.is_none();
        let idle = || self.program.idle.lock().ok()?.pop();
        // A process that fails is not put back, so the next game starts another.
        let mut process = self
            .process
            .take()
            .or_else(idle)
            .map_or_else(|| Process::start(&self.program.command), Ok)?;
        if let Ok(line) = process.output.try_recv() {
            return Err(format!("wrote {} out of turn", excerpt(&line?)).into());
        }
        let turn = json!({
            "ok": true,
            "game": G::NAME,
            "new": is_new,
            "seed": self.seed.to_string(),
            "to_move": view.current_player(),
            "effects": std::mem::take(&mut self.effects),
        });
        let (mut message, start) =
            (with_answers::<G>(turn, &["view", "legal"], view)?, Instant::now());
        loop {
            let line = process.exchange(&message, start, self.program.timeout)?;
            let nonsense =
                |cause: &dyn std::fmt::Display| format!("wrote {}: {cause}", excerpt(&line));
            let request: Value =
                serde_json::from_str(&line).map_err(|_| nonsense(&"that is not JSON"))?;
            let op = request["op"].as_str().or(request.get("action").map(|_| "act"));
            match op.ok_or_else(|| nonsense(&r#"a move is {"op":"act","action":…}"#))? {
                "act" => {
                    let action =
                        read_action::<G>(&request["action"]).map_err(|error| nonsense(&error))?;
                    self.process = Some(process);
                    return Ok(action);
                }
                question => {
                    message = describe::<G>(question, view).map_err(|error| nonsense(&error))?
                }
            }
            message["ok"] = true.into();
        }
    }
}

fn excerpt(line: &str) -> String {
    format!(
        "`{}`",
        line.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>()
    )
}

impl<G: Playable> Agent<G> for Seat<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        self.try_act(view).unwrap_or_else(|fault| panic!("{fault}"))
    }

    fn observe(&mut self, effect: G::Effect) {
        self.effects.push(effect);
    }

    fn try_act(&mut self, view: &G::View) -> std::result::Result<G::Action, Fault> {
        self.ask(view).map_err(Fault::new)
    }
}

impl<G: Playable> Drop for Seat<G> {
    fn drop(&mut self) {
        if let Ok(mut idle) = self.program.idle.lock() {
            idle.extend(self.process.take());
        }
    }
}

/// A running program. Its pipes have threads of their own, since either may block for ever.
struct Process {
    child: Child,
    input: Option<SyncSender<String>>,
    output: Receiver<Line>,
    is_waiting: bool,
}

impl Process {
    fn start(command: &str) -> Result<Self> {
        let child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("could not be started: {error}"))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;
        let ((input, unsent), (received, output)) =
            (mpsc::sync_channel::<String>(1), mpsc::sync_channel(1));
        thread::spawn(move || {
            unsent.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || -> io::Result<()> {
            let mut stdout = BufReader::new(stdout);
            while read_line(&mut stdout)?
                .is_some_and(|line| line.as_deref() == Ok("") || received.send(line).is_ok())
            {
            }
            Ok(())
        });
        Ok(Self { child, input: Some(input), output, is_waiting: false })
    }

    /// Sends `message`, and waits for a line until `timeout` after `start`.
    fn exchange(&mut self, message: &Value, start: Instant, timeout: Duration) -> Result<String> {
        self.is_waiting = false;
        let sent = self.input.as_ref().map(|input| input.try_send(format!("{message}\n")));
        if let Some(Err(mpsc::TrySendError::Full(_))) = sent {
            return Err("doesn't read its input".into());
        }
        while start.elapsed() < timeout && !is_stopping() {
            match self.output.recv_timeout(GLANCE) {
                Ok(line) => {
                    self.is_waiting = true;
                    return Ok(line?);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let ending = self.await_exit().map_or("closed its output".into(), |status| {
                        format!("ended with {status}")
                    });
                    return Err(ending.into());
                }
            }
        }
        Err(format!("gave no move in {timeout:?}; it must flush each line").into())
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let start = Instant::now();
        self.input = None;
        while start.elapsed() < GRACE && self.child.try_wait().ok()?.is_none() {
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

fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    // In a group of its own it doesn't get our Ctrl-C, which would look like a crash.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}
