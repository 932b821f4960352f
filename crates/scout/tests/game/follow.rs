//! Following a match from what one player sees.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use cards_testkit::json;
use cards_testkit::round_trip;
use scout::cards_core::Step;
use scout::{End, Ending, Event, Follower, Player, Question, Report, Rules, Scout, View};
use serde_json::{Value, json};

const ME: Player = Player::new(0);
const RIVAL: Player = Player::new(1);
/// A seat that doesn't exist with two players.
const SPECTATOR: u8 = 2;

const HAND_OF_TWELVE: &str = "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 2/5 2/6";
const HAND_OF_ELEVEN: &str = "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 9/8";

/// With two players, the rival spends every chip.
const THREE_SCOUTS: &str = "scout left,scout left,scout left";

/// Hands of 14 for a rival who has scouted 1/2, 1/3 and 1/4.
const HAND_WITH_SETS: &str = "1/2 1/3 1/4 3/4 3/5 3/6 3/7 3/8 3/9 4/5 4/6 4/7 4/8 4/9";
const HAND_WITHOUT_SETS: &str = "1/2 5/3 1/3 6/3 1/4 7/3 3/4 8/3 4/5 9/3 4/6 7/4 4/8 9/4";

/// Seat 0 of three, who has shown 1/2 and has then been told `reports`.
#[track_caller]
fn one_of_three(reports: &str) -> Follower<Scout> {
    let opening = format!("{HAND_OF_TWELVE},keep,oriented,oriented,show 0");
    told(Rules::new(3).unwrap(), 0, &format!("{opening},{reports}"))
}

/// Seat 0 of two, who has kept their hand and has then been told `reports`.
#[track_caller]
fn one_of_two(rules: Rules, reports: &str) -> Follower<Scout> {
    told(rules, 0, &format!("{HAND_OF_ELEVEN},keep,oriented,{reports}"))
}

/// A spectator of two players, who has been told `reports` since both oriented their hands.
#[track_caller]
fn spectator(reports: &str) -> Follower<Scout> {
    told(one_round_of_two(), SPECTATOR, &format!("oriented,oriented,{reports}"))
}

fn one_round_of_two() -> Rules {
    Rules::new(2).unwrap().with_rounds(1).unwrap()
}

/// `follower` after one more report.
#[track_caller]
fn after(follower: &Follower<Scout>, report: &str) -> Follower<Scout> {
    let mut follower = follower.clone();
    follower.report(report.parse().unwrap()).unwrap();
    follower
}

fn last_ending(follower: &Follower<Scout>) -> Ending {
    follower.view().unwrap().last_round().unwrap().ending()
}

/// The stored form of `follower` with `more` reports, which are not checked.
fn saved_with(follower: &Follower<Scout>, more: &[&str]) -> Value {
    let mut saved = json(follower);
    saved["reports"].as_array_mut().unwrap().extend(more.iter().map(|report| json!(report)));
    saved
}

/// What `player` reports of a new deal: their hand, if they have one.
fn reports_of_deal(game: &Scout, player: Player) -> Vec<Report> {
    match game.hand(player) {
        Some(hand) if !game.is_over() => vec![Report::Hand(hand)],
        _ => Vec::new(),
    }
}

/// What `player` reports of the move itself.
fn report_of_move(step: &Step<Scout>, player: Player) -> Report {
    if step.effect.player == player {
        return step.action.into();
    }
    match step.effect.event {
        Event::Showed { set, .. } => Report::Show(set),
        Event::Scouted { end, and_show: true, .. } => Report::ScoutAndShow(end),
        Event::Scouted { end, .. } => Report::Scout(end),
        _ => Report::Oriented,
    }
}

/// Whether `follower` would wait for a rival's move in the same round after `report`.
fn waits_for_a_rival_after(follower: &Follower<Scout>, report: Report) -> bool {
    let round = |follower: &Follower<Scout>| follower.view().map(|view| view.round());
    let mut next = follower.clone();
    next.report(report).unwrap();
    matches!(next.question(), Some(Question::RivalsMove(_))) && round(&next) == round(follower)
}

