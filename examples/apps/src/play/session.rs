//! One person at one game.

use cards_bots::{BotMaker, BotName, Expert, Level};
use cards_core::{ActionList, Player, Record, View};
use serde_json::json;

use super::story;
use crate::Result;
use crate::bots::{adviser, weights_of, with_absolute_path};
use crate::command::{Command, NOT_HERE};
use crate::console::{Console, wrap};
use crate::conversation::{AFTER_THE_GAME, Conversation, Next};
use crate::screen::{
    Advice, Frame, Menu, Mistake, Screen, greeting, rules_text, verdict, write_review,
};
use crate::typed::{Dialogue, Reading};

pub(super) const HELP: &str = "Type a move's number, or the move in your own words. Other commands:
  hint         what the Expert would do
  moves        all your legal moves
  cards        the cards that are left
  undo [N]     take back your last line, or so many
  history      all that has happened
  review       the mistakes that mattered
  rules        the rules of the game
  table        draw the table again, as Enter does
  save [FILE]  write the game to a new file, for --resume
  quit         leave";

pub(super) struct Session<G: Screen> {
    record: Record<G>,
    me: Player,
    bot: BotName,
    rivals: BotMaker<G>,
    adviser: Expert<G>,
    /// The index in the record of the first move of each line that the player has typed.
    line_starts: Vec<usize>,
    /// The moves of the game as it was last saved or loaded.
    saved_actions: Option<Vec<G::Action>>,
    menu: Menu<G>,
    dialogue: Dialogue<G::Action>,
}

impl<G: Screen> Session<G> {
    /// `is_saved` says whether the `record` has come from a file.
    pub(super) fn new(record: Record<G>, me: Player, bot: BotName, is_saved: bool) -> Result<Self> {
        let weights = weights_of::<G>(&bot)?;
        Ok(Self {
            rivals: bot.maker(weights.as_deref())?,
            adviser: adviser(weights.as_deref())?,
            line_starts: story::turn_starts(&record, me),
            saved_actions: is_saved.then(|| record.actions().to_vec()),
            menu: Menu::new(&record.game().view(me)),
            dialogue: Dialogue::default(),
            record,
            me,
            bot,
        })
    }

    pub(super) fn run(&mut self, console: &mut Console<'_>) -> Result {
        console.say(greeting::<G>(self.record.game().rules()))?;
        if self.has_rivals() {
            console.say(format!(
                "You are {}, and the others are played by `{}`.",
                self.me, self.bot
            ))?;
        }
        self.converse(console)
    }

    fn view(&self) -> G::View {
        self.record.game().view(self.me)
    }

    fn has_rivals(&self) -> bool {
        self.record.game().player_count() > 1
    }

    fn let_rivals_move(&mut self) -> Result {
        while let Some(player) = self.record.game().current_player()
            && player != self.me
        {
            // A fresh bot for each move answers the same after an undo or a resume.
            let mut rival = self.rivals.make(self.record.actions().len() as u64);
            self.record.apply(rival.act(&self.record.game().view(player)))?;
        }
        Ok(())
    }

    fn last_words(&self) -> String {
        let seed =
            self.record.seed().map_or(String::new(), |seed| format!("The seed was {seed}. "));
        format!("{seed}{AFTER_THE_GAME}.")
    }

    /// Makes the moves of a line: all of them, or none.
    fn make_move(&mut self, line: &str) -> Result<Next> {
        let view = self.view();
        if view.is_over() {
            return Err("the game is over".into());
        }
        let menu = &self.menu;
        let Some(actions) = self.dialogue.hear(line, |line| read_move::<G>(&view, menu, line))?
        else {
            return Ok(Next::AskAgain);
        };
        let start = self.record.actions().len();
        if let Err(refusal) = self.record.replay(actions) {
            return Err(match refusal.index - start {
                0 => refusal.reason.to_string().into(),
                _ => format!("by the time of `{}`, {}", refusal.action, refusal.reason).into(),
            });
        }
        self.line_starts.push(start);
        Ok(Next::Redraw)
    }

    fn undo(&mut self, count: usize, console: &mut Console<'_>) -> Result<Next> {
        // A line that has led to an open question counts as one.
        let count = count - usize::from(self.dialogue.cancel());
        if count == 0 {
            console.say("Took back that line, which made no move.")?;
            return Ok(Next::Redraw);
        }
        let lines_kept = self.line_starts.len().saturating_sub(count);
        let Some(&start) = self.line_starts.get(lines_kept) else {
            console.say("There is nothing to undo.")?;
            return Ok(Next::AskAgain);
        };
        let lines_taken = self.line_starts.len() - lines_kept;
        let story = story::since(&self.record, start, self.me);
        match story.lines().next() {
            Some(turn) if lines_taken == 1 => console.say(format!("Took back: {turn}"))?,
            _ => console.say(format!("Took back {lines_taken} lines."))?,
        }
        self.line_starts.truncate(lines_kept);
        self.record.truncate(start);
        Ok(Next::Redraw)
    }

