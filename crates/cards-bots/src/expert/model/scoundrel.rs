//! Scoundrel's features. Its prediction is the chance to win and the final score.
//!
//! The player knows the dungeon as groups of cards, each in an unknown order: those not yet seen,
//! and under them each room that was fled. A group's depth is encoded as one of 13 bands.

use scoundrel::{
    CardSet, Effect, FleeOrder, FourthCard, Player, Role, Scoundrel, ScoundrelView, WeaponLimit,
    value,
};

use super::{FeatureScale, Head, Prediction, ValueModel, solo_result};
use crate::expert::features::{Features, Group};
use crate::expert::forecast::Forecast;
use crate::lines::scoundrel::{Afterstate, CLASSES, Resources, class, finish};

/// The top group's band if it has more cards than a room, and so has never been seen.
const UNSEEN_BAND: usize = 0;
/// The top group's band if it has four cards.
const FULL_ROOM_BAND: usize = 1;
/// The top group's band if it has fewer, so that all of them will be in the next room.
const NEXT_ROOM_BAND: usize = 2;
const TOP_BANDS: usize = 3;
/// For each band below the top, the most cards that can lie above a group in that band.
const BAND_DEPTHS: [usize; 10] = [1, 2, 3, 5, 7, 10, 14, 19, 26, usize::MAX];
const BANDS: usize = TOP_BANDS + BAND_DEPTHS.len();
/// A band's totals are its monsters' values, its potions' values, and each group's best weapon.
const TOTALS_PER_BAND: usize = 3;

/// A group is coming soon if it lies within this many cards of the top.
const SOON_DEPTH: usize = 7;
const WEAKEST_MONSTER: u8 = 2;
/// A weapon's value is from 0, for none, to 10. Its reach is from 0 to 14.
const WEAPON_VALUES: usize = 11;
const REACHES: usize = 15;

// The dungeon.
/// For each band, the number of its cards in each class.
const CLASSES_BY_BAND: Group = Group::first(BANDS * CLASSES);
/// The number of the whole dungeon's cards in each class.
const CLASS_COUNTS: Group = CLASSES_BY_BAND.then(CLASSES);
const BAND_TOTALS: Group = CLASS_COUNTS.then(BANDS * TOTALS_PER_BAND);
/// Half of the dungeon's danger: its monsters' values less its potions'.
const DANGER: Group = BAND_TOTALS.then(1);
const TOP_GROUP_SIZE: Group = DANGER.then(41);
const DUNGEON_SIZE: Group = TOP_GROUP_SIZE.then(45);

// The rules.
const WEAPON_FIGHTS_EQUAL: Group = DUNGEON_SIZE.then(1);
const FLEE_KEEPS_ORDER: Group = WEAPON_FIGHTS_EQUAL.then(1);
const FOURTH_CARD_OPTIONAL: Group = FLEE_KEEPS_ORDER.then(1);

// The player. The amounts repeat the one-hot features, so that learning carries to nearby values.
const HEALTH: Group = FOURTH_CARD_OPTIONAL.then(21);
const WEAPON_AND_REACH: Group = HEALTH.then(WEAPON_VALUES * REACHES);
const HEALTH_AMOUNT: Group = WEAPON_AND_REACH.then(1);
const WEAPON_AMOUNT: Group = HEALTH_AMOUNT.then(1);
const REACH_AMOUNT: Group = WEAPON_AMOUNT.then(1);
/// A third of the damage that the weapon could block from all the monsters left.
const BLOCKABLE_IN_ALL: Group = REACH_AMOUNT.then(1);
/// The damage that it could block from the carried card and the cards that are coming soon.
const BLOCKABLE_SOON: Group = BLOCKABLE_IN_ALL.then(1);

// The room that is left behind.
/// The class of the card that carries over, or else `NOTHING_CARRIED` or `ROOM_FLED`.
const CARRIED: Group = BLOCKABLE_SOON.then(CLASSES + 2);
const NOTHING_CARRIED: usize = CLASSES;
const ROOM_FLED: usize = CLASSES + 1;
/// Whether the carried card is a monster that the weapon can fight.
const CARRIED_IN_REACH: Group = CARRIED.then(1);

/// A set of monsters' values, with bit `n` for the value `n`.
#[derive(Clone, Copy)]
struct MonsterValues(u16);

impl MonsterValues {
    fn of(cards: CardSet) -> Self {
        let mut bits = 0;
        for monster in cards & Role::Monster.cards() {
            bits |= 1 << value(monster);
        }
        Self(bits)
    }

    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The damage that the weapon blocks if it meets one monster of each value, strongest first.
    fn blockable_damage(self, player: Resources) -> i16 {
        let blocked = |value: u8| {
            let is_present = (self.0 >> value & 1) as i16;
            i16::from(value.min(player.weapon)) * is_present
        };
        (WEAKEST_MONSTER..=player.reach).map(blocked).sum()
    }
}

/// The monsters in the dungeon.
pub(crate) struct DungeonSummary {
    all: MonsterValues,
    coming_soon: MonsterValues,
}

fn band(group: CardSet, cards_above: usize) -> usize {
    if cards_above > 0 {
        return TOP_BANDS + BAND_DEPTHS.iter().take_while(|&&depth| cards_above > depth).count();
    }
    match group.len() {
        5.. => UNSEEN_BAND,
        4 => FULL_ROOM_BAND,
        _ => NEXT_ROOM_BAND,
    }
}

