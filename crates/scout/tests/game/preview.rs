//! What a client is sent: previews, changes, details and the codes of refusals.

use std::collections::{BTreeSet, HashSet};

use cards_testkit::clients_sample;
use cards_testkit::{for_all_positions, json, play};
use scout::{
    Action, ActionList, Card, Changes, Effect, Encode, Ending, Error, ErrorCode, Event, Game, Hand,
    MoveDetails, MovePreview, Outcome, Player, Position, Present, Preview, Rules, Scout, rulebook,
};
use serde_json::json;

use crate::positions::{changed, position, position_with, with_chips};

const ME: Player = Player::new(0);
const RIVAL: Player = Player::new(1);

/// A move that has really been made.
struct Made<'a> {
    before: &'a Scout,
    action: Action,
    effect: Effect,
    after: Scout,
}

impl<'a> Made<'a> {
    fn new(before: &'a Scout, action: Action) -> Self {
        let mut after = before.clone();
        let effect = after.apply(action).unwrap();
        Self { before, action, effect, after }
    }

    fn changes(&self) -> Changes {
        Changes::new(self.before, self.effect, &self.after)
    }

    fn loses(&self) -> bool {
        self.after.outcome().is_some_and(|outcome| !outcome.is_winner(self.effect.player))
    }

    /// What `seat` holds straight after the move, before any new deal.
    fn hand(&self, seat: Player) -> Hand {
        match self.effect.ending {
            Some(_) => self.after.last_round().unwrap().hands().nth(seat.index()).unwrap(),
            None => self.after.hand(seat).unwrap(),
        }
    }

    /// `seat`'s captured cards and chips straight after the move, before any new deal.
    fn points(&self, seat: Player) -> i32 {
        if self.effect.ending.is_none() {
            return self.after.seats()[seat.index()].points();
        }
        let score = self.after.last_round().unwrap().scores().nth(seat.index()).unwrap();
        i32::from(score.captured()) + i32::from(score.chips())
    }
}

/// Seat 0's preview of `action`.
#[track_caller]
fn preview(game: &Scout, action: &str) -> Preview {
    game.view(ME).preview(action.parse().unwrap()).unwrap()
}

/// Two players in their last round, with no Active Set and no chips.
fn without_chips(hands: &str) -> Scout {
    with_chips(&with_chips(&position(hands, ""), 0, 0), 1, 0)
}

/// `game` with one turn to go before the limit.
fn at_last_turn(game: &Scout) -> Scout {
    changed(game, |setup| setup.turns = setup.rules.turn_limit() - 1)
}

/// Two players' `game`, with seat 0 ahead by `lead` after the first round.
fn with_lead(game: &Scout, lead: i16) -> Scout {
    changed(game, |setup| setup.seats[0].scores = vec![lead])
}

fn assert_cards_and_points_are_real(preview: &Preview, made: &Made<'_>) {
    let player = made.effect.player;
    let shown = match made.effect.event {
        Event::Showed { set, .. } => Some(set),
        _ => None,
    };
    let scouted = match made.action {
        Action::Scout(take) | Action::ScoutAndShow(take) => made.hand(player).get(take.at),
        _ => None,
    };
    assert_eq!(preview.shown, shown);
    assert_eq!(preview.scouted, scouted);
    assert_eq!(preview.hand, made.hand(player));
    assert_eq!(preview.points, made.points(player) - made.before.seats()[player.index()].points());
}

fn assert_ending_is_real(preview: &Preview, made: &Made<'_>) {
    let mut changes = made.changes();
    if !preview.may_end {
        assert_eq!(preview.ends_round, made.effect.ending.is_some());
    }
    let is_unsure = preview.may_end || (preview.ends_round && preview.ending.is_none());
    if is_unsure {
        assert_eq!(made.before.player_count(), 2);
        assert_ne!(preview.may_end, preview.ends_round);
        assert_eq!(preview.ending, None);
        assert_eq!(preview.outcome, None);
        assert!(!preview.loses || made.loses());
        changes.scores = None;
    } else {
        assert_eq!(preview.ending, made.effect.ending);
        assert_eq!(preview.outcome, made.after.outcome());
        assert_eq!(preview.loses, made.loses());
    }
    assert_eq!(preview.changes, changes);
}

