//! SCOUT's moves.

use cards_core::View;
use scout::{
    Action, Card, End, Hand, Phase, Position, Question, Report, Scout, ScoutView, Set, Take,
};

use super::{Typed, Typing, Words};
use crate::Result;

const SHOW: &str =
    "a Show is its positions or its cards, as in `show 4`, `show 2-4` or `show 3/7 4/2`";
const SCOUT: &str =
    "a Scout is an end and a position, as in `scout left at 0` or `scout right flipped at 7`";
const CARDS: &str =
    "write cards with the upper number first, like `3/7 10/2`, or just `37 02` with 0 for 10";

/// A row of cards, as `3/7 10/2` or with fewer keys as `37 02`.
pub fn read_scout_cards(line: &str) -> Result<Vec<Card>> {
    cards(&Words::new(line), true)
}

fn cards(words: &Words, may_be_short: bool) -> Result<Vec<Card>> {
    let number =
        |text: &str| if ["0", "t"].contains(&text) { Some(10) } else { text.parse::<u8>().ok() };
    let (mut rest, mut cards) = (&words.0[..], Vec::new());
    while !rest.is_empty() {
        let ((top, bottom), used) = match rest {
            [top, sign, bottom, ..] if ["/", "|", "\\", "-"].contains(&sign.as_str()) => {
                ((top.as_str(), bottom.as_str()), 3)
            }
            [both, ..] if may_be_short => (
                both.split_at_checked(if both.len() > 2 && both.starts_with("10") { 2 } else { 1 })
                    .ok_or(CARDS)?,
                1,
            ),
            _ => return Err(CARDS.into()),
        };
        let (top, bottom) = number(top).zip(number(bottom)).ok_or(CARDS)?;
        cards.push(
            Card::new(top, bottom).ok_or_else(|| format!("there is no card {top}/{bottom}"))?,
        );
        rest = &rest[used..];
    }
    Ok(cards)
}

/// Takes out the words for a Scout, and says whether a Show is to follow.
fn take_scout(words: &mut Words) -> Option<bool> {
    let is_short =
        words.take("sas ss sns") || words.0.starts_with(&["s", "&", "s"].map(String::from));
    let is_scout = words.take("scout take")
        || is_short
        || words.0.iter().any(|word| ["left", "l", "right", "r"].contains(&word.as_str()));
    is_scout.then(|| {
        let and_show = words.take("show");
        words.take("and & + - s from the end card");
        and_show || is_short
    })
}

/// The end that the words or their card name, and whether that card was named upside down.
fn take_end(words: &mut Words, active: Option<Set>) -> Result<Option<(End, bool)>> {
    let is_lone = active.is_none_or(|set| set.size() == 1);
    let (left, right) = (words.take("left l"), words.take("right r"));
    if left || right {
        return Ok(Some((if left || is_lone { End::Left } else { End::Right }, false)));
    }
    let (Some(set), [_, sign, _, ..]) = (active, &words.0[..]) else {
        return Ok(is_lone.then_some((End::Left, false)));
    };
    if sign != "/" {
        return Ok(is_lone.then_some((End::Left, false)));
    }
    let card = cards(&Words(words.0.drain(..3).collect()), false)?[0];
    let end = [End::Left, End::Right].into_iter().find(|&end| set.end(end).index() == card.index());
    let end = end.ok_or_else(|| format!("{card} is not at an end of the Active Set"))?;
    Ok(Some((end, set.end(end) != card)))
}

