//! Any of the three games in a terminal.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use cards_bots::Challenge;
use cards_core::{Player, Record};
use cards_examples::terminal::{
    Menu, Palette, Screen, address, advice, ask, command, save, verdict,
};
use cards_examples::{
    BOTS, Bot, Deal, GameName, Maker, Result, RuleFlags, SavedFile, check_seat, hints, random_seed,
    read_weights, run, with_game,
};
use clap::Parser;
use serde_json::json;

const HELP: &str = "Type a move's number, or the move in your own words. Other commands:
  hint         what the Expert would do
  undo         take back your last move
  rules        the rules of the game
  save [FILE]  write the game to a new file, for --resume
  quit         leave without saving";

/// Play Scoundrel, Stonefall or SCOUT in a terminal. Set NO_COLOR for plain text.
#[derive(Parser)]
#[command(after_help = format!("{HELP}\n\n{BOTS}"))]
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
    #[arg(long, value_parser = ["easy", "medium", "hard"], ignore_case = true, conflicts_with_all = ["seed", "resume", "deal"])]
    daily: Option<String>,
    /// Your seat in SCOUT [default: 0, or as saved]
    #[arg(long)]
    seat: Option<u8>,
    /// Your opponents in SCOUT [default: expert, or as saved]
    #[arg(long)]
    bot: Option<Bot>,
    /// Their level, from 1 to 5
    #[arg(long, value_parser = Bot::of_level, conflicts_with = "bot")]
    level: Option<Bot>,
    /// Weights from `train`, for the hints and the Expert
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bot", "level"])]
    weights: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    run(|out| {
        let saved = flags.resume.as_deref().map(SavedFile::open).transpose()?;
        let deal = flags.deal.as_deref().map(Deal::open).transpose()?;
        let game = flags
            .game
            .or(saved.as_ref().map(|file| file.game))
            .or(deal.as_ref().map(|deal| deal.game));
        with_game!(game.ok_or("name a game")?, play(&flags, saved.as_ref(), deal, out))
    })
}

fn seed<G: Screen>(flags: &Flags) -> Result<u64> {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    let Some(challenge) = &flags.daily else { return Ok(flags.seed.unwrap_or_else(random_seed)) };
    let challenge: Challenge = challenge.parse()?;
    G::daily(
        flags.rules.rules::<G>()?,
        challenge,
        (SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / SECONDS_A_DAY).try_into()?,
    )
}

fn play<G: Screen>(
    flags: &Flags,
    saved: Option<&SavedFile>,
    deal: Option<Deal>,
    out: &mut dyn Write,
) -> Result {
    let record = match (saved, deal) {
        (Some(file), _) => file.record::<G>()?,
        // Everyone who plays a shared deal gets the same luck after it.
        (_, Some(deal)) => {
            Record::from_position(deal.game(Some(&flags.rules), flags.seed.unwrap_or(0))?)
        }
        _ => Record::new(flags.rules.rules::<G>()?, seed::<G>(flags)?),
    };
    let (seat, bot) = saved.and_then(|file| file.sitting.clone()).unwrap_or((0, Bot::EXPERT));
    let trained: Option<Bot> = flags
        .weights
        .as_ref()
        .map(|file| {
            format!(
                "expert:{}",
                PathBuf::from(".").join(cards_examples::expand_home(file.as_ref())).display()
            )
            .parse()
        })
        .transpose()?;
    let bot = flags.bot.clone().or(flags.level.clone()).or(trained).unwrap_or(bot);
    let (me, seats) = (Player::new(flags.seat.unwrap_or(seat)), record.game().player_count());
    check_seat(me, seats)?;
    let (make, weights) = (bot.maker()?, bot.weights().map(read_weights::<G>).transpose()?);
    write!(
        out,
        "{}. Type `help` for the commands.\n{}",
        G::TITLE,
        G::options(record.game().rules())
    )?;
    if seats > 1 {
        writeln!(out, "You are {me}, and the others are played by `{bot}`.")?;
    }
    Sitting { record, me, bot, make, weights, palette: Palette::detect(), out }
        .run(&mut io::stdin().lock())
}

