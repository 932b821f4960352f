//! Scoundrel's moves.

use cards_core::{ActionList, Card, View};
use scoundrel::{Action, Question, Report, Role, Scoundrel, ScoundrelView};

use super::{Typed, Typing, Words, read_playing_cards};
use crate::Result;

const FORMS: &str =
    "name a card of the room, as in `8S`, `fight 8S bare`, `equip 5D` or `drink 3H`, or say `flee`";

impl Typing for Scoundrel {
    fn read_move(view: &ScoundrelView, line: &str) -> Result<Typed<Action>> {
        let (mut words, legal) = (Words::new(line), view.legal_actions());
        let flees = words.take("flee avoid run skip escape scoop pass retreat dodge evade leave");
        if words.take("next continue move done go") || flees && legal.contains(Action::Next) {
            return Typed::one(Action::Next);
        }
        words.take("away from this the room my");
        if flees {
            return if words.0.is_empty() {
                Typed::one(Action::Flee)
            } else {
                Err("a room is fled whole: say `flee`".into())
            };
        }
        let is_bare =
            words.take("bare barehanded barehand unarmed hands hand fists fist punch without no b");
        let is_armed = words.take("armed sword blade w");
        let says_weapon = words.take("weapon");
        let verbs = [
            (
                Role::Monster,
                words.take("fight attack hit kill slay battle monster") || is_bare || is_armed,
            ),
            (Role::Weapon, words.take("equip wield")),
            (Role::Potion, words.take("drink heal quaff potion")),
        ];
        let role = verbs.into_iter().find(|(_, is_said)| *is_said).map(|(role, _)| role);
        words.take("take use play pick up grab with using handed");
        let mut names = words.names().map_err(|_| FORMS)?;
        let names_weapon = names.len() > 1
            && names
                .extract_if(.., |name| name.card().is_some_and(|card| view.weapon() == Some(card)))
                .count()
                > 0;
        let is_armed = !is_bare && (is_armed || says_weapon || names_weapon);
        if names.is_empty() && role.is_none() {
            return Err(FORMS.into());
        }

        let is_meant = |&card: &Card| {
            names.iter().all(|name| name.fits(card))
                && role.is_none_or(|role| role == Role::of(card))
        };
        let meant: Vec<Card> = view.room().iter().filter(is_meant).collect();
        let card = match (&meant[..], &names[..]) {
            (&[card], _) => card,
            // The game will say what is wrong with it.
            ([], [name]) => {
                name.card().ok_or_else(|| format!("there is no such {} in the room", name.rank))?
            }
            ([], []) => return Err("there is no such card in the room".into()),
            ([], _) => return Err("cards are taken one at a time".into()),
            (cards, _) => {
                let cards: Vec<String> = cards.iter().map(ToString::to_string).collect();
                return Ok(Typed::Ask {
                    start: line.into(),
                    question: format!("{}?", cards.join(" or ")),
                });
            }
        };
        match role.unwrap_or(Role::of(card)) {
            Role::Weapon => Typed::one(Action::Equip(card)),
            Role::Potion => Typed::one(Action::Drink(card)),
            Role::Monster if is_armed => Typed::one(Action::FightArmed(card)),
            Role::Monster if is_bare || !legal.contains(Action::FightArmed(card)) => {
                Typed::one(Action::FightBare(card))
            }
            Role::Monster => Ok(Typed::Ask {
                start: format!("fight {card}"),
                question: format!("fight {card}: bare (b) or with the weapon (w)?"),
            }),
        }
    }

    fn read_reports(_: Question, _: Option<&ScoundrelView>, line: &str) -> Result<Vec<Report>> {
        Ok(vec![Report::Cards(read_playing_cards(line)?)])
    }

    fn how_to_answer(_: Question) -> &'static str {
        "like KS 9C"
    }
}