    /// The player's mistakes, each under its turn's number in the history.
    fn review(&self) -> String {
        let turns = story::turns(&self.record, 0, self.me);
        let (mut mistakes, moves) = Mistake::all_in(&mut Expert::new(0), &self.record, self.me);
        for mistake in &mut mistakes {
            mistake.number = turns.partition_point(|turn| turn.first_move < mistake.number);
        }
        write_review(&mistakes, moves)
    }

    /// Saves a plain record, unless there is a seat or a bot to remember.
    fn save(&mut self, name: &str, console: &mut Console<'_>) -> Result<Next> {
        let default_name = format!("{}.json", G::NAME);
        let has_own_bot = self.bot.weights_file().is_some()
            || (self.has_rivals() && self.bot != Level::Expert.into());
        let is_saved = if has_own_bot || self.me != Player::FIRST {
            let bot = with_absolute_path(&self.bot)?;
            let game = json!({"seat": self.me, "bot": bot, "record": self.record});
            console.save("play", &game, name, &default_name)?
        } else {
            console.save("play", &self.record, name, &default_name)?
        };
        if is_saved {
            self.saved_actions = Some(self.record.actions().to_vec());
        }
        Ok(Next::AskAgain)
    }
}

impl<G: Screen> Conversation for Session<G> {
    /// Lets the rivals move, and shows the player's last move and all since, the table, and the menu
    /// or the verdict.
    fn draw(&mut self, console: &mut Console<'_>) -> Result {
        self.let_rivals_move()?;
        let view = self.view();
        let last_move = self.line_starts.last().copied().unwrap_or(0);
        let news = story::since(&self.record, last_move, self.me);
        self.menu = Menu::new(&view);
        self.dialogue.cancel();

        let ending = verdict::<G>(&view).map(|verdict| verdict + "\n" + &self.last_words());
        let rows_wanted = ending.as_ref().map_or(self.menu.height(), |ending| wrap(ending).len());
        let frame = Frame::new::<G>(&news, &view, rows_wanted, console.height());
        let below = ending.unwrap_or_else(|| self.menu.show(frame.rows_left));
        console.say(format!("\n{}\n{below}", frame.text))
    }

    fn prompt(&self) -> String {
        self.dialogue.prompt().unwrap_or("> ".into())
    }

    fn is_unsaved(&self) -> bool {
        let is_saved = self.saved_actions.as_deref() == Some(self.record.actions());
        !is_saved && !self.record.game().is_over()
    }

    fn obey(&mut self, line: &str, console: &mut Console<'_>) -> Result<Next> {
        let command = match Command::read(line)? {
            Some(command) => command,
            None if line.is_empty() => Command::Table,
            None => return self.make_move(line),
        };
        let reply = match command {
            Command::Table => return Ok(Next::Redraw),
            Command::Undo(count) => return self.undo(count, console),
            Command::Save(name) => return self.save(name, console),
            Command::Fix(_) | Command::Reverse => return Err(NOT_HERE.into()),
            Command::Hint | Command::Moves if self.record.game().is_over() => {
                "The game is over.".into()
            }
            Command::Hint => Advice::new(&self.adviser, &self.view()).to_string(),
            Command::Moves => self.menu.show(usize::MAX),
            Command::Help => HELP.into(),
            Command::Rules => rules_text::<G>(self.record.game().rules()),
            Command::Cards => G::cards_left(&self.view()),
            Command::History if self.line_starts.is_empty() => "You haven't moved yet.".into(),
            Command::History => story::numbered(&self.record, self.me),
            Command::Review => self.review(),
        };
        console.say(reply)?;
        Ok(Next::AskAgain)
    }
}

/// Reads a line as notation, as a number from the `menu`, or as a move in the player's own words.
fn read_move<G: Screen>(view: &G::View, menu: &Menu<G>, line: &str) -> Result<Reading<G::Action>> {
    if let Ok(action) = line.parse()
        && view.legal_actions().contains(action)
    {
        return Ok(Reading::one(action));
    }
    match menu.read_number(line)? {
        Some(reading) => Ok(reading),
        None => G::read_move(view, line),
    }
}