/// Adds the features of one of the dungeon's groups, and returns its danger.
fn add_group(group: CardSet, cards_above: usize, features: &mut Features) -> i16 {
    let band = band(group, cards_above);
    // Indexing and multiplying avoid a branch on each card's role, which can't be predicted.
    let mut value_by_role = [0; 3];
    let mut best_weapon = 0;
    for card in group {
        features.one_hot(CLASSES_BY_BAND, band * CLASSES + class(card));
        value_by_role[Role::of(card) as usize] += i16::from(value(card));
        best_weapon = best_weapon.max(value(card) * u8::from(Role::of(card) == Role::Weapon));
    }
    let monsters = value_by_role[Role::Monster as usize];
    let potions = value_by_role[Role::Potion as usize];
    // The unseen cards' totals would be far larger than any other group's.
    if band != UNSEEN_BAND {
        let first_slot = band * TOTALS_PER_BAND;
        features.add(BAND_TOTALS, first_slot, monsters);
        features.add(BAND_TOTALS, first_slot + 1, potions);
        features.add(BAND_TOTALS, first_slot + 2, best_weapon);
    }
    monsters - potions
}

impl ValueModel for Scoundrel {
    const INPUT_COUNTS: &'static [usize] = &[CARRIED_IN_REACH.end()];
    const FEATURE_SCALES: &'static [FeatureScale] = &[
        FeatureScale { group: CLASS_COUNTS, typical_amount: 2.0 },
        FeatureScale { group: BAND_TOTALS, typical_amount: 12.0 },
        FeatureScale { group: DANGER, typical_amount: 20.0 },
        FeatureScale { group: HEALTH_AMOUNT.through(BLOCKABLE_SOON), typical_amount: 7.0 },
    ];
    const HEADS: &'static [Head] =
        &[Head::WinChance, Head::Amount { unit: 40.0, loss_weight: 1.0 }];
    const MARGIN_WEIGHT: f32 = 5e-5;
    const MARGIN_SPREAD: f32 = 20.0;

    type PositionSummary = DungeonSummary;
    type MatchStandings = ();

    fn position_features(view: &ScoundrelView, features: &mut Features) -> DungeonSummary {
        let mut depth = 0;
        let mut danger = 0;
        let mut cards = CardSet::EMPTY;
        let mut coming_soon = CardSet::EMPTY;
        for group in view.dungeon().groups() {
            if depth == 0 {
                features.one_hot(TOP_GROUP_SIZE, group.len());
            }
            danger += add_group(group, depth, features);
            depth += group.len();
            cards |= group;
            if depth <= SOON_DEPTH {
                coming_soon = cards;
            }
        }
        let mut class_counts = [0; CLASSES];
        for card in cards {
            class_counts[class(card)] += 1;
        }
        features.vector(CLASS_COUNTS, &class_counts);
        features.scalar(DANGER, danger / 2);

        let rules = view.rules();
        features.scalar(WEAPON_FIGHTS_EQUAL, rules.weapon_limit() == WeaponLimit::WeakerOrEqual);
        features.scalar(FLEE_KEEPS_ORDER, rules.flee_order() == FleeOrder::Kept);
        features.scalar(FOURTH_CARD_OPTIONAL, rules.fourth_card() == FourthCard::Optional);

        DungeonSummary {
            all: MonsterValues::of(cards),
            coming_soon: MonsterValues::of(coming_soon),
        }
    }

    fn afterstate_features(
        view: &ScoundrelView,
        dungeon: &DungeonSummary,
        after: &Afterstate,
        features: &mut Features,
    ) -> Prediction {
        let carried = MonsterValues::of(after.carried.into_iter().collect());
        let coming_soon = dungeon.coming_soon.union(carried);
        let mut monsters = dungeon.all.union(carried);
        let mut dungeon_size = view.dungeon().len();
        if after.fled {
            // The room becomes the dungeon's bottom group.
            let room = view.room().cards();
            let danger = add_group(room, dungeon_size, features);
            features.scalar(DANGER, danger / 2);
            for card in room {
                features.one_hot(CLASS_COUNTS, class(card));
            }
            dungeon_size += room.len();
            monsters = monsters.union(MonsterValues::of(room));
        }
        features.one_hot(DUNGEON_SIZE, dungeon_size);

        let player = after.resources;
        features.one_hot(HEALTH, player.health);
        let weapon_row = usize::from(player.weapon) * REACHES;
        features.one_hot(WEAPON_AND_REACH, weapon_row + usize::from(player.reach));
        features.scalar(HEALTH_AMOUNT, player.health);
        features.scalar(WEAPON_AMOUNT, player.weapon);
        features.scalar(REACH_AMOUNT, player.reach);
        features.scalar(BLOCKABLE_IN_ALL, monsters.blockable_damage(player) / 3);
        features.scalar(BLOCKABLE_SOON, coming_soon.blockable_damage(player));

        let carried_slot = match after.carried {
            Some(card) => class(card),
            None if after.fled => ROOM_FLED,
            None => NOTHING_CARRIED,
        };
        features.one_hot(CARRIED, carried_slot);
        features.scalar(CARRIED_IN_REACH, carried.blockable_damage(player) > 0);
        Prediction::default()
    }

    fn result_after(&self, _: Effect, _: Player) -> Option<Prediction> {
        finish(self).map(solo_result)
    }

    fn final_forecast(&self, _: Player) -> Forecast {
        finish(self).map_or(Forecast::LOST, Forecast::of_finish)
    }

    fn match_standings(&self, _: Player) {}
}
