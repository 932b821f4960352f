//! `companion`: what it records, and how slips are mended.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_says, run, run_in, scratch};

const HAND: &str = "19 96 14 71 56 58 25 51 29 32 82 72";
/// Seat 0 of three has shown 1/4, and seat 1 has beaten it.
const TWO_SHOWS: &str = "19 96 14 71 56 58 25 51 29 32 82 72|keep|14|83 74";
const THREE: &str = "scout --players 3";

/// What the companion prints for `lines`, which have `|` between them, and the reports that it saves.
fn typing(flags: &str, lines: &str) -> (String, Vec<String>) {
    let directory = scratch(&std::thread::current().name().unwrap().replace(':', "-"));
    let input = lines.replace('|', "\n") + "\nsave saved.json\n";
    let output = run_in(&directory, &format!("companion {flags}"), input).unwrap();
    let saved: Value =
        serde_json::from_slice(&fs::read(directory.join("saved.json")).unwrap()).unwrap();
    (output, serde_json::from_value(saved["reports"].clone()).unwrap())
}

/// Asserts that the last reports after `lines` are `expected`, and that it says each of `parts`.
#[track_caller]
fn assert_records(flags: &str, lines: &str, expected: &[&str], parts: &[&str]) {
    let (output, reports) = typing(flags, lines);
    assert_eq!(reports[reports.len() - expected.len()..], *expected, "{lines}:\n{output}");
    assert_says(&output, parts);
}

#[test]
fn a_number_is_a_card_and_never_an_entry_of_a_list() {
    let lines = format!("{HAND}|keep|moves|7|14");
    assert_records(
        THREE,
        &lines,
        &["show 2"],
        &["show 7 [5]", "No: say `show 7`", "3. You show 1/4."],
    );
    assert_records("scoundrel", "KS 9C 2D 4H|moves|2", &["equip 2D"], &["2. You equip 2D."]);
}

#[test]
fn advice_names_cards() {
    let (output, _) = typing(THREE, &format!("{HAND}|keep|show 7"));
    assert_says(&output, &["2. You keep", "show ", "/", ") wins about", "You show 5/1."]);
}

#[test]
fn a_rivals_line_is_recorded_whole_or_asked_about() {
    let scout = &["show 8/3 7/4", "scout left"][..];
    let shows_it = &["scout-and-show left", "show 8/3"][..];
    let shows_two = &["scout-and-show left", "show 9/5 9/4"][..];
    let nothing = &["show 8/3 7/4"][..];
    for (lines, expected, part) in [
        ("scout left 8/3", scout, "5. Seat 2 scouts 8/3."),
        ("scout 38", scout, "5. Seat 2 scouts 8/3."),
        ("l flipped at 3", scout, "5. Seat 2 scouts 8/3."),
        ("scout|left", scout, "left (l) or the right (r)?"),
        ("l 83|n", scout, "Do they show it too"),
        ("l 83|y", shows_it, "Do they show it too"),
        ("l show 83", shows_it, "Seat 2 shows 8/3."),
        ("l at 3 95 94", shows_two, "scouts 8/3 for a Scout & Show. Seat 2 shows 9/5 9/4."),
        ("scout 83 and show 95 94", shows_two, "Seat 2 shows 9/5 9/4."),
        ("sas l|95 94", shows_two, "the cards shown after the Scout"),
        ("l 83 84", &["scout-and-show left", "show 8/3 8/4"], "Seat 2 shows 8/3 8/4."),
        ("sas 83 84|y", &["scout-and-show left", "show 8/3 8/4"], "Do they show it too"),
        ("sas|sas left", &["scout-and-show left"], "left (l) or the right (r)?"),
        ("sas|scout left", nothing, "isn't one of the answers"),
        ("l 9", nothing, "there is no card `9`"),
        ("scout left 8/2", nothing, "8/2 is not at an end"),
        ("l 83|undo", nothing, "Nothing is recorded."),
        ("l 83|undo 2", &["show 2"], "Took back line 4"),
        ("l at 3 95 96", nothing, "No: 9/6 is in your hand"),
        ("l at 95 94", nothing, "not at 95"),
        ("l 95 34", nothing, "9/5 3/4 is not a set"),
        ("l quickly", nothing, "`quickly` doesn't fit"),
        ("l after 95", nothing, "leave out where"),
        ("83", nothing, "say `scout 8/3`"),
        ("stuck l", nothing, "does nothing else"),
        ("l 83|", nothing, "Nothing is recorded."),
        ("l at 3 95 94|undo", nothing, "Took back line 5"),
    ] {
        assert_records(THREE, &format!("{TWO_SHOWS}|{lines}"), expected, &[part]);
    }
}

