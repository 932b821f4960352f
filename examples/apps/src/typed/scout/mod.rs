//! The player's moves in SCOUT. `cards` reads cards, `phrase` the words for a Scout, and `show`
//! those for a Show.

mod cards;
mod phrase;
mod show;

use cards_core::notation::Spaced;
use cards_core::{ActionList, View};
use scout::{Action, Card, End, Hand, Phase, Position, Scout, ScoutView, Take};

pub(crate) use self::cards::{read_scout_cards, scout_cards};
pub(crate) use self::phrase::{Gap, SHOW, ScoutPhrase, Scouter, ask_for_end};
pub(crate) use self::show::HandMismatch;
use self::show::{Numbers, position_of, read_show};
use super::{Choice, Key, Reading, Typing, Words, ranges, view_after};
use crate::Result;

const TURN_FORM: &str =
    "say `show 2-4`, `show 3/7 4/2`, `scout left at 0` or `sas right flipped at 7`";
const ORIENT_FORM: &str = "say `keep` or `flip`";

const KEEP: &[&str] = &["keep", "k", "stay"];
pub(crate) const FLIP: &[&str] = &["flip", "f", "turn", "rotate"];
pub(crate) const ABOUT_THE_HAND: &[&str] = &["it", "my", "the", "hand", "over", "them"];

impl Typing for Scout {
    fn read_move(view: &ScoutView, line: &str) -> Result<Reading<Action>> {
        let mut words = Words::new(line);
        let hand = own_hand(view);
        let scouter = Scouter { hand_size: hand.len(), is_player: true };
        if let Some(phrase) = ScoutPhrase::read(&words, view.active(), scouter)? {
            return read_scout(view, &phrase);
        }
        if words.take_first(SHOW) {
            return read_either_show(view, words);
        }
        if view.phase() == Phase::Orient || words.has(KEEP) || words.has(FLIP) {
            return read_orienting(words).map(Reading::one);
        }
        // Without the verb, a number is never a position: `14` is the card 1/4.
        if cards::first_card(&words).is_none() {
            if let Some(number) = words.clone().take_number() {
                let error =
                    format!("say `show {number}` for that position, or name cards like `3/7`");
                return Err(error.into());
            }
            words.finish(TURN_FORM)?;
        }
        read_show(words, hand, Numbers::Cards).map(Reading::one)
    }

    fn place(action: Action) -> Option<usize> {
        take_of(action).map(|take| take.at.index())
    }

    fn ask_for_place(view: &ScoutView, actions: &[Action]) -> Reading<Action> {
        ask_for_gap(view, actions.iter().map(|&action| vec![action]).collect())
    }
}

/// The viewer's hand. A spectator's is empty.
pub(crate) fn own_hand(view: &ScoutView) -> Hand {
    view.player().and_then(|player| view.hand(player)).unwrap_or_default()
}

/// How `action` takes a card, if it is a Scout of either kind.
pub(crate) fn take_of(action: Action) -> Option<Take> {
    match action {
        Action::Scout(take) | Action::ScoutAndShow(take) => Some(take),
        _ => None,
    }
}

fn read_orienting(mut words: Words) -> Result<Action> {
    let action = match (words.take(KEEP), words.take(FLIP)) {
        (true, false) => Action::Keep,
        (false, true) => Action::Flip,
        _ => return Err(ORIENT_FORM.into()),
    };
    words.take(ABOUT_THE_HAND);
    words.finish(ORIENT_FORM)?;
    Ok(action)
}

/// Reads what follows `show`, where a number such as `12` may be a position or a card.
fn read_either_show(view: &ScoutView, words: Words) -> Result<Reading<Action>> {
    let hand = own_hand(view);
    let by_positions = read_show(words.clone(), hand, Numbers::Positions);
    let by_cards = read_show(words.clone(), hand, Numbers::Cards);
    check_for_values(view, &words, by_positions.as_ref().ok())?;
    let action = match (by_positions, by_cards) {
        (Ok(by_positions), Ok(by_cards)) if by_positions != by_cards => {
            if view.legal_actions().contains(by_positions) {
                return Ok(ask_positions_or_cards(hand, by_positions, by_cards));
            }
            by_cards
        }
        (Ok(action), _) | (_, Ok(action)) => action,
        (Err(_), Err(error)) if error.is::<HandMismatch>() => return Err(error),
        (Err(error), Err(_)) => return Err(error),
    };
    Ok(Reading::one(action))
}

/// Refuses several bare numbers, as in `show 3 4`, if they are the upper numbers of a legal Show
/// that is not the one `by_positions`.
fn check_for_values(view: &ScoutView, words: &Words, by_positions: Option<&Action>) -> Result {
    let Some(mut values) = words.numbers().filter(|values| values.len() > 1) else { return Ok(()) };
    values.sort_unstable();
    for show in view.legal_actions().into_iter().filter(|show| Some(show) != by_positions) {
        let cards = cards_shown(own_hand(view), show);
        let mut tops: Vec<usize> = cards.iter().map(|card| card.top().into()).collect();
        tops.sort_unstable();
        if tops == values {
            let cards = Spaced(cards.iter());
            let remedy = "or give positions with a dash, like `2-4`";
            return Err(
                format!("those may be the numbers on {cards}: name the cards, {remedy}").into()
            );
        }
    }
    Ok(())
}

