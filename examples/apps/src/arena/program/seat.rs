//! A program in one seat of one game: the messages that it gets, and its answers.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use cards_bots::{Agent, Fault};
use cards_core::View;
use serde_json::{Value, json};

use super::Program;
use super::clock::Clock;
use super::process::{OutOfTime, Process};
use crate::protocol::{ViewQuery, add_fields, read_action};
use crate::stop::is_stopping;
use crate::{Playable, Result};

/// A program as an agent.
///
/// The seat hands its process back for another game in [`Agent::observe_end`]. A seat that has
/// forfeited never gets that call, so its process ends with it. That is right even after an illegal
/// move, which may have been an old answer with the real one still to come.
pub(super) struct Seat<G: Playable> {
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
    /// It wants to be told the result of each game.
    Results,
}

impl<G: Playable> Seat<G> {
    pub(super) const fn new(program: Arc<Program>, seed: u64) -> Self {
        Self { program, process: None, seed, effects: Vec::new() }
    }

    /// Gets the move from the seat's process, or else from an idle one, or else from a new one.
    fn ask(&mut self, view: &G::View) -> Result<G::Action> {
        let mut turn = self.message(view)?;
        add_fields(&mut turn, ViewQuery::Legal.answer::<G>(view)?);
        let Some(process) = self.process.take().or_else(|| self.program.idle().pop()) else {
            return self.ask_new_process(turn, view);
        };
        if let Some(line) = process.unasked_line() {
            return Err(format!("wrote {} out of turn", excerpt(&line?)).into());
        }
        self.converse(process, turn, view, self.program.options.timeout)
    }

    fn ask_new_process(&mut self, turn: Value, view: &G::View) -> Result<G::Action> {
        let (process, number) = self.program.start()?;
        let time = self.program.options.timeout + self.program.options.startup;
        let action = self.converse(process, turn, view, time);
        match &action {
            Ok(_) => self.program.starts().succeed(),
            Err(_) if is_stopping() => {}
            Err(cause) if cause.is::<OutOfTime>() => {
                let cause = format!("{}, or needs a longer --startup", no_move_in(time));
                self.program.starts().fail(number, cause);
            }
            Err(cause) => self.program.starts().fail(number, cause.to_string()),
        }
        action
    }

    /// Sends the `turn`, and answers questions until the move comes. Only then is `process` kept.
    fn converse(
        &mut self,
        mut process: Process,
        turn: Value,
        view: &G::View,
        time: Duration,
    ) -> Result<G::Action> {
        let mut clock = Clock::start(time);
        let mut message = turn;
        loop {
            let line = process.exchange(&message, &mut clock)?;
            let nonsense = |cause: &dyn Display| format!("wrote {}: {cause}", excerpt(&line));
            match read_request::<G>(&line).map_err(|cause| nonsense(&cause))? {
                Request::Ask(query) => {
                    message = json!({"ok": true});
                    add_fields(&mut message, query.answer::<G>(view)?);
                }
                Request::Results => {
                    process.ask_for_results(self.program.options.timeout);
                    message = json!({"ok": true});
                }
                Request::Act(action) => {
                    self.process = Some(process);
                    return Ok(action);
                }
            }
        }
    }

    /// The fields that a turn and a result both have.
    fn message(&mut self, view: &G::View) -> Result<Value> {
        let mut message = json!({
            "ok": true,
            "game": G::NAME,
            "new": self.process.is_none(),
            "seed": self.seed.to_string(),
            "to_move": view.current_player(),
            "effects": std::mem::take(&mut self.effects),
        });
        add_fields(&mut message, ViewQuery::View.answer::<G>(view)?);
        Ok(message)
    }

    /// Tells the seat's process how the game has ended, if it has asked for that.
    fn tell_result(&mut self, view: &G::View) -> Result {
        let mut result = self.message(view)?;
        add_fields(&mut result, json!({"seat": view.player(), "outcome": view.outcome()}));
        self.process.as_ref().map_or(Ok(()), |process| process.tell(&result))
    }
}

fn read_request<G: Playable>(line: &str) -> Result<Request<G::Action>> {
    let request: Value = serde_json::from_str(line).map_err(|_| "that is not JSON")?;
    match request["op"].as_str() {
        None if request.get("action").is_none() => {
            Err(r#"a move is {"op":"act","action":…}"#.into())
        }
        None | Some("act") => read_action::<G>(&request["action"]).map(Request::Act),
        Some("results") => Ok(Request::Results),
        Some(op) => ViewQuery::named(op).map(Request::Ask),
    }
}

/// The cause of a timeout, with the usual reason for one.
fn no_move_in(time: Duration) -> String {
    format!("gave no move in {time:?}; it must flush each line")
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
        self.ask(view).map_err(|cause| {
            if !cause.is::<OutOfTime>() {
                return Fault::new(cause);
            }
            // Whether the process was new depends on the threads, so the cause leaves --startup out.
            Fault::new(no_move_in(self.program.options.timeout))
        })
    }

    fn observe_end(&mut self, view: &G::View) {
        let wants_result = self.process.as_ref().is_some_and(Process::wants_results);
        let is_in_step = !wants_result || self.tell_result(view).is_ok();
        if let Some(process) = self.process.take().filter(|_| is_in_step) {
            self.program.take_back(process);
        }
    }
}
