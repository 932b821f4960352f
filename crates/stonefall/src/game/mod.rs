//! The state, and how a move changes it.

mod deal;
pub(crate) mod legal;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod view;

use core::mem;
use core::ops::{Deref, RangeInclusive};

use cards_core::chance::shuffle_first;
use cards_core::{Card, CardSet, Chance, Deck, Game, Outcome, Player, Suit};

use crate::card::{MONSTERS_SIZE, SORTED_MONSTERS, SORTED_TAVERN, TAVERN_SIZE};
use crate::floor::FLOOR_SIZE;
use crate::play::measure;
use crate::{
    Action, Actions, Effect, Error, Event, Floor, HAND_LIMIT, Monster, Rules, STONE, Slot,
    StonefallView, Table, value,
};

/// A game of Stonefall, with the order of both decks and the seed.
///
/// Play it through [`Game`], and read it through the getters of its [`Table`].
///
/// ```
/// use stonefall::{Action, Game, Rules, Stonefall};
///
/// let mut game = Stonefall::new(Rules::default(), 42);
/// let first_hand = game.hand();
/// game.apply(Action::Jester)?;
/// assert_eq!((game.discard(), game.hand().len(), game.jesters()), (first_hand, 8, 1));
/// # Ok::<(), stonefall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stonefall {
    pub(crate) table: Table,
    pub(crate) tavern: Deck<TAVERN_SIZE>,
    pub(crate) monsters: Deck<MONSTERS_SIZE>,
    pub(crate) chance: Chance,
}

impl Game for Stonefall {
    const NAME: &'static str = "stonefall";
    /// Each play deals some of at most 248 damage, and is followed by at most eight discards.
    const MAX_LENGTH: usize = 4096;

    type Rules = Rules;
    type Action = Action;
    type Actions = Actions;
    type Effect = Effect;
    type Error = Error;
    type View = StonefallView;

    #[inline]
    fn new(rules: Rules, seed: u64) -> Self {
        let mut game = Self::undealt(rules, seed);
        let mut stream = game.chance.deal(0);
        game.monsters.shuffle(&mut stream);
        game.tavern.shuffle(&mut stream);
        game.begin();
        game
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.table.rules
    }

    #[inline]
    fn player_count(&self) -> usize {
        1
    }

    #[inline]
    fn player_count_under(_: &Rules) -> usize {
        1
    }

    fn score_bounds(_: &Rules) -> RangeInclusive<i32> {
        0..=crate::MONSTERS.len() as i32
    }

    /// The monsters that have fallen.
    fn score_so_far(&self, player: Player) -> i32 {
        if player == Player::FIRST { self.table.score(self.monsters.len()) } else { 0 }
    }

    #[inline]
    fn current_player(&self) -> Option<Player> {
        self.table.current_player()
    }

    #[inline]
    fn legal_actions(&self) -> Actions {
        Actions::new(&self.table)
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<Effect, Error> {
        // In a finished game every action breaks some rule, so only a refusal has to ask.
        match action {
            Action::Play { cards, at } => self.play(cards, at),
            Action::Discard(card) => self.absorb_with(card),
            Action::Jester => self.use_jester(),
        }
        .map_err(|error| if self.table.is_over() { Error::GameOver } else { error })
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome(self.monsters.len())
    }

    #[inline]
    fn view(&self, player: Player) -> StonefallView {
        StonefallView::new(self.table, self.tavern.view(), self.monsters.view(), player)
    }
}

impl Stonefall {
    /// The Tavern deck, top card first. The player doesn't know this order.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!((game.tavern().len(), game.tavern()[0]), (32, "6S".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn tavern(&self) -> &[Card] {
        self.tavern.cards()
    }

    /// The Monsters deck, top card first. The player doesn't know this order.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, STONE, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert!(game.monsters().len() == 24 && game.monsters().contains(&STONE));
    /// ```
    #[inline]
    pub fn monsters(&self) -> &[Card] {
        self.monsters.cards()
    }

    /// The seed, and how many heals have been shuffled. The player knows neither.
    #[inline]
    pub const fn chance(&self) -> Chance {
        self.chance
    }

    /// The two decks, sorted.
    #[inline]
    pub(crate) fn undealt(rules: Rules, seed: u64) -> Self {
        let (tavern, monsters) = (Deck::new(SORTED_TAVERN), Deck::new(SORTED_MONSTERS));
        Self { table: Table::new(rules), tavern, monsters, chance: Chance::new(seed) }
    }

