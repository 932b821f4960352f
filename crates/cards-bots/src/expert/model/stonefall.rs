//! What Stonefall's network sees.

use cards_core::{Rank, Suit};
use stonefall::{
    Card, CardSet, Difficulty, Effect, HAND_LIMIT, Player, STONE, Shield, Stonefall, StonefallView,
    value,
};

use super::{Head, Judged, Outlook, solo_outlook};
use crate::expert::network::{Inputs, Slots};
use crate::lines::stonefall::{After, finish};

/// A pile is summed up as each suit's count, and half its value.
const PILE: usize = 8;
/// The next cards of the Tavern that are told apart from the rest.
const SOON: usize = 6;
const STRENGTHS: usize = 20;
const VALUES: usize = 11;

const HAND: Slots = Slots::first(40);
const TAVERN: Slots = HAND.then(PILE);
/// What the next cards are expected to be, three times over.
const TAVERN_TOP: Slots = TAVERN.then(PILE);
const DISCARD: Slots = TAVERN_TOP.then(PILE);
const DECK_FLOORS: Slots = DISCARD.then(9);
/// The Monsters deck's count in five bands of strength, and a tenth of its summed strength.
const DECK: Slots = DECK_FLOORS.then(6);
const RULES: Slots = DECK.then(2);
const HAND_SHAPE: Slots = RULES.then(9 * 9);
/// How many diamonds, hearts and Aces are kept.
const KINDS: Slots = HAND_SHAPE.then(3 * 4);
/// The best diamond and the best heart that can be kept through the attack.
const SAVED: Slots = KINDS.then(2 * VALUES);
/// The chance in tenths that the cards drawn include a diamond, where none can be kept.
const DIAMOND_CHANCE: Slots = SAVED.then(VALUES);
/// How many cards are left once the highest have paid for the attack.
const LEFT: Slots = DIAMOND_CHANCE.then(HAND_LIMIT + 1);
/// The most damage that the hand can deal, and how many monsters it could fell with that.
const BLOW: Slots = LEFT.then(STRENGTHS);
const IN_RANGE: Slots = BLOW.then(4 * 4);
const TAVERN_SIZE: Slots = IN_RANGE.then(33);
/// By how much the hand should exceed the attack, without and with a draw, and at Step 1.
const COVER: Slots = TAVERN_SIZE.then(3 * 32);
const HEALTHS: Slots = COVER.then(3 * STRENGTHS);
const ATTACKS: Slots = HEALTHS.then(3 * STRENGTHS);
const OWED: Slots = ATTACKS.then(40);
const JESTERS: Slots = OWED.then(3);
/// Some of those again as numbers, so that what is learned of one carries to the next.
const AMOUNTS: Slots = JESTERS.then(6);

/// For each number of cards drawn, their expected worth and the chance in tenths of a diamond.
pub(crate) struct Survey([(i16, u8); HAND_LIMIT + 1]);

fn pile(cards: CardSet) -> [i16; PILE] {
    let mut pile = [0; PILE];
    for card in cards {
        pile[card.suit() as usize] += 2;
        pile[4 + card.suit() as usize] += i16::from(value(card));
    }
    pile
}

fn worth(cards: CardSet) -> i16 {
    cards.iter().map(|card| i16::from(value(card))).sum()
}

impl Judged for Stonefall {
    const VERSION: u16 = 1;
    const INPUTS: usize = AMOUNTS.end();
    const AMOUNTS: &'static [(Slots, f32)] =
        &[(TAVERN, 8.0), (TAVERN_TOP, 10.0), (DISCARD, 8.0), (DECK, 4.0), (AMOUNTS, 12.0)];
    const HEADS: &'static [Head] = &[Head::Chance, Head::Amount(15.0)];
    const MARGIN: f32 = 2e-4;

    type Survey = Survey;
    type Stakes = ();

