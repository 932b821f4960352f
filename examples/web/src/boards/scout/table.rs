//! SCOUT's table: the seats, the Active Set and the hand.

use scout::{Card, Phase, Player, Position, Present, Scout, Seat, Set, Take, View};
use yew::prelude::*;

use super::pieces::{face, mini, seat_name};
use super::selection::{Selection, after_tap_on_end, after_tap_on_hand};
use super::story;
use crate::board::Scene;
use crate::boards::playing_cards::empty_place;
use crate::session::{ME, PastMove};

pub fn table(scene: &Scene<Scout>) -> Html {
    const HEADINGS: [&str; 4] = ["Hand", "Captured", "Chips", "Total"];
    let view = &scene.view;
    let round = format!("Round {} of {}", view.round() + 1, view.rules().rounds());
    let owner = view.owner().map(|owner| format!(" ({})", seat_name(owner)));
    html! {
        <>
            <table class="seats">
                <tr>
                    <th scope="col" colspan="2">{ round }</th>
                    for heading in HEADINGS { <th scope="col">{ heading }</th> }
                </tr>
                for player in Player::all(view.player_count()) { { seat_row(scene, player) } }
            </table>
            if view.phase() == Phase::Orient && view.seats().iter().any(Seat::token) {
                <p class="quiet"><b class="token">{ "S&S" }</b>{ " may still Scout & Show." }</p>
            }
            <div class="middle">
                <figure>
                    <figcaption>{ "Active Set" }{ owner }</figcaption>
                    { view.active().map_or(empty_place(), |set| active_set(scene, set)) }
                </figure>
                { ways_up(scene) }
            </div>
            { hand(scene) }
        </>
    }
}

fn seat_row(scene: &Scene<Scout>, player: Player) -> Html {
    let seat = &scene.view.seats()[player.index()];
    let is_to_move = scene.view.current_player() == Some(player);
    html! {
        <tr aria-current={is_to_move.to_string()}>
            <th scope="row">
                { seat_name(player) }
                if seat.token() {
                    <abbr class="token" title="Has not yet used Scout & Show">{ "S&S" }</abbr>
                }
            </th>
            <td class="deed">
                for past in last_turn(scene, player) { <div>{ story::deed(past) }</div> }
            </td>
            <td>{ scene.view.hand_size(player) }</td>
            <td>{ seat.captured().len() }</td>
            <td>{ seat.chips() }</td>
            <td>{ seat.total() }</td>
        </tr>
    }
}

/// The moves that `player` last made in one go, in this round.
fn last_turn(scene: &Scene<Scout>, player: Player) -> &[PastMove<Scout>] {
    let mut rounds = scene.history.split(|past| Scout::ends_round(&past.effect));
    let this_round = rounds.next_back().unwrap_or_default();
    let mut turns = this_round.chunk_by(|one, next| one.player == next.player);
    turns.rfind(|turn| turn[0].player == player).unwrap_or_default()
}

fn active_set(scene: &Scene<Scout>, set: Set) -> Html {
    let tappable = |card: Card| {
        let mut open_ends = scene.choices.iter().filter_map(|choice| choice.end());
        let end = open_ends.find(|&end| set.end(end) == card);
        let is_selected = end.is_some() && scene.selection.end() == end;
        scene.toggle(face(card), is_selected, end.map(|end| after_tap_on_end(scene, end)))
    };
    html! {
        <div class="row active" role="group" aria-label="Active Set">
            for card in set { <div key={card.index()}>{ tappable(card) }</div> }
        </div>
    }
}

/// The card that is being scouted, each way up.
fn ways_up(scene: &Scene<Scout>) -> Option<Html> {
    let Selection::Scouting { end, flipped, gap } = scene.selection else { return None };
    let card = scene.view.active()?.end(end);
    let way_up = |card: Card, is_flipped: bool| {
        let after_tap = Selection::Scouting { end, flipped: is_flipped, gap };
        html! { <div>{ scene.toggle(face(card), is_flipped == flipped, Some(after_tap)) }</div> }
    };
    Some(html! {
        <figure>
            <figcaption>{ "Way up" }</figcaption>
            <div class="row active" role="group" aria-label="Way up">
                { way_up(card, false) }
                { way_up(card.flipped(), true) }
            </div>
        </figure>
    })
}

/// The hand. Each card comes with the gap on its left, and the last with the one on its right too.
fn hand(scene: &Scene<Scout>) -> Option<Html> {
    let hand = scene.view.hand(ME)?;
    let place = |(index, card): (u8, Card)| {
        let position = Position::new(index);
        let is_selected = scene.selection.covers(position);
        let is_last = position.index() + 1 == hand.len();
        html! {
            <div key={card.index()}>
                { gap(scene, position, format!("Gap before card {}", index + 1)) }
                { scene.toggle(face(card), is_selected, after_tap_on_hand(scene, position)) }
                if is_last { { gap(scene, Position::new(index + 1), "Gap at the end".into()) } }
            </div>
        }
    };
    let style = format!("--cards: {}", hand.len());
    Some(html! {
        <div class="long-hand" {style} role="group" aria-label="Your hand">
            { (0..).zip(hand).map(place).collect::<Html>() }
        </div>
    })
}

/// A button that puts the scouted card `at` a position, while a card is being scouted.
fn gap(scene: &Scene<Scout>, at: Position, label: String) -> Option<Html> {
    let Selection::Scouting { end, flipped, gap } = scene.selection else { return None };
    let card = Take { end, flipped, at }.card(&scene.view.active()?);
    let after_tap = Selection::Scouting { end, flipped, gap: Some(at) };
    let is_selected = gap == Some(at);
    let content = html! {
        <span class="gap" role="img" aria-label={label}>
            if is_selected { { mini(card, true) } } else { { "▲" } }
        </span>
    };
    let is_legal = scene.choices.contains(&after_tap);
    Some(scene.toggle(content, is_selected, is_legal.then_some(after_tap)))
}
