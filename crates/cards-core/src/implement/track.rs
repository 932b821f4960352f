//! A game's part of a follower.

use core::fmt::Debug;

use crate::Player;
use crate::follow::{Follow, ReportError};

/// What a game works out from the reports to a [`Follower`](crate::Follower). Name your type as
/// [`Follow::Tracker`]; the follower then adds the history, undo and the stored form.
pub trait Track<G: Follow>: Clone + Debug + Eq + Send + Sync {
    /// The tracker of a new game, before `player` has seen any card.
    fn new(rules: G::Rules, player: Player) -> Self;

    /// The tracker after `report`.
    ///
    /// # Errors
    /// If that can't be what happened.
    fn after(self, report: &G::Report) -> Result<Self, ReportError<G>>;

    /// The tracker after a `report` that a follower has accepted before, as when one is loaded or
    /// steps back. By default that is [`after`](Self::after).
    ///
    /// Override it when `after` starts to refuse a report that it used to accept, so that the
    /// followers which were saved with that report still load.
    ///
    /// # Errors
    /// If `after` has never accepted the report here.
    fn after_recorded(self, report: &G::Report) -> Result<Self, ReportError<G>> {
        self.after(report)
    }

    /// What has to be reported next, or `None` when the game is over.
    fn question(&self) -> Option<G::Question>;

    /// What `player` knows, or `None` while cards that were turned up are still to be reported.
    fn view(&self, player: Player) -> Option<G::View>;

    /// The only possible answer to the question, if there is just one and it isn't the player's move.
    fn foregone(&self) -> Option<G::Report>;
}
