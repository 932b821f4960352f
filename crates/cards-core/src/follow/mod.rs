//! Following a game that somebody else deals, from what one player sees.

mod error;
mod sighting;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;
use core::fmt::{Debug, Display};
use core::str::FromStr;

pub use error::ReportError;
pub use sighting::Sighting;

#[doc(no_inline)]
pub use crate::Absence;
#[doc(no_inline)]
pub use crate::implement::Track;
use crate::{Game, ParseError, Player};

/// A game that a [`Follower`] can follow.
pub trait Follow: Game {
    /// Something that the player does or sees. It has a notation.
    type Report: From<Self::Action>
        + Clone
        + Debug
        + Eq
        + Display
        + FromStr<Err = ParseError>
        + Send
        + Sync;
    /// What has to be reported next. It prints as a phrase, such as "the 3 cards turned up".
    type Question: Copy + Debug + Eq + Display + Send + Sync;
    /// The game's cards.
    type Card: Copy + Debug + Eq + Display + Send + Sync;
    /// The state that a [`Follower`] keeps for this game. Only the game's implementer deals with it.
    type Tracker: Track<Self>;
}

/// A game at a real table or on another site, known only by what one player sees of it.
///
/// It asks a [question](Self::question), and you [report](Self::report) the answer: first the cards in
/// sight, and then each move and what it turns up. Its [view](Self::view) is the one that the real game
/// would give, so every bot works on it. Each game's `Report` lists what can be said.
///
/// ```
/// use cards_core::{Follower, Player};
/// use scoundrel::{Rules, Scoundrel};
///
/// let mut table = Follower::<Scoundrel>::new(Rules::default(), Player::FIRST);
/// table.report("KS 9C 2D 4H".parse()?)?;
/// table.report("flee".parse()?)?;
/// assert_eq!(table.question().unwrap().to_string(), "the 4 cards turned up");
///
/// let error = table.report("KS 5D 6D 7D".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "KS can't come yet: it is further down");
/// table.report("4D 5D 6D 7D".parse()?)?;
/// assert_eq!(table.view().unwrap().dungeon().len(), 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With serde it is stored as
/// `{"game":"scoundrel","format":1,"rules":{…},"player":0,"reports":["KS 9C 2D 4H","flee"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Follower<G: Follow> {
    rules: G::Rules,
    player: Player,
    reports: Vec<G::Report>,
    tracker: G::Tracker,
}

impl<G: Follow> Follower<G> {
    /// Follows a new game for `player`. Seats count from whoever moves first, and one that doesn't
    /// exist is a spectator's.
    pub fn new(rules: G::Rules, player: Player) -> Self {
        let tracker = G::Tracker::new(rules.clone(), player);
        Self { rules, player, reports: Vec::new(), tracker }
    }

    /// The options of the game that is followed.
    pub fn rules(&self) -> G::Rules {
        self.rules.clone()
    }

    /// The seat whose view this follower keeps.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// Every report so far, oldest first.
    pub fn reports(&self) -> &[G::Report] {
        &self.reports
    }

    /// What has to be reported next, or `None` when the game is over.
    pub fn question(&self) -> Option<G::Question> {
        self.tracker.question()
    }

    /// What the player knows. It is `None` while cards that have been turned up are still to be reported.
    pub fn view(&self) -> Option<G::View> {
        self.tracker.view(self.player)
    }

    /// The answer to the question, if it is not the player's move and there can be only one. An app
    /// can report that without asking.
    pub fn foregone(&self) -> Option<G::Report> {
        self.tracker.foregone()
    }

    /// Records what the player did or saw. An action becomes a report with `into`.
    ///
    /// # Errors
    /// If that can't be what happened. Nothing changes then.
    pub fn report(&mut self, report: G::Report) -> Result<(), ReportError<G>> {
        self.tracker = self.tracker.clone().after(&report)?;
        self.reports.push(report);
        Ok(())
    }

    /// Takes back the last report, and returns it.
    pub fn undo(&mut self) -> Option<G::Report> {
        let (_, earlier) = self.reports.split_last()?;
        let mut tracker = G::Tracker::new(self.rules(), self.player);
        for report in earlier {
            tracker = tracker.after_recorded(report).ok()?;
        }
        self.tracker = tracker;
        self.reports.pop()
    }
}
