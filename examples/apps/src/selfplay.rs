//! Bots play a seeded game of each kind, narrated from the effects.

use std::io::Write;
use std::process::ExitCode;

use cards_bots::{Agent, BotMaker, BotName};
use cards_core::Record;
use clap::{Parser, ValueEnum};

use crate::bots::{BOTS, load_bot};
use crate::flags::RuleFlags;
use crate::game::{GameName, with_game};
use crate::process::run;
use crate::transcript::write_transcript;
use crate::{Playable, Result};

/// Bots play a seeded game of each kind, narrated move by move. The same flags give the same games.
#[derive(Parser)]
#[command(name = "selfplay", after_help = BOTS)]
struct Flags {
    /// Play only this game
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// What is dealt
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Who plays
    #[arg(long, default_value = "expert")]
    bot: BotName,
    /// Print each game's record as a line of JSON, for `replay`, in place of the narration
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    let games = match flags.game {
        Some(game) => vec![game],
        None => GameName::value_variants().to_vec(),
    };
    run(|out| {
        // A bad flag is refused before any game is played.
        let mut prepared = Vec::new();
        for game in games {
            prepared.push(with_game!(game, prepare(&flags))?);
        }
        prepared.into_iter().try_for_each(|play| play(out))
    })
}

/// A game whose rules and bot have been read. Calling it plays the game, and prints it.
type Prepared<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result + 'a>;

fn prepare<G: Playable>(flags: &Flags) -> Result<Prepared<'_>> {
    let rules = match flags.game {
        Some(_) => flags.rules.rules::<G>()?,
        None => flags.rules.own_rules::<G>()?,
    };
    let maker = load_bot::<G>(&flags.bot)?;
    Ok(Box::new(move |out| selfplay(rules, &maker, flags, out)))
}

fn selfplay<G: Playable>(
    rules: G::Rules,
    maker: &BotMaker<G>,
    flags: &Flags,
    out: &mut dyn Write,
) -> Result {
    let mut record = Record::<G>::new(rules, flags.seed);
    let seats = 0..record.game().player_count() as u64;
    let mut agents: Vec<_> = seats.map(|seat| maker.make(flags.seed.wrapping_add(seat))).collect();

    while let Some(player) = record.game().current_player() {
        let action = agents[player.index()].act(&record.game().view(player));
        let effect = record.apply(action)?;
        for agent in &mut agents {
            agent.observe(effect);
        }
    }

    if flags.json {
        write!(out, "{}", serde_json::to_string(&record)?)?;
    } else {
        write_transcript(out, &record)?;
    }
    Ok(writeln!(out)?)
}