fn assert_changes_are_real(made: &Made<'_>) {
    let changes = made.changes();
    assert_eq!(changes.captor.is_some(), changes.captured.is_some());
    assert_eq!(changes.scores.is_some(), made.effect.ending.is_some());
    if let Some(scores) = changes.scores {
        let totals = made.after.seats().iter().map(|seat| seat.total());
        assert!(scores.iter().map(|score| score.total).eq(totals));
        return;
    }
    for seat in Player::all(made.before.player_count()) {
        let before = made.before.seats()[seat.index()];
        let after = made.after.seats()[seat.index()];
        let captured = match changes.captured {
            Some(set) if changes.captor == Some(seat) => set.cards(),
            _ => Default::default(),
        };
        assert_eq!(after.captured() - before.captured(), captured);

        let gained = u16::from(changes.chip_to == Some(seat));
        let paid = u16::from(changes.chip_from == Some(seat));
        assert_eq!(after.chips(), before.chips() + gained - paid);
    }
}

/// The notation of the move that has these parts.
fn notation_from_parts(details: &MoveDetails) -> String {
    let mut text = details.kind.replace('_', "-");
    if let Some(first) = details.first {
        text += &format!(" {first}");
    }
    if let Some(last) = details.last {
        text += &format!("-{last}");
    }
    if let Some(end) = details.end {
        text += &format!(" {end}");
    }
    if details.flipped == Some(true) {
        text += " flipped";
    }
    if let Some(at) = details.at {
        text += &format!(" at {at}");
    }
    text
}

#[test]
fn a_preview_is_what_the_move_does() {
    for_all_positions::<Scout>(1500, |game| {
        let Some(player) = game.current_player() else { return };
        let view = game.view(player);
        for action in game.legal_actions() {
            let preview = view.preview(action).unwrap();
            let made = Made::new(&game, action);
            assert_cards_and_points_are_real(&preview, &made);
            assert_ending_is_real(&preview, &made);
            assert_changes_are_real(&made);
        }
    });
}

#[test]
fn details_list_each_seat_and_each_legal_move_in_parts() {
    for_all_positions::<Scout>(100, |game| {
        let view = game.view(game.current_player().unwrap_or(ME));
        let details = view.details();
        assert_eq!(details.last_round.is_some(), game.last_round().is_some());

        assert_eq!(details.seats.len(), game.player_count());
        for (details, seat) in details.seats.iter().zip(game.seats()) {
            assert_eq!(details.points, seat.points());
            assert_eq!(details.scores, seat.scores());
            assert_eq!(details.total, seat.total());
        }

        assert_eq!(details.moves.len(), game.legal_actions().len());
        for (details, action) in details.moves.iter().zip(game.legal_actions()) {
            assert_eq!(details.action, action);
            assert_eq!(Scout::action_at(details.index), Some(action));
            assert_eq!(notation_from_parts(details).parse(), Ok(action));
            assert_eq!(details.first.is_some(), details.last.is_some());
            assert_eq!(details.flipped.is_some(), details.end.is_some());
            assert_eq!(Ok(&details.preview), view.preview(action).as_ref());
        }
    });
}

#[test]
fn a_finished_rounds_scores_are_spelled_out() {
    let before = with_lead(&without_chips("9/1 1/2 | 3/5 7/4"), 7);
    let before = changed(&before, |setup| {
        setup.seats[0].captured = "2/3 2/4 2/5".parse().unwrap();
        setup.seats[0].chips = 2;
    });
    let made = Made::new(&before, "show 0".parse().unwrap());
    let scores = json!([
        {"captured": 3, "chips": 2, "in_hand": 1, "exempt": true, "score": 5, "total": 12},
        {"captured": 0, "chips": 0, "in_hand": 2, "exempt": false, "score": -2, "total": -2},
    ]);
    assert_eq!(json(&made.changes().scores), scores);
    assert_eq!(json(&made.after.view(RIVAL).details().last_round), scores);
}

