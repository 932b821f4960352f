//! Trains an Expert's network.

mod checkpoint;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cards_bots::{BotName, Expert, Progress, Trainer, WeightsError};
use clap::Parser;
use rayon::prelude::*;

use self::checkpoint::Checkpoint;
use crate::bots::{BOTS, load_bot};
use crate::files::{create_under_free_name, is_empty_file, read_weights, replace};
use crate::flags::RuleFlags;
use crate::game::{GameName, played_alone, with_game};
use crate::process::{note, run, warn_of_no_effect};
use crate::stop::{Interrupted, Signal, stop_on_signals};
use crate::{Playable, Result};

/// Trains an Expert's network on all cores, with the same bytes however many there are. With no flags
/// the result is the file in crates/cards-bots/weights.
///
/// It keeps a checkpoint beside the output, and after Ctrl-C or a kill the same command goes on from
/// there. With a game's options it trains under those alone, and otherwise under a mix of them all.
///
/// Each line of progress has the mean result of the latest training games. Up to ten also have the
/// wins in test games, which are the same every time; in SCOUT they are against Heuristics.
#[derive(Parser)]
#[command(name = "train", after_help = BOTS)]
struct Flags {
    /// Whose network to train
    #[arg(ignore_case = true)]
    game: GameName,
    /// Where to write the weights. It must be new or empty; if it appears during the run, they go to
    /// the next free name
    out: PathBuf,
    /// The source of the first weights and of every game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to learn from [default: as many as the built-in weights had]
    #[arg(long)]
    games: Option<u64>,
    /// The units in the first hidden layer: a multiple of 64, up to 1024 [default: as many as the
    /// built-in weights, or those of --from, have]
    #[arg(long, value_name = "UNITS")]
    width: Option<usize>,
    /// The learning rate at the start; it falls to nearly 0 [default: 0.003, or 0.004 in Stonefall,
    /// and a tenth of that with --from]
    #[arg(long, value_name = "RATE", allow_hyphen_values = true)]
    learning_rate: Option<f32>,
    /// Start from these weights, or from `built-in`, and not from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// In SCOUT, train against this bot; it may be given several times [default: mostly itself]
    #[arg(long, value_name = "BOT")]
    against: Vec<BotName>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| with_game!(flags.game, train(&flags, out)))
}

fn train<G: Playable>(flags: &Flags, out: &mut dyn Write) -> Result {
    let rules = if flags.rules.is_any() { Some(flags.rules.rules::<G>()?) } else { None };
    let games = flags.games.unwrap_or(Expert::<G>::TRAINING_GAMES);
    let mut trainer = new_trainer::<G>(flags, rules, games)?;
    let mut checkpoint = Checkpoint::open::<G>(flags, rules)?;
    // Up to here a signal loses nothing, and must be able to end the wait for weights from a pipe.
    stop_on_signals()?;
    let had_placeholder = is_empty_file(&flags.out);
    if !checkpoint.is_empty() {
        let stored = checkpoint.read()?;
        let resumed = match trainer.resuming(&stored) {
            // The default length differs between releases, and a run keeps the one that it began with.
            Err(WeightsError::OtherRun { games, .. }) if flags.games.is_none() => {
                new_trainer::<G>(flags, rules, games)?.resuming(&stored)
            }
            resumed => resumed,
        };
        trainer = resumed.map_err(|error| checkpoint.failure(&error))?;
        // A closed pipe is no reason to lose the training, here or below.
        let _ = writeln!(out, "Going on after {} games.", trainer.played());
    } else if flags.out.exists() && !had_placeholder {
        return Err(format!("{} already exists", flags.out.display()).into());
    } else {
        checkpoint.write(&trainer)?;
    }

    while !trainer.is_finished() {
        if let Some(signal) = Signal::received() {
            checkpoint.write(&trainer)?;
            let played = trainer.played();
            note(format_args!(
                "Interrupted after {played} games. The same command goes on from there."
            ));
            return Err(Interrupted(signal).into());
        }
        let progress = trainer.step_with(|games, play| games.into_par_iter().map(play).collect());
        if let Some(progress) = progress {
            checkpoint.write(&trainer)?;
            let _ = report(&progress, trainer.test_games(), out);
        }
    }
    write_weights(&flags.out, &trainer.weights(), had_placeholder)?;
    checkpoint.remove();
    Ok(())
}

/// Writes the `weights` over nothing but the empty file that was at `path` when the run began.
fn write_weights(path: &Path, weights: &[u8], had_placeholder: bool) -> Result {
    if had_placeholder && is_empty_file(path) {
        return replace(path, weights);
    }
    let used = create_under_free_name(path, weights)?;
    if used != path {
        let taken = path.display();
        note(format_args!("warning: {taken} exists now, so the weights are in {}", used.display()));
    }
    Ok(())
}

/// The trainer that the flags ask for. Without `rules`, it trains under a mix of them all.
fn new_trainer<G: Playable>(
    flags: &Flags,
    rules: Option<G::Rules>,
    games: u64,
) -> Result<Trainer<'static, G>> {
    let mut trainer = Trainer::new(flags.seed, games);
    if let Some(rules) = rules {
        trainer = trainer.with_rules(rules);
    }
    if let Some(width) = flags.width {
        trainer = trainer.with_width(width)?;
    }
    if let Some(rate) = flags.learning_rate {
        trainer = trainer.with_learning_rate(rate)?;
    }
    if !flags.against.is_empty() && G::player_count_under(&G::Rules::default()) == 1 {
        warn_of_no_effect("--against", played_alone::<G>());
    }
    for name in &flags.against {
        let maker = load_bot::<G>(name)?;
        trainer = trainer.with_opponent(move |seed| maker.make(seed));
    }
    Ok(match flags.from.as_deref() {
        Some(path) if path == Path::new("built-in") => {
            trainer.starting_from(Expert::<G>::WEIGHTS)?
        }
        Some(path) => trainer.starting_from(&read_weights::<G>(path)?)?,
        None => trainer,
    })
}

fn report(progress: &Progress, test_games: u64, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{:>9} games: {:.3}", progress.games, progress.mean_result)?;
    if let Some(rate) = progress.win_rate {
        write!(out, "   wins {:.1}% of {test_games} test games", 100.0 * rate)?;
    }
    writeln!(out)?;
    let spoiled = progress.spoiled_games;
    if spoiled > 0 {
        writeln!(out, "An opponent's illegal move or fault spoiled {spoiled} more.")?;
    }
    Ok(())
}
