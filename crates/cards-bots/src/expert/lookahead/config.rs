//! What a lookahead has to know of each game: when it is used, and how the cards can fall.

use cards_core::{CardSet, View};
use scoundrel::{FleeOrder, Scoundrel, ScoundrelView};
use scout::Scout;
use stonefall::{Stonefall, StonefallView};

use crate::expert::model::ValueModel;
use crate::lines;
use crate::search::path_key::key;

/// The bits of the card sets that tell apart the chance outcomes of one line.
pub(crate) type ChanceKey = [u64; 2];

/// How a lookahead sees one game. The defaults are for a game that never has one.
pub(crate) trait LookaheadConfig: ValueModel {
    /// Whether enough of the next cards are known for a lookahead to do better than rollouts.
    fn is_for_lookahead(_view: &Self::View) -> bool {
        false
    }

    /// The number of equally likely chance outcomes of a line, if it can be counted.
    fn chance_outcome_count(_view: &Self::View, _after: &Self::Afterstate) -> Option<u32> {
        None
    }

    /// Which of a line's chance outcomes has led to this position.
    fn chance_key(&self) -> ChanceKey {
        ChanceKey::default()
    }

    /// How much a line's outcomes differ in value, as a share of the variance of a usual deal's.
    fn variance_share(_after: &Self::Afterstate) -> f32 {
        1.0
    }

    /// A hash that two positions of one game share only if they are worth the same.
    fn position_key(view: &Self::View) -> u64 {
        key(0, view)
    }
}

/// The number of ways to choose `count` of `size` cards, if it fits a `u32`.
fn binomial(size: usize, count: usize) -> Option<u32> {
    let mut ways: u64 = 1;
    for taken in 0..count as u64 {
        ways = ways * (size as u64 - taken) / (taken + 1);
    }
    ways.try_into().ok()
}

/// The number of sets of `count` cards that can be drawn from a deck of shuffled groups, top first.
fn possible_draws(group_sizes: impl Iterator<Item = usize>, mut count: usize) -> Option<u32> {
    for size in group_sizes {
        if count <= size {
            return binomial(size, count);
        }
        count -= size;
    }
    Some(1)
}

impl LookaheadConfig for Scoundrel {
    fn is_for_lookahead(view: &ScoundrelView) -> bool {
        /// Only the top group, of the cards that have never been seen, can be larger than a room.
        const MOST_UNSEEN: usize = 7;
        view.dungeon().groups().next().is_none_or(|top| top.len() <= MOST_UNSEEN)
    }

    fn chance_outcome_count(
        view: &ScoundrelView,
        after: &lines::scoundrel::Afterstate,
    ) -> Option<u32> {
        const ROOM_SIZE: usize = 4;
        let dungeon = view.dungeon();
        let group_sizes = dungeon.groups().map(CardSet::len);
        let drawn = ROOM_SIZE - usize::from(after.carried.is_some());
        if view.rules().flee_order() == FleeOrder::Shuffled {
            let fled_room = after.fled.then_some(ROOM_SIZE);
            return possible_draws(group_sizes.chain(fled_room), drawn);
        }
        // A fled room keeps its order, so the order matters, and counting sets of cards won't do.
        let may_be_fled = !after.fled && dungeon.len() > drawn;
        let is_order_known = group_sizes.clone().take(drawn).all(|size| size == 1);
        if may_be_fled && !is_order_known {
            return None;
        }
        possible_draws(group_sizes, drawn)
    }

    fn chance_key(&self) -> ChanceKey {
        [self.room().cards().bits(), 0]
    }

    /// It leaves out which cards the weapon and its last kill are, and mostly the room's order.
    fn position_key(view: &ScoundrelView) -> u64 {
        let room = view.room();
        let does_order_matter = view.rules().flee_order() == FleeOrder::Kept && !view.fled();
        let mut hash = if does_order_matter { key(0, &room) } else { key(0, &room.cards()) };
        hash = key(hash, &lines::scoundrel::Resources::of(view));
        hash = key(hash, &(view.fled(), view.potion_used(), view.bonus()));
        view.dungeon().groups().fold(hash, |hash, group| key(hash, &group))
    }
}

impl LookaheadConfig for Stonefall {
    fn is_for_lookahead(view: &StonefallView) -> bool {
        view.monsters().is_empty()
    }

    fn chance_outcome_count(
        view: &StonefallView,
        after: &lines::stonefall::Afterstate,
    ) -> Option<u32> {
        if after.is_on_new_floor() {
            return None;
        }
        let healed = usize::from(after.healed);
        let heals = binomial(view.discard().len(), healed)?;
        // The healed cards go under the Tavern as a group, before any card is drawn.
        let group_sizes = view.tavern().groups().map(CardSet::len).chain([healed]);
        let draws = possible_draws(group_sizes, after.drawn.into())?;
        heals.checked_mul(draws)
    }

    fn chance_key(&self) -> ChanceKey {
        [self.hand().bits(), self.discard().bits()]
    }

    fn variance_share(after: &lines::stonefall::Afterstate) -> f32 {
        // Which cards are healed makes little difference until they are drawn.
        if after.is_on_new_floor() || after.drawn > 0 { 1.0 } else { 0.03 }
    }
}

impl LookaheadConfig for Scout {}
