//! A rival's move in SCOUT.

use cards_core::{Follower, Player, View};
use scout::{Card, End, Phase, Report, Scout, ScoutView};

use super::{is_same, set_of};
use crate::Result;
use crate::screen::subject;
use crate::typed::{
    Choice, Gap, Key, Reading, SHOW, ScoutPhrase, Scouter, Words, ask_for_end, scout_cards,
};

/// What `rival` can do now, in a few words for a prompt.
pub(super) fn forms(view: &ScoutView, rival: Player) -> &'static str {
    let seat = &view.seats()[rival.index()];
    if view.phase() == Phase::MustShow {
        "the cards shown after the Scout"
    } else if view.active().is_none() {
        "the cards shown, like 37 42"
    } else if view.player_count() == 2 && seat.chips() == 0 {
        "the cards shown, or `stuck`"
    } else if seat.token() {
        "cards shown, l or r for a Scout, or both"
    } else {
        "cards shown, or l or r for a Scout"
    }
}

/// What a rival's `report` records, given the `view` before it.
pub(super) fn tell(view: &ScoutView, report: Report) -> String {
    let (Some(rival), Some(me)) = (view.current_player(), view.player()) else {
        return String::new();
    };
    let scouts = |end: End| {
        let card = view.active().map_or(String::new(), |set| set.end(end).to_string());
        format!("{} {card}", subject(rival, me, "scout"))
    };
    match report {
        Report::Show(set) => format!("{} {set}.", subject(rival, me, "show")),
        Report::Scout(end) => format!("{}.", scouts(end)),
        Report::ScoutAndShow(end) => format!("{} for a Scout & Show.", scouts(end)),
        Report::Stuck => format!("Seat {} is stuck.", rival.index()),
        _ => String::new(),
    }
}

/// Reads `rival`'s move. `view` is the `follower`'s.
pub(super) fn read(
    follower: &Follower<Scout>,
    view: &ScoutView,
    rival: Player,
    mut words: Words,
) -> Result<Reading<Report>> {
    if words.take(&["stuck", "pass"]) {
        words.finish("a rival who is stuck does nothing else")?;
        return Ok(Reading::one(Report::Stuck));
    }
    let scouter = Scouter { hand_size: view.hand_size(rival), is_player: false };
    let Some(phrase) = ScoutPhrase::read(&words, view.active(), scouter)? else {
        words.take_first(SHOW);
        return read_show(view, words).map(Reading::one);
    };
    // Where the card goes, and which way up, are the rival's own business.
    if phrase.gaps.iter().any(|gap| !matches!(gap, Gap::At(_))) || phrase.gaps.len() > 1 {
        return Err("leave out where a rival puts the card".into());
    }
    let shown = scout_cards(phrase.rest.clone())?;
    let Some(end) = phrase.end else {
        let mut readings = Vec::new();
        for end in phrase.possible_ends() {
            readings.push((end, Reading::Sure(reports(&phrase, end, &shown)?)));
        }
        return Ok(ask_for_end(readings));
    };
    match phrase.card {
        Some(card) if phrase.may_begin_show => read_with_card(follower, &phrase, end, card, &shown),
        _ => reports(&phrase, end, &shown).map(Reading::Sure),
    }
}

fn read_show(view: &ScoutView, words: Words) -> Result<Report> {
    let cards = scout_cards(words)?;
    let is_active =
        |&&card: &&Card| view.active().is_some_and(|set| set.iter().any(|on| is_same(on, card)));
    if let ([card], Some(_)) = (&cards[..], cards.iter().find(is_active)) {
        return Err(
            format!("{card} is in the Active Set; if they took it, say `scout {card}`").into()
        );
    }
    if cards.is_empty() {
        return Err("name the cards that they show, like `37 42`".into());
    }
    Ok(Report::Show(set_of(&cards)?))
}

/// The Scout from `end`, and the Show of the cards `shown` after it, if there are any.
fn reports(phrase: &ScoutPhrase, end: End, shown: &[Card]) -> Result<Vec<Report>> {
    Ok(match shown {
        [] if phrase.says_show => vec![Report::ScoutAndShow(end)],
        [] => vec![Report::Scout(end)],
        _ => vec![Report::ScoutAndShow(end), Report::Show(set_of(shown)?)],
    })
}

/// Reads a line in which the scouted `card` is named, and then come the `others`. The card
/// may only say what was scouted, or it may be the first of the Show too.
fn read_with_card(
    follower: &Follower<Scout>,
    phrase: &ScoutPhrase,
    end: End,
    card: Card,
    others: &[Card],
) -> Result<Reading<Report>> {
    let only_scouted = reports(phrase, end, others);
    let also_shown = reports(phrase, end, &[&[card], others].concat());
    let says_plain_scout = phrase.says_plain_scout();
    // `scout left 8/3`, or `sas 83`, where the card is what tells the end.
    if others.is_empty() && (says_plain_scout || !phrase.says_end) {
        return only_scouted.map(Reading::Sure);
    }
    // `l 83 82`, which is the form that the prompt teaches.
    if !others.is_empty() && phrase.says_end && !says_plain_scout {
        return also_shown.map(Reading::Sure);
    }

    let is_possible = |reports: &Result<Vec<Report>>| {
        let mut trial = follower.clone();
        reports.as_ref().is_ok_and(|all| all.iter().all(|&report| trial.report(report).is_ok()))
    };
    match (is_possible(&only_scouted), is_possible(&also_shown)) {
        (true, true) => Ok(Reading::among(
            format!("They scout {card}. Do they show it too, in a Scout & Show (y/n)?"),
            vec![
                Choice::sure(Key::Word(&["y", "yes"]), also_shown?),
                Choice::sure(Key::Word(&["n", "no"]), only_scouted?),
            ],
        )),
        (false, true) => also_shown.map(Reading::Sure),
        (_, false) => only_scouted.map(Reading::Sure),
    }
}
