//! Stonefall's features. Its prediction is the chance to win and the margin.

use cards_core::{Rank, Suit};
use stonefall::{
    CardSet, Difficulty, Effect, HAND_LIMIT, Player, STONE, Shield, Stonefall, StonefallView, value,
};

use super::{FeatureScale, Head, Prediction, ValueModel, solo_result};
use crate::expert::features::{Features, Group};
use crate::expert::forecast::Forecast;
use crate::lines::stonefall::{Afterstate, MonsterStats, finish};

const SUITS: usize = 4;
const FLOOR_SIZE: usize = 3;
/// A pile is summarised as each suit's number of cards, and then half of each suit's value.
const PILE_SLOTS: usize = 2 * SUITS;
/// The number of cards at the top of the Tavern that have a summary of their own.
const TAVERN_TOP_CARDS: usize = 6;
/// A hand holds from 0 to 8 cards.
const HAND_SIZES: usize = HAND_LIMIT + 1;
/// A monster's health or attack is from 0 to 19.
const STRENGTHS: usize = 20;
/// A Tavern card's value is from 1 to 10, and 0 stands for no card.
const CARD_VALUES: usize = 11;
/// A small count is 0, 1, 2, or 3 and more.
const SMALL_COUNTS: usize = 4;
/// The greatest strength in each band of monsters but the last, which has no limit.
const STRENGTH_BANDS: [u8; 4] = [4, 7, 10, 15];
const BANDS: usize = STRENGTH_BANDS.len() + 1;
/// The surplus is encoded in steps of two, from this value up.
const LEAST_SURPLUS: i16 = -6;
const SURPLUS_STEPS: usize = 32;
/// A larger floor shield counts as this.
const MOST_FLOOR_SHIELD: u8 = 30;

// The position.
/// One slot for each Tavern card. An afterstate subtracts the cards that leave the hand.
const HAND: Group = Group::first(40);
const TAVERN: Group = HAND.then(PILE_SLOTS);
/// Three times the expected summary of the Tavern's top cards.
const TAVERN_TOP: Group = TAVERN.then(PILE_SLOTS);
const DISCARD: Group = TAVERN_TOP.then(PILE_SLOTS);
const FLOORS_LEFT: Group = DISCARD.then(9);
/// The number of cards in the Monsters deck in each band of strength.
const MONSTERS_BY_BAND: Group = FLOORS_LEFT.then(BANDS);
/// A tenth of the summed strength of the Monsters deck.
const MONSTERS_STRENGTH: Group = MONSTERS_BY_BAND.then(1);
const HARD_MODE: Group = MONSTERS_STRENGTH.then(1);
const SHIELD_COVERS_FLOOR: Group = HARD_MODE.then(1);

// The afterstate.
/// The number of cards kept, by the number drawn.
const KEPT_AND_DRAWN: Group = SHIELD_COVERS_FLOOR.then(HAND_SIZES * HAND_SIZES);
const DIAMONDS_KEPT: Group = KEPT_AND_DRAWN.then(SMALL_COUNTS);
const HEARTS_KEPT: Group = DIAMONDS_KEPT.then(SMALL_COUNTS);
const ACES_KEPT: Group = HEARTS_KEPT.then(SMALL_COUNTS);
/// The value of the best diamond, and of the best heart, that needn't pay for the attack.
const SPARE_DIAMOND: Group = ACES_KEPT.then(CARD_VALUES);
const SPARE_HEART: Group = SPARE_DIAMOND.then(CARD_VALUES);
/// The chance of drawing a diamond, in tenths from 0 to 10. It is set only with no spare diamond.
const DIAMOND_CHANCE: Group = SPARE_HEART.then(11);
/// The size of the hand once its highest cards have paid for the attack.
const CARDS_AFTER_ATTACK: Group = DIAMOND_CHANCE.then(HAND_SIZES);
/// The most damage that one kept card can deal, with an Ace if there is one.
const BEST_DAMAGE: Group = CARDS_AFTER_ATTACK.then(STRENGTHS);
/// The number of living monsters, by the number of them that the best damage would defeat.
const LIVING_AND_BEATABLE: Group = BEST_DAMAGE.then(SMALL_COUNTS * SMALL_COUNTS);
const TAVERN_SIZE: Group = LIVING_AND_BEATABLE.then(33);
/// The surplus is the hand's expected value less the attack. The phase picks one of three groups.
const SURPLUS_WITHOUT_DRAW: Group = TAVERN_SIZE.then(SURPLUS_STEPS);
const SURPLUS_WITH_DRAW: Group = SURPLUS_WITHOUT_DRAW.then(SURPLUS_STEPS);
const SURPLUS_WITHOUT_ATTACK: Group = SURPLUS_WITH_DRAW.then(SURPLUS_STEPS);
/// A row for each monster on the floor, healthiest first.
const MONSTER_HEALTHS: Group = SURPLUS_WITHOUT_ATTACK.then(FLOOR_SIZE * STRENGTHS);
const MONSTER_ATTACKS: Group = MONSTER_HEALTHS.then(FLOOR_SIZE * STRENGTHS);
const OWED: Group = MONSTER_ATTACKS.then(40);
const JESTERS: Group = OWED.then(3);