    #[inline]
    pub(crate) fn begin(&mut self) {
        self.draw(HAND_LIMIT as u8);
        self.reveal_floor();
    }

    /// Applies `action` with its healed cards already moved under the Tavern, in place of a random heal.
    pub(crate) fn apply_after_heal(&mut self, action: Action) -> Result<Effect, Error> {
        // Hearts find nothing to heal in an empty pile.
        let discard = mem::take(&mut self.table.discard);
        let effect = self.apply(action);
        self.table.discard |= discard;
        effect
    }

    /// Moves `cards` from the discard pile to under the Tavern, the first uppermost.
    #[inline]
    pub(crate) fn move_under(&mut self, cards: &[Card]) -> CardSet {
        self.tavern.put_under(cards).expect("the Tavern has room for all of its cards");
        let moved = cards.iter().copied().collect();
        self.table.discard -= moved;
        moved
    }

    #[inline]
    fn play(&mut self, cards: CardSet, at: Slot) -> Result<Effect, Error> {
        // Step 1: pick a monster and play cards.
        self.table.may_play()?;
        self.check_held(cards)?;
        let (count, power) = measure(cards)?;
        let monster = self.table.floor.get(at).ok_or(Error::EmptySlot(at))?.card();
        self.table.hand.remove(cards, count, power);

        // Step 2: each suit acts.
        let has = |suit: Suit| !(cards & suit.cards()).is_empty();
        let heals = has(Suit::Hearts) && !self.table.discard.is_empty();
        let healed = if heals { self.heal(power) } else { CardSet::EMPTY };
        let drawn = if has(Suit::Diamonds) { self.draw(power) } else { CardSet::EMPTY };
        let shield = power * u8::from(has(Suit::Spades));
        let damage = power << u8::from(has(Suit::Clubs));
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

    #[inline]
    fn absorb_with(&mut self, card: Card) -> Result<Effect, Error> {
        self.table.may_discard()?;
        self.check_held(card.into())?;
        self.table.hand.remove(card.into(), 1, value(card));
        self.table.discard |= card.into();
        self.table.owed = self.table.owed.saturating_sub(value(card));
        Ok(Effect {
            event: Event::Discarded { card },
            drawn: CardSet::EMPTY,
            owed: self.table.owed,
        })
    }

    #[inline]
    fn use_jester(&mut self) -> Result<Effect, Error> {
        self.table.may_use_jester()?;
        self.table.jesters -= 1;
        let discarded = mem::take(&mut self.table.hand).cards();
        self.table.discard |= discarded;
        let drawn = self.draw(HAND_LIMIT as u8);
        Ok(Effect { event: Event::UsedJester { discarded }, drawn, owed: self.table.owed })
    }

    #[inline]
    fn check_held(&self, cards: CardSet) -> Result<(), Error> {
        (cards - self.table.hand.cards()).first().map_or(Ok(()), |card| Err(Error::NotInHand(card)))
    }

    fn heal(&mut self, count: u8) -> CardSet {
        let mut pile = SORTED_TAVERN;
        let pile = self.table.discard.write_to(&mut pile);
        let count = pile.len().min(count.into());
        shuffle_first(&mut self.chance.next_event(), pile, count);
        self.move_under(&pile[..count])
    }

    #[inline]
    fn draw(&mut self, count: u8) -> CardSet {
        let before = self.table.hand;
        let mut hand = before;
        for &card in self.tavern.draw_many(count.min(HAND_LIMIT as u8 - hand.len()).into()) {
            hand.add(card);
        }
        self.table.hand = hand;
        hand.cards() - before.cards()
    }

    #[inline]
    fn reveal_floor(&mut self) -> Option<[Card; FLOOR_SIZE]> {
        let cards: Option<[Card; FLOOR_SIZE]> = self.monsters.draw_many(FLOOR_SIZE).try_into().ok();
        let difficulty = self.table.rules.difficulty();
        let monster = |card: Card| Monster::new(card, difficulty, 0, 0).filter(|_| card != STONE);
        self.table.floor =
            Floor::new(cards.map_or([None; FLOOR_SIZE], |cards| cards.map(monster)), 0);
        self.table.stone |= cards.is_some_and(|cards| cards.contains(&STONE));
        cards
    }
}

impl Deref for Stonefall {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}
