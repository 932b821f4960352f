//! Trains an Expert's network.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cards_bots::{BotName, Expert, Progress, Trainer};
use clap::Parser;
use rayon::prelude::*;

use crate::bots::{BOTS, load_bot};
use crate::files::{
    LockedFile, create_under_free_name, in_file, is_empty_file, read_weights, replace,
};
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
    let mut trainer = new_trainer::<G>(flags, rules)?;
    let mut checkpoint = Checkpoint::open::<G>(flags, rules)?;
    // Up to here a signal loses nothing, and must be able to end the wait for weights from a pipe.
    stop_on_signals()?;
    let had_placeholder = is_empty_file(&flags.out);
    if !is_empty_file(checkpoint.file.path()) {
        trainer = checkpoint.resume(trainer)?;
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
            let _ = report(&progress, out);
        }
    }
    write_weights(&flags.out, &trainer.weights(), had_placeholder)?;
    // The weights are safe, so a checkpoint that is already gone, or must stay, is no failure.
    let _ = fs::remove_file(checkpoint.file.path());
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
fn new_trainer<G: Playable>(flags: &Flags, rules: Option<G::Rules>) -> Result<Trainer<'static, G>> {
    let mut trainer = Trainer::new(flags.seed, flags.games.unwrap_or(Expert::<G>::TRAINING_GAMES));
    if let Some(rules) = rules {
        trainer = trainer.with_rules(rules);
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

fn report(progress: &Progress, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{:>9} games: {:.3}", progress.games, progress.mean_result)?;
    let spoiled = progress.spoiled_games;
    if spoiled > 0 {
        writeln!(out, "An opponent's illegal move or fault spoiled {spoiled} more.")?;
    }
    Ok(())
}

/// The file from which a run goes on: the trainer's checkpoint, and then the run's settings.
struct Checkpoint {
    file: LockedFile,
    /// The flags that the trainer's checkpoint doesn't hold, and that must not change, as JSON.
    settings: Vec<u8>,
}

impl Checkpoint {
    fn open<G: Playable>(flags: &Flags, rules: Option<G::Rules>) -> Result<Self> {
        let settings = serde_json::to_vec(&(rules, &flags.against, &flags.from))?;
        let mut path = flags.out.clone().into_os_string();
        path.push(".checkpoint");
        Ok(Self { file: LockedFile::open(Path::new(&path))?, settings })
    }

    fn write<G: Playable>(&mut self, trainer: &Trainer<'_, G>) -> Result {
        self.file.replace(&[trainer.checkpoint(), self.settings.clone()].concat())
    }

    fn resume<G: Playable>(&self, trainer: Trainer<'static, G>) -> Result<Trainer<'static, G>> {
        let failure = |error: &dyn Display| {
            let advice = "give the flags that its run had, or delete it to start again";
            in_file(self.file.path().display(), format!("{error}; {advice}"))
        };
        let bytes = fs::read(self.file.path()).map_err(|error| failure(&error))?;
        let Some(checkpoint) = bytes.strip_suffix(&*self.settings) else {
            return Err(failure(&"it is damaged, or of a run with other flags"));
        };
        trainer.resuming(checkpoint).map_err(|error| failure(&error))
    }
}