// The afterstate as amounts, so that learning carries to nearby values.
const SURPLUS_AMOUNT: Group = JESTERS.then(1);
const TAVERN_SIZE_AMOUNT: Group = SURPLUS_AMOUNT.then(1);
const HEALED_AMOUNT: Group = TAVERN_SIZE_AMOUNT.then(1);
const OWED_AMOUNT: Group = HEALED_AMOUNT.then(1);
const FLOOR_HEALTH_AMOUNT: Group = OWED_AMOUNT.then(1);
const FLOOR_SHIELD_AMOUNT: Group = FLOOR_HEALTH_AMOUNT.then(1);

/// What a draw of some number of cards is expected to bring.
#[derive(Clone, Copy, Default)]
pub(crate) struct ExpectedDraw {
    value: i16,
    /// The chance of at least one diamond, in tenths.
    diamond_chance: u8,
}

/// The expected draws, indexed by the number of cards drawn.
type ExpectedDraws = [ExpectedDraw; HAND_SIZES];

/// Twice a pile's summary, which is in whole numbers.
fn doubled_summary(pile: CardSet) -> [i16; PILE_SLOTS] {
    let mut summary = [0; PILE_SLOTS];
    for card in pile {
        summary[card.suit() as usize] += 2;
        summary[SUITS + card.suit() as usize] += i16::from(value(card));
    }
    summary
}

fn summary(pile: CardSet) -> [i16; PILE_SLOTS] {
    doubled_summary(pile).map(|doubled| doubled / 2)
}

fn total_value(cards: CardSet) -> i16 {
    cards.iter().map(|card| i16::from(value(card))).sum()
}

/// Adds the summary of the Tavern's top cards, and returns what each size of draw should bring.
fn add_next_draws(view: &StonefallView, features: &mut Features) -> ExpectedDraws {
    /// Turns a doubled summary into a tripled one.
    const TOP_SCALE: f32 = 1.5;
    let mut draws = ExpectedDraws::default();
    let mut top_summary = [0.0; PILE_SLOTS];
    let mut drawn = 0;
    let mut expected_value = 0.0;
    let mut no_diamond_chance = 1.0;
    // A draw that is longer than the Tavern gets cards that hearts heal from the discard pile.
    for group in view.tavern().groups().chain([view.discard()]) {
        let group_summary = doubled_summary(group);
        let size = group.len() as f32;
        let mean_value = f32::from(total_value(group)) / size;
        let non_diamonds = (group - Suit::Diamonds.cards()).len();
        for taken in 0..group.len().min(HAND_LIMIT - drawn) {
            drawn += 1;
            expected_value += mean_value;
            no_diamond_chance *= non_diamonds.saturating_sub(taken) as f32 / (size - taken as f32);
            draws[drawn] = ExpectedDraw {
                value: expected_value as i16,
                // The extra half rounds to the nearest tenth.
                diamond_chance: (10.5 - 10.0 * no_diamond_chance) as u8,
            };
            if drawn <= TAVERN_TOP_CARDS {
                for (top, doubled) in top_summary.iter_mut().zip(group_summary) {
                    *top += TOP_SCALE * f32::from(doubled) / size;
                }
            }
        }
    }
    features.vector(TAVERN_TOP, &top_summary.map(|amount| amount as i16));
    draws
}

