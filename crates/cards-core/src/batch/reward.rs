//! What a step pays.

use super::table::Table;
use crate::{Game, Outcome, Player};

/// What a step pays each seat.
///
/// | Reward | Suits | Because |
/// |---|---|---|
/// | `Win` | Judging any player, and training one that already wins some games | It is the real goal. But random play never wins a solo game, so a beginner gets no signal |
/// | `Score` | Starting to learn a solo game | Every game gives a signal |
/// | `Lead` | SCOUT, above all in self-play | A step's rewards add up to 0. Under `Score`, players earn far more by scouting from each other for ever than by trying to win |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reward {
    /// At a game's end, 1 for a win, shared equally in a tie. Otherwise 0.
    #[default]
    Win,
    /// The change in the [score so far](Game::score_so_far), so a game's rewards add up to its
    /// score. SCOUT pays round by round, Stonefall kill by kill, and Scoundrel at the end.
    Score,
    /// The change in the seat's score, less the mean of the changes in the other seats' scores. In a
    /// solo game it is the same as [`Score`](Self::Score).
    Lead,
}

impl Reward {
    /// What `seat` is paid for the moves that led from `before` to `after`, in a game that you play
    /// without a batch.
    ///
    /// ```
    /// use cards_core::batch::Reward;
    /// use scout::{ActionList, Game, Player, Rules, Scout};
    ///
    /// let start = Scout::new(Rules::new(3)?.with_rounds(1)?, 42);
    /// let mut game = start.clone();
    /// while let Some(action) = game.legal_actions().get(0) {
    ///     game.apply(action)?;
    /// }
    /// assert_eq!(game.outcome().unwrap().scores(), [11, 11, 14]);
    /// assert_eq!(Reward::Lead.between(&start, &game, Player::new(2)), 3.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn between<G: Game>(self, before: &G, after: &G, seat: Player) -> f64 {
        let gain =
            |seat| f64::from(after.score_so_far(seat)) - f64::from(before.score_so_far(seat));
        let new_outcome = after.outcome().filter(|_| !before.is_over());
        self.pay(seat, after.player_count(), new_outcome, gain)
    }

    /// Writes each seat's reward for a batch's step. `new_outcome` is that of a game that it ended.
    #[inline]
    pub(super) fn write<G: Game>(
        self,
        before: &Table<G>,
        after: &Table<G>,
        new_outcome: Option<Outcome>,
        rewards: &mut [f32],
    ) {
        let players = rewards.len();
        let gain = |seat| f64::from(after.score(seat)) - f64::from(before.score(seat));
        for (seat, reward) in Player::all(players).zip(rewards) {
            *reward = self.pay(seat, players, new_outcome, gain) as f32;
        }
    }

    /// The reward of `seat`, given each seat's `gain` in score.
    #[inline]
    fn pay(
        self,
        seat: Player,
        players: usize,
        new_outcome: Option<Outcome>,
        gain: impl Fn(Player) -> f64,
    ) -> f64 {
        match self {
            Self::Win => new_outcome.map_or(0.0, |outcome| outcome.reward(seat)),
            Self::Lead if players > 1 => {
                let others = Player::all(players).filter(|&other| other != seat);
                let mean_of_others = others.map(&gain).sum::<f64>() / (players - 1) as f64;
                gain(seat) - mean_of_others
            }
            Self::Score | Self::Lead => gain(seat),
        }
    }
}
