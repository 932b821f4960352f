//! Any of the three games in a terminal. This file sets the game up, and `session` plays it.

mod session;
mod story;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use cards_bots::{BotName, Challenge, Level};
use cards_core::{Player, Record};
use clap::Parser;

use self::session::{HELP, Session};
use crate::Result;
use crate::bots::BOTS;
use crate::console::Console;
use crate::files::{Deal, Document, FromDeal};
use crate::flags::RuleFlags;
use crate::game::{GameName, check_seat, played_alone, random_seed, with_game};
use crate::process::{run, warn_of_no_effect};
use crate::screen::Screen;

/// Play Scoundrel, Stonefall or SCOUT in a terminal. Set NO_COLOR for plain text.
#[derive(Parser)]
#[command(name = "play", after_help = format!("{HELP}\n\n{BOTS}"))]
struct Flags {
    /// What to play
    #[arg(required_unless_present_any = ["resume", "deal"], ignore_case = true)]
    game: Option<GameName>,
    /// What is dealt [default: at random]
    #[arg(long)]
    seed: Option<u64>,
    /// Go on from a saved game, or from a position
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "RuleFlags"])]
    resume: Option<PathBuf>,
    /// Play this list of all the cards, top first, or the list in this file
    #[arg(long, value_name = "CARDS", conflicts_with = "resume")]
    deal: Option<String>,
    /// Play today's fair deal of a solo game
    #[arg(long, value_parser = ["easy", "medium", "hard"], ignore_case = true)]
    #[arg(conflicts_with_all = ["seed", "resume", "deal"])]
    daily: Option<String>,
    /// Your seat in SCOUT [default: 0, or as saved]
    #[arg(long)]
    seat: Option<u8>,
    /// Your opponents in SCOUT [default: expert, or as saved]
    #[arg(long)]
    bot: Option<BotName>,
    /// Their level, from 1 to 5
    #[arg(long, conflicts_with = "bot")]
    level: Option<Level>,
    /// Weights from `train`, for the hints and the Expert
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bot", "level"])]
    weights: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// Where the game comes from.
enum Source {
    Saved(Document),
    Deal(Deal),
    Seed,
}

/// Runs the application.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let source = match (&flags.resume, &flags.deal) {
            (Some(path), _) => Source::Saved(Document::open(path)?),
            (_, Some(deal)) => Source::Deal(Deal::open(deal)?),
            _ => Source::Seed,
        };
        let game = match (flags.game, &source) {
            (Some(game), _) => game,
            (_, Source::Saved(document)) => document.game,
            (_, Source::Deal(deal)) => deal.game,
            (_, Source::Seed) => return Err("name a game".into()),
        };
        with_game!(game, play(&flags, &source, out))
    })
}

fn play<G: Screen + FromDeal>(flags: &Flags, source: &Source, out: &mut dyn Write) -> Result {
    let mut saved = None;
    let record: Record<G> = match source {
        Source::Saved(document) => saved.insert(document).record()?,
        // Everyone who plays a shared deal gets the same luck after it.
        Source::Deal(deal) => {
            Record::from_position(deal.start(&flags.rules, flags.seed.unwrap_or(0))?)
        }
        Source::Seed => {
            let rules = flags.rules.rules::<G>()?;
            Record::new(rules, seed::<G>(flags, rules)?)
        }
    };

    let saved_seat = saved.and_then(|document| document.seat);
    let me = flags.seat.map(Player::new).or(saved_seat).unwrap_or(Player::FIRST);
    check_seat(me, record.game().player_count())?;

    let saved_bot = saved.and_then(|document| document.bot.clone());
    if record.game().player_count() == 1 {
        warn_of_what_needs_rivals::<G>(flags, saved_bot.as_ref());
    }
    let bot = named_bot(flags)?.or(saved_bot).unwrap_or(Level::Expert.into());

    Session::new(record, me, bot, saved.is_some())?.run(&mut Console::new(out)?)
}

fn seed<G: Screen>(flags: &Flags, rules: G::Rules) -> Result<u64> {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    let Some(challenge) = &flags.daily else { return Ok(flags.seed.unwrap_or_else(random_seed)) };
    let challenge: Challenge = challenge.parse()?;
    let today = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / SECONDS_A_DAY;
    let seed = G::daily_seed(rules, challenge, today.try_into()?);
    Ok(seed.ok_or("only the solo games have a daily deal")?)
}

/// The opponents that the flags ask for, if they do.
fn named_bot(flags: &Flags) -> Result<Option<BotName>> {
    if let Some(file) = &flags.weights {
        return Ok(Some(BotName::from(Level::Expert).with_weights_file(file)?));
    }
    Ok(flags.bot.clone().or(flags.level.map(BotName::from)))
}

/// In a solo game, all that counts of a bot is its weights file, which gives the hints.
fn warn_of_what_needs_rivals<G: Screen>(flags: &Flags, saved_bot: Option<&BotName>) {
    let is_idle = |bot: &BotName| bot.weights_file().is_none();
    let idle = [
        ("--seat", flags.seat.is_some()),
        ("--level", flags.level.is_some()),
        ("--bot", flags.bot.as_ref().is_some_and(is_idle)),
        ("the saved game's `bot`", saved_bot.is_some_and(is_idle)),
    ];
    for (flag, _) in idle.into_iter().filter(|&(_, is_given)| is_given) {
        warn_of_no_effect(flag, played_alone::<G>());
    }
}
