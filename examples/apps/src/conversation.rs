//! The turn-taking that `play` and `companion` share.

use std::error::Error;

use crate::Result;
use crate::command::quit_reminder;
use crate::console::Console;

/// What is offered when a game has ended.
pub(crate) const AFTER_THE_GAME: &str =
    "Type `review` for your mistakes, or `undo`, `save` or `quit`";

/// What follows a line of input.
pub(crate) enum Next {
    AskAgain,
    /// The game has changed, or the player wants to see it again.
    Redraw,
}

/// A game that is shown to a player, who answers line by line.
pub(crate) trait Conversation {
    /// Shows what has changed.
    fn draw(&mut self, console: &mut Console<'_>) -> Result;

    fn prompt(&self) -> String;

    /// Whether leaving now would lose an unfinished game.
    fn is_unsaved(&self) -> bool;

    /// Acts on a line. An error is the reason why the line is refused.
    fn obey(&mut self, line: &str, console: &mut Console<'_>) -> Result<Next>;

    /// A `refusal` in the player's terms.
    fn reason(&self, refusal: &(dyn Error + 'static)) -> String {
        refusal.to_string()
    }

    /// What the player may do about a `refusal`, if there is more to say than its reason.
    fn remedy(&self, _refusal: &(dyn Error + 'static)) -> Option<String> {
        None
    }

    /// Goes on until the player leaves.
    fn converse(&mut self, console: &mut Console<'_>) -> Result {
        self.draw(console)?;
        while let Some(line) = console.ask(&self.prompt(), self.is_unsaved())? {
            match self.obey(&line, console) {
                Ok(Next::Redraw) => self.draw(console)?,
                Ok(Next::AskAgain) => {}
                Err(refusal) => {
                    console.refuse(self.reason(&*refusal) + quit_reminder(&line))?;
                    if let Some(remedy) = self.remedy(&*refusal) {
                        console.say(remedy)?;
                    }
                }
            }
        }
        Ok(())
    }
}
