//! An adviser for a game at a real table.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use cards_core::{Follower, Player, View};
use cards_examples::terminal::{
    Menu, Palette, Screen, address, advice, ask, command, save, verdict,
};
use cards_examples::{
    GameName, Kind, Result, RuleFlags, SavedFile, check_seat, hints, run, with_game,
};
use clap::Parser;

const HELP: &str = "Answer each question with what you see. On your move, Enter takes the advice; or type the
move that you made instead. Other commands:
  moves        your legal moves, by number
  undo         take back your last line
  save [FILE]  write the game to a new file, for --resume
  quit         leave without saving
In SCOUT, a rival's move is the cards that they show (`37 42`), the end that they scout from
(`l` or `r`), or both for a Scout & Show (`l 37 42`). With two players, one who can't move is `stuck`.";

/// Follows a game that is dealt elsewhere, and advises you on each of your moves. Start by typing
/// the cards that you see.
#[derive(Parser)]
#[command(after_help = HELP)]
struct Flags {
    /// What you are playing
    #[arg(required_unless_present = "resume", ignore_case = true)]
    game: Option<GameName>,
    /// In SCOUT, how many players move before you in the first round
    #[arg(long, default_value_t = 0)]
    seat: u8,
    /// Go on from a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "RuleFlags"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let saved = flags.resume.as_deref().map(SavedFile::open).transpose()?;
        let game = flags.game.or(saved.as_ref().map(|file| file.game)).ok_or("name a game")?;
        with_game!(game, accompany(&flags, saved.as_ref(), &mut io::stdin().lock(), out))
    })
}

fn accompany<G: Screen>(
    flags: &Flags,
    saved: Option<&SavedFile>,
    input: &mut impl BufRead,
    out: &mut dyn Write,
) -> Result {
    let mut follower: Follower<G> = match saved {
        Some(file) => file.load(Kind::Followed)?,
        None => Follower::new(flags.rules.rules::<G>()?, Player::new(flags.seat)),
    };
    let (me, seats) = (follower.player(), G::player_count_under(&follower.rules()));
    check_seat(me, seats)?;
    write!(out, "{}. Type `help` for the commands.\n{}", G::TITLE, G::options(follower.rules()))?;
    loop {
        while let Some(report) = follower.foregone() {
            follower.report(report).map_err(|error| error.to_string())?;
        }
        let mut turn = Turn::open(&follower, out)?;
        loop {
            let Some(line) = ask(&turn.prompt(&follower), input, out)? else { return Ok(()) };
            let reply = match command(&line) {
                (command, _) if command == "help" || command == "?" => HELP.into(),
                (command, _) if command == "moves" => {
                    turn.menu.as_ref().map_or("It isn't your move.".into(), ToString::to_string)
                }
                (command, name) if command == "save" => save::<G>("companion", &follower, name),
                (command, _) if command == "undo" => match undo(&mut follower) {
                    Some(report) => break writeln!(out, "Took back `{report}`.")?,
                    None => "There is nothing to undo.".into(),
                },
                _ => match turn.hear(&line, &follower) {
                    Ok(Some(next)) => break follower = next,
                    Ok(None) => continue,
                    Err(reason) => format!("No: {}.", address(&reason.to_string(), me)),
                },
            };
            writeln!(out, "{reply}")?;
        }
    }
}

/// Takes back the last report that the player had to type.
fn undo<G: Screen>(follower: &mut Follower<G>) -> Option<G::Report> {
    loop {
        let report = follower.undo()?;
        if follower.foregone().is_none() {
            return Some(report);
        }
    }
}

/// One question, with the menu and the advice if it is the player's move.
struct Turn<G: Screen> {
    menu: Option<Menu<G>>,
    best: Option<G::Action>,
}

impl<G: Screen> Turn<G> {
    fn open(follower: &Follower<G>, out: &mut dyn Write) -> Result<Self> {
        let Some(view) = follower.view().filter(|view| view.is_to_move() || view.is_over()) else {
            return Ok(Self { menu: None, best: None });
        };
        let hints = hints::<G>(&view, None)?;
        writeln!(
            out,
            "\n{}\n{}",
            G::draw(&view, Palette::detect()),
            verdict::<G>(&view).unwrap_or_else(|| advice::<G>(&hints))
        )?;
        Ok(Self {
            menu: view.is_to_move().then(|| Menu::new(&view)),
            best: hints.first().map(|hint| hint.action),
        })
    }

    fn prompt(&self, follower: &Follower<G>) -> String {
        match (self.menu.as_ref().and_then(Menu::question), self.best, follower.question()) {
            (Some(question), _, _) => question,
            (_, Some(best), _) => format!("Your move (Enter for `{best}`): "),
            (_, _, Some(question)) => format!("Type {question} ({}): ", G::how_to_answer(question)),
            _ => "You can still `undo`, `save` or `quit`: ".into(),
        }
    }

    /// The follower after all that a line says, or `None` if there is more to ask first.
    fn hear(&mut self, line: &str, follower: &Follower<G>) -> Result<Option<Follower<G>>> {
        let reports: Vec<G::Report> = match (&mut self.menu, follower.view()) {
            (Some(menu), Some(view)) if line.is_empty() && menu.question().is_some() => {
                *menu = Menu::new(&view);
                Vec::new()
            }
            (Some(_), _) if line.is_empty() => self.best.into_iter().map(Into::into).collect(),
            (Some(menu), _) => menu.choose(line)?.into_iter().map(Into::into).collect(),
            (None, view) => G::read_reports(
                follower.question().ok_or("the game is over")?,
                view.as_ref(),
                line,
            )?,
        };
        let (mut next, is_said) = (follower.clone(), !reports.is_empty());
        reports
            .into_iter()
            .try_for_each(|report| next.report(report))
            .map_err(|error| error.to_string())?;
        Ok(is_said.then_some(next))
    }
}
