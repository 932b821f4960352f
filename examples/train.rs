//! Trains an Expert's network.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cards_bots::{Expert, Trainer};
use cards_examples::{
    BOTS, Bot, GameName, Playable, Result, RuleFlags, is_stopping, read_weights, run,
    stop_on_ctrl_c, with_game,
};
use clap::Parser;
use rayon::prelude::*;

/// Trains an Expert's network on all cores, with the same bytes however many there are. With no flags
/// the result is the file in crates/cards-bots/weights.
///
/// It keeps a checkpoint beside the output, and after Ctrl-C the same command goes on from there. With
/// a game's options it trains under those alone, and otherwise under a mix of them all.
#[derive(Parser)]
#[command(after_help = BOTS)]
struct Flags {
    /// Whose network to train
    #[arg(ignore_case = true)]
    game: GameName,
    /// Where to write the weights; it must not exist yet
    out: PathBuf,
    /// The source of the first weights and of every game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to learn from [default: as many as the built-in weights had]
    #[arg(long)]
    games: Option<u64>,
    /// Start from these weights, or from `built-in`, and not from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// In SCOUT, train against this bot; it may be given several times [default: mostly itself]
    #[arg(long, value_name = "BOT")]
    against: Vec<Bot>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| with_game!(flags.game, train(&flags, out)))
}

fn trainer<G: Playable>(flags: &Flags) -> Result<Trainer<'static, G>> {
    let mut trainer = Trainer::new(flags.seed, flags.games.unwrap_or(Expert::<G>::TRAINING_GAMES));
    if flags.rules.is_any() {
        trainer = trainer.with_rules(flags.rules.rules::<G>()?);
    }
    for bot in &flags.against {
        trainer = trainer.with_opponent(bot.maker::<G>()?);
    }
    Ok(match flags.from.as_deref() {
        Some(path) if path == Path::new("built-in") => {
            trainer.starting_from(Expert::<G>::WEIGHTS)?
        }
        Some(path) => trainer.starting_from(&read_weights::<G>(path)?)?,
        None => trainer,
    })
}

fn train<G: Playable>(flags: &Flags, out: &mut dyn Write) -> Result {
    // An empty file holds nothing that could be lost.
    if fs::metadata(&flags.out).is_ok_and(|file| file.is_dir() || file.len() > 0) {
        return Err(format!("{} already exists", flags.out.display()).into());
    }
    let (mut trainer, checkpoint) = (trainer::<G>(flags)?, beside(&flags.out, ".checkpoint"));
    // A trainer's checkpoint doesn't hold these, and has to be resumed with the same.
    let against: Vec<String> = flags.against.iter().map(ToString::to_string).collect();
    let rules = flags.rules.is_any().then(|| flags.rules.rules::<G>()).transpose()?;
    let settings = serde_json::to_vec(&(rules, against, &flags.from))?;
    if checkpoint.exists() {
        let resume = |trainer: Trainer<'static, G>| -> Result<Trainer<'static, G>> {
            Ok(trainer.resuming(
                fs::read(&checkpoint)?
                    .strip_suffix(&*settings)
                    .ok_or("it is damaged, or of a run with other flags")?,
            )?)
        };
        trainer = resume(trainer).map_err(|error| {
            format!("{}: {error}; delete it to start again", checkpoint.display())
        })?;
        drop(writeln!(out, "Going on after {} games.", trainer.played()));
    }
    let keep = |trainer: &Trainer<'_, G>| {
        replace(&checkpoint, &[trainer.checkpoint(), settings.clone()].concat())
    };
    stop_on_ctrl_c()?;
    keep(&trainer)?;
    while !trainer.is_finished() {
        if is_stopping() {
            keep(&trainer)?;
            return Err(format!(
                "stopped after {} games; the same command goes on from there",
                trainer.played()
            )
            .into());
        }
        if let Some(progress) =
            trainer.step_with(|games, play| games.into_par_iter().map(play).collect())
        {
            keep(&trainer)?;
            // A closed pipe is no reason to lose the training.
            drop(writeln!(out, "{:>9} games: {:.3}", progress.games, progress.mean_result));
            if progress.spoiled_games > 0 {
                let spoiled = progress.spoiled_games;
                drop(writeln!(out, "An opponent's illegal move or fault spoiled {spoiled} more."));
            }
        }
    }
    replace(&flags.out, &trainer.weights())?;
    Ok(fs::remove_file(checkpoint)?)
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Writes a file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Result {
    let partial = beside(path, ".partial");
    let write = || -> io::Result<()> {
        let mut file = File::create(&partial)?;
        file.write_all(bytes)
            .and_then(|()| file.sync_all())
            .and_then(|()| fs::rename(&partial, path))
    };
    write()
        .inspect_err(|_| drop(fs::remove_file(&partial)))
        .map_err(|error| format!("{}: {error}", path.display()).into())
}
