//! What Scoundrel's network sees.

use scoundrel::{
    CardSet, Effect, FleeOrder, FourthCard, Player, Role, Scoundrel, ScoundrelView, WeaponLimit,
    value,
};

use super::{Head, Judged, Outlook, solo_outlook};
use crate::expert::network::{Inputs, Slots};
use crate::lines::scoundrel::{After, CLASSES, Means, class, finish};

/// The bands of depth that a group of the dungeon can be in, below the top: the most cards above it.
const BELOW: [usize; 10] = [1, 2, 3, 5, 7, 10, 14, 19, 26, usize::MAX];
/// The top group has bands of its own: not yet seen, four cards, and sure to be in the next room.
const ON_TOP: usize = 3;
const BANDS: usize = ON_TOP + BELOW.len();

/// How many cards of each class each band holds, and the whole dungeon.
const PLACED: Slots = Slots::first(BANDS * CLASSES);
const COUNTS: Slots = PLACED.then(CLASSES);
/// For each band, its monsters' and its potions' sums, and the best weapon of each group.
const BAND_SUMS: Slots = COUNTS.then(BANDS * 3);
/// The dungeon's monsters less its potions, in twos.
const DANGER: Slots = BAND_SUMS.then(1);
const TOP_GROUP: Slots = DANGER.then(41);
const SIZE: Slots = TOP_GROUP.then(45);
const RULES: Slots = SIZE.then(3);
const HEALTH: Slots = RULES.then(21);
const ARMAMENT: Slots = HEALTH.then(11 * 15);
/// Health, weapon and reach again as numbers, so that what is learned of one carries to the next.
/// Then the harm that the weapon could spare in all, in threes, and from the next known cards.
const MEANS: Slots = ARMAMENT.then(5);
/// The carried card's class, no card, or a fled room.
const CARRIED: Slots = MEANS.then(CLASSES + 2);
/// Whether the weapon can fight a carried monster.
const IN_REACH: Slots = CARRIED.then(1);

/// Cards this near the top count as the next ones.
const SOON: usize = 6;

/// The values of the dungeon's monsters as masks: all of them, and those known to come soon.
pub(crate) struct Survey {
    monsters: u16,
    soon: u16,
}

/// Adds a group that has `above` cards on top of it, and returns its danger.
fn add_group(group: CardSet, above: usize, inputs: &mut Inputs) -> i16 {
    let band = match (above, group.len()) {
        (0, 5..) => 0,
        (0, 4) => 1,
        (0, _) => 2,
        _ => ON_TOP + BELOW.iter().take_while(|&&most| above > most).count(),
    };
    let (mut sums, mut best_weapon) = ([0; 3], 0);
    for card in group {
        inputs.mark(PLACED, band * CLASSES + class(card));
        sums[Role::of(card) as usize] += i16::from(value(card));
        best_weapon = best_weapon.max(value(card) * u8::from(Role::of(card) == Role::Weapon));
    }
    let [monsters, _, potions] = sums;
    // The cards not yet seen are too many to sum up like this.
    if band > 0 {
        for (part, amount) in [monsters, potions, best_weapon.into()].into_iter().enumerate() {
            inputs.add(BAND_SUMS, 3 * band + part, amount);
        }
    }
    monsters - potions
}

fn monster_values(cards: CardSet) -> u16 {
    (cards & Role::Monster.cards()).iter().fold(0, |values, monster| values | 1 << value(monster))
}

/// The harm that a weapon spares, if it meets one monster of each of these `values` in the best order.
fn spared(means: Means, values: u16) -> i16 {
    (2..=means.reach)
        .map(|value| i16::from(value.min(means.weapon)) * (values >> value & 1) as i16)
        .sum()
}

impl Judged for Scoundrel {
    const VERSION: u16 = 1;
    const INPUTS: usize = IN_REACH.end();
    const AMOUNTS: &'static [(Slots, f32)] =
        &[(COUNTS, 2.0), (BAND_SUMS, 12.0), (DANGER, 20.0), (MEANS, 7.0)];
    const HEADS: &'static [Head] = &[Head::Chance, Head::Amount(40.0)];
    const MARGIN: f32 = 5e-5;

    type Survey = Survey;
    type Stakes = ();

    fn survey(view: &ScoundrelView, inputs: &mut Inputs) -> Survey {
        let (mut above, mut danger, mut all, mut soon) = (0, 0, CardSet::EMPTY, CardSet::EMPTY);
        for group in view.dungeon().groups() {
            if above == 0 {
                inputs.mark(TOP_GROUP, group.len());
            }
            danger += add_group(group, above, inputs);
            above += group.len();
            all |= group;
            if above <= SOON + 1 {
                soon = all;
            }
        }
        let mut counts = [0; CLASSES];
        all.iter().for_each(|card| counts[class(card)] += 1);
        inputs.fill(COUNTS, &counts);
        inputs.fill(DANGER, &[danger / 2]);
        let rules = view.rules();
        let options = [
            rules.weapon_limit() == WeaponLimit::WeakerOrEqual,
            rules.flee_order() == FleeOrder::Kept,
            rules.fourth_card() == FourthCard::Optional,
        ];
        inputs.fill(RULES, &options.map(i16::from));
        Survey { monsters: monster_values(all), soon: monster_values(soon) }
    }

    fn describe(
        view: &ScoundrelView,
        survey: &Survey,
        after: &After,
        inputs: &mut Inputs,
    ) -> Outlook {
        let (mut size, means) = (view.dungeon().len(), after.means);
        let carried = monster_values(after.carried.into_iter().collect());
        let mut monsters = survey.monsters | carried;
        if after.fled {
            let room = view.room().cards();
            let danger = add_group(room, size, inputs);
            inputs.fill(DANGER, &[danger / 2]);
            room.iter().for_each(|card| inputs.mark(COUNTS, class(card)));
            (size, monsters) = (size + room.len(), monsters | monster_values(room));
        }
        inputs.mark(SIZE, size);
        inputs.mark(HEALTH, means.health);
        inputs.mark(ARMAMENT, 15 * means.weapon + means.reach);
        let [health, weapon, reach] = [means.health, means.weapon, means.reach].map(i16::from);
        inputs.fill(
            MEANS,
            &[
                health,
                weapon,
                reach,
                spared(means, monsters) / 3,
                spared(means, survey.soon | carried),
            ],
        );
        inputs.mark(CARRIED, after.carried.map_or(CLASSES + usize::from(after.fled), class));
        inputs.fill(IN_REACH, &[(spared(means, carried) > 0).into()]);
        Outlook::default()
    }

    fn result(&self, _: Effect, _: Player) -> Option<Outlook> {
        finish(self).map(solo_outlook)
    }

    fn stakes(&self, _: Player) {}
}
