//! The part of the state that lies face up, and the rules that need no hidden card.

use cards_core::{CardSet, Outcome, Player};

use crate::card::MONSTERS;
use crate::error::Error;
use crate::floor::Floor;
use crate::hand::Hand;
use crate::rules::Rules;

/// The score of a won game: a point for every monster.
pub(super) const WINNING_SCORE: i32 = MONSTERS.len() as i32;

/// Everything in a game but the two decks and the seed.
///
/// A [`Stonefall`](crate::Stonefall) and its [view](crate::StonefallView) both dereference to their
/// table, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) hand: Hand,
    pub(super) discard: CardSet,
    pub(super) floor: Floor,
    pub(super) stone: bool,
    pub(super) jesters: u8,
    /// The attack that is still to be covered. It is Step 4 while this is above 0, and else Step 1.
    pub(super) owed: u8,
}

impl Table {
    /// The table before the hand and the first floor are dealt.
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            hand: Hand::default(),
            discard: CardSet::EMPTY,
            floor: Floor::EMPTY,
            stone: false,
            jesters: rules.jesters(),
            owed: 0,
        }
    }

    /// The options in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The player's cards.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.hand().to_string(), "2C 4C 4H 5S 7S 8C 10C 10D");
    /// ```
    #[inline]
    pub const fn hand(&self) -> CardSet {
        self.hand.cards()
    }

    /// The sum of the hand's values: the largest attack that it can cover.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.hand_worth(), 2 + 4 + 4 + 5 + 7 + 8 + 10 + 10);
    /// ```
    #[inline]
    pub const fn hand_worth(&self) -> u8 {
        self.hand.worth()
    }

    /// The discard pile.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4C at 2".parse()?)?;
    /// assert_eq!(game.discard(), "4C".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn discard(&self) -> CardSet {
        self.discard
    }

    /// The monsters in play, with their summed [attack](Floor::attack) and [health](Floor::health).
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert_eq!(game.floor().iter().count(), 3);
    /// assert_eq!(game.floor().attack(), 18);
    /// ```
    #[inline]
    pub const fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Whether the Stone has been picked up.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, STONE, Stonefall};
    /// let game = Stonefall::new(Rules::default(), 42);
    /// assert!(!game.stone());
    /// assert!(game.monsters().contains(&STONE));
    /// ```
    #[inline]
    pub const fn stone(&self) -> bool {
        self.stone
    }

    /// How many Jesters are left.
    ///
    /// ```
    /// # use stonefall::{Action, Game, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply(Action::Jester)?;
    /// assert_eq!(game.jesters(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn jesters(&self) -> u8 {
        self.jesters
    }

    /// How much of the monsters' attack is still to be covered. It is 0 at Step 1.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4C at 2".parse()?)?;
    /// assert_eq!(game.owed(), 5 + 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn owed(&self) -> u8 {
        self.owed
    }

    /// The value discarded so far at Step 4, or `None` at Step 1.
    ///
    /// ```
    /// # use stonefall::{Game, Rules, Stonefall};
    /// let mut game = Stonefall::new(Rules::default(), 42);
    /// game.apply("play 4C at 2".parse()?)?;
    /// game.apply("discard 2C".parse()?)?;
    /// assert_eq!(game.absorbed(), Some(2));
    /// assert_eq!(game.owed(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn absorbed(&self) -> Option<u8> {
        if self.owed > 0 { Some(self.floor.attack() - self.owed) } else { None }
    }

    /// Whether the last floor is cleared, or the player has no legal move.
    #[inline]
    pub fn is_over(&self) -> bool {
        let can_play =
            self.check_may_play().is_ok() && self.hand.len() > 0 && !self.floor.is_empty();
        let has_a_move =
            can_play || self.check_may_discard().is_ok() || self.check_may_use_jester().is_ok();
        !has_a_move
    }

    #[inline]
    pub(super) fn current_player(&self) -> Option<Player> {
        if self.is_over() { None } else { Some(Player::FIRST) }
    }

    /// How the game ended, if it has.
    #[inline]
    pub(super) fn outcome(&self, monsters_deck_len: usize) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        let score = self.score(monsters_deck_len);
        Some(Outcome::solo(score == WINNING_SCORE, score))
    }

    /// How many monsters have been defeated.
    #[inline]
    pub(super) fn score(&self, monsters_deck_len: usize) -> i32 {
        // Until it is found, the Stone is one of the deck's cards.
        let monsters_in_deck = monsters_deck_len - usize::from(!self.stone);
        let monsters_left = self.floor.iter().count() + monsters_in_deck;
        WINNING_SCORE - monsters_left as i32
    }

    /// Checks that it is Step 1, when cards are played.
    #[inline]
    pub(super) const fn check_may_play(&self) -> Result<(), Error> {
        if self.owed == 0 { Ok(()) } else { Err(Error::UnderAttack { owed: self.owed }) }
    }

    /// Checks that it is Step 4, and that the hand can cover the attack.
    #[inline]
    pub(super) const fn check_may_discard(&self) -> Result<(), Error> {
        if self.owed == 0 {
            Err(Error::NotUnderAttack)
        } else if self.hand.worth() < self.owed {
            Err(Error::CannotCover { owed: self.owed, worth: self.hand.worth() })
        } else {
            Ok(())
        }
    }

    /// Checks that `jester` is legal.
    #[inline]
    pub(super) fn check_may_use_jester(&self) -> Result<(), Error> {
        if self.floor.is_empty() {
            Err(Error::GameOver)
        } else if self.jesters == 0 {
            Err(Error::NoJester)
        } else if self.absorbed().is_some_and(|absorbed| absorbed > 0) {
            Err(Error::JesterAfterDiscard)
        } else {
            Ok(())
        }
    }
}
