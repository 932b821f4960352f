//! What a step pays.

use crate::{Game, Player};

/// What a step pays each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reward {
    /// At a game's end, 1 for a win, shared equally in a tie. Otherwise 0.
    #[default]
    Win,
    /// The change in the [score so far](Game::score_so_far), so a game's rewards add up to its
    /// score. SCOUT pays round by round, Stonefall kill by kill, and Scoundrel at the end.
    Score,
}

impl Reward {
    /// Writes each seat's reward for the step from `before` to `after`. `forfeiter` is the seat
    /// whose illegal action ended the game, if one did.
    #[inline]
    pub(super) fn write<G: Game>(
        self,
        before: &G,
        after: &G,
        forfeiter: Option<Player>,
        rewards: &mut [f32],
    ) {
        let seats = Player::all(rewards.len());
        match self {
            Self::Win => {
                let outcome = after.outcome();
                for (seat, reward) in seats.zip(rewards) {
                    *reward = outcome.map_or(0.0, |outcome| outcome.reward(seat) as f32);
                }
            }
            Self::Score => {
                for (seat, reward) in seats.zip(rewards) {
                    let score = if forfeiter == Some(seat) {
                        forfeit_score::<G>(&after.rules())
                    } else {
                        after.score_so_far(seat)
                    };
                    *reward = score as f32 - before.score_so_far(seat) as f32;
                }
            }
        }
    }
}

/// The score of a seat that forfeits: the lowest there is, or 0 if the game states no bound.
fn forfeit_score<G: Game>(rules: &G::Rules) -> i32 {
    match *G::score_bounds(rules).start() {
        i32::MIN => 0,
        lowest => lowest,
    }
}
