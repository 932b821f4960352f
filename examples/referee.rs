//! Lets a program in any language play, over JSON Lines. `examples/README.md` has the protocol.

use std::io;
use std::process::ExitCode;

use cards_bots::Agent;
use cards_core::{Player, Record, View};
use cards_examples::protocol::{describe, read_action};
use cards_examples::{Bot, GameName, Playable, Result, random_seed, read_line, run, with_game};
use clap::Parser;
use serde::Deserialize;
use serde_json::{Value, json};

/// Referees games for a program in any language: one JSON request a line on standard input, and one
/// reply a line on standard output. A bad request gets {"ok":false,"error":"…"} and changes nothing.
#[derive(Parser)]
#[command(after_help = r#"Requests:
  {"op":"new","game":"scout","rules":{"players":3},"seed":"1","bots":[null,"expert","random"]}
  {"op":"view"}  {"op":"legal"}  {"op":"mask"}  {"op":"tensor"}  {"op":"layout"}  {"op":"record"}
  {"op":"act","action":"show 2-4"}  {"op":"act","action":49}"#)]
struct Flags {}

#[derive(Deserialize)]
struct Seed(#[serde(with = "cards_core::stored::seed")] u64);

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase", deny_unknown_fields)]
enum Request {
    New { game: GameName, rules: Option<Value>, seed: Option<Seed>, bots: Option<Vec<Option<Bot>>> },
    Act { action: Value },
    // With braces, so that stray fields are refused.
    View {},
    Legal {},
    Mask {},
    Tensor {},
    Layout {},
    Record {},
}

/// A game in progress, of whichever kind.
trait Match {
    /// Lets the bots move until it is the client's turn, and reports all that happened.
    fn run_bots(&mut self) -> Result<Value>;
    fn answer(&mut self, request: Request) -> Result<Value>;
}

struct Table<G: Playable> {
    record: Record<G>,
    /// `None` for the client's seats.
    agents: Vec<Option<Box<dyn Agent<G>>>>,
    /// Those that the client hasn't been sent.
    effects: Vec<G::Effect>,
}

fn main() -> ExitCode {
    Flags::parse();
    run(|out| {
        let (mut input, mut current) = (io::stdin().lock(), None);
        while let Some(line) = read_line(&mut input)? {
            let answer = line.map_err(Into::into).and_then(|line| answer(&mut current, &line));
            let ok = answer.is_ok();
            let mut reply = answer.unwrap_or_else(|error| json!({"error": error.to_string()}));
            reply["ok"] = ok.into();
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
        Ok(())
    })
}

fn answer(current: &mut Option<Box<dyn Match>>, line: &str) -> Result<Value> {
    match serde_json::from_str(line)? {
        Request::New { game, rules, seed, bots } => {
            let seed = seed.map_or_else(random_seed, |Seed(seed)| seed);
            current.insert(with_game!(game, deal(rules, seed, bots))?).run_bots()
        }
        request => current
            .as_mut()
            .ok_or(r#"there is no game yet: start one with {"op":"new",…}"#)?
            .answer(request),
    }
}

fn deal<G: Playable>(
    rules: Option<Value>,
    seed: u64,
    bots: Option<Vec<Option<Bot>>>,
) -> Result<Box<dyn Match>> {
    let record =
        Record::<G>::new(rules.map(serde_json::from_value).transpose()?.unwrap_or_default(), seed);
    let seats = record.game().player_count();
    let bots = bots.unwrap_or_else(|| {
        (0..seats).map(|seat| "heuristic".parse().ok().filter(|_| seat > 0)).collect()
    });
    if bots.len() != seats {
        return Err(format!(
            "`bots` needs one entry a seat, which is {seats}, with null for each of yours"
        )
        .into());
    }
    let agents = (0..)
        .zip(bots)
        .map(|(seat, bot)| bot.map(|bot| Ok(bot.maker()?(seed.wrapping_add(seat)))).transpose())
        .collect::<Result<_>>()?;
    Ok(Box::new(Table { record, agents, effects: Vec::new() }))
}

impl<G: Playable> Table<G> {
    /// The view of the seat to move, or after the game of the client's first seat.
    fn view(&self) -> G::View {
        let first = Player::all(self.agents.len()).find(|seat| self.agents[seat.index()].is_none());
        self.record
            .game()
            .view(self.record.game().current_player().or(first).unwrap_or(Player::SPECTATOR))
    }

    fn apply(&mut self, action: G::Action) -> Result {
        let effect = self.record.apply(action)?;
        self.agents.iter_mut().flatten().for_each(|agent| agent.observe(effect));
        self.effects.push(effect);
        Ok(())
    }
}

impl<G: Playable> Match for Table<G> {
    fn run_bots(&mut self) -> Result<Value> {
        while let Some(player) = self.record.game().current_player() {
            let Some(agent) = &mut self.agents[player.index()] else { break };
            let action = agent.act(&self.record.game().view(player));
            self.apply(action)?;
        }
        let (game, effects) = (self.record.game(), std::mem::take(&mut self.effects));
        Ok(json!({"effects": effects, "to_move": game.current_player(), "outcome": game.outcome()}))
    }

    fn answer(&mut self, request: Request) -> Result<Value> {
        let view = self.view();
        Ok(match request {
            Request::Act { action } => {
                self.apply(read_action::<G>(&action)?)?;
                self.run_bots()?
            }
            Request::View {} => describe::<G>("view", &view)?,
            Request::Legal {} => describe::<G>("legal", &view)?,
            Request::Mask {} => describe::<G>("mask", &view)?,
            Request::Tensor {} => describe::<G>("tensor", &view)?,
            Request::Layout {} => describe::<G>("layout", &view)?,
            Request::Record {} if view.outcome().is_some() => json!({"record": self.record}),
            Request::Record {} | Request::New { .. } => {
                return Err(
                    "the record shows every card, so it waits until the game is over".into()
                );
            }
        })
    }
}
