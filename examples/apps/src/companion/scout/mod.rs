//! SCOUT at a real table. `rival` reads a rival's move, and `joining` starts at a later round.

mod joining;
mod rival;

use std::error::Error;

use cards_core::follow::{Absence, ReportError};
use cards_core::{Follower, Player, View};
use scout::{Action, Card, Hand, Question, Report, Rules, Scout, ScoutView, Set};

use super::game::{Accompany, Moment, tell_own_move};
use crate::Result;
use crate::console::Console;
use crate::screen::{round_report, subject};
use crate::typed::{
    ABOUT_THE_HAND, FLIP, HandMismatch, REVERSED, Reading, Typing, Words, own_hand, scout_cards,
};

pub(super) const HELP: &str = "In SCOUT, type a card as 3/7 or just 37, upper number first, with 0 for 10. A rival's \
move is the cards that they show (`37 42`), what they scout (`l`, `r` or `scout 37`), \
or both for a Scout & Show (`l 37 42`). Your own Show is its cards too, and \
your Scout is like `l at 3`, `r flipped after 37` or `sas l at 0`. \
After `flip` each card is in its old place. If you turned the whole fan round, \
say `flip reversed`, or `reverse` afterwards.";

impl Accompany for Scout {
    const HELP: &'static str = HELP;

    fn join(
        rules: Rules,
        me: Player,
        round: u8,
        totals: &[i16],
        console: &mut Console<'_>,
    ) -> Result<Option<Follower<Self>>> {
        joining::join(rules, me, round, totals, console)
    }

    fn prompt(question: Question, view: Option<&ScoutView>) -> String {
        let form = match (question, view) {
            (Question::RivalsMove(rival), Some(view)) => rival::forms(view, rival),
            (Question::Left(..), _) => return format!("The round is over. Type {question}: "),
            _ => "from the left, like 3/7 10/2 or 37 02",
        };
        format!("Type {question} ({form}): ")
    }

    fn read_line(follower: &Follower<Self>, line: &str) -> Result<Reading<Report>> {
        let words = Words::new(line);
        match (follower.question(), follower.view()) {
            (None, _) => Err(ReportError::<Self>::GameOver.into()),
            (Some(Question::RivalsMove(rival)), Some(view)) => {
                rival::read(follower, &view, rival, words)
            }
            (_, Some(_)) if is_reversed_flip(words.clone()) => {
                Ok(Reading::one(Report::FlipReversed))
            }
            (_, Some(view)) => Ok(Self::read_move(&view, line)?.convert()),
            (Some(Question::Left(..)), None) if words.as_slice() == ["skip"] => {
                Err("this hand tells how the round ended, or which cards make the next".into())
            }
            (_, None) => Ok(Reading::one(Report::Hand(hand_of(&scout_cards(words)?)?))),
        }
    }

    /// A rival's leftover hand is skipped wherever the follower can do without it.
    fn automatic_report(follower: &Follower<Self>) -> Option<Report> {
        match follower.question()? {
            Question::Left(..) => follower.clone().report(Report::Skip).ok().map(|()| Report::Skip),
            _ => follower.foregone(),
        }
    }

    fn own_action(report: &Report) -> Option<Action> {
        match report {
            Report::Move(action) => Some(*action),
            Report::FlipReversed => Some(Action::Flip),
            _ => None,
        }
    }

    fn goes_with(previous: &Report, _: &Report) -> bool {
        matches!(previous, Report::ScoutAndShow(_) | Report::Move(Action::ScoutAndShow(_)))
    }

    fn tell(before: &Moment<Self>, report: &Report, after: &Moment<Self>) -> String {
        let Some(view) = &before.view else {
            return match (report, before.question) {
                (Report::Hand(hand), Some(Question::Left(rival, _))) => {
                    format!("{} with {hand}.", subject(rival, before.me, "end"))
                }
                (Report::Hand(hand), _) => format!("You are dealt {hand}."),
                _ => String::new(),
            };
        };
        let new_hand = after.view.as_ref().map(own_hand).unwrap_or_default();
        match *report {
            Report::Move(Action::Flip) => format!(
                "You flip each card in its place: {new_hand}. If your hand is in the opposite order \
                 now, type `reverse`."
            ),
            Report::FlipReversed => format!("You flip your hand, which reverses it: {new_hand}."),
            Report::Move(action) => {
                tell_own_move::<Self>(view, action, |effect| effect.ending = None)
            }
            _ => rival::tell(view, *report),
        }
    }

