//! Talking to the player at a real table.

use std::error::Error;

use cards_bots::Expert;
use cards_core::follow::ReportError;
use cards_core::{Follower, Record, View, generator};

use super::amend;
use super::game::Accompany;
use super::journal::{Journal, listing};
use crate::Result;
use crate::bots::adviser;
use crate::command::Command;
use crate::console::{Console, wrap};
use crate::conversation::{AFTER_THE_GAME, Conversation, Next};
use crate::screen::{Advice, Frame, Menu, Mistake, greeting, rules_text, verdict, write_review};
use crate::typed::Dialogue;

pub(super) const HELP: &str =
    "Answer each question with what you see. On your move, Enter takes the first \
advice; or type the move that you made instead. Other commands:
  history          all that has been recorded, line by line
  fix WRONG RIGHT  correct a card that you mistyped, however long ago
  fix N …          the same, in line N of the history
  undo [N]         take back your last line, or so many
  hint             repeat the advice
  moves            all your legal moves
  cards            the cards that are left
  table            draw the table again
  review           your mistakes that mattered
  rules            the rules of the game
  save [FILE]      write the game to a new file, for --resume
  quit             leave";

const NO_VIEW: &str = "first type the cards that are asked for";
const NOT_RECORDED: &str = "Nothing is recorded.";
const NOT_YOUR_MOVE: &str = "it isn't your move";

pub(super) struct Session<G: Accompany> {
    journal: Journal<G>,
    adviser: Expert<G>,
    /// The advice for this turn, if it is the player's.
    advice: Option<Advice<G>>,
    dialogue: Dialogue<G::Report>,
    /// The follower as it was last saved or loaded.
    saved: Follower<G>,
}

impl<G: Accompany> Session<G> {
    pub(super) fn new(follower: Follower<G>) -> Result<Self> {
        let journal = Journal::new(follower);
        Ok(Self {
            saved: journal.follower().clone(),
            journal,
            adviser: adviser(None)?,
            advice: None,
            dialogue: Dialogue::default(),
        })
    }

    pub(super) fn run(&mut self, console: &mut Console<'_>) -> Result {
        console.say(greeting::<G>(self.follower().rules()))?;
        self.converse(console)
    }

    const fn follower(&self) -> &Follower<G> {
        self.journal.follower()
    }

    fn draw_table(&self, view: &G::View, below: &str, console: &mut Console<'_>) -> Result {
        let news = listing(self.journal.since_own_move());
        // All that is below the table has to be shown, so its rows are not the frame's to share out.
        let height = console.height().saturating_sub(wrap(below).len());
        let frame = Frame::new::<G>(&news, view, 0, height);
        console.say(format!("\n{}\n{below}", frame.text).trim_end())
    }

    /// Records all that a line says, or asks what it leaves open.
    fn hear(&mut self, line: &str, console: &mut Console<'_>) -> Result<Next> {
        if line.is_empty() && self.dialogue.cancel() {
            return console.say(NOT_RECORDED).map(|()| Next::AskAgain);
        }
        let reports: Vec<G::Report> = match &self.advice {
            Some(advice) if line.is_empty() => {
                advice.best().iter().map(|&best| best.into()).collect()
            }
            None if line.is_empty() => return Ok(Next::AskAgain),
            _ => {
                let follower = self.journal.follower();
                let meant = self.dialogue.hear(line, |line| G::read_line(follower, line))?;
                let Some(reports) = meant else { return Ok(Next::AskAgain) };
                reports
            }
        };
        self.journal.record(&reports)?;
        Ok(Next::Redraw)
    }

    fn undo(&mut self, count: usize, console: &mut Console<'_>) -> Result<Next> {
        // A line that has led to an open question counts as one.
        let count = count - usize::from(self.dialogue.cancel());
        if count == 0 {
            return console.say(NOT_RECORDED).map(|()| Next::AskAgain);
        }
        let lines_kept = self.journal.lines().len().saturating_sub(count);
        match &self.journal.lines()[lines_kept..] {
            [] => return console.say("There is nothing to undo.").map(|()| Next::AskAgain),
            [line] => console.say(format!("Took back line {}: {}", line.number, line.text))?,
            [first, .., last] => {
                console.say(format!("Took back lines {} to {}.", first.number, last.number))?;
            }
        }
        self.journal.truncate(lines_kept);
        Ok(Next::Redraw)
    }

    /// Goes on with an `amended` journal, and shows the lines in which it differs.
    fn adopt(&mut self, amended: Journal<G>, console: &mut Console<'_>) -> Result<Next> {
        let pairs = amended.lines().iter().zip(self.journal.lines());
        let changed = pairs.filter(|(new, old)| new.typed != old.typed).map(|(new, _)| new);
        console.say(format!("Corrected.\n{}", listing(changed)).trim_end())?;
        self.journal = amended;
        Ok(Next::Redraw)
    }

