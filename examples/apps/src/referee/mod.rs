//! Lets a program in any language play, over JSON Lines. The applications' README has the protocol.

mod request;
mod table;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use cards_core::stored::briefly;
use clap::Parser;
use serde_json::{Value, json};

use self::request::Request;
use self::table::{Match, open};
use crate::Result;
use crate::files::read_line;
use crate::game::with_game;
use crate::process::run;
use crate::protocol::CodedError;

/// Referees games for a program in any language: one JSON request a line on standard input, and one
/// reply a line on standard output. A bad request gets {"ok":false,"code":"…","error":"…"} and changes nothing.
#[derive(Parser)]
#[command(
    name = "referee",
    after_help = r#"Requests:
  {"op":"new","game":"scout","rules":{"players":3},"seed":"1","bots":[null,"expert","level:2"]}
  {"op":"new","position":{…}}  {"op":"new","record":{…}}
  {"op":"act","action":"show 2-4"}  {"op":"act","action":49,"with":["tensor","mask"]}  {"op":"undo"}
  {"op":"view"}  {"op":"legal"}  {"op":"mask"}  {"op":"tensor"}  {"op":"details"}  {"op":"hint"}
  {"op":"view","seat":2}  {"op":"layout"}  {"op":"scores"}  {"op":"record"}"#
)]
struct Flags {}

/// Runs the application.
pub fn main() -> ExitCode {
    Flags::parse();
    run(|out| {
        let mut input = io::stdin().lock();
        let mut current = None;
        while let Some(line) = read_line(&mut input)? {
            let answer = line.map_err(Into::into).and_then(|line| answer(&mut current, &line));
            let is_ok = answer.is_ok();
            let mut reply = answer.unwrap_or_else(|error| failure(&*error));
            reply["ok"] = is_ok.into();
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
        Ok(())
    })
}

fn failure(error: &(dyn Error + 'static)) -> Value {
    let code = error.downcast_ref::<CodedError>().map_or("bad_request", |refusal| refusal.code);
    json!({"code": code, "error": error.to_string()})
}

/// Answers the request in `line`, which may start a new match in place of the `current` one.
fn answer(current: &mut Option<Box<dyn Match>>, line: &str) -> Result<Value> {
    const NO_GAME: &str = r#"there is no game yet: start one with {"op":"new",…}"#;
    match briefly(serde_json::from_str(line))? {
        Request::New(new) => {
            let opened = with_game!(new.game()?, open(&new))?;
            current.insert(opened).go_on(&new.with)
        }
        request => current.as_mut().ok_or(NO_GAME)?.answer(request),
    }
}