#[test]
fn a_flip_says_its_order_and_takes_the_other() {
    let flags = "scout --players 3 --seat 1";
    let in_place = ["in its place: 9/1 6/9 4/1", "`reverse`"];
    assert_records(flags, &format!("{HAND}|flip"), &["flip", "oriented"], &in_place);
    for lines in ["flip reversed|84", "flip|84|reverse", "flip|reverse|reverse|reverse|84"] {
        let expected = ["flip reversed", "oriented", "show 8/4"];
        assert_records(flags, &format!("{HAND}|{lines}"), &expected, &["reverses it: 2/7 2/8 2/3"]);
    }
    assert_records(
        flags,
        &format!("{HAND}|keep|reverse"),
        &["keep", "oriented"],
        &["No: `reverse` is"],
    );
}

#[test]
fn a_flight_says_its_order_and_takes_another() {
    let kept = "scoundrel --original";
    let said = ["KS 9C 2D 4H go under in that order, the first uppermost"];
    assert_records(kept, "KS 9C 2D 4H|flee", &["KS 9C 2D 4H", "flee"], &said);
    for lines in
        ["flee reversed|5D 6D 7D 8D", "flee|5D 6D 7D 8D|reverse", "run 4H 2D 9C KS|5D 6D 7D 8D"]
    {
        let expected = ["order 4H 2D 9C KS", "flee", "5D 6D 7D 8D"];
        let said = ["4H 2D 9C KS go under", "in this order: (4H) (2D) (9C) (KS)"];
        assert_records(kept, &format!("KS 9C 2D 4H|{lines}|cards"), &expected, &said);
    }
    assert_records(kept, "KS 9C 2D 4H|flee KS", &["KS 9C 2D 4H"], &["should be 4 cards, not 1"]);
    assert_records("scoundrel", "KS 9C 2D 4H|flee reversed", &["KS 9C 2D 4H"], &["shuffled"]);
}

#[test]
fn a_refusal_names_its_line_and_fix_replays_the_game() {
    let lines = "QS 9D 2D 4H|9D|QS w|4H|2D 5D 6D 7D|2D|5D|6D|QS 2H 3H|fix QS QC|QS 2H 3H|history";
    let (output, reports) = typing("scoundrel", lines);
    let said = [
        "No: QS has already been seen",
        "That conflicts with line 1: New room: QS 9D 2D 4H.",
        "Corrected. 1. New room: QC 9D 2D 4H. 3. You fight QC with 9D and take 3.",
        "9. New room: 7D QS 2H 3H.",
        "1. New room: QC 9D 2D 4H. 2. You equip 9D.",
    ];
    assert_says(&output, &said);
    assert_eq!(reports[..3], ["QC 9D 2D 4H", "equip 9D", "fight QC armed"]);
}

#[test]
fn a_fix_that_cannot_be_made_says_why_and_changes_nothing() {
    let opening = "QS 9D 2D 4H|9D|QS w|4H|5D 6D 7D";
    let (_, before) = typing("scoundrel", opening);
    for (fix, cause) in [
        ("fix QS 6D", "line 3 would be impossible, since 6D is a weapon"),
        (
            "fix 5D 9D",
            "line 5 would be impossible, since 9D has already been seen, and can't be there (see line 1)",
        ),
        ("fix KS QS", "no line turns up KS"),
        ("fix 2 QS QC", "line 2 turns up no QS"),
        ("fix QS", "the wrong card and then the right one"),
        ("fix QS QS", "the wrong card and then the right one"),
    ] {
        let (output, after) = typing("scoundrel", &format!("{opening}|{fix}"));
        assert_says(&output, &[cause]);
        assert_eq!(after, before);
    }
    let expected = ["QS 9H 2D 4H", "drink 9H"];
    assert_records("scoundrel", "QS 9D 2D 4H|9D|fix 9D to 9H", &expected, &["You drink 9H"]);
    let expected = ["5D 3D 6S 4H", "equip 3D"];
    assert_records("scoundrel", "5D 3C 6S 4H|3C|fix 3C 3D", &expected, &["You equip 3D"]);
}