fn add_monsters_deck(view: &StonefallView, features: &mut Features) {
    let difficulty = view.rules().difficulty();
    let mut counts = [0; BANDS];
    let mut total_strength = 0;
    for monster in view.monsters().cards() - STONE.into() {
        let strength = difficulty.strength(monster);
        let band = STRENGTH_BANDS.into_iter().filter(|&limit| strength > limit).count();
        counts[band] += 1;
        total_strength += i16::from(strength);
    }
    features.one_hot(FLOORS_LEFT, view.monsters().len() / FLOOR_SIZE);
    features.vector(MONSTERS_BY_BAND, &counts);
    features.scalar(MONSTERS_STRENGTH, total_strength / 10);
}

#[inline]
fn add_kept_cards(view: &StonefallView, after: &Afterstate, features: &mut Features) {
    let kept = after.kept;
    for card in view.hand() - kept {
        features.add(HAND, card.index(), -1_i16);
    }
    features.one_hot(KEPT_AND_DRAWN, kept.len() * HAND_SIZES + usize::from(after.drawn));
    features.one_hot(DIAMONDS_KEPT, (kept & Suit::Diamonds.cards()).len());
    features.one_hot(HEARTS_KEPT, (kept & Suit::Hearts.cards()).len());
    features.one_hot(ACES_KEPT, (kept & Rank::Ace.cards()).len());
}

/// Adds how well the hand can pay for the monsters' attack, and returns its surplus.
#[inline]
fn add_defence(after: &Afterstate, draw: ExpectedDraw, features: &mut Features) -> i16 {
    let surplus = total_value(after.kept) + draw.value - i16::from(after.owed);
    let surplus_group = if after.owed == 0 {
        SURPLUS_WITHOUT_ATTACK
    } else if after.drawn > 0 {
        SURPLUS_WITH_DRAW
    } else {
        SURPLUS_WITHOUT_DRAW
    };
    features.one_hot(surplus_group, ((surplus - LEAST_SURPLUS).max(0) / 2) as usize);

    let best_spare = |suit: Suit| {
        let mut values = (after.kept & suit.cards()).iter().map(value);
        values.rfind(|&value| i16::from(value) <= surplus).unwrap_or(0)
    };
    let spare_diamond = best_spare(Suit::Diamonds);
    features.one_hot(SPARE_DIAMOND, spare_diamond);
    features.one_hot(SPARE_HEART, best_spare(Suit::Hearts));
    if spare_diamond == 0 {
        features.one_hot(DIAMOND_CHANCE, draw.diamond_chance);
    }
    let cards_left = count_after_paying(after.kept, after.owed) + usize::from(after.drawn);
    features.one_hot(CARDS_AFTER_ATTACK, cards_left);
    surplus
}

/// The number of cards left in `hand` once its highest have paid what is `owed`.
#[inline]
fn count_after_paying(hand: CardSet, mut owed: u8) -> usize {
    let mut left = hand.len();
    for card in hand.iter().rev() {
        if owed == 0 {
            break;
        }
        owed = owed.saturating_sub(value(card));
        left -= 1;
    }
    left
}

/// The most damage that one card of `hand` can deal, with an Ace if there is one.
#[inline]
fn best_damage(hand: CardSet) -> u8 {
    let aces = hand & Rank::Ace.cards();
    let best_attack = |cards: CardSet| {
        let Some(highest) = cards.last() else { return 0 };
        let has_companion = !(aces - highest.into()).is_empty();
        value(highest) + u8::from(has_companion)
    };
    // The Ace of clubs doubles any card that it is played with.
    let has_ace_of_clubs = !(aces & Suit::Clubs.cards()).is_empty();
    let doubled = if has_ace_of_clubs { hand } else { hand & Suit::Clubs.cards() };
    best_attack(hand).max(2 * best_attack(doubled))
}

