//! Stonefall at a real table.

use std::error::Error;

use cards_core::follow::{Absence, ReportError};
use cards_core::notation::Spaced;
use cards_core::{Card, Follower};
use stonefall::{Action, Question, Report, Stonefall, StonefallView};

use super::game::{Accompany, Moment};
use super::solo;
use crate::Result;
use crate::screen::Screen;
use crate::typed::{Reading, Typing, Words, playing_cards};

impl Accompany for Stonefall {
    const HELP: &'static str =
        "Type cards like 7H AC, and a floor from slot 0. The Stone is AD, or `stone`.";

    fn prompt(question: Question, _: Option<&StonefallView>) -> String {
        let form =
            if question == Question::Floor { "from slot 0, like KS 9C AD" } else { "like 7H AC" };
        format!("Type {question} ({form}): ")
    }

    fn read_line(follower: &Follower<Self>, line: &str) -> Result<Reading<Report>> {
        match follower.view() {
            Some(view) if view.is_over() => Err(ReportError::<Self>::GameOver.into()),
            Some(view) => Ok(Self::read_move(&view, line)?.convert()),
            None => Ok(Reading::one(Report::Cards(Self::read_cards(Words::new(line))?))),
        }
    }

    fn own_action(report: &Report) -> Option<Action> {
        solo::own_action(report)
    }

    fn goes_with(previous: &Report, report: &Report) -> bool {
        [previous, report].iter().all(|report| matches!(report, Report::Move(Action::Discard(_))))
    }

    fn tell(before: &Moment<Self>, report: &Report, _: &Moment<Self>) -> String {
        match (report, &before.view, before.question) {
            (Report::Move(Action::Jester), ..) => "You use a Jester.".into(),
            (Report::Move(discard @ Action::Discard(_)), ..) => format!("You {discard}."),
            (Report::Move(play), Some(view), _) => {
                let result =
                    view.preview(*play).map_or(String::new(), |preview| preview.to_string());
                format!("You {}: {result}.", Self::describe(view, &[*play]))
            }
            (Report::Cards(cards), _, Some(Question::Healed(count))) => {
                tell_cards("You heal", cards, count)
            }
            (Report::Cards(cards), _, Some(Question::Drawn(count))) => {
                tell_cards("You draw", cards, count)
            }
            (Report::Cards(cards), ..) => tell_cards("New floor:", cards, cards.len()),
            _ => String::new(),
        }
    }

    fn rests_on(
        refusal: &(dyn Error + 'static),
        view: Option<&StonefallView>,
        earlier: &Report,
    ) -> bool {
        match refusal.downcast_ref::<ReportError<Self>>() {
            Some(ReportError::Card(_, Absence::NotInGame | Absence::Twice)) => false,
            Some(ReportError::Card(card, _)) => solo::turns_up(earlier, *card),
            Some(ReportError::Illegal(stonefall::Error::NotInHand(card))) => {
                let suspects = view.map(|view| solo::mistyped_for(*card, view.hand()));
                suspects.is_some_and(|suspects| solo::turns_up(earlier, suspects))
            }
            _ => false,
        }
    }

    /// The monsters have a pack of their own, so a card may be on the floor and in the hand.
    fn share_a_pack(question: Option<Question>, other: Option<Question>) -> bool {
        (question == Some(Question::Floor)) == (other == Some(Question::Floor))
    }

    fn read_cards(mut words: Words) -> Result<Vec<Card>> {
        words.replace("stone", "ad");
        playing_cards(&words)
    }

    fn corrections(report: &Report, wrong: Card, right: Card) -> Result<Vec<Report>> {
        Ok(solo::corrections(report, wrong, right, |action| match action {
            Action::Discard(card) if card == wrong => Some(Action::Discard(right)),
            Action::Play { cards, at } if cards.contains(wrong) && !cards.contains(right) => {
                Some(Action::Play { cards: (cards - wrong.into()) | right.into(), at })
            }
            _ => None,
        }))
    }
}

/// Tells of `cards`, of which the first `asked_for` answer the question, and the rest those after it.
fn tell_cards(lead: &str, cards: &[Card], asked_for: usize) -> String {
    match cards.split_at(asked_for) {
        (answer, []) => format!("{lead} {}.", Spaced(answer.iter())),
        (answer, rest) => {
            format!("{lead} {}, and then come {}.", Spaced(answer.iter()), Spaced(rest.iter()))
        }
    }
}
