//! What has happened in SCOUT: each move, a round's scoring, and the end of the match.

use scout::{Changes, Ending, Event, Hand, Player, RoundScore, Scout, ScoutView, View};
use yew::prelude::*;

use super::pieces::{inline, seat_name, to_seat};
use crate::boards::count_cards;
use crate::session::{ME, PastMove};

/// A move in a word and its cards, such as `showed 4 5 6`.
pub fn deed(past: &PastMove<Scout>) -> Html {
    match past.effect.event {
        Event::Showed { set, .. } => html! { <>{ "showed " }{ inline(set) }</> },
        Event::Scouted { card, .. } => html! { <>{ "scouted " }{ inline([card]) }</> },
        Event::Oriented => html! { "got ready" },
        _ => html! { "moved" },
    }
}

/// A move with all that came of it.
pub fn narrate(past: &PastMove<Scout>) -> Html {
    let uses_token = matches!(past.effect.event, Event::Scouted { and_show: true, .. });
    html! {
        <>
            { seat_name(past.player) }{ " " }{ deed(past) }
            if uses_token { { " for a Scout & Show" } }
            if let Some(gains) = gains(&past.changes) { { format!(": {gains}") } }
            { ". " }
            <b>{ past.effect.ending.map(why_round_ended) }</b>
        </>
    }
}

/// Who gets the cards and the chip that a move is worth. A preview has these changes too.
pub fn gains(changes: &Changes) -> Option<String> {
    if let Some((set, captor)) = changes.captured.zip(changes.captor) {
        Some(format!("{} {}", count_cards(set.size().into()), to_seat(captor)))
    } else if let Some(owner) = changes.chip_to {
        Some(format!("a chip {}", to_seat(owner)))
    } else {
        changes.chip_from.map(|_| "a chip to the bank".into())
    }
}

fn why_round_ended(ending: Ending) -> String {
    let cause = match ending {
        Ending::EmptiedHand(seat) => format!("{} ran out of cards", seat_name(seat)),
        Ending::Unbeaten(seat) => format!("{} had an unbeaten set", seat_name(seat)),
        Ending::TurnLimit => "That was the last turn".into(),
        newer => newer.to_string(),
    };
    format!("{cause}, which ends the round.")
}

pub fn round_report(view: &ScoutView, last_move: &PastMove<Scout>) -> Option<Html> {
    const HEADINGS: [&str; 6] = ["Seat", "Captured", "Chips", "Hand", "Round", "Total"];
    let round = view.last_round()?;
    let results = round.scores().zip(round.hands());
    let rounds_played = view.seats().first()?.scores().len();
    Some(html! {
        <div class="report">
            <h2>{ format!("Round {rounds_played} of {}", view.rules().rounds()) }</h2>
            <p>{ narrate(last_move) }</p>
            <table class="seats">
                <tr>for heading in HEADINGS { <th scope="col">{ heading }</th> }</tr>
                for (seat, (score, hand)) in Player::all(view.player_count()).zip(results) {
                    { score_row(view, seat, score, hand) }
                }
            </table>
        </div>
    })
}

fn score_row(view: &ScoutView, seat: Player, score: RoundScore, leftover_hand: Hand) -> Html {
    let penalty =
        if score.is_exempt() { "exempt".into() } else { (-i32::from(score.penalty())).to_string() };
    html! {
        <tr>
            <th scope="row">{ seat_name(seat) }<div>{ inline(leftover_hand) }</div></th>
            <td>{ score.captured() }</td>
            <td>{ score.chips() }</td>
            <td>{ penalty }</td>
            <td>{ format!("{:+}", score.total()) }</td>
            <td><b>{ view.seats()[seat.index()].total() }</b></td>
        </tr>
    }
}

pub fn ending(view: &ScoutView) -> Option<String> {
    let outcome = view.outcome()?;
    let best = outcome.scores()[outcome.winners().next()?.index()];
    let names: Vec<String> = outcome.winners().map(seat_name).collect();
    let verb = if names.len() > 1 || outcome.is_winner(ME) { "have" } else { "has" };
    let winners = names.join(" and ");
    Some(format!("That was the last round. {winners} {verb} the highest total, {best}."))
}