/// Adds the floor's monsters and what the hand can do to them, and returns their summed health.
#[inline]
fn add_floor(after: &Afterstate, features: &mut Features) -> u8 {
    let damage = best_damage(after.kept);
    features.one_hot(BEST_DAMAGE, damage);
    let mut floor_health = 0;
    let mut living = 0;
    let mut beatable = 0;
    for (row, MonsterStats { health, attack }) in after.monsters.into_iter().enumerate() {
        // A health of 0 in the first row stands for a new floor.
        if health > 0 || row == 0 {
            features.one_hot(MONSTER_HEALTHS, row * STRENGTHS + usize::from(health));
            features.one_hot(MONSTER_ATTACKS, row * STRENGTHS + usize::from(attack));
        }
        floor_health += health;
        living += usize::from(health > 0);
        beatable += usize::from((1..=damage).contains(&health));
    }
    features.one_hot(LIVING_AND_BEATABLE, living * SMALL_COUNTS + beatable);
    floor_health
}

impl ValueModel for Stonefall {
    const INPUT_COUNTS: &'static [usize] = &[FLOOR_SHIELD_AMOUNT.end()];
    const FEATURE_SCALES: &'static [FeatureScale] = &[
        FeatureScale { group: TAVERN, typical_amount: 8.0 },
        FeatureScale { group: TAVERN_TOP, typical_amount: 10.0 },
        FeatureScale { group: DISCARD, typical_amount: 8.0 },
        FeatureScale { group: MONSTERS_BY_BAND.through(MONSTERS_STRENGTH), typical_amount: 4.0 },
        FeatureScale { group: SURPLUS_AMOUNT.through(FLOOR_SHIELD_AMOUNT), typical_amount: 12.0 },
    ];
    const HEADS: &'static [Head] =
        &[Head::WinChance, Head::Amount { unit: 15.0, loss_weight: 2.0 }];
    const MARGIN_WEIGHT: f32 = 2e-4;
    const MARGIN_SPREAD: f32 = 20.0;

    type PositionSummary = ExpectedDraws;
    type MatchStandings = ();

    fn position_features(view: &StonefallView, features: &mut Features) -> ExpectedDraws {
        for card in view.hand() {
            features.one_hot(HAND, card.index());
        }
        features.vector(TAVERN, &summary(view.tavern().cards()));
        features.vector(DISCARD, &summary(view.discard()));
        let draws = add_next_draws(view, features);
        add_monsters_deck(view, features);
        features.scalar(HARD_MODE, view.rules().difficulty() == Difficulty::Hard);
        features.scalar(SHIELD_COVERS_FLOOR, view.rules().shield() == Shield::Floor);
        draws
    }

    fn afterstate_features(
        view: &StonefallView,
        draws: &ExpectedDraws,
        after: &Afterstate,
        features: &mut Features,
    ) -> Prediction {
        add_kept_cards(view, after, features);
        let tavern_size =
            view.tavern().len() as i16 + i16::from(after.healed) - i16::from(after.drawn);
        features.one_hot(TAVERN_SIZE, tavern_size as usize);
        let surplus = add_defence(after, draws[usize::from(after.drawn)], features);
        let floor_health = add_floor(after, features);
        features.one_hot(OWED, after.owed);
        features.one_hot(JESTERS, after.jesters);

        features.scalar(SURPLUS_AMOUNT, surplus);
        features.scalar(TAVERN_SIZE_AMOUNT, tavern_size);
        features.scalar(HEALED_AMOUNT, after.healed);
        features.scalar(OWED_AMOUNT, after.owed);
        features.scalar(FLOOR_HEALTH_AMOUNT, floor_health);
        features.scalar(FLOOR_SHIELD_AMOUNT, after.floor_shield.min(MOST_FLOOR_SHIELD));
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