/// All that `follower` has to be told of a move, and of the scoring and the deal that may follow.
fn reports_of_step(follower: &Follower<Scout>, step: &Step<Scout>) -> Vec<Report> {
    let me = follower.player();
    let the_move = report_of_move(step, me);
    let mut reports = vec![the_move];
    let Some(ending) = step.effect.ending else { return reports };

    // A follower has to be told that a round has ended only where it can't know.
    if waits_for_a_rival_after(follower, the_move) {
        assert!(matches!(ending, Ending::Unbeaten(_)));
        reports.push(Report::Stuck);
    }
    let hands = step.game.last_round().unwrap().hands();
    for (seat, hand) in Player::all(hands.len()).zip(hands) {
        if seat != me && !hand.is_empty() {
            reports.push(Report::Hand(hand));
        }
    }
    reports.extend(reports_of_deal(&step.game, me));
    reports
}

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    the_view_is_the_real_one::<Scout>(reports_of_deal, |follower, _, step| {
        reports_of_step(follower, step)
    });
}

#[test]
fn each_question_is_a_phrase() {
    assert_eq!(Question::Dealt(12).to_string(), "your 12 cards");
    assert_eq!(Question::Move.to_string(), "your move");
    assert_eq!(Question::RivalsMove(RIVAL).to_string(), "seat 1's move");
    assert_eq!(Question::Left(RIVAL, 1).to_string(), "the card that seat 1 has left");
    assert_eq!(Question::Left(RIVAL, 2).to_string(), "the 2 cards that seat 1 has left");
}

#[test]
fn each_report_has_a_notation_in_any_letter_case() {
    for (text, report) in [
        ("3/7 4/2", Report::Hand("3/7 4/2".parse().unwrap())),
        ("-", Report::Hand(Default::default())),
        ("show 3", Report::Move("show 3".parse().unwrap())),
        ("scout left at 0", Report::Move("scout left at 0".parse().unwrap())),
        ("oriented", Report::Oriented),
        ("show 3/7 4/2", Report::Show("3/7 4/2".parse().unwrap())),
        ("scout right", Report::Scout(End::Right)),
        ("scout-and-show left", Report::ScoutAndShow(End::Left)),
        ("stuck", Report::Stuck),
        ("skip", Report::Skip),
    ] {
        assert_eq!(report.to_string(), text);
        assert_eq!(text.parse(), Ok(report));
        assert_eq!(format!(" {} ", text.to_uppercase()).parse(), Ok(report));
    }
    for text in ["show 3/7 5/2", "play 3/7", "scout", "left", "stuck fast"] {
        assert!(text.parse::<Report>().is_err(), "{text}");
    }
}

#[test]
fn only_a_rivals_keep_or_flip_is_foregone() {
    let dealing = told::<Scout>(Rules::new(2).unwrap(), 0, "");
    assert_eq!(dealing.question(), Some(Question::Dealt(11)));
    assert_eq!(dealing.view(), None);
    assert_eq!(dealing.foregone(), None);

    let my_choice = after(&dealing, HAND_OF_ELEVEN);
    assert_eq!(my_choice.foregone(), None);
    let rivals_choice = after(&my_choice, "keep");
    assert_eq!(rivals_choice.foregone(), Some(Report::Oriented));
    let rivals_turn = after(&after(&rivals_choice, "oriented"), "show 0");
    assert_eq!(rivals_turn.foregone(), None);
}

#[test]
fn an_impossible_deal_names_its_cause() {
    assert_impossible(
        &told::<Scout>(Rules::new(2).unwrap(), 0, ""),
        &[
            ("1/2", "that should be 11 cards, not 1"),
            ("9/10 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 9/8", "9/10 is not in this deck"),
            ("keep", "what comes next is your 11 cards"),
        ],
    );
}

