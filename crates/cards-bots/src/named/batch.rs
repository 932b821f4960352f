//! A bot's moves in every game of a batch.

use alloc::vec::Vec;

use cards_core::batch::{Batch, seed_of};
use cards_core::{Encode, Game, Present, generator};

use super::BotMaker;
use crate::expert::PlannedMove;
use crate::{BotGame, Plan};

/// What one bot remembers of each game of one batch, for [`BotMaker::act_in_batch`].
///
/// The default has no plans. With serde it is a stored form, which later releases will go on reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchPlans<G: Game> {
    pub(super) rows: Vec<Option<Choice<G>>>,
}

/// The bot's last choice in one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choice<G: Game> {
    /// The seed that it was made with.
    pub(super) seed: u64,
    pub(super) chosen: PlannedMove<G>,
    /// The moves that are to follow it.
    pub(super) plan: Plan<G>,
}

impl<G: Game> Default for BatchPlans<G> {
    fn default() -> Self {
        Self { rows: Vec::new() }
    }
}

impl<G: BotGame + Present + Encode> BotMaker<G> {
    /// The index of this bot's move in each game of `batch`, from the view of the seat to move. A
    /// [waiting](Batch::waiting) row has none. Use them as labels, or step by them as a baseline.
    ///
    /// With the same `plans` at every step, the bot is as strong as in the arena, and asking twice
    /// gives the same moves. Its choices follow from `seed` and each game's own seed, so it plays a
    /// deal alike in any row of any batch. Each is made only when the iterator gets to it.
    ///
    /// ```
    /// use cards_bots::{BatchPlans, BotName};
    /// use cards_core::batch::Batch;
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let teacher = "network".parse::<BotName>()?.maker::<Scoundrel>(None)?;
    /// let mut plans = BatchPlans::default();
    /// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 16)?;
    /// let mut out = batch.buffers();
    /// let mut wins = 0.0;
    /// for _ in 0..60 {
    ///     let labels: Vec<usize> = teacher.act_in_batch(&batch, 0, &mut plans).flatten().collect();
    ///     batch.step(&labels, &mut out)?;
    ///     wins += out.rewards.iter().sum::<f32>();
    /// }
    /// assert!(wins >= 8.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn act_in_batch(
        &self,
        batch: &Batch<G>,
        seed: u64,
        plans: &mut BatchPlans<G>,
    ) -> impl Iterator<Item = Option<usize>> {
        plans.rows.resize(batch.games().len(), None);
        let move_seeds = batch.seeds().zip(batch.move_counts());
        let move_seeds = move_seeds.map(move |(game_seed, moves)| seed_of(seed, game_seed, moves));
        let views = batch.games().zip(batch.waiting()).map(|(game, is_waiting)| {
            let player = game.current_player().filter(|_| !is_waiting)?;
            Some(game.view(player))
        });
        views.zip(move_seeds).zip(&mut plans.rows).map(|((view, move_seed), last)| {
            G::action_index(self.act_in_row(view?, move_seed, last))
        })
    }

    /// The `last` choice if it was made here already, or else a new one that takes its place.
    fn act_in_row(&self, view: G::View, seed: u64, last: &mut Option<Choice<G>>) -> G::Action {
        if let Some(last) = last
            && last.seed == seed
            && last.chosen.view == view
        {
            return last.chosen.action;
        }
        let mut plan = last.take().map(|last| last.plan).unwrap_or_default();
        let action = self.act(&view, &mut generator(seed), &mut plan);
        *last = Some(Choice { seed, chosen: PlannedMove { view, action }, plan });
        action
    }
}