/// One person at one game.
struct Sitting<'a, G: Screen> {
    record: Record<G>,
    me: Player,
    bot: Bot,
    make: Maker<G>,
    weights: Option<Vec<u8>>,
    palette: Palette,
    out: &'a mut dyn Write,
}

/// What follows a line of input.
#[derive(PartialEq)]
enum Next {
    AskAgain,
    Redraw,
}

impl<G: Screen> Sitting<'_, G> {
    fn run(&mut self, input: &mut impl BufRead) -> Result {
        loop {
            self.let_bots_move()?;
            let view = self.record.game().view(self.me);
            let mut menu = Menu::<G>::new(&view);
            let seed =
                self.record.seed().map_or(String::new(), |seed| format!("The seed was {seed}. "));
            let ending = verdict::<G>(&view)
                .map(|verdict| format!("{verdict}\n{seed}You can still `undo`, `save` or `quit`."));
            writeln!(
                self.out,
                "\n{}\n{}",
                G::draw(&view, self.palette),
                ending.unwrap_or_else(|| menu.to_string())
            )?;
            loop {
                let Some(line) = ask(&menu.question().unwrap_or("> ".into()), input, self.out)?
                else {
                    return Ok(());
                };
                if self.obey(&line, &mut menu)? == Next::Redraw {
                    break;
                }
            }
        }
    }

    fn obey(&mut self, line: &str, menu: &mut Menu<G>) -> Result<Next> {
        let (command, argument) = command(line);
        match command.as_str() {
            "" => Ok(Next::Redraw),
            "help" | "?" => self.say(HELP),
            "rules" => {
                // The rest of the page is for programmers.
                let rules = G::RULEBOOK.split("\n# Stored forms").next().unwrap_or_default();
                self.say(&format!(
                    "{rules}\nIn this game: {}",
                    serde_json::to_string(&self.record.game().rules())?
                ))
            }
            "undo" => self.undo(),
            "save" => self.say(&self.save(argument)),
            _ if self.record.game().is_over() => self.say("The game is over."),
            "hint" => self.say(&advice::<G>(&hints::<G>(
                &self.record.game().view(self.me),
                self.weights.as_deref(),
            )?)),
            _ => match menu.choose(line).and_then(|actions| self.check(actions)) {
                Ok(actions) if actions.is_empty() => Ok(Next::AskAgain),
                Ok(actions) => actions
                    .into_iter()
                    .try_for_each(|action| self.make_move(action))
                    .map(|()| Next::Redraw),
                Err(reason) => self.say(&format!("No: {reason}.")),
            },
        }
    }

    /// All of the `actions`, or why they can't all be made.
    fn check(&self, actions: Vec<G::Action>) -> Result<Vec<G::Action>> {
        let mut game = self.record.game().clone();
        for (place, &action) in actions.iter().enumerate() {
            game.apply(action).map_err(|error| {
                if place == 0 {
                    error.to_string()
                } else {
                    format!("by the time of `{action}`, {error}")
                }
            })?;
        }
        Ok(actions)
    }

    fn make_move(&mut self, action: G::Action) -> Result {
        let (effect, mut story) = (self.record.apply(action)?, Vec::new());
        cards_examples::narrate_effect(&mut story, self.record.game(), effect)?;
        Ok(write!(self.out, "{}", address(&String::from_utf8(story)?, self.me))?)
    }

    fn say(&mut self, text: &str) -> Result<Next> {
        writeln!(self.out, "{text}")?;
        Ok(Next::AskAgain)
    }

    /// Saves a plain record, unless there is more to remember.
    fn save(&self, name: &str) -> String {
        if self.me == Player::FIRST && self.bot == Bot::EXPERT {
            return save::<G>("play", &self.record, name);
        }
        save::<G>(
            "play",
            &json!({"seat": self.me, "bot": self.bot.anchored().to_string(), "record": self.record}),
            name,
        )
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
            let mut agent = (self.make)(self.record.actions().len() as u64);
            self.make_move(agent.act(&self.record.game().view(player)))?;
        }
        Ok(())
    }
}
