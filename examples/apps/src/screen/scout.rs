//! SCOUT on the screen.

use cards_bots::Estimate;
use cards_core::notation::Spaced;
use cards_core::{Player, Present, View};
use scout::{
    Action, Capture, Effect, Ending, Event, Phase, Position, Rules, Scout, ScoutView, Seat, Take,
};

use super::cards::{BOLD, side_by_side};
use super::menu::{grouped_moves, with_notes};
use super::{Look, MenuEntry, Screen, count_cards, name_of};
use crate::typed::{Typing, own_hand, ranges, take_of, view_after};

impl Screen for Scout {
    fn table(view: &ScoutView, look: Look) -> String {
        let round = format!("Round {} of {}", view.round() + 1, view.rules().rounds());
        let heading = format!("{round:<13} total  cards  captured  chips  token  scouted");
        let mut rows = vec![look.paint(BOLD, &heading)];
        rows.extend(Player::all(view.player_count()).map(|seat| seat_row(view, seat)));
        if view.is_over() {
            return rows.join("\n");
        }

        let active = match (view.active(), view.owner()) {
            (Some(set), Some(owner)) => format!("{set}, from {}", name_of(owner, viewer(view))),
            _ => "none".into(),
        };
        rows.push(format!("{} {active}", look.paint(BOLD, "Active Set")));
        rows.push(format!("{} with its positions:", look.paint(BOLD, "Your hand")));
        let hand = own_hand(view).iter().enumerate();
        let tiles = hand.map(|(position, card)| look.scout_card(card).above(&position.to_string()));
        rows.push(side_by_side(tiles, 0));
        rows.join("\n")
    }

    fn menu(view: &ScoutView) -> Vec<MenuEntry<Action>> {
        let same_card = |action: Action| {
            let anywhere = |take: Take| Take { at: Position::new(0), ..take };
            match action {
                Action::Scout(take) => Action::Scout(anywhere(take)),
                Action::ScoutAndShow(take) => Action::ScoutAndShow(anywhere(take)),
                other => other,
            }
        };
        let entry = |actions: Vec<Action>| {
            let preview = Self::preview(view, actions[0]).ok()?;
            let tops =
                |cards: Vec<scout::Card>| Spaced(cards.iter().map(|card| card.top())).to_string();
            let name = match (actions[0], preview.shown, preview.scouted) {
                (show, Some(set), _) => format!("{show} [{}]", tops(set.iter().collect())),
                (Action::Scout(_), _, Some(card)) => format!("scout {card}"),
                (_, _, Some(card)) => {
                    format!("scout & show {card}{}", limited_gaps(view, &actions))
                }
                (orient, ..) => format!("{orient} [{}]", tops(preview.hand.iter().collect())),
            };
            Some(MenuEntry { label: with_notes(name, preview), actions })
        };
        grouped_moves::<Self, _>(view, same_card).into_iter().filter_map(entry).collect()
    }

    fn narrate(
        before: &ScoutView,
        action: Option<Action>,
        effect: Effect,
        after: &ScoutView,
    ) -> String {
        let me = viewer(before);
        let deed = match (effect.event, action) {
            (Event::Showed { set, beaten, .. }, _) => {
                let shows = subject(effect.player, me, "show");
                match usize::from(beaten) {
                    0 => format!("{shows} {set}."),
                    count => format!("{shows} {set}, beating {}.", count_cards(count)),
                }
            }
            (Event::Scouted { card, and_show, .. }, _) => {
                let scouts = subject(effect.player, me, "scout");
                let token = if and_show { " for a Scout & Show" } else { "" };
                match action.and_then(|action| placement(before, action)) {
                    Some(placement) => format!("{scouts} {card}{token}, {placement}."),
                    None => format!("{scouts} {card}{token}."),
                }
            }
            (_, Some(Action::Flip)) => "You flip your hand, each card in its place.".into(),
            (_, Some(_)) => "You keep your hand.".into(),
            // Which way up a rival holds their hand is their secret.
            (_, None) => String::new(),
        };
        if Self::ends_round(&effect) {
            format!("{deed}\n{}", round_report(after, me))
        } else {
            deed
        }
    }

    fn describe(view: &ScoutView, actions: &[Action]) -> String {
        let mut parts = Vec::new();
        for (index, &action) in actions.iter().enumerate() {
            let view = view_after::<Self>(view, &actions[..index]).unwrap_or_else(|_| view.clone());
            let shown = view.preview(action).ok().and_then(|preview| preview.shown);
            let cards = shown.map(|set| set.to_string()).or_else(|| placement(&view, action));
            parts.push(cards.map_or(action.to_string(), |cards| format!("{action} ({cards})")));
        }
        parts.join(", then ")
    }

