//! Scoundrel at a real table.

use std::error::Error;

use cards_core::follow::{Absence, ReportError};
use cards_core::{Card, Follower, View};
use scoundrel::{Action, FleeOrder, Question, Report, Role, Scoundrel, ScoundrelView};

use super::game::{Accompany, Moment, tell_own_move};
use super::solo;
use crate::Result;
use crate::screen::fled_order;
use crate::typed::{FLEE, REVERSED, Reading, Typing, Words, playing_cards};

impl Accompany for Scoundrel {
    const HELP: &'static str = "Type cards like KS 9C 2D 4H. Where fled cards keep their order, that is the order \
         on the screen. `flee reversed` takes the opposite one, as does `reverse` afterwards; \
         for any other, name the cards, uppermost first: `flee 2D KS 4H 9C`.";

    fn prompt(question: Question, _: Option<&ScoundrelView>) -> String {
        format!("Type {question} (like KS 9C): ")
    }

    fn read_line(follower: &Follower<Self>, line: &str) -> Result<Reading<Report>> {
        let words = Words::new(line);
        let Some(view) = follower.view() else {
            return Ok(Reading::one(Report::Cards(playing_cards(&words)?)));
        };
        if view.is_over() {
            return Err(ReportError::<Self>::GameOver.into());
        }
        match order_of_flight(&view, words)? {
            Some(order) => Ok(Reading::Sure(vec![Report::Order(order), Action::Flee.into()])),
            None => Ok(Self::read_move(&view, line)?.convert()),
        }
    }

    fn own_action(report: &Report) -> Option<Action> {
        solo::own_action(report)
    }

    fn goes_with(previous: &Report, _: &Report) -> bool {
        matches!(previous, Report::Order(_))
    }

    fn tell(before: &Moment<Self>, report: &Report, after: &Moment<Self>) -> String {
        match (report, &before.view, &after.view) {
            (Report::Move(Action::Flee), Some(view), _) if keeps_order(view) => {
                format!("You flee. {} If not, type `reverse`.", fled_order(view))
            }
            (Report::Move(action), Some(view), _) => {
                tell_own_move::<Self>(view, *action, |effect| effect.new_room = None)
            }
            (Report::Cards(_), _, Some(view)) => format!("New room: {}.", view.room()),
            _ => String::new(),
        }
    }

    fn rests_on(
        refusal: &(dyn Error + 'static),
        view: Option<&ScoundrelView>,
        earlier: &Report,
    ) -> bool {
        use scoundrel::Error::{FleeTwice, MonsterTooStrong, NotInRoom};
        match refusal.downcast_ref::<ReportError<Self>>() {
            Some(ReportError::Card(card, Absence::Gone | Absence::Buried)) => {
                solo::turns_up(earlier, *card)
            }
            Some(ReportError::Illegal(NotInRoom(card))) => {
                let suspects = view.map(|view| solo::mistyped_for(*card, view.room().cards()));
                suspects.is_some_and(|suspects| solo::turns_up(earlier, suspects))
            }
            Some(ReportError::Illegal(MonsterTooStrong { .. })) => {
                matches!(earlier, Report::Move(Action::FightArmed(_)))
            }
            Some(ReportError::Illegal(FleeTwice)) => *earlier == Action::Flee.into(),
            _ => false,
        }
    }

    fn read_cards(words: Words) -> Result<Vec<Card>> {
        playing_cards(&words)
    }

    fn corrections(report: &Report, wrong: Card, right: Card) -> Result<Vec<Report>> {
        Ok(solo::corrections(report, wrong, right, |action| match action {
            Action::FightArmed(card) if card == wrong => Some(Action::FightArmed(right)),
            // A card that was typed alone is taken in the plain way for its kind.
            Action::FightBare(card) | Action::Equip(card) | Action::Drink(card)
                if card == wrong =>
            {
                match Role::of(right) {
                    Role::Weapon => Some(Action::Equip(right)),
                    Role::Potion => Some(Action::Drink(right)),
                    Role::Monster if Role::of(wrong) == Role::Monster => {
                        Some(Action::FightBare(right))
                    }
                    // Nobody has said how it was fought, so the game is left to refuse it.
                    Role::Monster => Some(Action::Drink(right)),
                }
            }
            _ => None,
        }))
    }

    fn reversed(view: &ScoundrelView, reports: &[Report]) -> Option<Vec<Report>> {
        let mut order = match reports {
            [Report::Order(order), Report::Move(Action::Flee)] => order.clone(),
            [Report::Move(Action::Flee)] if keeps_order(view) => view.room().iter().collect(),
            _ => return None,
        };
        order.reverse();
        Some(vec![Report::Order(order), Action::Flee.into()])
    }
}

fn keeps_order(view: &ScoundrelView) -> bool {
    view.rules().flee_order() == FleeOrder::Kept
}

/// The order of the fled cards, if `words` flee and give one, as `flee reversed` or with the cards.
fn order_of_flight(view: &ScoundrelView, mut words: Words) -> Result<Option<Vec<Card>>> {
    if !words.take_first(FLEE) || words.is_empty() {
        return Ok(None);
    }
    let order = if words.take(REVERSED) {
        words.finish("say `flee reversed`, or `flee` and the four cards")?;
        let mut room: Vec<Card> = view.room().iter().collect();
        room.reverse();
        room
    } else if let Ok(cards) = playing_cards(&words) {
        cards
    } else {
        return Ok(None);
    };
    if !keeps_order(view) {
        return Err("under these rules a room is fled whole and shuffled: just say `flee`".into());
    }
    Ok(Some(order))
}