#[test]
fn an_impossible_move_names_its_cause() {
    assert_impossible(
        &one_of_three(""),
        &[
            ("show 3/1", "3/1 is in seat 0's hand"),
            ("show 2/1", "2/1 has already been seen"),
            ("show 10/2", "not in this deck"),
            ("scout right", "one card"),
            ("scout-and-show right", "one card"),
            ("oriented", "only once"),
            ("show 1", "next is seat 1's move"),
            ("stuck", "seat 1 has a move"),
        ],
    );
    assert_impossible(
        &one_of_three("show 8/3 8/4"),
        &[("show 7/3 7/4", "lowest number must be higher")],
    );
    assert_impossible(
        &one_of_three("scout left"),
        &[("show 2/1", "2/1 is in seat 1's hand"), ("scout left", "no Active Set")],
    );
}

/// Seat 1 of three has shown seven cards, and holds five that nobody has seen. Seat 0's run of eight
/// is the Active Set.
fn rival_with_five_cards() -> Follower<Scout> {
    let hand = "1/2 1/3 2/4 3/5 4/6 5/7 6/8 7/1 8/2 1/4 1/5 1/6";
    let round = "show 0,show 9/2 9/3 9/4 9/5 9/6 9/7 9/8,scout left,show 0-7";
    told(Rules::new(3).unwrap(), 0, &format!("{hand},keep,oriented,oriented,{round}"))
}

#[test]
fn a_rival_shows_no_more_new_cards_than_they_hold() {
    assert_impossible(
        &rival_with_five_cards(),
        &[
            ("show 2/3 3/4 4/5 5/6 6/7 7/8", "seat 1 doesn't hold that many cards"),
            ("show 2/3 3/4 4/5 5/6 6/7", "it has fewer cards"),
        ],
    );
}

#[test]
fn a_rivals_scout_and_show_needs_some_hand_that_could_show() {
    assert_impossible(
        &rival_with_five_cards(),
        &[("scout-and-show left", "no set in the hand would beat 2/4 3/5 4/6 5/7 6/8 7/1 8/2")],
    );
    let must_show = one_of_three("show 8/3 8/4,scout-and-show left");
    assert_impossible(&must_show, &[("scout left", "a Show must follow"), ("stuck", "has a move")]);
}

#[test]
fn an_impossible_hand_at_the_scoring_names_its_cause() {
    let scoring = one_of_three("show 9/2 9/3 9/4 9/5 9/6 9/7 9/8,scout left,scout left at 0");
    assert_eq!(scoring.view(), None);
    assert_impossible(&scoring, &[("3/4", "5 cards, not 1")]);
    assert_impossible(
        &after(&scoring, "skip"),
        &[("3/4 3/5 3/6 3/7 3/8 4/5 4/6 4/7 4/8 5/6 5/7 5/8 6/7", "2/9 is in seat 2's hand")],
    );
    assert_impossible(
        &after(&scoring, "3/4 3/5 3/6 3/7 3/8"),
        &[("2/9 3/4 2/7 2/8 4/5 4/6 4/7 4/8 5/6 5/7 5/8 6/7 6/8", "3/4 is in seat 1's hand")],
    );
}

#[test]
fn skipping_the_hands_keeps_the_scores() {
    let first_skipped = one_of_three("show 9/2 9/3 9/4,scout left,scout left at 0,skip");
    let view = after(&after(&first_skipped, "skip"), HAND_OF_TWELVE).view().unwrap();
    assert!(view.seats().iter().map(|seat| seat.total()).eq([-12, 3, -13]));

    // A hand that was skipped is made up, and claims no card.
    for hand in [
        "2/9 3/4 3/5 3/6 3/7 3/8 4/5 4/6 4/7 4/8 5/6 5/7 5/8",
        "2/9 8/9 7/9 6/9 5/9 7/8 6/8 5/8 4/8 6/7 5/7 4/7 3/7",
    ] {
        assert_eq!(after(&first_skipped, hand).question(), Some(Question::Dealt(12)));
    }
}

