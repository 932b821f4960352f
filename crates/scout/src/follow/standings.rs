//! Joining a match at the start of a later round.

use alloc::vec;
use alloc::vec::Vec;

use cards_core::{Follower, Game, Player};

use crate::card::{Card, CardSet};
use crate::game::{Scout, Setup, SetupError};
use crate::rules::Rules;

/// How a match stands as a round is dealt: all that a [`Follower`] needs to join it there.
///
/// ```
/// use scout::{Player, Question, Rules, Standings};
///
/// // Two rounds have been played, and the third is being dealt.
/// let mut table = Standings::new(Rules::new(3)?, 2, &[11, -3, 5]).follow(Player::FIRST)?;
/// assert_eq!(table.question(), Some(Question::Dealt(12)));
///
/// table.report("1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 2/5 2/6".parse()?)?;
/// let view = table.view().unwrap();
/// assert_eq!(view.starter(), Player::new(2));
/// assert_eq!(view.seats()[1].total(), -3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Standings {
    rules: Rules,
    round: u8,
    totals: Vec<i16>,
    set_aside: CardSet,
}

impl Standings {
    /// The standings before `round`, counted from 0, with each seat's total so far. Seats count from
    /// whoever started the match.
    ///
    /// The follower's views give each total as the score of the round before, and 0 for earlier ones.
    pub fn new(rules: Rules, round: u8, totals: &[i16]) -> Self {
        Self { rules, round, totals: totals.to_vec(), set_aside: CardSet::EMPTY }
    }

    /// Names the 22 `cards` of a two-player match's first round. Its second round needs them,
    /// because it is played with the other 22.
    #[must_use]
    pub fn with_set_aside(self, cards: CardSet) -> Self {
        Self { set_aside: cards, ..self }
    }

    /// A follower for `player`, whose first question is their new hand.
    ///
    /// # Errors
    /// If no match can stand like this.
    pub fn follow(&self, player: Player) -> Result<Follower<Scout>, StandingsError> {
        let table = Scout::try_from(self.any_setup()?)?.view(Player::SPECTATOR);
        Ok(Follower::from_view_as(table, player).expect("any seat can join before play begins"))
    }

    /// A position at the start of the round, with hands that are made up.
    fn any_setup(&self) -> Result<Setup, StandingsError> {
        if self.round >= self.rules.rounds() {
            return Err(StandingsError::Round(self.round));
        }
        let mut setup = Setup::new(self.rules);
        if self.totals.len() != setup.seats.len() {
            return Err(StandingsError::TotalCount(self.totals.len()));
        }
        setup.round = self.round;
        setup.to_move = Some(Player::new(self.round));

        let mut cards = self.cards_in_play()?.iter();
        for (player, seat) in Player::all(self.totals.len()).zip(&mut setup.seats) {
            seat.hand = cards.by_ref().take(self.rules.hand_size()).collect();
            seat.scores = vec![0; self.round.into()];
            let total = self.totals[player.index()];
            match seat.scores.last_mut() {
                Some(last_score) => *last_score = total,
                None if total == 0 => {}
                None => return Err(StandingsError::Total(player)),
            }
        }
        setup.reserve = cards.collect::<Vec<Card>>();
        Ok(setup)
    }

    /// The cards of the round's hands and its reserve.
    fn cards_in_play(&self) -> Result<CardSet, StandingsError> {
        let deck = self.rules.deck();
        if let Some(card) = (self.set_aside - deck).first() {
            return Err(SetupError::NotInGame(card).into());
        }
        let is_played_with_reserve = self.rules.is_two_player() && self.round > 0;
        let expected = if is_played_with_reserve { 2 * self.rules.hand_size() } else { 0 };
        if self.set_aside.len() != expected {
            return Err(StandingsError::SetAside(self.set_aside.len()));
        }
        Ok(deck - self.set_aside)
    }
}

/// Why no match can have some [`Standings`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StandingsError {
    /// The match has no such round.
    #[error("the match has no round {0}, counting from 0")]
    Round(u8),
    /// There are this many totals, and not one for each seat.
    #[error("there should be a total for each seat, not {0} of them")]
    TotalCount(usize),
    /// This seat's total is out of range, or isn't 0 before the first round.
    #[error("{0} can't have that total before this round")]
    Total(Player),
    /// This many cards are set aside, which is wrong for the round.
    #[error("22 cards are set aside in two players' second round, and otherwise none, not {0}")]
    SetAside(usize),
    /// The round can't be dealt, as when a card that is set aside is not in the game.
    #[error(transparent)]
    Setup(SetupError),
}

impl From<SetupError> for StandingsError {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Scores(seat) => Self::Total(seat),
            other => Self::Setup(other),
        }
    }
}