    fn is_unfinished(_: Action, after: &ScoutView) -> bool {
        after.phase() == Phase::MustShow
    }

    fn prospects(_: &ScoutView, hint: &Estimate<Action>) -> String {
        format!("round lead {:+.1}", hint.margin)
    }

    fn cards_left(view: &ScoutView) -> String {
        let has_reserve = view.player_count() == 2 && view.round() == 0;
        let places = if has_reserve { "your rival's hand or the reserve" } else { "other hands" };
        let unseen = view.unseen();
        let mut text = format!("Unseen, in {places}: {}.\n  {unseen}", count_cards(unseen.len()));
        for (player, seat) in Player::all(view.player_count()).zip(view.seats()) {
            if player != viewer(view) && !seat.scouted().is_empty() {
                text += &format!("\nScouted by {player}, and not shown since: {}", seat.scouted());
            }
        }
        text
    }

    fn why_lost(view: &ScoutView) -> String {
        let own = view.seats().get(viewer(view).index()).map_or(0, Seat::total);
        let highest = view.seats().iter().map(Seat::total).max().unwrap_or(own);
        format!("Your total of {own} is {} short of the highest.", highest - own)
    }

    fn notable_option(rules: Rules) -> &'static str {
        match rules.capture() {
            Capture::Owner => "A beaten set is captured by its owner.",
            _ => "Whoever beats a set captures it; for its owner to, use `--capture owner`.",
        }
    }
}

fn viewer(view: &ScoutView) -> Player {
    view.player().unwrap_or(Player::SPECTATOR)
}

/// The start of a sentence to `me` about `seat`, such as `You show` or `Seat 1 shows`.
pub(crate) fn subject(seat: Player, me: Player, verb: &str) -> String {
    if seat == me { format!("You {verb}") } else { format!("Seat {} {verb}s", seat.index()) }
}

/// How the last round at `table` ended, and its scores, as told to `me`.
pub(crate) fn round_report(table: &ScoutView, me: Player) -> String {
    let Some(round) = table.last_round() else { return String::new() };
    let whose = |seat: Player| if seat == me { "your".into() } else { format!("{seat}'s") };
    let ending = match round.ending() {
        Ending::EmptiedHand(seat) => format!("{} hand is empty", whose(seat)),
        Ending::Unbeaten(seat) => format!("{} set is unbeaten", whose(seat)),
        other => other.to_string(),
    };
    let number = table.seats()[0].scores().len();
    let mut text = format!("Round {number} is over: {ending}.");
    for (seat, score) in Player::all(table.player_count()).zip(round.scores()) {
        let total = table.seats()[seat.index()].total();
        text += &format!("\n  {:<6}  {score}, total {total}", name_of(seat, me));
    }
    text
}

fn seat_row(view: &ScoutView, player: Player) -> String {
    /// A row names this many scouted cards, so that it stays one row. `cards` lists them all.
    const MOST_SCOUTED: usize = 5;

    let seat = &view.seats()[player.index()];
    let name = if player == viewer(view) { format!("{player} (you)") } else { player.to_string() };
    let total = seat.total();
    let cards = view.hand_size(player);
    let captured = seat.captured().len();
    let chips = seat.chips();
    let token = if seat.token() { "yes" } else { "-" };
    let scouted = Spaced(seat.scouted().iter().take(MOST_SCOUTED));
    let more = if seat.scouted().len() > MOST_SCOUTED { " …" } else { "" };
    format!(
        "{name:<13} {total:>5}  {cards:>5}  {captured:>8}  {chips:>5}  {token:>5}  {scouted}{more}"
    )
}

/// Which way up a Scout puts its card into the hand, and beside which cards.
fn placement(view: &ScoutView, action: Action) -> Option<String> {
    let take = take_of(action)?;
    let card = take.card(&view.active()?);
    let hand = own_hand(view);
    let left = take.at.index().checked_sub(1).and_then(|position| hand.iter().nth(position));
    let place = match (left, hand.get(take.at)) {
        (Some(left), _) => format!("after {left}"),
        (None, right) => format!("before {}", right?),
    };
    Some(format!("as {card} {place}"))
}

/// Such as ` at 0-3,7` if `actions` can put their card only there, and otherwise nothing.
fn limited_gaps(view: &ScoutView, actions: &[Action]) -> String {
    if actions.len() > own_hand(view).len() {
        return String::new();
    }
    format!(" at {}", ranges(actions.iter().filter_map(|&action| Scout::place(action))))
}