#[test]
fn two_players_can_skip_a_hand_only_in_their_last_round() {
    let stuck = format!("show 0-4,{THREE_SCOUTS},stuck");
    assert_impossible(
        &one_of_two(Rules::new(2).unwrap(), &stuck),
        &[("skip", "next is the 14 cards that seat 1 has left")],
    );
    let skipped = after(&one_of_two(one_round_of_two(), &stuck), "skip");
    assert_eq!(skipped.view().unwrap().outcome().unwrap().scores(), [3, -14]);
    assert_impossible(&skipped, &[("skip", "the game is over")]);
}

#[test]
fn a_stuck_rival_turns_up_a_hand_without_a_show() {
    let stuck = one_of_two(one_round_of_two(), &format!("show 0-4,{THREE_SCOUTS},stuck"));
    assert_impossible(&stuck, &[(HAND_WITH_SETS, "isn't stuck")]);
    assert_eq!(last_ending(&after(&stuck, HAND_WITHOUT_SETS)), Ending::Unbeaten(ME));
}

#[test]
fn a_rival_with_a_chip_or_with_no_set_to_beat_is_not_stuck() {
    for reports in ["show 0-4,scout left,scout left", &format!("show 0-2,{THREE_SCOUTS}")] {
        let follower = one_of_two(one_round_of_two(), reports);
        assert_impossible(&follower, &[("stuck", "seat 1 has a move, and so isn't stuck")]);
        let loaded = serde_json::from_value::<Follower<Scout>>(saved_with(&follower, &["stuck"]));
        assert!(loaded.unwrap_err().to_string().contains("isn't stuck"));
    }
}

#[test]
fn stuck_is_refused_when_every_possible_hand_has_a_show() {
    // Any 14 cards beat a lone 1.
    let lone_one = one_of_two(one_round_of_two(), &format!("show 0-3,{THREE_SCOUTS}"));
    assert_impossible(&lone_one, &[("stuck", "seat 1 has a move, and so isn't stuck")]);

    // Against a lone 3, 14 cards have no Show only if seven 1s alternate with seven 3s.
    let lone_three = |others: &str| {
        let reports = format!("3/4 3/5 3/6 3/7 {others},keep,oriented,show 0-3,{THREE_SCOUTS}");
        told::<Scout>(one_round_of_two(), 0, &reports)
    };
    let seven_ones_left = lone_three("1/4 1/5 4/5 4/6 4/7 4/8 4/9");
    assert_eq!(after(&seven_ones_left, "stuck").question(), Some(Question::Left(RIVAL, 14)));
    let six_ones_left = lone_three("1/4 1/5 1/6 4/6 4/7 4/8 4/9");
    assert_impossible(&six_ones_left, &[("stuck", "isn't stuck")]);
}

#[test]
fn a_follower_that_was_saved_with_an_impossible_stuck_still_loads_undoes_and_saves() {
    let before = one_of_two(one_round_of_two(), &format!("show 0-3,{THREE_SCOUTS}"));
    let saved = saved_with(&before, &["stuck", "skip"]);
    let mut loaded: Follower<Scout> = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(last_ending(&loaded), Ending::Unbeaten(ME));
    assert_eq!(json(&round_trip(&loaded)), saved);

    assert_eq!(loaded.undo(), Some(Report::Skip));
    assert_eq!(loaded.question(), Some(Question::Left(RIVAL, 14)));
    assert_eq!(loaded.undo(), Some(Report::Stuck));
    assert_eq!(loaded, before);
}

/// A hand of seven that leaves too few 1s for the other player to be stuck against a lone 3.
const HAND_OF_ONES: &str = "1/4 1/5 1/6 1/7 1/8 4/5 4/6";
const HAND_WITHOUT_ONES: &str = "4/5 4/6 4/7 4/8 4/9 5/6 5/7";

