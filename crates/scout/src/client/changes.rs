//! What a move moved, for a front end to animate.

use alloc::vec::Vec;

use cards_core::Player;

use crate::{Effect, Event, Set, Table};

/// What an [`Effect`] leaves for the rules to work out. The whole table sees all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Changes {
    /// The beaten set.
    pub captured: Option<Set>,
    /// Who takes it.
    pub captor: Option<Player>,
    /// Who gets a chip from the bank.
    pub chip_to: Option<Player>,
    /// Who pays one to it, with two players.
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
    /// Whether those cost nothing, since the seat's set was unbeaten.
    pub exempt: bool,
    /// What the round scores.
    pub score: i32,
    /// The seat's total in the match, with this round.
    pub total: i32,
}

impl Changes {
    /// What happened in the move with this `effect`. Games and views will both do for the tables.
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
        let changes =
            Self { scores: effect.ending.and_then(|_| last_scores(after)), ..Self::default() };
        match effect.event {
            Event::Showed { .. } => Self {
                captured: before.active(),
                captor: before.active().map(|_| before.captor()),
                ..changes
            },
            Event::Scouted { .. } if before.rules.is_two_player() => {
                Self { chip_from: Some(effect.player), ..changes }
            }
            Event::Scouted { owner, .. } => Self { chip_to: Some(owner), ..changes },
            Event::Oriented => changes,
        }
    }
}

pub(crate) fn last_scores(table: &Table) -> Option<Vec<ScoreDetails>> {
    let scores =
        table.last_round()?.scores().zip(table.seats()).map(|(score, seat)| ScoreDetails {
            captured: score.captured(),
            chips: score.chips(),
            in_hand: score.in_hand(),
            exempt: score.is_exempt(),
            score: score.total(),
            total: seat.total(),
        });
    Some(scores.collect())
}