#[test]
fn only_the_player_to_move_gets_previews() {
    let mut game = position("1/2 | 4/5 | 6/7", "");
    let show = "show 0".parse().unwrap();
    for viewer in [RIVAL, Player::SPECTATOR] {
        assert_eq!(game.view(viewer).preview(show), Err(Error::NotYourMove));
        assert_eq!(Scout::preview(&game.view(viewer), show), Err(Error::NotYourMove));
        assert_eq!(game.view(viewer).details().moves, []);
    }
    assert_eq!(game.view(ME).preview(Action::Keep), Err(Error::AlreadyOriented));
    play(&mut game, "show 0");
    assert_eq!(game.view(RIVAL).preview(show), Err(Error::GameOver));
}

#[test]
fn present_gives_what_the_views_and_previews_give() {
    for_all_positions::<Scout>(100, |game| {
        let Some(player) = game.current_player() else { return };
        let view = game.view(player);
        assert_eq!(Scout::details(&view), view.details());
        for action in game.legal_actions() {
            let preview = Scout::preview(&view, action).unwrap();
            assert_eq!(Ok(&preview), view.preview(action).as_ref());
            assert_eq!(MovePreview::loses(&preview), preview.loses);
            assert_eq!(MovePreview::outcome(&preview), preview.outcome);

            let made = Made::new(&game, action);
            let changes = Scout::changes(&view, made.effect, &made.after.view(player));
            assert_eq!(changes, made.changes());
            assert_eq!(Scout::ends_round(&made.effect), made.effect.ending.is_some());
        }
    });
}

#[test]
fn a_preview_prints_its_points_and_what_it_ends() {
    let goes_on = position("9/1 9/2 1/2 | 4/5 | 6/7", "5/1 6/1");
    assert_eq!(preview(&goes_on, "scout left at 0").to_string(), "");
    assert_eq!(format!("{:>4}", preview(&goes_on, "show 0-1")), "  +2");
    assert_eq!(preview(&position("1/2 | 4/5", "5/1 6/1"), "scout left at 0").to_string(), "-1");

    let first_of_three_rounds = json!({"rules": {"players": 3}});
    let ends_round = position_with("9/1 9/2 | 4/5 | 6/7", "5/1 6/1", first_of_three_rounds);
    assert_eq!(preview(&ends_round, "show 0-1").to_string(), "+2, ends the round");
}

#[test]
fn a_move_that_ends_the_match_loses_only_if_a_rival_is_ahead() {
    // Seat 0 goes out with 1 point, and seat 1 has its chips less 1.
    let preview_against =
        |chips| preview(&with_chips(&position("9/1 | 4/5 | 6/7", "5/1"), 1, chips), "show 0");

    let tie = preview_against(2);
    assert!(!tie.loses());
    assert_eq!(tie.outcome(), Outcome::highest_wins(&[1, 1, -1]));
    assert_eq!(tie.to_string(), "+1, shares the win");
    assert_eq!(preview_against(1).to_string(), "+1, wins the match");

    let loss = preview_against(3);
    assert!(loss.loses());
    assert_eq!(loss.outcome(), Outcome::highest_wins(&[1, 2, -1]));
    assert_eq!(loss.to_string(), "+1, LOSES the match");
}

#[test]
fn a_show_may_end_the_round_only_if_the_rival_could_be_stuck_and_could_show() {
    let game = without_chips("1/2 5/6 10/1 | 3/9");
    assert_eq!(preview(&game, "show 0").to_string(), "");
    assert_eq!(preview(&game, "show 1").to_string(), "may end the round");
    assert_eq!(preview(&game, "show 2").ending, Some(Ending::Unbeaten(ME)));
    assert_eq!(preview(&with_chips(&game, 1, 1), "show 1").to_string(), "");
}

