//! The record of an agent's illegal action or fault.

use core::fmt;

use cards_core::{Game, Record};

use crate::agent::Fault;

/// An agent's illegal action, or its [`Fault`]. It prints as the cause.
///
/// The agent can't win that game. Random moves finish the game for its seat, so that there are still
/// scores.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit<G: Game> {
    /// The entrant that forfeited, counted from 0. A field has the number after the last entrant's.
    pub entrant: usize,
    /// The game up to the moment of the forfeit.
    pub record: Record<G>,
    /// The action that the record's game refuses. After a fault it is only a placeholder.
    pub action: G::Action,
    /// The agent's fault, or `None` for an illegal action.
    pub fault: Option<Fault>,
}

impl<G: Game> Forfeit<G> {
    /// The rule that the action breaks, or `None` for a fault.
    pub fn reason(&self) -> Option<G::Error> {
        if self.fault.is_some() {
            return None;
        }
        self.record.game().clone().apply(self.action).err()
    }
}

impl<G: Game> fmt::Display for Forfeit<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(fault) = &self.fault {
            return fault.fmt(f);
        }
        write!(f, "tried `{}`", self.action)?;
        if let Some(reason) = self.reason() {
            write!(f, ", but {reason}")?;
        }
        Ok(())
    }
}