#[test]
fn a_spectator_refuses_a_hand_that_leaves_the_stuck_player_a_show() {
    let second_is_stuck = spectator(&format!("show 3/4 3/5 3/6 3/7,{THREE_SCOUTS},stuck"));
    assert_impossible(&second_is_stuck, &[(HAND_OF_ONES, "seat 1 has a move")]);
    let accepted = after(&second_is_stuck, HAND_WITHOUT_ONES);
    assert_eq!(accepted.question(), Some(Question::Left(RIVAL, 14)));

    let first_is_stuck = spectator(&format!("show 2/9,show 3/4 3/5 3/6 3/7,{THREE_SCOUTS},stuck"));
    assert_impossible(&after(&first_is_stuck, "skip"), &[(HAND_OF_ONES, "seat 0 has a move")]);
    let turned_up = after(&first_is_stuck, "3/4 1/4 3/5 1/5 3/6 1/6 3/8 1/7 3/9 1/8 3/10 1/9 3/2");
    assert_eq!(last_ending(&after(&turned_up, HAND_WITHOUT_ONES)), Ending::Unbeaten(RIVAL));
}

#[test]
fn a_spectator_that_was_saved_with_such_a_hand_still_loads() {
    let stuck = spectator(&format!("show 3/4 3/5 3/6 3/7,{THREE_SCOUTS},stuck"));
    let saved = saved_with(&stuck, &[HAND_OF_ONES, "skip"]);
    let loaded: Follower<Scout> = serde_json::from_value(saved).unwrap();
    assert_eq!(last_ending(&loaded), Ending::Unbeaten(ME));
}

#[test]
fn at_the_turn_limit_the_rivals_hand_is_needed_only_if_it_decides_the_ending() {
    let rules = one_round_of_two().with_turn_limit(4).unwrap();
    let against_a_pair = one_of_two(rules, &format!("show 0-4,{THREE_SCOUTS}"));
    assert_impossible(&against_a_pair, &[("skip", "next is the 14 cards")]);
    assert_eq!(last_ending(&after(&against_a_pair, HAND_WITH_SETS)), Ending::TurnLimit);
    assert_eq!(last_ending(&after(&against_a_pair, HAND_WITHOUT_SETS)), Ending::Unbeaten(ME));

    let against_a_lone_one = one_of_two(rules, &format!("show 0-3,{THREE_SCOUTS}"));
    assert_eq!(last_ending(&after(&against_a_lone_one, "skip")), Ending::TurnLimit);
}

#[test]
fn a_flip_keeps_each_card_in_its_place_unless_it_is_reversed() {
    let dealt = told::<Scout>(Rules::new(5).unwrap(), 0, "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3");
    let hand = |follower: &Follower<Scout>| follower.view().unwrap().hand(ME).unwrap().to_string();
    assert_eq!(hand(&after(&dealt, "flip")), "2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 3/2");

    let reversed = after(&dealt, "Flip Reversed");
    assert_eq!(hand(&reversed), "3/2 9/1 8/1 7/1 6/1 5/1 4/1 3/1 2/1");
    assert_eq!(json(&round_trip(&reversed))["format"], 2);
    assert_impossible(&reversed, &[("flip reversed", "seat 1's move")]);
    assert_impossible(&one_of_three("show 8/3,show 9/3"), &[("flip reversed", "only once")]);
}

#[test]
fn a_rounds_scores_can_be_read_before_the_next_hand_is_reported() {
    let follower = one_of_three("scout left,show 8/3 7/4,scout left at 0,scout left,skip,skip");
    assert_eq!(follower.question(), Some(Question::Dealt(12)));
    assert_eq!(follower.view(), None);
    let table = follower.spectators_view().unwrap();
    assert_eq!(table.last_round().unwrap().ending(), Ending::Unbeaten(Player::new(2)));
    assert_eq!(table.hand(ME), None);
}

#[test]
fn a_follower_in_format_2_keeps_its_meaning() {
    cards_testkit::golden::assert_format_2_follower::<Scout>(
        Rules::new(3).unwrap(),
        "flip reversed,oriented",
    );
}
