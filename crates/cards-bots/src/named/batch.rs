//! A bot's moves in every game of a batch.

use alloc::vec::Vec;

use cards_core::batch::{Batch, seed_of};
use cards_core::{Encode, Game, Present, generator};

use super::BotMaker;
use crate::expert::PlannedMove;
use crate::{BotGame, Plan};

/// What one bot remembers of each game of one batch, for [`BotMaker::act_in_batch`].
///
/// With serde it is a stored form, which later releases will go on reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchPlans<G: Game> {
    pub(super) seed: u64,
    pub(super) rows: Vec<RowPlan<G>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RowPlan<G: Game> {
    /// How many moves the bot has chosen in this row. Each gets a generator of its own.
    pub(super) choices: u64,
    /// The last of them, which is given again for as long as the game stands there.
    pub(super) last: Option<PlannedMove<G>>,
    pub(super) plan: Plan<G>,
}

impl<G: Game> BatchPlans<G> {
    /// No plans yet, for a bot whose choices follow from `seed` and the games.
    pub const fn new(seed: u64) -> Self {
        Self { seed, rows: Vec::new() }
    }
}

impl<G: BotGame + Present + Encode> BotMaker<G> {
    /// The index of this bot's move in each game of `batch`, from the view of the seat to move. A
    /// [waiting](Batch::waiting) row has none. Use them as labels, or step by them as a baseline.
    ///
    /// Each move is chosen only when the iterator gets to it. With the same `plans` at every step,
    /// the bot is as strong as in the arena, and asking twice gives the same moves.
    ///
    /// ```
    /// use cards_bots::{BatchPlans, BotName};
    /// use cards_core::batch::Batch;
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let teacher = "network".parse::<BotName>()?.maker::<Scoundrel>(None)?;
    /// let mut plans = BatchPlans::new(0);
    /// let mut batch = Batch::<Scoundrel>::new(Rules::default(), 1, 16)?;
    /// let mut out = batch.buffers();
    /// let mut wins = 0.0;
    /// for _ in 0..60 {
    ///     let labels: Vec<usize> = teacher.act_in_batch(&batch, &mut plans).flatten().collect();
    ///     batch.step(&labels, &mut out)?;
    ///     wins += out.rewards.iter().sum::<f32>();
    /// }
    /// assert!(wins >= 8.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn act_in_batch(
        &self,
        batch: &Batch<G>,
        plans: &mut BatchPlans<G>,
    ) -> impl Iterator<Item = Option<usize>> {
        let bot_seed = plans.seed;
        let no_plan = RowPlan { choices: 0, last: None, plan: Plan::default() };
        plans.rows.resize(batch.games().len(), no_plan);

        let games = batch.games().zip(batch.seeds()).zip(batch.waiting());
        games.zip(&mut plans.rows).map(move |(((game, game_seed), is_waiting), row)| {
            let player = game.current_player().filter(|_| !is_waiting)?;
            // The row's number has no part in this, so the parts of a split batch get the same moves.
            let seed = seed_of(bot_seed, game_seed, row.choices);
            G::action_index(self.act_in_row(game.view(player), seed, row))
        })
    }

    fn act_in_row(&self, view: G::View, seed: u64, row: &mut RowPlan<G>) -> G::Action {
        if let Some(last) = &row.last
            && last.view == view
        {
            return last.action;
        }
        let action = self.act(&view, &mut generator(seed), &mut row.plan);
        row.choices = row.choices.wrapping_add(1);
        row.last = Some(PlannedMove { view, action });
        action
    }
}
