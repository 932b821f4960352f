//! An outside program as an agent. The applications' README has the protocol.

use std::fmt::Display;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cards_bots::{Agent, Fault};
use cards_core::View;
use serde_json::{Value, json};

use super::entrant::Maker;
use super::process::Process;
use crate::protocol::{ViewQuery, add_fields, read_action};
use crate::{Playable, Result};

/// A command, and its processes that are between games. A game borrows one for each of its seats.
pub(super) struct Program {
    command: String,
    timeout: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    pub(super) fn maker<G: Playable>(command: &str, timeout: Duration) -> Maker<G> {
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

    /// A process that is between games, or else a new one.
    fn borrow_process(&self) -> Result<Process> {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        idle.map_or_else(|| Process::start(&self.command), Ok)
    }
}

/// A program in one seat of one game.
struct Seat<G: Playable> {
    program: Arc<Program>,
    /// `None` before the first move, and after a fault.
    process: Option<Process>,
    seed: u64,
    /// The effects since the seat's last move.
    effects: Vec<G::Effect>,
}

/// A line from a program whose move it is.
enum Request<A> {
    Act(A),
    Ask(ViewQuery),
}

impl<G: Playable> Seat<G> {
    /// Gets the program's move, and answers its questions on the way.
    fn ask(&mut self, view: &G::View) -> Result<G::Action> {
        let mut message = self.turn_message(view)?;
        // A process that fails is not put back, so the next game starts another.
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.program.borrow_process()?,
        };
        if let Some(line) = process.unasked_line() {
            return Err(format!("wrote {} out of turn", excerpt(&line?)).into());
        }

        let start = Instant::now();
        loop {
            message["ok"] = true.into();
            let line = process.exchange(&message, start, self.program.timeout)?;
            let nonsense = |cause: &dyn Display| format!("wrote {}: {cause}", excerpt(&line));
            match read_request::<G>(&line).map_err(|cause| nonsense(&cause))? {
                Request::Ask(query) => message = query.answer::<G>(view)?,
                Request::Act(action) => {
                    self.process = Some(process);
                    return Ok(action);
                }
            }
        }
    }

    /// The message that tells the program that it is to move.
    fn turn_message(&mut self, view: &G::View) -> Result<Value> {
        let mut message = json!({
            "game": G::NAME,
            "new": self.process.is_none(),
            "seed": self.seed.to_string(),
            "to_move": view.current_player(),
            "effects": std::mem::take(&mut self.effects),
        });
        add_fields(&mut message, ViewQuery::View.answer::<G>(view)?);
        add_fields(&mut message, ViewQuery::Legal.answer::<G>(view)?);
        Ok(message)
    }
}

fn read_request<G: Playable>(line: &str) -> Result<Request<G::Action>> {
    let request: Value = serde_json::from_str(line).map_err(|_| "that is not JSON")?;
    match request["op"].as_str() {
        None if request.get("action").is_none() => {
            Err(r#"a move is {"op":"act","action":…}"#.into())
        }
        None | Some("act") => read_action::<G>(&request["action"]).map(Request::Act),
        Some(op) => ViewQuery::named(op).map(Request::Ask),
    }
}

/// The start of a program's `line`, quoted for a report.
fn excerpt(line: &str) -> String {
    let printable = |character: char| if character.is_control() { ' ' } else { character };
    let start: String = line.chars().take(60).map(printable).collect();
    format!("`{start}`")
}

impl<G: Playable> Agent<G> for Seat<G> {
    fn act(&mut self, view: &G::View) -> G::Action {
        self.try_act(view).unwrap_or_else(|fault| panic!("{fault}"))
    }

    fn observe(&mut self, effect: G::Effect) {
        self.effects.push(effect);
    }

    fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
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