    fn round_report(before: &Moment<Self>, after: &Moment<Self>) -> Option<String> {
        let rounds_scored = |table: &ScoutView| table.seats()[0].scores().len();
        let table = after.spectators_view.as_ref()?;
        // A spectator has no view only while a round is being scored.
        let is_new =
            before.spectators_view.as_ref().map(rounds_scored) != Some(rounds_scored(table));
        is_new.then(|| round_report(table, after.me))
    }

    fn explain(error: &ReportError<Self>, me: Player) -> String {
        match error {
            ReportError::Card(card, Absence::HeldBy(holder)) if *holder == me => {
                format!("{card} is in your hand")
            }
            ReportError::Card(card, Absence::NotInGame) => {
                format!("{card} is not used with this many players")
            }
            other => other.to_string(),
        }
    }

    fn rests_on(
        refusal: &(dyn Error + 'static),
        view: Option<&ScoutView>,
        earlier: &Report,
    ) -> bool {
        use scout::Error::{NoShowToFollow, NotASet, TokenSpent, TooWeak};
        let is_own_hand = match (earlier, view) {
            (Report::Hand(hand), Some(view)) => hand.len() == view.rules().hand_size(),
            _ => false,
        };
        match refusal.downcast_ref::<ReportError<Self>>() {
            None => refusal.is::<HandMismatch>() && is_own_hand,
            Some(ReportError::Illegal(NotASet { .. })) => is_own_hand,
            Some(ReportError::Illegal(TooWeak { .. } | NoShowToFollow { .. })) => {
                matches!(earlier, Report::Show(_) | Report::Move(Action::Show { .. }))
            }
            Some(ReportError::Illegal(TokenSpent)) if view.is_some_and(View::is_to_move) => {
                matches!(earlier, Report::Move(Action::ScoutAndShow(_)))
            }
            Some(ReportError::Card(_, Absence::NotInGame)) => false,
            Some(ReportError::Card(card, _)) => {
                cards_of(earlier).iter().any(|&named| is_same(named, *card))
            }
            Some(_) => false,
        }
    }

    fn read_cards(words: Words) -> Result<Vec<Card>> {
        scout_cards(words)
    }

    fn corrected_start(
        follower: &Follower<Self>,
        wrong: Card,
        right: Card,
    ) -> Result<Option<Follower<Self>>> {
        joining::corrected(follower, wrong, right)
    }

    /// A card goes by the name that it was typed under, or by that which it has had in the hand.
    fn is_known_as(name: Card, report: &Report, views: &[ScoutView]) -> bool {
        let holds_it = |view: &ScoutView| own_hand(view).iter().any(|card| card == name);
        cards_of(report).contains(&name) || views.iter().any(holds_it)
    }

    fn corrections(report: &Report, wrong: Card, right: Card) -> Result<Vec<Report>> {
        let mut cards = cards_of(report);
        let Some(named) = cards.iter_mut().find(|named| is_same(**named, wrong)) else {
            return Ok(Vec::new());
        };
        // The card may have been flipped since it was typed.
        *named = if *named == wrong { right } else { right.flipped() };
        Ok(vec![match report {
            Report::Hand(_) => Report::Hand(hand_of(&cards)?),
            _ => Report::Show(set_of(&cards)?),
        }])
    }

    fn reversed(_: &ScoutView, reports: &[Report]) -> Option<Vec<Report>> {
        match reports {
            [Report::Move(Action::Flip)] => Some(vec![Report::FlipReversed]),
            [Report::FlipReversed] => Some(vec![Action::Flip.into()]),
            _ => None,
        }
    }
}

fn is_reversed_flip(mut words: Words) -> bool {
    let says_both = words.take(FLIP) && words.take(REVERSED);
    words.take(ABOUT_THE_HAND);
    words.take(&["and", "&"]);
    says_both && words.is_empty()
}

/// Whether two cards are the same, whichever way up they are.
fn is_same(card: Card, other: Card) -> bool {
    card.index() == other.index()
}

/// The cards that `report` turns up.
fn cards_of(report: &Report) -> Vec<Card> {
    match report {
        Report::Hand(hand) => hand.iter().collect(),
        Report::Show(set) => set.iter().collect(),
        _ => Vec::new(),
    }
}

fn hand_of(cards: &[Card]) -> Result<Hand> {
    let is_repeat = |&index: &usize| cards[..index].iter().any(|&card| is_same(card, cards[index]));
    match (0..cards.len()).find(is_repeat) {
        Some(index) => Err(format!("{} appears twice", cards[index]).into()),
        None => Ok(Hand::new(cards).ok_or("those cards are no hand")?),
    }
}

fn set_of(cards: &[Card]) -> Result<Set> {
    let hand = hand_of(cards)?;
    let error =
        format!("{hand} is not a set: its upper numbers must match, or go up or down by one");
    Ok(Set::new(cards).ok_or(error)?)
}
