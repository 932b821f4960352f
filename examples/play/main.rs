//! Any of the three games in a terminal.

mod cards;
mod menu;
mod save;
mod screens;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use cards_core::{Player, Record};
use cards_examples::{
    Bot, GameName, Result, RuleFlags, SavedFile, narrate_effect, random_seed, read_line, run,
    with_game,
};
use clap::Parser;

use crate::cards::Palette;
use crate::menu::Menu;
use crate::screens::Screen;

const HELP: &str = "Type a move's number, or its notation. Other commands:
  hint         what the Expert would do
  undo         take back your last move
  rules        the rules of the game
  save [FILE]  write the game to a new file, for --resume
  quit         leave without saving";

/// Play Scoundrel, Stonefall or SCOUT in a terminal. Set NO_COLOR for plain text.
#[derive(Parser)]
#[command(after_help = HELP)]
struct Flags {
    /// What to play
    #[arg(required_unless_present = "resume", ignore_case = true)]
    game: Option<GameName>,
    /// What is dealt [default: at random]
    #[arg(long)]
    seed: Option<u64>,
    /// Go on from a saved game, or from a position
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "RuleFlags"])]
    resume: Option<PathBuf>,
    /// Your seat in SCOUT
    #[arg(long, default_value_t = 0)]
    seat: u8,
    /// Your opponents in SCOUT
    #[arg(long, default_value = "expert")]
    bot: Bot,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let saved = flags.resume.as_deref().map(SavedFile::open).transpose()?;
        let game = flags.game.or(saved.as_ref().map(|file| file.game)).ok_or("name a game")?;
        with_game!(game, play(&flags, saved.as_ref(), out))
    })
}

fn play<G: Screen>(flags: &Flags, saved: Option<&SavedFile>, out: &mut dyn Write) -> Result {
    let record = match saved {
        Some(file) => file.record::<G>()?,
        None => Record::new(flags.rules.rules::<G>()?, flags.seed.unwrap_or_else(random_seed)),
    };
    let (me, seats) = (Player::new(flags.seat), record.game().player_count());
    if me.index() >= seats {
        return Err(format!("there is no {me}: the seats are 0 to {}", seats - 1).into());
    }
    writeln!(out, "{}. Type `help` for the commands.", G::TITLE)?;
    Sitting { record, me, bot: flags.bot.maker()?, palette: Palette::detect(), out }
        .run(&mut io::stdin().lock())
}

/// One person at one game.
struct Sitting<'a, G: Screen> {
    record: Record<G>,
    me: Player,
    bot: cards_examples::Maker<G>,
    palette: Palette,
    out: &'a mut dyn Write,
}

/// What follows a line of input.
enum Next {
    AskAgain,
    Redraw,
    Quit,
}

impl<G: Screen> Sitting<'_, G> {
    fn run(&mut self, input: &mut impl BufRead) -> Result {
        loop {
            self.let_bots_move()?;
            let view = self.record.game().view(self.me);
            let mut menu = Menu::<G>::new(&view);
            writeln!(self.out, "\n{}", G::draw(&view, self.palette))?;
            match self.record.game().outcome() {
                Some(outcome) => {
                    let seed = self
                        .record
                        .seed()
                        .map_or(String::new(), |seed| format!(" The seed was {seed}."));
                    writeln!(
                        self.out,
                        "Game over: {outcome}.{seed}\nYou can still `undo`, `save` or `quit`."
                    )
                }
                None => writeln!(self.out, "{menu}"),
            }?;
            loop {
                write!(self.out, "{}", menu.prompt())?;
                self.out.flush()?;
                let next = match read_line(input)? {
                    Some(Ok(line)) => self.obey(&line, &mut menu)?,
                    Some(Err(reason)) => self.say(&reason)?,
                    None => self.say("").map(|_| Next::Quit)?,
                };
                match next {
                    Next::AskAgain => {}
                    Next::Redraw => break,
                    Next::Quit => return Ok(()),
                }
            }
        }
    }

    fn obey(&mut self, line: &str, menu: &mut Menu<G>) -> Result<Next> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match command.to_lowercase().as_str() {
            "" => Ok(Next::Redraw),
            "quit" | "exit" | "q" => Ok(Next::Quit),
            "help" | "?" => self.say(HELP),
            "rules" => {
                // The rest of the page is for programmers.
                let rules = G::RULEBOOK.split("\n# Stored forms").next().unwrap_or_default();
                self.say(&format!(
                    "{rules}\nIn this game: {}",
                    serde_json::to_string(&self.record.game().rules())?
                ))
            }
            "hint" => self.hint(),
            "undo" => self.undo(),
            "save" => {
                let seat = if self.me == Player::FIRST {
                    String::new()
                } else {
                    format!(" --seat {}", self.me.index())
                };
                self.say(&match save::save(&self.record, argument.trim()) {
                    Ok(path) => {
                        format!("Saved. Go on later with: --resume {}{seat}", path.display())
                    }
                    Err(error) => format!("Not saved: {error}"),
                })
            }
            _ => match menu.choose(line).and_then(|action| {
                action.map(|action| self.record.apply(action)).transpose().map_err(Into::into)
            }) {
                Ok(Some(effect)) => {
                    narrate_effect(self.out, self.record.game(), effect)?;
                    Ok(Next::Redraw)
                }
                Ok(None) => Ok(Next::AskAgain),
                Err(reason) => self.say(&format!("No: {reason}.")),
            },
        }
    }

    fn say(&mut self, text: &str) -> Result<Next> {
        writeln!(self.out, "{text}")?;
        Ok(Next::AskAgain)
    }

    fn hint(&mut self) -> Result<Next> {
        let hints = G::hints(&self.record.game().view(self.me));
        let lines: Vec<String> = hints
            .iter()
            .take(3)
            .map(|hint| format!("  {:<36} {}", hint.action, G::estimate(hint.value)))
            .collect();
        self.say(&if lines.is_empty() { "The game is over.".into() } else { lines.join("\n") })
    }

    fn undo(&mut self) -> Result<Next> {
        let was_mine = |&moves: &usize| {
            self.record.game_at(moves).is_some_and(|game| game.current_player() == Some(self.me))
        };
        let Some(moves) = (0..self.record.actions().len()).rfind(was_mine) else {
            return self.say("There is nothing to undo.");
        };
        writeln!(self.out, "Took back `{}`.", self.record.actions()[moves])?;
        self.record.truncate(moves);
        Ok(Next::Redraw)
    }

    fn let_bots_move(&mut self) -> Result {
        while let Some(player) =
            self.record.game().current_player().filter(|&player| player != self.me)
        {
            // A fresh bot for each move answers the same after an undo or a resume.
            let mut agent = (self.bot)(self.record.actions().len() as u64);
            let effect = self.record.apply(agent.act(&self.record.game().view(player)))?;
            narrate_effect(self.out, self.record.game(), effect)?;
        }
        Ok(())
    }
}
