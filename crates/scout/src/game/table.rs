//! Everything but the hands, and the rules that depend on it alone.

use cards_core::{Outcome, Player};

use crate::rules::{MAX_PLAYERS, TWO_PLAYER_CHIPS};
use crate::{Capture, CardSet, Error, RoundResult, RoundScore, Rules, Set};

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

/// What everyone knows of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(crate) captured: CardSet,
    pub(crate) scouted: CardSet,
    pub(crate) chips: u16,
    pub(crate) token: bool,
    rounds_scored: u8,
    scores: [i16; MAX_PLAYERS],
}

impl Seat {
    /// The cards captured in this round.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 0", "show 1"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[1].captured(), "3/6".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn captured(&self) -> CardSet {
        self.captured
    }

    /// The cards that this player was seen to scout, and still holds.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[1].scouted(), "2/7".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn scouted(&self) -> CardSet {
        self.scouted
    }

    /// This round's chips.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!(game.seats()[0].chips(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn chips(&self) -> u16 {
        self.chips
    }

    /// Whether this round's Scout & Show is unspent.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let game = Scout::new(Rules::new(3)?, 42);
    /// assert!(game.seats().iter().all(|seat| seat.token()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn token(&self) -> bool {
        self.token
    }

    /// This round's points so far: one for each captured card and each chip. The cards left in hand
    /// come off only when the round is scored.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert!(game.seats().iter().map(|seat| seat.points()).eq([1, 0, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn points(&self) -> i32 {
        RoundScore::new(self.captured.len() as u8, self.chips, 0).total()
    }

    /// The scores of the finished rounds.
    #[inline]
    pub fn scores(&self) -> &[i16] {
        &self.scores[..self.rounds_scored.into()]
    }

    /// The sum of those scores.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!((game.seats()[1].scores(), game.seats()[1].total()), (&[-13][..], -13));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn total(&self) -> i32 {
        self.scores.iter().copied().map(i32::from).sum()
    }

    #[inline]
    pub(crate) fn add_score(&mut self, score: i16) {
        self.scores[usize::from(self.rounds_scored)] = score;
        self.rounds_scored += 1;
    }
}

/// What the whole table sees. A [`Scout`](crate::Scout) and its [views](crate::ScoutView) all
/// dereference to it, so these getters work on either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) round: u8,
    pub(crate) phase: Phase,
    /// Seat 0 once the match is over.
    pub(crate) to_move: Player,
    pub(crate) active: Set,
    /// Seat 0 while there is no Active Set.
    pub(crate) owner: Player,
    pub(crate) scouts: u8,
    pub(crate) turns: u16,
    pub(crate) seats: [Seat; MAX_PLAYERS],
    /// The cards in the hands and the reserve together.
    pub(crate) held: CardSet,
    pub(crate) last_round: Option<RoundResult>,
}

impl Table {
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
    /// assert_eq!((game.round(), game.starter()), (1, Player::new(1)));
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
        self.active.shown()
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
        self.active().map(|_| self.owner)
    }

    /// The plain Scouts since the last Show. It stays 0 with two players.
    ///
    /// ```
    /// # use scout::{Game, Rules, Scout};
    /// let mut game = Scout::new(Rules::new(3)?, 42);
    /// for action in ["keep", "keep", "keep", "show 8-9", "scout left at 0"] {
    ///     game.apply(action.parse()?)?;
    /// }
    /// assert_eq!((game.scouts(), game.turns()), (1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn scouts(&self) -> u8 {
        self.scouts
    }

    /// This round's Shows and plain Scouts.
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

    /// Whether the last round has been scored.
    #[inline]
    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    #[inline]
    pub(crate) fn current_player(&self) -> Option<Player> {
        (self.phase != Phase::Over).then_some(self.to_move)
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.phase != Phase::Over {
            return None;
        }
        Outcome::highest_wins(&self.seats.each_ref().map(Seat::total)[..self.player_count()])
    }

    /// Clears away the last round, and hands out chips or tokens.
    #[inline]
    pub(crate) fn clear_for_round(&mut self) {
        let (players, two) = (self.player_count(), self.rules.is_two_player());
        for seat in &mut self.seats[..players] {
            (seat.captured, seat.scouted) = (CardSet::EMPTY, CardSet::EMPTY);
            (seat.chips, seat.token) = if two { (TWO_PLAYER_CHIPS, false) } else { (0, true) };
        }
        (self.phase, self.to_move) = (Phase::Orient, self.starter());
        (self.active, self.owner, self.scouts, self.turns) = (Set::NONE, Player::FIRST, 0, 0);
    }

    #[inline]
    pub(crate) const fn mover(&self) -> &Seat {
        &self.seats[self.to_move.index()]
    }

    #[inline]
    pub(crate) const fn pass_turn(&mut self) {
        self.to_move = self.to_move.next(self.player_count());
    }

    #[inline]
    pub(crate) const fn may_show(&self) -> Result<(), Error> {
        match self.phase {
            Phase::Turn | Phase::MustShow => Ok(()),
            Phase::Orient => Err(Error::MustOrient),
            Phase::Over => Err(Error::GameOver),
        }
    }

    #[inline]
    pub(crate) fn may_scout(&self) -> Result<(), Error> {
        self.may_show()?;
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
        self.may_show().is_ok() && self.may_scout().is_err()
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
