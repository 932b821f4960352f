//! SCOUT's score pad. This file talks to the scorer, `entry` reads a score, and `pad` keeps them.

mod entry;
mod pad;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use scout::Rules;

use self::pad::Pad;
use crate::Result;
use crate::command::{Command, NOT_HERE, quit_reminder};
use crate::console::Console;
use crate::files::Document;
use crate::process::run;

const HELP: &str = "For each player, type the round's score, as in `-3`. Or have it added up and
checked: type their captured cards, chips and cards in hand, as in `4 2 6`, and
add `unbeaten` for the owner of an unbeaten set. Other commands:
  undo [N]     take back the last score, or so many
  table        show the pad
  save [FILE]  write the pad to a new file, for --resume
  quit         leave";

/// Keeps the score of a SCOUT match at a real table.
#[derive(Parser)]
#[command(name = "score", after_help = HELP)]
struct Flags {
    /// The players, in the order of their seats
    names: Vec<String>,
    /// 2 to 5 [default: the number of names, or 4]
    #[arg(long)]
    players: Option<u8>,
    /// 1 to the number of players [default: that number]
    #[arg(long)]
    rounds: Option<u8>,
    /// Go on from a saved pad
    #[arg(long, value_name = "FILE", conflicts_with_all = ["names", "players", "rounds"])]
    resume: Option<PathBuf>,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let pad = match &flags.resume {
            Some(path) => Pad::load(&Document::open(path)?)?,
            None => Pad::new(rules(&flags)?, flags.names.clone())?,
        };
        Session { saved: pad.clone(), pad }.run(&mut Console::new(out)?)
    })
}

fn rules(flags: &Flags) -> Result<Rules> {
    let players = match (flags.players, flags.names.len()) {
        (Some(players), _) => players,
        (None, 0) => Rules::default().players(),
        (None, 1) => return Err("give 2 to 5 names with spaces between them, or --players".into()),
        (None, count) => u8::try_from(count)?,
    };
    Ok(Rules::new(players)?.with_rounds(flags.rounds.unwrap_or(players))?)
}

struct Session {
    pad: Pad,
    /// The pad as it was last saved or loaded.
    saved: Pad,
}

impl Session {
    fn run(&mut self, console: &mut Console<'_>) -> Result {
        console.say(format!("{HELP}\n"))?;
        if self.pad.has_scores() {
            console.say(&self.pad)?;
        }
        loop {
            let next = self.pad.next_entry();
            let prompt = match &next {
                Some((round, name)) => format!("Round {round}, {name}: "),
                None => "Enter to finish, or `undo`: ".into(),
            };
            let is_unsaved = self.pad != self.saved && next.is_some();
            let Some(line) = console.ask(&prompt, is_unsaved)? else { return Ok(()) };
            if line.is_empty() && next.is_none() {
                return Ok(());
            }
            if let Err(reason) = self.obey(&line, console) {
                console.refuse(format!("{reason}{}", quit_reminder(&line)))?;
            }
        }
    }

    /// Acts on a line. An error is the reason why the line is refused.
    fn obey(&mut self, line: &str, console: &mut Console<'_>) -> Result {
        match Command::read(line)? {
            None if line.is_empty() => Ok(()),
            None => self.enter(line, console),
            Some(Command::Help) => console.say(HELP),
            Some(Command::Table | Command::History) => console.say(&self.pad),
            Some(Command::Undo(_)) if !self.pad.has_scores() => {
                console.say("There is nothing to undo.")
            }
            Some(Command::Undo(count)) => {
                let mut taken = std::iter::from_fn(|| self.pad.undo()).take(count);
                taken.try_for_each(|entry| console.say(format!("Took back {entry}.")))
            }
            Some(Command::Save(name)) => {
                if console.save("score", &self.pad, name, "score.json")? {
                    self.saved = self.pad.clone();
                }
                Ok(())
            }
            Some(_) => Err(NOT_HERE.into()),
        }
    }

    /// Enters a score and repeats it, with the whole pad if it finished a round.
    fn enter(&mut self, line: &str, console: &mut Console<'_>) -> Result {
        let entry = line.parse()?;
        self.pad.enter(entry)?;
        console.say(format!("  {entry}"))?;
        if self.pad.is_between_rounds() {
            console.say(format!("\n{}\n", self.pad))?;
        }
        Ok(())
    }
}