    fn survey(view: &StonefallView, inputs: &mut Inputs) -> Survey {
        view.hand().iter().for_each(|card| inputs.mark(HAND, card.index()));
        inputs.fill(TAVERN, &pile(view.tavern().cards()).map(|sum| sum / 2));
        inputs.fill(DISCARD, &pile(view.discard()).map(|sum| sum / 2));

        // What the Tavern lacks, hearts bring from the discard pile.
        let (mut draws, mut top) = ([(0, 0); HAND_LIMIT + 1], [0.0; PILE]);
        let (mut drawn, mut expected, mut no_diamond) = (0, 0.0, 1.0);
        for group in view.tavern().groups().chain([view.discard()]) {
            let (sums, size) = (pile(group), group.len() as f32);
            let (mean, others) =
                (f32::from(worth(group)) / size, (group - Suit::Diamonds.cards()).len());
            for taken in 0..group.len().min(HAND_LIMIT - drawn) {
                (drawn, expected) = (drawn + 1, expected + mean);
                no_diamond *= others.saturating_sub(taken) as f32 / (size - taken as f32);
                draws[drawn] = (expected as i16, (10.5 - 10.0 * no_diamond) as u8);
                if drawn <= SOON {
                    top.iter_mut()
                        .zip(sums)
                        .for_each(|(top, sum)| *top += 1.5 * f32::from(sum) / size);
                }
            }
        }
        inputs.fill(TAVERN_TOP, &top.map(|sum| sum as i16));

        let (rules, mut deck) = (view.rules(), [0; 6]);
        for monster in view.monsters().cards() - STONE.into() {
            let strength = rules.difficulty().strength(monster);
            deck[[4, 7, 10, 15].into_iter().filter(|&most| strength > most).count()] += 1;
            deck[5] += i16::from(strength);
        }
        deck[5] /= 10;
        inputs.mark(DECK_FLOORS, view.monsters().len() / 3);
        inputs.fill(DECK, &deck);
        inputs.fill(
            RULES,
            &[rules.difficulty() == Difficulty::Hard, rules.shield() == Shield::Floor]
                .map(i16::from),
        );
        Survey(draws)
    }

    fn describe(
        view: &StonefallView,
        Survey(draws): &Survey,
        after: &After,
        inputs: &mut Inputs,
    ) -> Outlook {
        let kept = after.kept;
        (view.hand() - kept).iter().for_each(|card| inputs.add(HAND, card.index(), -1_i16));
        inputs.mark(HAND_SHAPE, kept.len() * (HAND_LIMIT + 1) + usize::from(after.drawn));
        let kinds = [Suit::Diamonds.cards(), Suit::Hearts.cards(), Rank::Ace.cards()]
            .map(|kind| kept & kind);
        for (row, cards) in kinds.into_iter().enumerate() {
            inputs.mark(KINDS, 4 * row + cards.len().min(3));
        }
        let tavern = view.tavern().len() as i16 + i16::from(after.healed) - i16::from(after.drawn);
        inputs.mark(TAVERN_SIZE, tavern as usize);

        let (drawn_worth, diamond_chance) = draws[usize::from(after.drawn)];
        let cover = worth(kept) + drawn_worth - i16::from(after.owed);
        let row = if after.owed == 0 { 2 } else { usize::from(after.drawn > 0) };
        inputs.mark(COVER, 32 * row + (cover + 6).div_euclid(2).clamp(0, 31) as usize);
        let saved = |cards: CardSet| {
            cards.iter().map(value).rfind(|&value| i16::from(value) <= cover).unwrap_or(0)
        };
        inputs.mark(SAVED, saved(kinds[0]));
        inputs.mark(SAVED, VALUES + usize::from(saved(kinds[1])));
        if saved(kinds[0]) == 0 {
            inputs.mark(DIAMOND_CHANCE, diamond_chance);
        }
        let mut owed = after.owed;
        let is_spent = |card: &Card| {
            owed > 0 && {
                owed = owed.saturating_sub(value(*card));
                true
            }
        };
        inputs
            .mark(LEFT, kept.iter().rev().skip_while(is_spent).count() + usize::from(after.drawn));

        let best = |cards: CardSet| {
            cards
                .last()
                .map_or(0, |card| value(card) + u8::from(!(kinds[2] - card.into()).is_empty()))
        };
        let doubled = if (kinds[2] & Suit::Clubs.cards()).is_empty() {
            kept & Suit::Clubs.cards()
        } else {
            kept
        };
        let blow = best(kept).max(2 * best(doubled));
        inputs.mark(BLOW, blow);
        let (mut floor_health, mut living, mut in_range) = (0, 0_u8, 0);
        for (row, (health, attack)) in after.monsters.into_iter().enumerate() {
            if health > 0 || row == 0 {
                inputs.mark(HEALTHS, row * STRENGTHS + usize::from(health));
                inputs.mark(ATTACKS, row * STRENGTHS + usize::from(attack));
            }
            floor_health += health;
            living += u8::from(health > 0);
            in_range += u8::from((1..=blow).contains(&health));
        }
        inputs.mark(IN_RANGE, 4 * living + in_range);
        inputs.mark(OWED, after.owed);
        inputs.mark(JESTERS, after.jesters);
        let [healed, owed, health, shield] =
            [after.healed, after.owed, floor_health, after.floor_shield.min(30)].map(i16::from);
        inputs.fill(AMOUNTS, &[cover, tavern, healed, owed, health, shield]);
        Outlook::default()
    }

    fn result(&self, _: Effect, _: Player) -> Option<Outlook> {
        finish(self).map(solo_outlook)
    }

    fn stakes(&self, _: Player) {}
}
