//! Everything but the hands, and the rules that depend on it alone.

use cards_core::{Outcome, Player};

use crate::card::CardSet;
use crate::error::Error;
use crate::game::Seat;
use crate::rules::{Capture, MAX_PLAYERS, Rules, TWO_PLAYER_CHIPS};
use crate::score::result::RoundResult;
use crate::set::Set;

/// What the player to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Phase {
    /// Keep or flip a new hand.
    Orient,
    /// Show, Scout, or begin a Scout & Show.
    Turn,
    /// Finish a Scout & Show.
    MustShow,
    /// Nothing: the match is over.
    Over,
}

/// What the whole table sees. A [`Scout`](crate::Scout) and its [views](crate::ScoutView) all
/// dereference to it, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) round: u8,
    pub(crate) phase: Phase,
    /// The player to move. It is seat 0 once the match is over, so that equal tables compare equal.
    pub(crate) to_move: Player,
    /// The Active Set, or [`Set::NONE`].
    pub(crate) active: Set,
    /// Who showed the Active Set. It is seat 0 while there is none, for the same reason.
    pub(crate) owner: Player,
    pub(crate) scouts: u8,
    pub(crate) turns: u16,
    pub(crate) seats: [Seat; MAX_PLAYERS],
    /// The cards in the hands and the reserve together.
    pub(crate) held: CardSet,
    pub(crate) last_round: Option<RoundResult>,
}

impl Table {
    /// The table before the first round is dealt.
    #[inline]
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            round: 0,
            phase: Phase::Orient,
            to_move: Player::FIRST,
            active: Set::NONE,
            owner: Player::FIRST,
            scouts: 0,
            turns: 0,
            seats: [Seat::default(); MAX_PLAYERS],
            held: CardSet::EMPTY,
            last_round: None,
        }
    }

    /// The options in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many seats there are.
    #[inline]
    pub const fn player_count(&self) -> usize {
        self.rules.players() as usize
    }

    /// The round, counted from 0.
    #[inline]
    pub const fn round(&self) -> u8 {
        self.round
    }

    /// The player who starts this round.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.round(), 1);
    /// assert_eq!(game.starter(), Player::new(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn starter(&self) -> Player {
        Player::new(self.round)
    }

    /// What the player to move has to do.
    ///
    /// ```
    /// # use scout::{Game, Phase, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// assert_eq!(game.phase(), Phase::Orient);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The seats, in order.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.player_count()]
    }

    /// The Active Set.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.active(), Some("7/2 7/1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn active(&self) -> Option<Set> {
        self.active.non_empty()
    }

    /// Who showed the Active Set.
    ///
    /// ```
    /// # use scout::{Game, Player, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.owner(), Some(Player::FIRST));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn owner(&self) -> Option<Player> {
        if self.active().is_some() { Some(self.owner) } else { None }
    }

    /// The number of plain Scouts since the last Show. It stays 0 with two players.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.scouts(), 1);
    /// assert_eq!(game.turns(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn scouts(&self) -> u8 {
        self.scouts
    }

    /// The number of Shows and plain Scouts in this round.
    #[inline]
    pub const fn turns(&self) -> u16 {
        self.turns
    }

    /// The round that finished last, with its scores and leftover hands.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// let first = game.last_round().unwrap().scores().next().unwrap();
    /// assert_eq!(first.to_string(), "0 captured + 2 in chips (exempt for 10 in hand) = 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn last_round(&self) -> Option<&RoundResult> {
        self.last_round.as_ref()
    }

    /// Whether the match is over.
    #[inline]
    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// Whether `player` is at the table, and not a spectator.
    #[inline]
    pub(crate) const fn has_seat(&self, player: Player) -> bool {
        player.index() < self.player_count()
    }

    #[inline]
    pub(crate) fn current_player(&self) -> Option<Player> {
        if self.is_over() { None } else { Some(self.to_move) }
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        let totals = self.seats.each_ref().map(Seat::total);
        Outcome::highest_wins(&totals[..self.player_count()])
    }

    /// Resets the table for a new round, and hands out chips or tokens.
    #[inline]
    pub(crate) fn clear_for_round(&mut self) {
        let players = self.player_count();
        let is_two_player = self.rules.is_two_player();
        for seat in &mut self.seats[..players] {
            seat.captured = CardSet::EMPTY;
            seat.scouted = CardSet::EMPTY;
            seat.chips = if is_two_player { TWO_PLAYER_CHIPS } else { 0 };
            seat.token = !is_two_player;
        }
        self.phase = Phase::Orient;
        self.to_move = self.starter();
        self.active = Set::NONE;
        self.owner = Player::FIRST;
        self.scouts = 0;
        self.turns = 0;
    }

    /// The seat of the player to move.
    #[inline]
    pub(crate) const fn mover(&self) -> &Seat {
        &self.seats[self.to_move.index()]
    }

    /// Gives the move to the next seat.
    #[inline]
    pub(crate) const fn pass_turn(&mut self) {
        self.to_move = self.to_move.next(self.player_count());
    }

    /// Checks that the phase allows a Show.
    #[inline]
    pub(crate) const fn check_may_show(&self) -> Result<(), Error> {
        match self.phase {
            Phase::Turn | Phase::MustShow => Ok(()),
            Phase::Orient => Err(Error::MustOrient),
            Phase::Over => Err(Error::GameOver),
        }
    }

    /// Checks that the player to move may Scout.
    #[inline]
    pub(crate) fn check_may_scout(&self) -> Result<(), Error> {
        self.check_may_show()?;
        if self.phase == Phase::MustShow {
            Err(Error::MustShow)
        } else if self.active().is_none() {
            Err(Error::NoActiveSet)
        } else if self.rules.is_two_player() && self.mover().chips == 0 {
            Err(Error::NoChips)
        } else {
            Ok(())
        }
    }

    /// Whether the player to move has no other choice than a Show.
    #[inline]
    pub(crate) fn can_only_show(&self) -> bool {
        self.check_may_show().is_ok() && self.check_may_scout().is_err()
    }

    /// Whether the round ends unless the player to move can beat the Active Set. That happens only
    /// to one of two players who has run out of chips.
    pub(crate) fn ends_unless_beaten(&self) -> bool {
        self.rules.is_two_player() && self.can_only_show() && self.active().is_some()
    }

    /// Whether the round has had its last turn.
    #[inline]
    pub(crate) const fn is_at_turn_limit(&self) -> bool {
        self.turns == self.rules.turn_limit()
    }

    /// Who takes the Active Set if the player to move beats it.
    #[inline]
    pub(crate) const fn captor(&self) -> Player {
        match self.rules.capture() {
            Capture::Beater => self.to_move,
            Capture::Owner => self.owner,
        }
    }
}
