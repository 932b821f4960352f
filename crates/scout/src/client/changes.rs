//! What a move changed, for a front end to animate.

use alloc::vec::Vec;

use cards_core::Player;

use crate::effect::{Effect, Event};
use crate::game::Table;
use crate::set::Set;

/// What a move changed besides what its [`Effect`] says: who took which cards and chips, and a
/// finished round's scores. The whole table sees all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Changes {
    /// The beaten set.
    pub captured: Option<Set>,
    /// Who takes the beaten set.
    pub captor: Option<Player>,
    /// Who gets a chip from the bank.
    pub chip_to: Option<Player>,
    /// Who pays a chip to the bank, with two players.
    pub chip_from: Option<Player>,
    /// Each seat's score, if the round has ended.
    pub scores: Option<Vec<ScoreDetails>>,
}

/// One seat's score for a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ScoreDetails {
    /// The cards captured.
    pub captured: u8,
    /// The chips held.
    pub chips: u16,
    /// The cards left in the hand.
    pub in_hand: u8,
    /// Whether the cards in hand cost nothing, because the seat's set was unbeaten.
    pub exempt: bool,
    /// What the round scores.
    pub score: i32,
    /// The seat's total in the match, with this round.
    pub total: i32,
}

impl Changes {
    /// What the move with this `effect` changed. `before` and `after` may be games or views.
    ///
    /// ```
    /// use scout::{Action, Changes, Game, Player, Rules, Scout};
    ///
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// let before = game.clone();
    /// let effect = game.apply("scout left at 0".parse()?)?;
    /// assert_eq!(Changes::new(&before, effect, &game).chip_to, Some(Player::FIRST));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(before: &Table, effect: Effect, after: &Table) -> Self {
        let mut changes = Self::default();
        match effect.event {
            Event::Oriented => {}
            Event::Showed { .. } => {
                if let Some(beaten) = before.active() {
                    changes.captured = Some(beaten);
                    changes.captor = Some(before.captor());
                }
            }
            Event::Scouted { owner, .. } => {
                if before.rules.is_two_player() {
                    changes.chip_from = Some(effect.player);
                } else {
                    changes.chip_to = Some(owner);
                }
            }
        }
        if effect.ending.is_some() {
            changes.scores = last_round_scores(after);
        }
        changes
    }
}

/// Each seat's score in the round that finished last, if there is one.
pub(super) fn last_round_scores(table: &Table) -> Option<Vec<ScoreDetails>> {
    let mut scores = Vec::new();
    for (score, seat) in table.last_round()?.scores().zip(table.seats()) {
        scores.push(ScoreDetails {
            captured: score.captured(),
            chips: score.chips(),
            in_hand: score.in_hand(),
            exempt: score.is_exempt(),
            score: score.total(),
            total: seat.total(),
        });
    }
    Some(scores)
}