#[test]
fn a_fix_tells_stonefalls_two_packs_apart() {
    let opening = "AC 2H 2S 3S 4D 5S 10S 10H|5S 3C stone|5S at 3C";
    let hand = "AC 2H 2S 3S 4D 5S 10S 10H";
    let unchanged = [hand, "5S 3C AD", "play 5S at 1"];
    let asks = ["the 5S in line 1 or in line 2", "`fix 1 5S 6S`"];
    assert_records("stonefall", &format!("{opening}|fix 5S 6S"), &unchanged, &asks);

    let monster = [hand, "6S 3C AD", "play 5S at 1"];
    assert_records("stonefall", &format!("{opening}|fix line 2 5S 6S"), &monster, &[]);
    let held = ["AC 2H 2S 3S 4D 6S 10S 10H", "5S 3C AD", "play 6S at 1"];
    assert_records("stonefall", &format!("{opening}|fix 1 5S 6S"), &held, &[]);
    assert_records("stonefall", &format!("{opening}|4C"), &unchanged, &["conflicts with line 1"]);
}

#[test]
fn a_missing_card_is_blamed_on_the_latest_of_its_rank() {
    let lines = "AC 2D 4H 5D 5H 6S 9H 10D 2S 5S 7C|5D at 1|AD|9H|AH at 0";
    let said = ["1. You draw AC", "and then come 2S 5S 7C", "conflicts with line 3"];
    assert_records("stonefall", lines, &["discard 9H"], &said);
}

#[test]
fn a_missing_card_of_the_hand_is_not_blamed_on_a_monster() {
    let lines = "AC 2D 4H 5D 5H 6S 9H 10D|2S 5S AC|AS at 0";
    assert_records("stonefall", lines, &["2S 5S AC"], &["conflicts with line 1"]);
}

#[test]
fn a_fix_takes_the_stone_by_its_name() {
    let lines = "AC 2D 4H 5D 5H 6S 9H 10D|2S 5S 7C|fix 7C stone";
    assert_records("stonefall", lines, &["2S 5S AD"], &[]);
}