fn read_show(mut words: Words, hand: Hand) -> Result<Action> {
    let places: Vec<u8> = if words.0.iter().any(|word| word == "/") {
        let place = |card: Card| {
            hand.iter()
                .position(|held| held.index() == card.index())
                .map(|place| place as u8)
                .ok_or_else(|| format!("{card} is not in your hand"))
        };
        cards(&words, false)?.into_iter().map(place).collect::<std::result::Result<_, _>>()?
    } else {
        words.take("- : to through and at");
        words.numbers().ok_or(SHOW)?
    };
    let (&first, &last) = places.iter().min().zip(places.iter().max()).ok_or(SHOW)?;
    let are_ends = places.len() == 2 && words.numbers().is_some();
    if !are_ends && !(first..=last).all(|place| places.contains(&place)) {
        return Err("a set's cards have to be next to each other in the hand".into());
    }
    Ok(Action::Show { first: Position::new(first), last: Position::new(last) })
}

impl Typing for Scout {
    fn read_move(view: &ScoutView, line: &str) -> Result<Typed<Action>> {
        let (mut words, hand) = (
            Words::new(line),
            view.player().and_then(|player| view.hand(player)).unwrap_or_default(),
        );
        let Some(and_show) = take_scout(&mut words) else {
            return match (words.take("keep k stay"), words.take("flip f turn rotate")) {
                (true, false) => Typed::one(Action::Keep),
                (false, true) => Typed::one(Action::Flip),
                _ if words.take("show play s")
                    || words.0.first().is_some_and(|word| word.parse::<u8>().is_ok()) =>
                {
                    Typed::one(read_show(words, hand)?)
                }
                _ if view.phase() == Phase::Orient => Err("say `keep` or `flip`".into()),
                _ => {
                    Err("say `show 2-4`, `scout left at 0` or `scout-and-show right flipped at 7`"
                        .into())
                }
            };
        };
        let flipped = words.take("flipped flip f turned upside inverted");
        words.take("down at @ to into position");
        let Some((end, is_named_flipped)) = take_end(&mut words, view.active())? else {
            return Ok(Typed::Ask {
                start: line.into(),
                question: "from the left (l) or the right (r)?".into(),
            });
        };
        let action = |at: u8| {
            let take = Take { end, flipped: flipped || is_named_flipped, at: Position::new(at) };
            if and_show { Action::ScoutAndShow(take) } else { Action::Scout(take) }
        };
        match words.numbers().ok_or(SCOUT)?[..] {
            [] => Typed::at(view, (0..=hand.len() as u8).map(action)),
            [at] => Typed::one(action(at)),
            _ => Err(SCOUT.into()),
        }
    }

    fn read_reports(
        question: Question,
        view: Option<&ScoutView>,
        line: &str,
    ) -> Result<Vec<Report>> {
        let mut words = Words::new(line);
        if !matches!(question, Question::RivalsMove(_)) {
            let hand = || {
                Ok(Report::Hand(Hand::new(&cards(&words, true)?).ok_or("a card is there twice")?))
            };
            let is_skipped = words.0.is_empty() || words.0 == ["skip"];
            return if is_skipped { Ok(Report::Skip) } else { hand() }.map(|report| vec![report]);
        }
        if words.take("stuck pass") {
            return Ok(vec![Report::Stuck]);
        }
        let mut reports = Vec::new();
        if let Some(and_show) = take_scout(&mut words) {
            let end = take_end(&mut words, view.and_then(|view| view.active()))?;
            let (end, _) = end.ok_or("say which end, as in `scout left` or just `l`")?;
            // Where the card went is the rival's own business.
            words.split_at("at @");
            words.take("flipped");
            reports.push(if and_show || !words.0.is_empty() {
                Report::ScoutAndShow(end)
            } else {
                Report::Scout(end)
            });
        }
        words.take("show play");
        if !words.0.is_empty() || reports.is_empty() {
            reports.push(Report::Show(
                Set::new(&cards(&words, true)?).ok_or("those cards are not a set")?,
            ));
        }
        Ok(reports)
    }

    fn how_to_answer(question: Question) -> &'static str {
        match question {
            Question::RivalsMove(_) => "cards shown, l or r for a Scout, or both",
            Question::Left(..) => "or Enter to skip",
            _ => "from the left, like 3/7 10/2 or 37 02",
        }
    }
}