    fn save(&mut self, name: &str, console: &mut Console<'_>) -> Result<Next> {
        if console.save("companion", self.follower(), name, &format!("{}.json", G::NAME))? {
            self.saved = self.follower().clone();
        }
        Ok(Next::AskAgain)
    }

    /// Reviews each of the player's turns in some game that fits what they knew then.
    fn review(&self) -> Result<String> {
        let mut expert = Expert::<G>::new(0);
        let mut all_mistakes = Vec::new();
        let mut all_moves = 0;
        for line in self.journal.lines() {
            let Some(view) = line.view_before.as_ref().filter(|view| view.is_to_move()) else {
                continue;
            };
            let mut turn = Record::from_position(view.sample(&mut generator(0)));
            turn.replay(line.own_actions())?;
            let (mistakes, moves) = Mistake::all_in(&mut expert, &turn, self.follower().player());
            for mut mistake in mistakes {
                mistake.number = line.number;
                all_mistakes.push(mistake);
            }
            all_moves += moves;
        }
        Ok(write_review(&all_mistakes, all_moves))
    }
}

impl<G: Accompany> Conversation for Session<G> {
    fn is_unsaved(&self) -> bool {
        *self.follower() != self.saved && self.follower().question().is_some()
    }

    /// Repeats the last line. On the player's move and at the end, it shows all since their last
    /// move, the table, and the advice or the verdict.
    fn draw(&mut self, console: &mut Console<'_>) -> Result {
        self.dialogue.cancel();
        self.advice = None;
        let view = self.follower().view().filter(|view| view.is_to_move() || view.is_over());
        let Some(view) = view else {
            return self.journal.lines().last().map_or(Ok(()), |line| console.say(line));
        };
        let below = match verdict::<G>(&view) {
            Some(verdict) => verdict,
            None => self.advice.insert(Advice::new(&self.adviser, &view)).to_string(),
        };
        self.draw_table(&view, &below, console)
    }

    fn prompt(&self) -> String {
        match (self.dialogue.prompt(), self.follower().question()) {
            (Some(question), _) => question,
            (_, None) => format!("{AFTER_THE_GAME}: "),
            _ if self.advice.is_some() => "Your move (Enter takes the first): ".into(),
            (_, Some(question)) => G::prompt(question, self.follower().view().as_ref()),
        }
    }

    fn obey(&mut self, line: &str, console: &mut Console<'_>) -> Result<Next> {
        let Some(command) = Command::read(line)? else { return self.hear(line, console) };
        let view = self.follower().view().ok_or(NO_VIEW);
        let reply = match command {
            Command::Undo(count) => return self.undo(count, console),
            Command::Fix(cards) => return self.adopt(amend::fix(&self.journal, cards)?, console),
            Command::Reverse => return self.adopt(amend::reverse(&self.journal)?, console),
            Command::Save(name) => return self.save(name, console),
            Command::Table if self.advice.is_some() => return Ok(Next::Redraw),
            Command::Table => return self.draw_table(&view?, "", console).map(|()| Next::AskAgain),
            Command::Hint => self.advice.as_ref().ok_or(NOT_YOUR_MOVE)?.to_string(),
            Command::Moves if self.advice.is_none() => return Err(NOT_YOUR_MOVE.into()),
            Command::Moves => Menu::<G>::new(&view?).without_numbers(),
            Command::Cards => G::cards_left(&view?),
            Command::History if self.journal.lines().is_empty() => {
                "Nothing is recorded yet.".into()
            }
            Command::History => listing(self.journal.lines()),
            Command::Review => self.review()?,
            Command::Rules => rules_text::<G>(self.follower().rules()),
            Command::Help => format!("{HELP}\n{}", G::HELP),
        };
        console.say(reply)?;
        Ok(Next::AskAgain)
    }

    fn reason(&self, refusal: &(dyn Error + 'static)) -> String {
        match refusal.downcast_ref::<ReportError<G>>() {
            Some(error) => G::explain(error, self.follower().player()),
            None => refusal.to_string(),
        }
    }

    /// Names the earlier line that `refusal` conflicts with.
    fn remedy(&self, refusal: &(dyn Error + 'static)) -> Option<String> {
        const HOW: &str =
            "If the slip is there, mend a card with `fix WRONG RIGHT`, or `undo` back to it.";
        let earlier = self.journal.conflict(refusal)?;
        Some(format!("That conflicts with line {}: {}\n{HOW}", earlier.number, earlier.text))
    }
}
