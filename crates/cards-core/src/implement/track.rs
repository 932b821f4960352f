//! A game's part of a follower.

use core::fmt::Debug;

use crate::Player;
use crate::follow::{Follow, ReportError};

#[cfg(feature = "serde")]
const NO_STORED_VIEW: &str = "this game's followers can't be stored with a view to start from";

/// What a game works out from the reports to a [`Follower`](crate::Follower). Name your type as
/// [`Follow::Tracker`]; the follower then adds the history, undo and the stored form.
pub trait Track<G: Follow>: Clone + Debug + Eq + Send + Sync {
    /// The tracker of a new game, before `player` has seen any card.
    fn new(rules: G::Rules, player: Player) -> Self;

    /// The tracker of a game that is under way, or `None` if it can't start there, which is the
    /// default. `view` is `player`'s own, or a spectator's.
    ///
    /// With serde, override `write_view` and `read_view` too, so that such a follower can be stored.
    fn from_view(view: &G::View, player: Player) -> Option<Self> {
        let _ = (view, player);
        None
    }

    /// Writes the view that a follower began from. These two methods stand in for bounds on
    /// `G::View`, so that a game whose views have no stored form can still store its followers.
    ///
    /// # Errors
    /// Always, unless it is overridden.
    #[cfg(feature = "serde")]
    fn write_view<S: serde::Serializer>(view: &G::View, serializer: S) -> Result<S::Ok, S::Error> {
        let _ = (view, serializer);
        Err(serde::ser::Error::custom(NO_STORED_VIEW))
    }

    /// Reads what [`write_view`](Self::write_view) wrote.
    ///
    /// # Errors
    /// Always, unless it is overridden.
    #[cfg(feature = "serde")]
    fn read_view<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<G::View, D::Error> {
        let _ = deserializer;
        Err(serde::de::Error::custom(NO_STORED_VIEW))
    }

    /// Whether format 1 of a stored follower has a notation for `report`, as it has by default. A
    /// follower with any other report is written in format 2.
    #[doc(hidden)]
    fn is_in_format_1(report: &G::Report) -> bool {
        let _ = report;
        true
    }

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

    /// What `player` knows, or `None` while cards that they have seen are still to be reported.
    /// `player` is the follower's own, or a spectator.
    fn view(&self, player: Player) -> Option<G::View>;

    /// The only possible answer to the question, if there is just one and it isn't the player's move.
    fn foregone(&self) -> Option<G::Report>;
}
