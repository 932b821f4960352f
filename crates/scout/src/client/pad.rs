//! Keeping score at a real table.

use alloc::vec::Vec;

use cards_core::{Outcome, Player};

use super::tally;
use crate::client::PadError;
use crate::rules::Rules;
use crate::score::RoundScore;

/// A match's scores, entered a seat at a time.
///
/// The pad refuses a round whose cards, chips and ending don't add up. It knows only the counts, so
/// it may accept a round that the cards themselves would not have allowed.
///
/// ```
/// use scout::{PadError, Rules, ScorePad};
///
/// let mut pad = ScorePad::new(Rules::new(3)?.with_rounds(1)?);
/// pad.enter("8 2 6".parse()?)?;
/// pad.enter("6 3 3 unbeaten".parse()?)?;
/// assert_eq!(pad.enter("2 1 2".parse()?), Err(PadError::CardsMissing(9)));
/// pad.enter("2 1 9".parse()?)?;
/// assert_eq!(pad.totals(), [4, 9, -6]);
/// assert_eq!(pad.outcome().unwrap().to_string(), "seat 1 wins; scores 4 9 -6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScorePad {
    rules: Rules,
    /// Every score so far, by round and then by seat.
    scores: Vec<RoundScore>,
}

impl ScorePad {
    /// An empty pad.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, scores: Vec::new() }
    }

    /// The round, from 0, and the seat whose score comes next. It is `None` when the match is over.
    pub fn next_entry(&self) -> Option<(u8, Player)> {
        if self.is_over() {
            return None;
        }
        let round = self.rounds().len() as u8;
        let seat = Player::new(self.unfinished_round().len() as u8);
        Some((round, seat))
    }

    /// Enters the [next](Self::next_entry) score.
    ///
    /// # Errors
    /// If the score can't be right beside the others of its round. Nothing changes then. If the slip
    /// was in an earlier score, [`undo`](Self::undo) back to it.
    pub fn enter(&mut self, score: RoundScore) -> Result<(), PadError> {
        if self.is_over() {
            return Err(PadError::MatchOver);
        }
        let mut round = self.unfinished_round().to_vec();
        tally::check_next_score(self.rules, &round, score)?;
        round.push(score);
        if round.len() == self.players() {
            tally::check_whole_round(self.rules, &round)?;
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
        let total_of = |seat: usize| self.rounds().map(|round| round[seat].total()).sum();
        (0..self.players()).map(total_of).collect()
    }

    /// The winners and the totals, once every round is in.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_over() { Outcome::highest_wins(&self.totals()) } else { None }
    }

    const fn players(&self) -> usize {
        self.rules.players() as usize
    }

    fn is_over(&self) -> bool {
        self.rounds().len() == self.rules.rounds().into()
    }

    /// The scores that have been entered since the last finished round.
    fn unfinished_round(&self) -> &[RoundScore] {
        self.scores.chunks_exact(self.players()).remainder()
    }
}
