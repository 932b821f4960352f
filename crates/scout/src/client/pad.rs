//! Keeping score at a real table.

use alloc::vec::Vec;
use core::str::FromStr;

use cards_core::notation::Scanner;
use cards_core::{Outcome, ParseError, Player};

use crate::rules::TWO_PLAYER_CHIPS;
use crate::{RoundScore, Rules};

/// A match's scores, entered a seat at a time.
///
/// ```
/// use scout::{Rules, ScorePad};
///
/// let mut pad = ScorePad::new(Rules::new(3)?.with_rounds(1)?);
/// for line in ["4 2 6", "6 3 3 unbeaten", "0 1 9"] {
///     pad.enter(line.parse()?)?;
/// }
/// assert_eq!(pad.totals(), [0, 9, -8]);
/// assert_eq!(pad.outcome().unwrap().to_string(), "seat 1 wins; scores 0 9 -8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScorePad {
    rules: Rules,
    scores: Vec<RoundScore>,
}

/// Why a score can't be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PadError {
    /// Every round has been entered.
    #[error("the match is over")]
    MatchOver,
    /// This other seat has already ended the round, by an empty hand or an unbeaten set.
    #[error("{0} ended this round, so nobody else is unbeaten or out of cards")]
    AlreadyEnded(Player),
    /// The round's captured and held cards come to more than these, which are all that it has.
    #[error("that makes more cards than the {0} in a round")]
    TooManyCards(usize),
    /// Two players start with three chips, and never gain one.
    #[error("with two players nobody has more than {TWO_PLAYER_CHIPS} chips")]
    TooManyChips,
}

impl ScorePad {
    /// An empty pad.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, scores: Vec::new() }
    }

    const fn players(&self) -> usize {
        self.rules.players() as usize
    }

    /// The round, from 0, and the seat whose score comes next. It is `None` when the match is over.
    pub fn next_entry(&self) -> Option<(u8, Player)> {
        let (round, seat) =
            (self.scores.len() / self.players(), self.scores.len() % self.players());
        (round < self.rules.rounds().into()).then_some((round as u8, Player::new(seat as u8)))
    }

    /// Enters the [next](Self::next_entry) score.
    ///
    /// # Errors
    /// If it can't be right beside the others of its round. Nothing changes then.
    pub fn enter(&mut self, score: RoundScore) -> Result<(), PadError> {
        self.next_entry().ok_or(PadError::MatchOver)?;
        let round = self.scores.chunks_exact(self.players()).remainder();
        let ends = |score: &RoundScore| score.is_exempt() || score.in_hand() == 0;
        if let Some(seat) = round.iter().position(ends).filter(|_| ends(&score)) {
            return Err(PadError::AlreadyEnded(Player::new(seat as u8)));
        }
        let cards = round
            .iter()
            .chain([&score])
            .map(|score| usize::from(score.captured()) + usize::from(score.in_hand()));
        let dealt = self.players() * self.rules.hand_size();
        if cards.sum::<usize>() > dealt {
            return Err(PadError::TooManyCards(dealt));
        }
        if self.rules.is_two_player() && score.chips() > TWO_PLAYER_CHIPS {
            return Err(PadError::TooManyChips);
        }
        self.scores.push(score);
        Ok(())
    }

    /// Takes back the last score, and returns it.
    pub fn undo(&mut self) -> Option<RoundScore> {
        self.scores.pop()
    }

    /// Each finished round's scores, by seat.
    pub fn rounds(&self) -> impl ExactSizeIterator<Item = &[RoundScore]> + Clone {
        self.scores.chunks_exact(self.players())
    }

    /// Each seat's total over the finished rounds.
    pub fn totals(&self) -> Vec<i32> {
        (0..self.players())
            .map(|seat| self.rounds().map(|round| round[seat].total()).sum())
            .collect()
    }

    /// The winners and the totals, once every round is in.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::highest_wins(&self.totals()).filter(|_| self.next_entry().is_none())
    }
}

/// Captured cards, chips and cards left, and then `unbeaten` or just `u` for that set's owner: `6 3 3 unbeaten`.
impl FromStr for RoundScore {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Scanner::read_all(text, |text| {
            let mut number =
                |what: &'static str| text.number(what, Some).inspect(|_| _ = text.accept(","));
            let (captured, chips) =
                (number("the number of captured cards")?, number("the number of chips")?);
            let score = Self::new(captured, chips.into(), number("the number of cards left")?);
            match ["unbeaten", "u"].into_iter().any(|word| text.accept(word)) {
                true => Ok(score.exempted()),
                false if text.is_at_end() => Ok(score),
                false => Err(text.error("`unbeaten`, or nothing more")),
            }
        })
    }
}
