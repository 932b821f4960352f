//! The moves. Each checks all its rules before it changes anything, so a refusal changes nothing.

use core::mem;

use core::hint::select_unpredictable;

use cards_core::chance::shuffle_first;
use cards_core::{Card, CardSet, Game};

use super::Stonefall;
use crate::action::Action;
use crate::card::{HAND_LIMIT, SORTED_TAVERN, STONE, value};
use crate::effect::{Effect, Event};
use crate::error::Error;
use crate::floor::Floor;
use crate::play::{PlayTotals, check_play};
use crate::power::Power;
use crate::slot::{FLOOR_SIZE, Slot};

impl Stonefall {
    /// A turn, up to the discards of Step 4.
    #[inline]
    pub(super) fn play(&mut self, cards: CardSet, at: Slot) -> Result<Effect, Error> {
        // Step 1: pick a monster and play cards.
        self.table.check_may_play()?;
        self.check_held(cards)?;
        let PlayTotals { card_count, attack_value } = check_play(cards)?;
        let monster = self.table.floor.get(at).ok_or(Error::EmptySlot(at))?.card();
        self.table.hand.remove(cards, card_count, attack_value);

        // Step 2: each suit acts.
        let has = |power: Power| !cards.is_disjoint(power.suit().cards());
        let heals = has(Power::Heal) && !self.table.discard.is_empty();
        let healed = if heals { self.heal(attack_value) } else { CardSet::EMPTY };
        let drawn = if has(Power::Draw) { self.draw(attack_value) } else { CardSet::EMPTY };
        // Whether a play has a suit is unpredictable, so these two choices are made without a branch.
        let shield = select_unpredictable(has(Power::Shield), attack_value, 0);
        let damage = select_unpredictable(has(Power::Double), 2 * attack_value, attack_value);
        self.table.floor.add_shield(self.table.rules.shield(), at, shield);
        self.table.discard |= cards;

        // Step 3: the monster takes the damage.
        let defeated = self.table.floor.strike(at, damage);

        // Step 4: the survivors attack. A new floor doesn't.
        let owed = self.table.floor.attack();
        self.table.owed = owed;
        let new_floor = if self.table.floor.is_empty() { self.reveal_floor() } else { None };

        let event =
            Event::Played { cards, at, monster, healed, shield, damage, defeated, new_floor };
        Ok(Effect { event, drawn, owed })
    }

    /// Step 4: a discarded card covers its value of the attack.
    #[inline]
    pub(super) fn discard_card(&mut self, card: Card) -> Result<Effect, Error> {
        self.table.check_may_discard()?;
        self.check_held(card.into())?;
        self.table.hand.remove(card.into(), 1, value(card));
        self.table.discard |= card.into();
        self.table.owed = self.table.owed.saturating_sub(value(card));
        let event = Event::Discarded { card };
        Ok(Effect { event, drawn: CardSet::EMPTY, owed: self.table.owed })
    }

    /// A Jester discards the hand, and draws a new one.
    #[inline]
    pub(super) fn use_jester(&mut self) -> Result<Effect, Error> {
        self.table.check_may_use_jester()?;
        self.table.jesters -= 1;
        let discarded = mem::take(&mut self.table.hand).cards();
        self.table.discard |= discarded;
        let drawn = self.draw(HAND_LIMIT as u8);
        Ok(Effect { event: Event::UsedJester { discarded }, drawn, owed: self.table.owed })
    }

    /// Draws the first hand, and reveals the first floor.
    #[inline]
    pub(crate) fn begin(&mut self) {
        self.draw(HAND_LIMIT as u8);
        self.reveal_floor();
    }

    /// Applies `action`, but without the random heal of its hearts.
    ///
    /// This is for a caller that chooses the healed cards, and has already passed them to
    /// [`heal_cards`](Self::heal_cards).
    pub(crate) fn apply_after_heal(&mut self, action: Action) -> Result<Effect, Error> {
        // With the discard pile set aside, hearts find nothing to heal.
        let set_aside = mem::take(&mut self.table.discard);
        let result = self.apply(action);
        self.table.discard |= set_aside;
        result
    }

    /// Moves `cards` under the Tavern, the first uppermost, and returns them as a set. They must be
    /// different cards of the discard pile.
    #[inline]
    pub(crate) fn heal_cards(&mut self, cards: &[Card]) -> CardSet {
        self.tavern.put_under(cards).expect("the Tavern has room for all of its cards");
        let healed = cards.iter().copied().collect();
        self.table.discard -= healed;
        healed
    }

    /// Heals `count` random cards, or the whole discard pile if it has fewer, and returns them.
    fn heal(&mut self, count: u8) -> CardSet {
        // Any array that can hold the whole pile would do: `write_to` overwrites it.
        let mut buffer = SORTED_TAVERN;
        let pile = self.table.discard.write_to(&mut buffer);
        let count = pile.len().min(count.into());
        shuffle_first(&mut self.chance.next_event(), pile, count);
        self.heal_cards(&pile[..count])
    }

    /// Draws up to `count` cards, while the hand has room and the Tavern lasts, and returns them.
    #[inline]
    fn draw(&mut self, count: u8) -> CardSet {
        let old_hand = self.table.hand;
        let space = HAND_LIMIT as u8 - old_hand.len();
        // The loop works on a copy, which can stay in registers.
        let mut new_hand = old_hand;
        for &card in self.tavern.draw_many(count.min(space).into()) {
            new_hand.add(card);
        }
        self.table.hand = new_hand;
        new_hand.cards() - old_hand.cards()
    }

    /// Turns up the next floor, and returns its cards. After the last floor there are none.
    #[inline]
    fn reveal_floor(&mut self) -> Option<[Card; FLOOR_SIZE]> {
        let Ok(cards) = <[Card; FLOOR_SIZE]>::try_from(self.monsters.draw_many(FLOOR_SIZE)) else {
            self.table.floor = Floor::EMPTY;
            return None;
        };
        self.table.floor = Floor::revealed(cards, self.table.rules.difficulty());
        self.table.stone |= cards.contains(&STONE);
        Some(cards)
    }

    #[inline]
    fn check_held(&self, cards: CardSet) -> Result<(), Error> {
        let missing = cards - self.table.hand.cards();
        match missing.first() {
            Some(card) => Err(Error::NotInHand(card)),
            None => Ok(()),
        }
    }
}