/// The cards of `hand` that `action` shows, be they a set or not.
fn cards_shown(hand: Hand, action: Action) -> Vec<Card> {
    let Action::Show { first, last } = action else { return Vec::new() };
    hand.iter().take(last.index() + 1).skip(first.index()).collect()
}

/// Asks which of two Shows from `hand` is meant.
fn ask_positions_or_cards(hand: Hand, by_positions: Action, by_cards: Action) -> Reading<Action> {
    let shown = |action: Action| Spaced(cards_shown(hand, action).iter()).to_string();
    let text = format!(
        "By position that is {} (p), and as cards {} (c). Which?",
        shown(by_positions),
        shown(by_cards)
    );
    let choices = vec![
        Choice::sure(Key::Word(&["p", "position", "positions"]), vec![by_positions]),
        Choice::sure(Key::Word(&["c", "card", "cards"]), vec![by_cards]),
    ];
    Reading::among(text, choices)
}

/// The Scout that `phrase` describes, with a question for the end and one for the gap if it leaves
/// them open.
fn read_scout(view: &ScoutView, phrase: &ScoutPhrase) -> Result<Reading<Action>> {
    let gaps = possible_gaps(&phrase.gaps, own_hand(view))?;
    let mut readings = Vec::new();
    let mut refused = None;
    for end in phrase.possible_ends() {
        let mut legal = Vec::new();
        for &gap in &gaps {
            match scout_and_any_show(view, phrase, end, gap) {
                Ok(actions) if view_after::<Scout>(view, &actions).is_ok() => legal.push(actions),
                other => refused = refused.or(Some(other)),
            }
        }
        if !legal.is_empty() {
            readings.push((end, ask_for_gap(view, legal)));
        }
    }
    match refused {
        // The game will say what is wrong with it.
        Some(refused) if readings.is_empty() => refused.map(Reading::Sure),
        _ => Ok(ask_for_end(readings)),
    }
}

/// The positions that fit all that a line says of where the card goes.
fn possible_gaps(said: &[Gap], hand: Hand) -> Result<Vec<usize>> {
    let mut gaps: Vec<usize> = (0..=hand.len()).collect();
    for &gap in said {
        let position = match gap {
            Gap::At(position) => position,
            Gap::After(card) => position_of(card, hand)? + 1,
            Gap::Before(card) => position_of(card, hand)?,
        };
        gaps.retain(|&gap| gap == position);
    }
    if gaps.is_empty() {
        Err("that names two different places in your hand".into())
    } else {
        Ok(gaps)
    }
}

/// The Scout from `end` into `gap`, and the Show after it if the line has one.
fn scout_and_any_show(
    view: &ScoutView,
    phrase: &ScoutPhrase,
    end: End,
    gap: usize,
) -> Result<Vec<Action>> {
    let lies_as = view.active().map(|set| set.end(end));
    let is_named_flipped = phrase.card.is_some() && phrase.card != lies_as;
    let flipped = phrase.says_flipped || is_named_flipped;
    let take = Take { end, flipped, at: Position::new(gap as u8) };
    if phrase.rest.is_empty() {
        let action =
            if phrase.says_show { Action::ScoutAndShow(take) } else { Action::Scout(take) };
        return Ok(vec![action]);
    }

    // Without the word `show`, only cards make a Show: a stray number must not spend the token.
    if !phrase.says_show && cards::first_card(&phrase.rest).is_none() {
        phrase.rest.finish(phrase::SCOUT_FORM)?;
    }
    if let Some(card) = phrase.card.filter(|_| phrase.may_begin_show) {
        let form = "say `show` and then all the cards that you show";
        return Err(format!("{card} may be the scouted card, or shown as well: {form}").into());
    }
    let scout = Action::ScoutAndShow(take);
    let after = view_after::<Scout>(view, &[scout])?;
    let show = if phrase.says_show {
        match read_either_show(&after, phrase.rest.clone())? {
            Reading::Sure(show) => show[0],
            Reading::Unsure(_) => {
                return Err("write the Show's cards with slashes, like 1/2".into());
            }
        }
    } else {
        read_show(phrase.rest.clone(), own_hand(&after), Numbers::Cards)?
    };
    Ok(vec![scout, show])
}

/// Asks which of some `legal` lines is meant. Each begins with the same Scout, into another gap.
fn ask_for_gap(view: &ScoutView, legal: Vec<Vec<Action>>) -> Reading<Action> {
    let gap = |actions: &[Action]| Scout::place(actions[0]).unwrap_or_default();
    let gaps = ranges(legal.iter().map(|actions| gap(actions)));
    let card = view.preview(legal[0][0]).ok().and_then(|preview| preview.scouted);
    let card = card.map_or("it".into(), |card| card.to_string());
    let text = format!("At which position does {card} go ({gaps})?");
    let choice = |actions: Vec<Action>| Choice::sure(Key::Number(gap(&actions)), actions);
    Reading::among(text, legal.into_iter().map(choice).collect())
}
