//! Stonefall's moves.

use cards_core::{ActionList, CardSet, Rank, View};
use stonefall::{Action, Slot, Stonefall, StonefallView};

use super::playing_cards::{CardName, card_names, check_for_article};
use super::words::suit_name;
use super::{Choice, Key, Reading, Typing, Words};
use crate::Result;

const PLAY_FORM: &str = "a play is its cards and a monster's slot, as in `play 7H at 0` or `AC 8D at 2`; or say `jester`";
const DISCARD_FORM: &str = "name the cards to discard, as in `discard 3S 4D`; or say `jester`";
const TARGET_FORM: &str = "name one monster, or its slot from 0 to 2, as in `play 7H at 0`";

const JESTER: &[&str] = &["jester", "joker"];
const ATTACK: &[&str] = &["attack", "hit"];
const DISCARD: &[&str] = &["discard", "drop", "absorb", "pay", "block"];
const AT: &[&str] = &["at", "on", "@", "vs", "against", "slot", "to"];
/// After one of these, a number can only be a slot.
const AT_SLOT: &[&str] = &["at", "@", "slot"];
const FILLERS: &[&str] = &["use", "my", "monster"];

impl Typing for Stonefall {
    fn read_move(view: &StonefallView, line: &str) -> Result<Reading<Action>> {
        let mut words = Words::new(line);
        check_for_article(&words)?;
        words.take(FILLERS);
        if words.as_slice() == ["j"] {
            return Ok(Reading::one(Action::Jester));
        }
        if words.take(JESTER) {
            words.take(&["play", "a", "the"]);
            words.finish("a Jester is used alone, and discards the whole hand")?;
            return Ok(Reading::one(Action::Jester));
        }
        let says_attack = words.take(ATTACK);
        let says_play = words.take(&["play"]) || says_attack;
        let is_discard = match (says_play, words.take(DISCARD)) {
            (true, true) => return Err("play or discard, one at a time".into()),
            (false, false) => view.owed() > 0,
            (_, says_discard) => says_discard,
        };
        if is_discard { read_discards(view, &words) } else { read_play(view, words, says_attack) }
    }

    fn place(action: Action) -> Option<usize> {
        match action {
            Action::Play { at, .. } => Some(at.index()),
            _ => None,
        }
    }

    fn ask_for_place(view: &StonefallView, actions: &[Action]) -> Reading<Action> {
        let mut text = String::new();
        let mut choices = Vec::new();
        for &action in actions {
            let mut choice = Choice { keys: Vec::new(), reading: Reading::one(action) };
            if let Action::Play { at, .. } = action
                && let Some(monster) = view.floor().get(at)
                && let Ok(preview) = view.preview(action)
            {
                text += &format!("  {action} ({}): {preview}\n", monster.card());
                choice.keys = vec![Key::Number(at.index()), Key::Card(monster.card())];
            }
            choices.push(choice);
        }
        Reading::among(text + "At which slot?", choices)
    }
}

fn read_discards(view: &StonefallView, words: &Words) -> Result<Reading<Action>> {
    let cards = cards_in_hand(view, words, DISCARD_FORM)?;
    // The lowest goes first, so that the attack isn't covered before the last.
    Ok(Reading::Sure(cards.iter().map(Action::Discard).collect()))
}

fn read_play(view: &StonefallView, mut words: Words, says_attack: bool) -> Result<Reading<Action>> {
    words.take_first(&["with"]);
    // In `hit 9S with 7H` the monster comes first, but `play 9S with AC` has two cards.
    if !says_attack && !words.starts_with(AT) {
        words.take(&["with"]);
    }
    let mut names_slot = words.has(AT_SLOT);
    let target = if let Some(cards) = words.split_after(&["with"]) {
        Some(std::mem::replace(&mut words, cards))
    } else if words.has(AT) {
        words.split_after(AT)
    } else {
        names_slot = true;
        take_last_slot(view, &mut words)?
    };
    let cards = cards_in_hand(view, &words, PLAY_FORM)?;
    let slots = match target {
        Some(target) if !target.is_empty() => read_target(view, target, names_slot)?,
        _ => view.floor().iter().map(|(slot, _)| slot).collect(),
    };

    let plays: Vec<Action> = slots.into_iter().map(|at| Action::Play { cards, at }).collect();
    let legal: Vec<Action> =
        plays.iter().copied().filter(|&play| view.legal_actions().contains(play)).collect();
    if legal.is_empty() {
        // The game will say what is wrong with it.
        return Ok(Reading::one(*plays.first().ok_or("no monster is left")?));
    }
    Ok(Stonefall::ask_for_place(view, &legal))
}

