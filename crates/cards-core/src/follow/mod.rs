//! Following a game that somebody else deals, from what one player sees.

mod error;
mod sighting;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{Debug, Display};
use core::str::FromStr;

pub use error::{ReportError, StartError};
pub use sighting::Sighting;

#[doc(no_inline)]
pub use crate::Absence;
#[doc(no_inline)]
pub use crate::implement::Track;
use crate::{Game, ParseError, Player, View};

/// A follower keeps a copy of its tracker at intervals of this many reports, so that going back to
/// any report replays fewer than that.
const CHECKPOINT_GAP: usize = 32;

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
/// Format 2 adds `start`, a view or null. It is written only for a follower that began
/// [from a view](Self::from_view), or that has been told of cards which changed their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Follower<G: Follow> {
    rules: G::Rules,
    player: Player,
    /// The view that the follower began from, or `None` if it began before the deal.
    start: Option<G::View>,
    reports: Vec<G::Report>,
    /// The tracker before any report, and after every `CHECKPOINT_GAP` of them.
    checkpoints: Vec<G::Tracker>,
    tracker: G::Tracker,
}

impl<G: Follow> Follower<G> {
    /// Follows a new game for `player`. Seats count from whoever moves first, and one that doesn't
    /// exist is a spectator's.
    pub fn new(rules: G::Rules, player: Player) -> Self {
        let tracker = G::Tracker::new(rules.clone(), player);
        let checkpoints = vec![tracker.clone()];
        Self { rules, player, start: None, reports: Vec::new(), checkpoints, tracker }
    }

    /// Follows a game that is under way, for the player whose `view` this is.
    ///
    /// ```
    /// use cards_core::{Follower, Game, Player};
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let mut game = Scoundrel::new(Rules::default(), 42);
    /// game.apply("fight JS bare".parse()?)?;
    ///
    /// let mut table = Follower::<Scoundrel>::from_view(game.view(Player::FIRST))?;
    /// table.report("fight 5C bare".parse()?)?;
    /// assert_eq!(table.view().unwrap().health(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Never in this project's games. A game of your own has to implement [`Track::from_view`].
    pub fn from_view(view: G::View) -> Result<Self, StartError> {
        let player = view.player().unwrap_or(Player::SPECTATOR);
        Self::from_view_as(view, player)
    }

    /// The options of the game that is followed.
    pub fn rules(&self) -> G::Rules {
        self.rules.clone()
    }

    /// The seat whose view this follower keeps.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The view that the follower began from, or `None` if it began before the deal.
    pub const fn start(&self) -> Option<&G::View> {
        self.start.as_ref()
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

    /// What a spectator knows. Unlike the player's [view](Self::view), it is there while SCOUT's
    /// next hand is still to be reported, and has the scores of the round that has just ended.
    /// It is `None` while cards that everyone has seen are still to be reported.
    pub fn spectators_view(&self) -> Option<G::View> {
        self.tracker.view(Player::SPECTATOR)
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
        self.push(report);
        Ok(())
    }

    /// Takes back the last report, and returns it. Its time doesn't grow with the game's length.
    pub fn undo(&mut self) -> Option<G::Report> {
        let last = self.reports.last()?.clone();
        let count = self.reports.len() - 1;
        self.truncate(count);
        (self.reports.len() == count).then_some(last)
    }

    /// Takes back all but the first `count` reports. If there are no more than that, nothing changes.
    pub fn truncate(&mut self, count: usize) {
        if let Some(tracker) = self.tracker_at(count) {
            self.tracker = tracker;
            self.reports.truncate(count);
            self.checkpoints.truncate(count / CHECKPOINT_GAP + 1);
        }
    }

    /// The tracker after the first `count` reports, if there are that many.
    fn tracker_at(&self, count: usize) -> Option<G::Tracker> {
        let checkpoint = count / CHECKPOINT_GAP;
        let mut tracker = self.checkpoints.get(checkpoint)?.clone();
        for report in self.reports.get(checkpoint * CHECKPOINT_GAP..count)? {
            tracker = tracker.after_recorded(report).ok()?;
        }
        Some(tracker)
    }

    /// Writes down a report that the tracker has just taken in.
    fn push(&mut self, report: G::Report) {
        self.reports.push(report);
        if self.reports.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.tracker.clone());
        }
    }
}

/// # For a game's implementer
impl<G: Follow> Follower<G> {
    /// Follows a game for `player` from `view`, which is either theirs or a spectator's. From a
    /// spectator's, the first question is about what only `player` can see.
    ///
    /// # Errors
    /// If the view is another seat's, or [`Track::from_view`] can't start from it.
    pub fn from_view_as(view: G::View, player: Player) -> Result<Self, StartError> {
        if let Some(viewer) = view.player().filter(|&viewer| viewer != player) {
            return Err(StartError::OtherSeat(viewer));
        }
        let tracker = G::Tracker::from_view(&view, player).ok_or(StartError::Declined)?;
        Ok(Self {
            rules: view.rules(),
            player,
            start: Some(view),
            reports: Vec::new(),
            checkpoints: vec![tracker.clone()],
            tracker,
        })
    }
}
