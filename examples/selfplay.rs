//! Bots play a seeded game of each kind, narrated from the effects.

use std::io::Write;
use std::process::ExitCode;

use cards_bots::Agent;
use cards_core::Record;
use cards_examples::{BOTS, Bot, GameName, Playable, Result, RuleFlags, narrate, run, with_game};
use clap::{Parser, ValueEnum};

/// Bots play a seeded game of each kind, narrated move by move. The same flags give the same games.
#[derive(Parser)]
#[command(after_help = BOTS)]
struct Flags {
    /// Play only this game
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// What is dealt
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Who plays
    #[arg(long, default_value = "expert")]
    bot: Bot,
    /// Print each game's record as a line of JSON, for `replay`, in place of the narration
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let games = flags.game.as_ref().map_or(GameName::value_variants(), std::slice::from_ref);
    run(|out| {
        games.iter().try_for_each(|game| with_game!(game, check_rules(&flags)))?;
        games.iter().try_for_each(|game| with_game!(game, selfplay(&flags, out)))
    })
}

fn rules<G: Playable>(flags: &Flags) -> Result<G::Rules> {
    if flags.game.is_some() { flags.rules.rules::<G>() } else { flags.rules.own_rules::<G>() }
}

fn check_rules<G: Playable>(flags: &Flags) -> Result {
    rules::<G>(flags).map(drop)
}

fn selfplay<G: Playable>(flags: &Flags, out: &mut dyn Write) -> Result {
    let mut record = Record::<G>::new(rules::<G>(flags)?, flags.seed);
    let seats = 0..record.game().player_count() as u64;
    let make = flags.bot.maker::<G>()?;
    let mut agents: Vec<_> = seats.map(|seat| make(flags.seed.wrapping_add(seat))).collect();
    while let Some(player) = record.game().current_player() {
        let action = agents[player.index()].act(&record.game().view(player));
        let effect = record.apply(action)?;
        agents.iter_mut().for_each(|agent| agent.observe(effect));
    }
    if flags.json {
        write!(out, "{}", serde_json::to_string(&record)?)?;
    } else {
        narrate(out, &record)?;
    }
    Ok(writeln!(out)?)
}