/// Takes out a slot that follows the cards without an `at`, as in `9H 2`.
fn take_last_slot(view: &StonefallView, words: &mut Words) -> Result<Option<Words>> {
    let Some((last, before)) = words.as_slice().split_last() else { return Ok(None) };
    if before.is_empty() || !["0", "1", "2"].contains(&last.as_str()) {
        return Ok(None);
    }
    // A 2 is also a rank, so `AC 2` may be a play of two cards.
    if last == "2" && may_end_with_a_two(view, words) {
        return Err("that 2 could be a card or a slot: give its suit, or write `at 2`".into());
    }
    Ok(Some(words.split_off(before.len())))
}

/// Whether `words` are the cards of a play, if their last is any 2 in the hand.
fn may_end_with_a_two(view: &StonefallView, words: &Words) -> bool {
    let twos = view.hand() & Rank::Two.cards();
    twos.iter().any(|two| {
        let mut with_suit = words.clone();
        with_suit.push(suit_name(two.suit()));
        let cards = cards_in_hand(view, &with_suit, PLAY_FORM);
        cards.is_ok_and(|cards| stonefall::attack_value(cards).is_ok())
    })
}

/// The slots that `target` may mean, by a slot's number, a monster's name, or both, as in `2 (6S)`.
/// Unless the line `names_slot`, a number alone may also be a monster's rank.
fn read_target(view: &StonefallView, mut target: Words, names_slot: bool) -> Result<Vec<Slot>> {
    target.take(AT);
    let monster_alone = match card_names(&target, "").as_deref() {
        Ok(&[name]) => Some(name),
        _ => None,
    };
    let mut slot = None;
    // In `2 of clubs`, the number is a rank.
    if monster_alone.is_none_or(|name| name.suit.is_none()) {
        slot = target.take_number();
    }
    let name = match card_names(&target, TARGET_FORM)?[..] {
        [] => None,
        [name] => Some(name),
        _ => return Err(TARGET_FORM.into()),
    };
    let holds = |slot: Slot, name: CardName| {
        view.floor().get(slot).is_some_and(|monster| name.fits(monster.card()))
    };
    let fits_as_read = |candidate: Slot| {
        slot.is_none_or(|slot| slot == candidate.index())
            && name.is_none_or(|name| holds(candidate, name))
    };
    let by_rank = monster_alone.filter(|_| !names_slot);
    let fits = |&candidate: &Slot| {
        fits_as_read(candidate) || by_rank.is_some_and(|name| holds(candidate, name))
    };
    let slots: Vec<Slot> = Slot::ALL.into_iter().filter(fits).collect();
    if slots.is_empty() {
        return Err(format!("there is no such monster: {TARGET_FORM}").into());
    }
    Ok(slots)
}

/// The cards that `words` name. A rank alone will do if it leaves no choice.
fn cards_in_hand(view: &StonefallView, words: &Words, form: &str) -> Result<CardSet> {
    let names = card_names(words, form)?;
    let mut cards = CardSet::EMPTY;
    for card in names.iter().filter_map(|name| name.card()) {
        if !cards.insert(card) {
            return Err(format!("{card} appears twice").into());
        }
    }
    let bare_ranks = || names.iter().filter(|name| name.suit.is_none()).map(|name| name.rank);
    let unnamed = view.hand() - cards;
    for rank in bare_ranks() {
        let held = unnamed & rank.cards();
        let wanted = bare_ranks().filter(|&other| other == rank).count();
        if held.len() > wanted {
            return Err(format!("which {rank}? You hold {held}").into());
        }
        if held.len() < wanted {
            let further = if (view.hand() & rank.cards()).is_empty() { "" } else { "further " };
            return Err(format!("there is no {further}{rank} in the hand").into());
        }
        cards |= held;
    }
    if cards.is_empty() { Err(form.into()) } else { Ok(cards) }
}
