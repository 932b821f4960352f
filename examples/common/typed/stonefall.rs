//! Stonefall's moves.

use cards_core::{Card, CardSet};
use stonefall::{Action, Question, Report, Slot, Stonefall, StonefallView};

use super::{Typed, Typing, Words, read_playing_cards};
use crate::Result;

const PLAY: &str = "a play is its cards and a monster's slot, as in `play 7H at 0` or `AC 8D at 2`; or say `jester`";
const DISCARD: &str = "name the cards to discard, as in `discard 3S 4D`; or say `jester`";

impl Typing for Stonefall {
    fn read_move(view: &StonefallView, line: &str) -> Result<Typed<Action>> {
        let mut words = Words::new(line);
        if words.take("jester joker") || words.0 == ["j"] {
            return Typed::one(Action::Jester);
        }
        let (says_play, says_discard) =
            (words.take("play attack hit"), words.take("discard drop absorb pay block"));
        let is_discard = says_discard || !says_play && view.owed() > 0;
        let form = if is_discard { DISCARD } else { PLAY };
        words.take("use with monster");
        let mut target = words.split_at("at on @ vs against slot to");
        // A last small number after a whole card is a slot.
        if let (None, false, [.., before, last]) = (&target, is_discard, &words.0[..])
            && ["0", "1", "2"].contains(&last.as_str())
            && before.parse::<u8>().is_err()
            && Words(words.0[..words.0.len() - 1].into())
                .names()
                .is_ok_and(|names| names.iter().all(|name| name.suit.is_some()))
        {
            target = words.0.pop().map(|slot| Words(vec![slot]));
        }
        let mut cards = CardSet::EMPTY;
        for name in words.names().map_err(|_| form)? {
            let held: CardSet =
                (view.hand() - cards).iter().filter(|&card| name.fits(card)).collect();
            if held.len() > 1 {
                return Err(format!("which {}? You hold {held}", name.rank).into());
            }
            let card: Card = name
                .card()
                .or(held.first())
                .ok_or_else(|| format!("there is no {} in the hand", name.rank))?;
            if !cards.insert(card) {
                return Err(format!("{card} appears twice").into());
            }
        }
        if cards.is_empty() {
            return Err(form.into());
        }
        if is_discard {
            // Lowest first, so that the attack isn't covered until the last.
            return Ok(Typed::Moves(cards.iter().map(Action::Discard).collect()));
        }
        let Some(mut target) = target.filter(|target| !target.0.is_empty()) else {
            return Typed::at(view, view.floor().iter().map(|(at, _)| Action::Play { cards, at }));
        };
        target.take("slot");
        let by_slot = target
            .numbers()
            .filter(|numbers| numbers.len() == 1)
            .and_then(|numbers| Slot::new(numbers[0]));
        let names = target.names().unwrap_or_default();
        let is_named =
            |card: Card| names.len() == 1 && names[0].fits(card) && target.numbers().is_none();
        let named = view
            .floor()
            .iter()
            .filter(|(_, monster)| is_named(monster.card()))
            .map(|(slot, _)| slot);
        let slots: Vec<Slot> = by_slot.into_iter().chain(named).collect();
        if slots.is_empty() {
            return Err(format!(
                "name a monster, or its slot from 0 to 2, as in `play {cards} at 0`"
            )
            .into());
        }
        Typed::at(view, slots.into_iter().map(|at| Action::Play { cards, at }))
    }

    fn read_reports(_: Question, _: Option<&StonefallView>, line: &str) -> Result<Vec<Report>> {
        Ok(vec![Report::Cards(read_playing_cards(&line.to_lowercase().replace("stone", "AD"))?)])
    }

    fn how_to_answer(question: Question) -> &'static str {
        if question == Question::Floor { "from slot 0, like KS 9C AD" } else { "like 7H AC" }
    }
}
