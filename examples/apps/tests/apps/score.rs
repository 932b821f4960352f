//! The score pad.

use serde_json::json;

use crate::{assert_says, run, run_in, scratch};

#[test]
fn a_slip_is_asked_for_again() {
    let input =
        "8 2 6\n6 3\n6 3 3 unbeaten\n0 0 0\n2 1 2\n2 1 9\n9 9 9\nundo\n11 0 0\n11 0 1\n0 0 12\n";
    let expected = [
        "No: type the score",
        "seat 1 ended this round",
        "9 of the round's cards missing",
        "`undo` back to it",
        "Round 1 4 9 -6",
        "Took back 9 captured",
        "Total 15 19 -18",
        "seat 1 wins",
    ];
    assert_says(&run("score --players 3 --rounds 2", input).unwrap(), &expected);
}

#[test]
fn a_score_is_net_or_a_breakdown_with_any_punctuation() {
    let breakdown = "8 captured + 2 in chips - 6 in hand = 4";
    let lines = [
        "8 2 6",
        "8,2,6",
        "8/2/6",
        "8-2-6",
        "8+2-6",
        "8.2.6",
        "8; 2; 6",
        "8 + 2 - 6 = 4",
        breakdown,
    ];
    let cases = lines.map(|line| (line, breakdown)).into_iter().chain([
        ("6/3/3 U", "(exempt for 3 in hand) = 9"),
        ("-3", "-3 Round 1, Bo"),
        ("−3", "-3 Round 1, Bo"),
        ("+12", "12 Round 1, Bo"),
        ("826", "No: a score past 36"),
        ("-3 2 1", "No: no count is below 0"),
        ("8-6+2", "No: the sum is"),
        ("8+2+6", "No: the sum is"),
        ("5,-3,7", "No: the sum is"),
        ("5 -3 -7", "No: the sum is"),
        ("3\ntable", "Total 3 0 0"),
        ("3\n4\nundo 2", "Took back 4. Took back 3. Round 1, Ann"),
        ("8+2-6=5", "No: that adds up differently"),
        ("8 2 6 1", "No: type the score"),
        ("8 2 6 maybe", "No: `maybe` doesn't fit"),
        ("5 unbeaten", "No: type the score"),
        ("300 0 1", "No: no round has that many"),
    ]);
    for (line, reply) in cases {
        assert_says(&run("score Ann Bo Cy", line).unwrap(), &["Round 1, Ann:", reply]);
    }
}

#[test]
fn names_are_used_in_the_table_in_refusals_and_for_the_winners() {
    let output = run("score Ann Bo Cy --rounds 1", "9\n6 3 3 u\n0 0 0\n-2\n").unwrap();
    let expected =
        ["No: Bo ended this round", "Ann Bo Cy Round 1 9 9 -2", "Ann and Bo share the win"];
    assert_says(&output, &expected);
}

#[test]
fn a_saved_pad_goes_on_with_its_names() {
    let directory = scratch("pads");
    run_in(&directory, "score Åsa McCoy", "-3\n4\n9 2 0\nsave\n").unwrap();
    let output = run_in(&directory, "score --resume score.json", "undo\n1\n1\n").unwrap();
    let expected =
        ["Åsa McCoy Round 1 -3 4", "Round 2, McCoy:", "Took back 9 captured", "McCoy wins"];
    assert_says(&output, &expected);
}

#[test]
fn a_pad_in_format_1_loads_and_a_false_one_does_not() {
    let pad = json!({
        "game": "scout",
        "format": 1,
        "rules": {"players": 2, "rounds": 2, "capture": "beater", "turn_limit": 1000},
        "names": ["Ann", "Bo"],
        "scores": ["-3", "9 captured + 2 in chips - 0 in hand = 11"],
    });
    assert_says(&run("score --resume -", pad.to_string()).unwrap(), &["Ann Bo Round 1 -3 11"]);
    for (field, value, cause) in [
        ("scores", json!(["1", "2", "3", "4", "5"]), "index 4: the match is over"),
        ("names", json!(["Ann", "B\u{1b}[2Jo"]), "a name is 1 to 12 letters"),
        ("format", json!(2), "format 2"),
        ("date", json!("today"), "unknown field `date`"),
    ] {
        let mut pad = pad.clone();
        pad[field] = value;
        assert_says(&run("score --resume -", pad.to_string()).unwrap_err(), &[cause]);
    }
}
