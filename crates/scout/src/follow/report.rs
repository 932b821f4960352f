//! What a follower asks, and what it is told.

use core::fmt;
use core::str::FromStr;

use cards_core::notation::{Scanner, pad};
use cards_core::{ParseError, Player};

use crate::action::{ACTION_WORDS, Action};
use crate::hand::Hand;
use crate::set::{End, Set};

/// What a player tells a [`Follower`](crate::Follower).
///
/// ```
/// use scout::{Follower, Player, Question, Rules, Scout};
///
/// let mut table = Follower::<Scout>::new(Rules::new(5)?, Player::new(1));
/// table.report("1/2 3/4 5/6 7/8 9/10 2/3 4/5 6/7 8/9".parse()?)?;
/// for report in ["oriented", "keep", "oriented", "oriented", "oriented"] {
///     table.report(report.parse()?)?;
/// }
/// table.report("show 4/1 4/9".parse()?)?;
/// table.report("scout left at 2".parse()?)?;
/// assert_eq!(table.question(), Some(Question::RivalsMove(Player::new(2))));
/// let error = table.report("show 3/9".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "3/9 doesn't beat 4/9: its lowest number must be higher");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Report {
    /// The hand that was asked for, from the left: `3/7 4/2 …`. That is the player's own at a deal, and
    /// a rival's when it is turned up for scoring.
    Hand(Hand),
    /// The player's own move, in its usual notation.
    Move(Action),
    /// A rival has kept or flipped their hand: `oriented`.
    Oriented,
    /// A rival shows this set: `show 3/7 4/2`.
    Show(Set),
    /// A rival scouts from this end: `scout left`.
    Scout(End),
    /// A rival begins a Scout & Show: `scout-and-show right`. Their Show comes next.
    ScoutAndShow(End),
    /// With two players, the rival has no chips, and no set that beats the Active Set: `stuck`. It is
    /// refused if every hand that the rival could be holding has such a set.
    Stuck,
    /// A rival's hand was not seen at the scoring: `skip`. The scores stay exact, but that hand in the
    /// view's [`last_round`](crate::Table::last_round) is made up, and after the final round so is
    /// the view's [`hand`](crate::ScoutView::hand) for that rival. Two players can't skip where the
    /// hand tells which cards make the second round, or how the round ended.
    Skip,
    /// The player flips their new hand, and its order is reversed too: `flip reversed`. That happens
    /// when a fan of cards is turned round as a whole. After a plain `flip`, each card is where it was.
    FlipReversed,
}

/// What a [`Follower`](crate::Follower) needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The player's new hand. The number is how many cards it has.
    Dealt(usize),
    /// The player's move.
    Move,
    /// This rival's move.
    RivalsMove(Player),
    /// The hand that this rival has left at the scoring. The number is how many cards it has.
    Left(Player, usize),
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dealt(count) => write!(f, "your {count} cards"),
            Self::Move => f.write_str("your move"),
            Self::RivalsMove(rival) => write!(f, "{rival}'s move"),
            Self::Left(rival, 1) => write!(f, "the card that {rival} has left"),
            Self::Left(rival, count) => write!(f, "the {count} cards that {rival} has left"),
        }
    }
}

impl From<Action> for Report {
    fn from(action: Action) -> Self {
        Self::Move(action)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand(hand) => hand.fmt(f),
            Self::Move(action) => action.fmt(f),
            Self::Oriented => f.pad("oriented"),
            Self::Show(set) => pad(f, format_args!("show {set}")),
            Self::Scout(end) => pad(f, format_args!("scout {end}")),
            Self::ScoutAndShow(end) => pad(f, format_args!("scout-and-show {end}")),
            Self::Stuck => f.pad("stuck"),
            Self::Skip => f.pad("skip"),
            Self::FlipReversed => f.pad("flip reversed"),
        }
    }
}

impl FromStr for Report {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        if !text.starts_with(char::is_alphabetic) {
            return text.parse().map(Self::Hand);
        }
        if let Some(cards) = cards_of_show(text) {
            return cards.parse().map(Self::Show);
        }
        if let Ok(report) = Scanner::read_all(text, read_cardless_report) {
            return Ok(report);
        }
        match text.parse() {
            Ok(action) => Ok(Self::Move(action)),
            // The first word is no move, so the error has to offer the other reports too.
            Err(ParseError::Unexpected { expected: ACTION_WORDS, found }) => {
                Err(ParseError::Unexpected { expected: REPORT_WORDS, found })
            }
            Err(error) => Err(error),
        }
    }
}

/// The words with which a report can start.
const REPORT_WORDS: &str = "keep, flip, show, scout, scout-and-show, oriented, stuck or skip";

/// What follows `show` in a rival's Show, which names cards. The player's own names positions.
fn cards_of_show(text: &str) -> Option<&str> {
    const VERB: &str = "show";
    let (verb, rest) = text.split_at_checked(VERB.len())?;
    let names_cards = rest.contains('/');
    if verb.eq_ignore_ascii_case(VERB) && names_cards { Some(rest) } else { None }
}

/// Reads one of the reports that name no cards, and that are no action.
fn read_cardless_report(text: &mut Scanner<'_>) -> Result<Report, ParseError> {
    if text.accept("oriented") {
        Ok(Report::Oriented)
    } else if text.accept("stuck") {
        Ok(Report::Stuck)
    } else if text.accept("skip") {
        Ok(Report::Skip)
    } else if text.accept("flip") {
        text.expect("reversed").map(|()| Report::FlipReversed)
    } else if text.accept("scout-and-show") {
        End::scan(text).map(Report::ScoutAndShow)
    } else {
        text.expect("scout")?;
        End::scan(text).map(Report::Scout)
    }
}
