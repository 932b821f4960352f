//! An adviser for a game at a real table.
//!
//! This file starts a follower, and `session` talks to the player. The `journal` keeps what they
//! have typed, line by line, and `amend` corrects it. What differs between the games is in the
//! trait of `game`, which each game's file implements.

mod amend;
mod game;
mod journal;
mod scoundrel;
mod scout;
mod session;
mod solo;
mod stonefall;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cards_core::{Follower, Player};
use clap::Parser;

use self::game::Accompany;
use self::session::{HELP, Session};
use crate::Result;
use crate::console::Console;
use crate::files::{Document, Kind};
use crate::flags::RuleFlags;
use crate::game::{GameName, check_seat, played_alone, with_game};
use crate::process::{run, warn_of_no_effect};

/// Follows a game that is dealt elsewhere, and advises you on each of your moves. Start by typing
/// the cards that you see.
#[derive(Parser)]
#[command(name = "companion", after_help = format!("{HELP}\n\n{}", scout::HELP))]
struct Flags {
    /// What you are playing
    #[arg(required_unless_present = "resume", ignore_case = true)]
    game: Option<GameName>,
    /// In SCOUT, how many players move before you in the match's first round [default: 0]
    #[arg(long)]
    seat: Option<u8>,
    /// In SCOUT, join the match as this round is dealt, counting from 1
    #[arg(long, requires = "totals", value_parser = clap::value_parser!(u8).range(1..))]
    round: Option<u8>,
    /// Each seat's total before that round, from seat 0, as in 11,-3,5
    #[arg(long, requires = "round", value_delimiter = ',', allow_hyphen_values = true)]
    totals: Vec<i16>,
    /// Go on from a saved game, or from a view
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seat", "round", "totals", "RuleFlags"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let saved = flags.resume.as_deref().map(Document::open).transpose()?;
        let game = flags.game.or(saved.as_ref().map(|saved| saved.game)).ok_or("name a game")?;
        with_game!(game, accompany(&flags, saved.as_ref(), out))
    })
}

fn accompany<G: Accompany>(flags: &Flags, saved: Option<&Document>, out: &mut dyn Write) -> Result {
    let mut console = Console::new(out)?;
    let follower = match saved {
        Some(document) => Some(load::<G>(document)?),
        None => start::<G>(flags, &mut console)?,
    };
    match follower {
        Some(follower) => Session::new(follower)?.run(&mut console),
        None => Ok(()),
    }
}

fn load<G: Accompany>(document: &Document) -> Result<Follower<G>> {
    let follower: Follower<G> = match document.kind {
        Kind::Follower => document.load(Kind::Follower)?,
        Kind::View => Follower::from_view(document.load(Kind::View)?)?,
        _ => return Err(document.is_not("a companion's game or a view")),
    };
    if follower.player().index() >= G::player_count_under(&follower.rules()) {
        return Err(document.error("this is a spectator's, and only a player can be advised"));
    }
    Ok(follower)
}

/// The follower that the flags ask for, or `None` if the player leaves before it can start.
fn start<G: Accompany>(flags: &Flags, console: &mut Console<'_>) -> Result<Option<Follower<G>>> {
    let rules = flags.rules.rules::<G>()?;
    let me = flags.seat.map_or(Player::FIRST, Player::new);
    let seat_count = G::player_count_under(&rules);
    check_seat(me, seat_count)?;
    if seat_count == 1 && flags.seat.is_some() {
        warn_of_no_effect("--seat", played_alone::<G>());
    }
    match flags.round {
        Some(round) => G::join(rules, me, round, &flags.totals, console),
        None => Ok(Some(Follower::new(rules, me))),
    }
}
