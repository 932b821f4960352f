//! Makes the Experts' weights again.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cards_bots::{Progress, scoundrel, scout, stonefall};
use cards_examples::{GameName, run};
use clap::Parser;

/// Trains an Expert's network from nothing, on one core. With the default seed and games the result
/// is the file in crates/cards-bots/weights, byte for byte.
#[derive(Parser)]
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
}

fn main() -> ExitCode {
    let Flags { game, out: path, seed, games } = Flags::parse();
    run(|out| {
        let mut file =
            File::create_new(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        // A closed pipe is no reason to lose the training.
        let report = |progress: Progress| {
            drop(writeln!(out, "{:>9} games: {:.3}", progress.games, progress.mean_result))
        };
        let weights = match game {
            GameName::Scoundrel => scoundrel::Expert::train(
                seed,
                games.unwrap_or(scoundrel::Expert::TRAINING_GAMES),
                report,
            ),
            GameName::Stonefall => stonefall::Expert::train(
                seed,
                games.unwrap_or(stonefall::Expert::TRAINING_GAMES),
                report,
            ),
            GameName::Scout => {
                scout::Expert::train(seed, games.unwrap_or(scout::Expert::TRAINING_GAMES), report)
            }
        };
        Ok(file.write_all(&weights)?)
    })
}
