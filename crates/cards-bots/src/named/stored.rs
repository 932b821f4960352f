//! The stored forms of a plan, and of a batch's plans.

use alloc::vec::Vec;

use cards_core::batch::MOST_GAMES;
use cards_core::stored::{self, Document};
use cards_core::{ActionList, Game, View};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::batch::{BatchPlans, Choice};
use crate::Plan;
use crate::expert::PlannedMove;
use crate::lines::MAX_MOVES;

/// A view or an action that can be stored.
trait Storable: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Storable for T {}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMove<V, A> {
    view: V,
    action: A,
}

impl<G: Game<View: Serialize, Action: Serialize>> Serialize for PlannedMove<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredMove { view: &self.view, action: self.action }.serialize(serializer)
    }
}

impl<'de, G: Game<View: Storable, Action: Storable>> Deserialize<'de> for PlannedMove<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredMove::<G::View, G::Action> { view, action } =
            StoredMove::deserialize(deserializer)?;
        if !view.legal_actions().contains(action) {
            return Err(D::Error::custom(format_args!("the planned move `{action}` is illegal")));
        }
        Ok(Self { view, action })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "G::View: Storable, G::Action: Storable")]
struct PlanFields<G: Game> {
    /// The last move comes first.
    #[serde(deserialize_with = "stored::at_most::<MAX_MOVES, _, _>")]
    moves: Vec<PlannedMove<G>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "G::View: Storable, G::Action: Storable")]
struct BatchFields<G: Game> {
    #[serde(deserialize_with = "stored::at_most::<MOST_GAMES, _, _>")]
    rows: Vec<Option<ChoiceFields<G>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "G::View: Storable, G::Action: Storable")]
struct ChoiceFields<G: Game> {
    #[serde(with = "stored::seed")]
    seed: u64,
    chosen: PlannedMove<G>,
    #[serde(deserialize_with = "stored::at_most::<MAX_MOVES, _, _>")]
    moves: Vec<PlannedMove<G>>,
}

impl<G> Document for Plan<G>
where
    G: Game<View: Serialize + DeserializeOwned, Action: Serialize + DeserializeOwned>,
{
    const GAME: &'static str = G::NAME;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlanFields { moves: self.moves.clone() }.serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { moves: PlanFields::deserialize(deserializer)?.moves })
    }
}

impl<G> Document for BatchPlans<G>
where
    G: Game<View: Serialize + DeserializeOwned, Action: Serialize + DeserializeOwned>,
{
    const GAME: &'static str = G::NAME;
    const LONGEST_LIST: usize = MOST_GAMES;

    fn write_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields_of =
            |Choice { seed, chosen, plan }| ChoiceFields { seed, chosen, moves: plan.moves };
        let rows = self.rows.iter().map(|row| row.clone().map(fields_of)).collect();
        BatchFields::<G> { rows }.serialize(serializer)
    }

    fn read_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let BatchFields { rows } = BatchFields::deserialize(deserializer)?;
        let choice_of =
            |ChoiceFields { seed, chosen, moves }| Choice { seed, chosen, plan: Plan { moves } };
        Ok(Self { rows: rows.into_iter().map(|row| row.map(choice_of)).collect() })
    }
}

cards_core::impl_serde!(@generic Plan: Game);
cards_core::impl_serde!(@generic BatchPlans: Game);