#[test]
fn a_show_at_the_turn_limit_ends_the_round_even_if_the_ending_is_unknown() {
    // Showing the 8 scores 0 to -4 if the rival is stuck, and -5 to -4 if not.
    let game = at_last_turn(&without_chips("8/1 1/2 3/1 5/1 7/1 1/4 | 2/3 4/2 6/2 2/9"));
    let either_way = preview(&game, "show 0");
    assert!(either_way.ends_round);
    assert!(!either_way.may_end);
    assert!(!either_way.loses);
    assert_eq!(either_way.ending, None);
    assert_eq!(either_way.outcome, None);
    assert_eq!(either_way.to_string(), "ends the round");

    let can_still_tie = preview(&with_lead(&game, -4), "show 0");
    assert!(!can_still_tie.loses);

    let loses_either_way = preview(&with_lead(&game, -5), "show 0");
    assert!(loses_either_way.loses);
    assert_eq!(loses_either_way.outcome, None);
    assert_eq!(loses_either_way.to_string(), "LOSES the match");

    let sure_to_be_beaten = preview(&game, "show 1");
    assert_eq!(sure_to_be_beaten.ending, Some(Ending::TurnLimit));
    assert_eq!(sure_to_be_beaten.outcome, Outcome::highest_wins(&[-5, -4]));
}

/// Every order of `cards`, with each card either way up.
fn arrangements(cards: &[Card]) -> Vec<Vec<Card>> {
    let Some((&card, others)) = cards.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for shorter in arrangements(others) {
        for at in 0..=shorter.len() {
            for way_up in [card, card.flipped()] {
                let mut hand = shorter.clone();
                hand.insert(at, way_up);
                all.push(hand);
            }
        }
    }
    all
}

/// Holds the preview of `action` to what it does against every arrangement of seat 1's cards.
fn assert_preview_is_exact(game: &Scout, action: Action) {
    let cards: Vec<Card> = game.hand(RIVAL).unwrap().iter().collect();
    let mut endings = HashSet::new();
    let mut outcomes = HashSet::new();
    let mut always_loses = true;
    for hand in arrangements(&cards) {
        let game = changed(game, |setup| setup.seats[1].hand = hand);
        let made = Made::new(&game, action);
        endings.insert(made.effect.ending);
        outcomes.insert(made.after.outcome());
        always_loses &= made.loses();
    }

    let preview = game.view(ME).preview(action).unwrap();
    let may_go_on = endings.contains(&None);
    assert_eq!(preview.ends_round, !may_go_on, "{action} in\n{game}");
    assert_eq!(preview.may_end, may_go_on && endings.len() > 1, "{action} in\n{game}");
    assert_eq!(preview.ending, only_one(endings).flatten(), "{action} in\n{game}");
    assert_eq!(preview.outcome, only_one(outcomes).flatten(), "{action} in\n{game}");
    assert_eq!(preview.loses, always_loses, "{action} in\n{game}");
}

/// The one value in `values`, unless there are several.
fn only_one<T>(values: HashSet<T>) -> Option<T> {
    if values.len() == 1 { values.into_iter().next() } else { None }
}

#[test]
fn a_two_player_preview_says_all_that_is_sure_and_no_more() {
    let mine = "1/10 2/10 3/10 4/10 6/10 8/10 10/5";
    for rivals in ["4/6", "1/2 1/3", "1/9 2/9", "1/2 2/3 1/3", "2/9 3/9 4/9", "1/9 3/9 3/8 3/7"] {
        let game = without_chips(&format!("{mine} | {rivals}"));
        for game in [at_last_turn(&game), at_last_turn(&with_lead(&game, -3)), game] {
            for action in game.legal_actions() {
                assert_preview_is_exact(&game, action);
            }
        }
    }
}

