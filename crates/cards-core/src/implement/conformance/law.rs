//! The laws, and how a broken one is reported.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// A law of [`Game`](crate::Game), [`ActionList`](crate::ActionList), [`View`](crate::View) or
/// [`Encode`](crate::Encode).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// The same rules, seed and actions give the same states, hashes and effects.
    Deterministic,
    /// A list holds each action once, and its methods agree.
    ListedOnce,
    /// `apply` takes the listed actions and no others, and `apply_as` only from the current player.
    AppliesWhatIsListed,
    /// A refused action leaves the game as it was.
    RefusalChangesNothing,
    /// An action's notation parses back to it.
    NotationRoundTrips,
    /// A game ends within `MAX_LENGTH`; exactly then it has an outcome, no player and no actions.
    Ends,
    /// A view agrees with its game on the rules, the seats, the turn, the actions and the outcome.
    ViewAgrees,
    /// A sample has the view that it came from, and can be played on.
    SampleFitsView,
    /// No view or effect gives away a hidden card, and a view's samples don't depend on any.
    HidesCards,
    /// Indices and actions map to each other, masks match lists, and tensors depend on views alone.
    Encodes,
}

/// A broken law, with the way to the position that shows it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{law:?} is broken at seed {seed} after {actions:?}: {detail}")]
#[non_exhaustive]
pub struct Violation {
    /// The law.
    pub law: Law,
    /// What was seen.
    pub detail: String,
    /// The game's seed.
    pub seed: u64,
    /// The actions from the deal to the position, in notation.
    pub actions: Vec<String>,
}

/// A law that is broken in some position. The walk that got there makes it a [`Violation`].
pub(super) struct Breach {
    pub(super) law: Law,
    pub(super) detail: String,
}

impl Law {
    /// Reports this law as broken, with `detail`, unless the condition `holds`.
    pub(super) fn require(self, holds: bool, detail: impl Display) -> Result<(), Breach> {
        if holds { Ok(()) } else { Err(Breach { law: self, detail: detail.to_string() }) }
    }

    /// [`require`](Self::require) for a condition on one action, which the report names.
    pub(super) fn require_of(
        self,
        action: impl Display,
        holds: bool,
        detail: &str,
    ) -> Result<(), Breach> {
        self.require(holds, format_args!("`{action}` {detail}"))
    }
}
