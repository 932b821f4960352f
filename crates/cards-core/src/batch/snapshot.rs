//! A batch's games as a value, to copy or to store.

use alloc::vec::Vec;

use super::table::Table;
use super::{Batch, Settings};
use crate::{Encode, Game};

/// All that decides a batch's games from here on. It comes from [`Batch::snapshot`].
///
/// With serde it is a stored form, which later releases will go on reading. It has every hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot<G: Game> {
    pub(super) rules: G::Rules,
    pub(super) seed: u64,
    pub(super) first_place: u64,
    pub(super) tables: Vec<Table<G>>,
}

/// Copying and storing.
impl<G: Encode> Batch<G> {
    /// The games as they stand, and where each row is in its series of deals.
    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot {
            rules: self.settings.rules.clone(),
            seed: self.settings.seed,
            first_place: self.settings.first_place,
            tables: self.tables.clone(),
        }
    }

    /// Creates a batch that goes on from `snapshot`. As after [`new`](Self::new), it has made no
    /// step, and has the default settings: give it the reward, the rivals and the rest again.
    ///
    /// ```
    /// use cards_core::batch::{Batch, Reward};
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let batch = Batch::<Scoundrel>::new(Rules::default(), 1, 8)?.with_reward(Reward::Score);
    /// let saved = serde_json::to_string(&batch.snapshot())?;
    ///
    /// let copy = Batch::<Scoundrel>::resume(serde_json::from_str(&saved)?).with_reward(Reward::Score);
    /// assert!(copy.games().eq(batch.games()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(snapshot: Snapshot<G>) -> Self {
        let settings = Settings::new(snapshot.rules, snapshot.seed, snapshot.first_place);
        Self::from_tables(settings, snapshot.tables)
    }
}
