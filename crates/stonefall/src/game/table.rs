//! Everything but the two decks, and the rules that depend on it alone.

use cards_core::{CardSet, Outcome, Player};

use crate::hand::Hand;
use crate::{Error, Floor, MONSTERS, Rules};

/// What lies face up, and the hand. A [`Stonefall`](crate::Stonefall) and its
/// [view](crate::StonefallView) both dereference to it, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) hand: Hand,
    pub(crate) discard: CardSet,
    pub(crate) floor: Floor,
    pub(crate) stone: bool,
    pub(crate) jesters: u8,
    /// Above 0 exactly at Step 4.
    pub(crate) owed: u8,
}

impl Table {
    #[inline]
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            hand: Hand::default(),
            discard: CardSet::EMPTY,
            floor: Floor::new([None; 3], 0),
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
    /// assert_eq!((game.floor().iter().count(), game.floor().attack()), (3, 18));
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
    /// assert!(!game.stone() && game.monsters().contains(&STONE));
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
    /// assert_eq!((game.absorbed(), game.owed()), (Some(2), 9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn absorbed(&self) -> Option<u8> {
        (self.owed > 0).then(|| self.floor.attack() - self.owed)
    }

    #[inline]
    pub(crate) const fn may_play(&self) -> Result<(), Error> {
        if self.owed == 0 { Ok(()) } else { Err(Error::UnderAttack { owed: self.owed }) }
    }

    #[inline]
    pub(crate) const fn may_discard(&self) -> Result<(), Error> {
        match (self.owed, self.hand.worth()) {
            (0, _) => Err(Error::NotUnderAttack),
            (owed, worth) if worth < owed => Err(Error::CannotCover { owed, worth }),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn may_use_jester(&self) -> Result<(), Error> {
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

    /// Whether the last floor is cleared, or the player has no legal move.
    #[inline]
    pub fn is_over(&self) -> bool {
        let can_play = self.may_play().is_ok() && self.hand.len() > 0 && !self.floor.is_empty();
        !(can_play || self.may_discard().is_ok() || self.may_use_jester().is_ok())
    }

    #[inline]
    pub(crate) fn current_player(&self) -> Option<Player> {
        (!self.is_over()).then_some(Player::FIRST)
    }

    #[inline]
    pub(crate) fn outcome(&self, monsters_deck: usize) -> Option<Outcome> {
        let score = || self.score(monsters_deck);
        self.is_over().then(|| Outcome::solo(score() == MONSTERS.len() as i32, score()))
    }

    /// How many monsters have fallen.
    #[inline]
    pub(crate) fn score(&self, monsters_deck: usize) -> i32 {
        let left = self.floor.iter().count() + monsters_deck - usize::from(!self.stone);
        (MONSTERS.len() - left) as i32
    }
}