#[test]
fn the_rulebooks_details_are_real() {
    let mut game = Scout::new(Rules::new(3).unwrap(), 42);
    play(&mut game, "keep,keep,keep,show 0");
    let mut details = game.view(RIVAL).details();
    details.moves = vec![details.moves.pop().unwrap()];
    assert_eq!(json(&details), clients_sample(scout::rulebook::TEXT), "{}", json(&details));
}

/// One real refusal of each kind, with the code that it should have.
fn refusals() -> Vec<(&'static str, Error)> {
    let refuse =
        |game: &Scout, action: &str| game.clone().apply(action.parse().unwrap()).unwrap_err();
    let after = |game: &Scout, actions: &str| {
        let mut game = game.clone();
        play(&mut game, actions);
        game
    };
    let dealt = Scout::new(Rules::default(), 0);
    let opening = position("1/2 | 4/5 | 6/7", "");
    let against_one = position("1/2 3/4 | 4/5 | 6/7", "9/1");
    let against_three = position("1/2 3/4 | 4/5 | 6/7", "9/1 9/2 9/3");
    let token_spent = changed(&against_one, |setup| setup.seats[0].token = false);
    let two_players = position("9/3 | 3/5", "2/1");
    let hand: Hand = "1/2".parse().unwrap();
    vec![
        ("game_over", refuse(&after(&opening, "show 0"), "keep")),
        ("not_your_move", dealt.view(RIVAL).preview(Action::Keep).unwrap_err()),
        ("must_orient", refuse(&dealt, "show 0")),
        ("already_oriented", refuse(&opening, "keep")),
        ("must_show", refuse(&after(&against_one, "scout-and-show left at 0"), "scout left at 0")),
        ("not_in_hand", refuse(&opening, "show 1")),
        ("not_a_set", refuse(&against_one, "show 0-1")),
        ("too_weak", refuse(&against_one, "show 0")),
        ("no_active_set", refuse(&opening, "scout left at 0")),
        ("no_right_end", refuse(&against_one, "scout right at 0")),
        ("no_such_gap", refuse(&against_one, "scout left at 3")),
        ("no_chips", refuse(&with_chips(&two_players, 0, 0), "scout left at 0")),
        ("no_scout_and_show", refuse(&two_players, "scout-and-show left at 0")),
        ("token_spent", refuse(&token_spent, "scout-and-show left at 0")),
        ("no_show_to_follow", refuse(&against_three, "scout-and-show left at 0")),
        ("already_in_hand", hand.with("2/1".parse().unwrap(), Position::new(0)).unwrap_err()),
    ]
}

#[test]
fn a_refusal_is_sent_as_its_code_and_its_message() {
    for (code, error) in refusals() {
        assert_eq!(error.code(), code);
        assert_eq!(json(&error), json!({"code": code, "message": error.to_string()}));
    }
}

#[test]
fn the_rulebook_lists_every_code() {
    let (_, section) = rulebook::TEXT.split_once("# Data for a client").unwrap();
    let mut listed = BTreeSet::new();
    for row in section.lines().filter(|line| line.starts_with('|')) {
        let in_backticks = row.split('`').skip(1).step_by(2);
        listed.extend(in_backticks);
    }
    let real: BTreeSet<&str> = refusals().iter().map(|(_, error)| error.code()).collect();
    assert_eq!(listed, real);
}

#[test]
fn a_round_that_only_may_end_is_previewed_without_the_last_rounds_scores() {
    let mut uncertain_previews = 0;
    for seed in 0..20 {
        let start = Scout::new(Rules::new(2).unwrap(), seed);
        for game in cards_testkit::playout(start, seed) {
            let Some(player) = game.current_player() else { continue };
            let view = game.view(player);
            for action in game.legal_actions() {
                let preview = view.preview(action).unwrap();
                assert_eq!(preview.changes.scores.is_some(), preview.ending.is_some());
                if preview.may_end && game.last_round().is_some() {
                    uncertain_previews += 1;
                }
            }
        }
    }
    assert!(uncertain_previews > 20);
}