#[test]
fn a_fix_looks_in_the_latest_round_unless_it_is_given_a_line() {
    let lines = format!("{HAND}|keep|56 58|l|l|{HAND}");
    let hands_after = |fix: &str| {
        let (_, reports) = typing(THREE, &format!("{lines}|{fix}"));
        let hands = reports.iter().filter(|report| report.starts_with("1/9"));
        hands.map(|hand| hand[8..11].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(hands_after("fix 14 13"), ["1/4", "1/3"]);
    assert_eq!(hands_after("fix 1 14 13"), ["1/3", "1/4"]);
    // This hand has never been flipped, so it has no 4/1.
    assert_eq!(hands_after("fix 41 13"), ["1/4", "1/4"]);
}

#[test]
fn news_that_does_not_fit_is_left_to_the_history() {
    let hand = "19 96 94 93 97 58 25 51 29";
    let lines = format!("{hand}|keep|show 1-4|l|l|l|l|{hand}|hint");
    let (output, _) = typing("scout --players 5", &lines);
    assert_says(&output, &["Round 1 is over", "`history` has what came before", "Round 2 of 5"]);
}

#[test]
fn a_fix_in_scout_follows_a_flipped_card_and_keeps_to_sets() {
    let (output, reports) = typing(THREE, &format!("{HAND}|flip|31|fix 41 31|31"));
    assert_says(&output, &["3/1 is not in your hand", "conflicts with line 1", "You show 3/1."]);
    assert!(reports[0].starts_with("1/9 9/6 1/3 7/1"));

    let lines = format!("{TWO_SHOWS}|34 45|fix 74 24|fix 74 75");
    let said = ["conflicts with line 4", "in line 4, 8/3 2/4 is not a set", "Corrected"];
    assert_records(THREE, &lines, &["show 8/3 7/5"], &said);
}

#[test]
fn a_round_ends_with_its_scores_and_without_hands_that_do_not_matter() {
    let lines = format!("{HAND}|keep|56 58|l|l");
    let said = [
        "Round 1 is over: your set is unbeaten.",
        "you 0 captured + 2 in chips",
        "total -13",
        "your 12 cards",
    ];
    assert_records(THREE, &lines, &["scout left", "skip", "skip"], &said);
    assert_records(
        THREE,
        &format!("{lines}|undo"),
        &["show 4-5", "scout left"],
        &["Took back line 5"],
    );
}

#[test]
fn a_stuck_rivals_hand_is_asked_for_since_it_tells_the_next_rounds_cards() {
    let after =
        |show: &str| format!("12 13 14 15 16 17 18 19 23 24 98|keep|{show}|l|l|l|stuck|skip");
    assert_records("scout --players 2", &after("show 0-3"), &["scout left"], &["isn't stuck"]);
    let said = [
        "or `stuck`",
        "The round is over. Type the 14 cards that seat 1 has left",
        "No: this hand tells",
    ];
    assert_records("scout --players 2", &after("show 0-7"), &["stuck"], &said);
}

#[test]
fn a_match_can_be_joined_at_any_round_or_from_a_view() {
    let flags = "scout --players 3 --round 3 --totals -11,3,5";
    let said = ["Round 3 of 3", "seat 0 (you) -11", "seat 2 5", "seat 2's move"];
    assert_records(flags, &format!("{HAND}|keep"), &["keep", "oriented"], &said);

    let first_round = "12 13 14 15 16 17 18 19 10 23 24 25 26 27 28 29 20 34 35 36 37 38";
    let lines = format!(
        "12 13|{first_round}|12 45 46 47 48 49 40 56 57 58 59|39 45 46 47 48 49 40 56 57 58 59|cards"
    );
    let said =
        ["should be 22 cards, not 2", "1/2 has already been seen", "Round 2 of 2", "11 cards"];
    assert_records("scout --players 2 --round 2 --totals 4,-2", &lines, &["oriented"], &said);

    // 3/8 is a slip for 3/9, and the hand has the real 3/8.
    let hand = "38 45 46 47 48 49 40 56 57 58 59";
    let lines = format!("{first_round}|{hand}|fix 38 37|fix 38 39|{hand}");
    let said = [
        "The first round had 1/2",
        "3/8 has already been seen",
        "cards already",
        "You are dealt 3/8",
    ];
    assert_records("scout --players 2 --round 2 --totals 4,-2", &lines, &["oriented"], &said);

    let directory = scratch("from-a-view");
    let game: scoundrel::Scoundrel = scoundrel::Game::new(Default::default(), 42);
    let view = scoundrel::Game::view(&game, scoundrel::Player::FIRST);
    fs::write(directory.join("view.json"), json!(view).to_string()).unwrap();
    run_in(&directory, "companion --resume view.json", "JS\nsave\n").unwrap();
    let resumed = run_in(&directory, "companion --resume scoundrel.json", "undo\nundo\n").unwrap();
    assert_says(&resumed, &["1. You fight JS", "Took back line 1", "nothing to undo"]);
}

#[test]
fn a_saved_game_keeps_its_lines_and_takes_a_fix() {
    let reports = [
        "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 2/5 2/6",
        "keep",
        "oriented",
        "oriented",
        "show 0",
        "show 8/3 7/4",
        "scout-and-show left",
        "show 9/5",
    ];
    let directory = scratch("resumed-lines");
    let saved = json!({"game": "scout", "format": 1, "rules": {"players": 3}, "player": 0, "reports": reports});
    fs::write(directory.join("saved.json"), saved.to_string()).unwrap();
    let output =
        run_in(&directory, "companion --resume saved.json", "fix 95 96\nundo\nundo 9\n").unwrap();
    let said = [
        "5. Seat 2 scouts 8/3 for a Scout & Show. Seat 2 shows 9/6.",
        "Took back line 5",
        "lines 1 to 4",
    ];
    assert_says(&output, &said);
}

#[test]
fn a_payment_is_advised_and_taken_whole() {
    let opening = "2C 4C 4H 5S 7S 8C 10C 10D|5C 6C 7C|4C at 2";
    let (output, reports) = typing("stonefall", &format!("{opening}|"));
    assert_eq!(reports[3..], ["discard 2C", "discard 4H", "discard 7S"]);
    assert_says(&output, &["4. You discard", "You discard", "♣ doubles"]);
    assert_says(&output, &["discard 2C 4H 7S wins over 99% discard"]);
    assert_records(
        "stonefall",
        &format!("{opening}||undo"),
        &["play 4C at 2"],
        &["Took back line 4"],
    );
}

#[test]
fn a_review_judges_each_move_by_its_line() {
    let (output, _) = typing("scoundrel", "5D 5C JS 9D|JS|review");
    assert_says(&output, &["1 of 1 moves were mistakes", "2. `fight JS bare` cut the chance"]);
}

#[test]
fn no_jumble_of_words_makes_it_panic() {
    let jumbles = crate::typed::jumbles(1500);
    let lines: String = jumbles.iter().map(|line| format!("fix {line}\n{line}\n")).collect();
    let input = format!("{HAND}\nkeep\n14\n{lines}");
    assert_says(&run("companion scout --players 3", input).unwrap(), &["4. Seat 1 s"]);
}
