//! What the player has tapped in SCOUT, and what the next tap makes of it.

use std::ops::RangeInclusive;

use scout::{Action, End, Position, Scout};

use crate::board::Scene;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Selection {
    #[default]
    Nothing,
    /// Neighbours in the hand, to Show.
    Cards { first: Position, last: Position },
    /// A card of the Active Set, to Scout. It spells a move once it has a gap.
    Scouting { end: End, flipped: bool, gap: Option<Position> },
}

impl Selection {
    pub fn for_action(action: Action) -> Self {
        match action {
            Action::Show { first, last } => Self::Cards { first, last },
            Action::Scout(take) | Action::ScoutAndShow(take) => {
                Self::Scouting { end: take.end, flipped: take.flipped, gap: Some(take.at) }
            }
            _ => Self::Nothing,
        }
    }

    pub fn covers(self, position: Position) -> bool {
        self.positions().is_some_and(|positions| positions.contains(&position))
    }

    pub fn end(self) -> Option<End> {
        match self {
            Self::Scouting { end, .. } => Some(end),
            Self::Nothing | Self::Cards { .. } => None,
        }
    }

    pub fn positions(self) -> Option<RangeInclusive<Position>> {
        match self {
            Self::Cards { first, last } => Some(first..=last),
            Self::Nothing | Self::Scouting { .. } => None,
        }
    }
}

/// A tap on a selected card clears the selection. A tap on another stretches the selection to it,
/// if a legal Show has all those cards, and otherwise starts afresh. A card in no Show gives `None`.
pub fn after_tap_on_hand(scene: &Scene<Scout>, tapped: Position) -> Option<Selection> {
    if scene.selection.covers(tapped) {
        return Some(Selection::Nothing);
    }
    let within_a_show = |first: Position, last: Position| {
        let is_within = scene.choices.iter().any(|show| show.covers(first) && show.covers(last));
        is_within.then_some(Selection::Cards { first, last })
    };
    let stretched = match scene.selection {
        Selection::Cards { first, last } => within_a_show(first.min(tapped), last.max(tapped)),
        Selection::Nothing | Selection::Scouting { .. } => None,
    };
    stretched.or_else(|| within_a_show(tapped, tapped))
}

/// A tap on an end of the Active Set picks its card, or puts it back.
pub fn after_tap_on_end(scene: &Scene<Scout>, end: End) -> Selection {
    if scene.selection.end() == Some(end) {
        Selection::Nothing
    } else {
        Selection::Scouting { end, flipped: false, gap: None }
    }
}
