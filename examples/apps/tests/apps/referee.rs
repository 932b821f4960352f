//! The referee.

use scout::{Game, Player, Scout};
use serde_json::{Value, json};

use crate::run;

fn referee(requests: &[Value]) -> Vec<Value> {
    let lines: Vec<String> = requests.iter().map(ToString::to_string).collect();
    run("referee", lines.join("\n"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_referee_answers_every_line_and_survives_bad_ones() {
    let long = "x".repeat(200_000);
    let requests = [
        (r#"{"op":"view"}"#, "no game yet"),
        (
            r#"{"op":"new","game":"scout","rules":{"players":2},"seed":"1","bots":["random",null]}"#,
            r#""to_move":1"#,
        ),
        (&long, "longer than"),
        ("[", "error"),
        (r#"{"op":"new","game":"scout","bots":[null]}"#, "one entry a seat"),
        (
            r#"{"op":"new","game":"scoundrel","bots":["expert:4294967295"]}"#,
            "a budget is at most 10000000",
        ),
        (r#"{"op":"act","action":"show 0"}"#, "kept or flipped"),
        (r#"{"op":"act","action":767}"#, "below 767"),
        (r#"{"op":"record"}"#, "waits until"),
        (r#"{"op":"legal"}"#, r#"{"actions":["keep","flip"],"indices":[0,1],"ok":true}"#),
        (r#"{"op":"mask"}"#, "[1,1,0,"),
        (r#"{"op":"layout"}"#, r#""action_count":767"#),
        (r#"{"op":"tensor"}"#, "1.0"),
        (r#"{"op":"view"}"#, r#""hand":null"#),
        (r#"{"op":"act","action":1}"#, "showed"),
    ];
    let replies = run("referee", requests.map(|(request, _)| request).join("\r\n")).unwrap();
    assert_eq!(replies.lines().count(), requests.len());
    for (reply, (_, expected)) in replies.lines().zip(requests) {
        assert!(reply.contains(expected), "{expected}: {reply}");
    }
}

#[test]
fn the_referee_starts_anywhere_and_answers_in_one_request() {
    let game = Scout::new(scout::Rules::new(3).unwrap(), 1);
    let replies = referee(&[
        json!({"op": "new", "position": game, "bots": [null, "casual", null], "with": ["view", "details"]}),
        json!({"op": "view", "seat": 2}),
        json!({"op": "tensor", "seat": 1}),
        json!({"op": "act", "action": "flip", "with": ["mask", "hint", "scores"]}),
        json!({"op": "act", "action": "keep", "with": ["nonsense"]}),
        json!({"op": "undo", "with": ["view"]}),
        json!({"op": "undo"}),
        json!({"op": "new", "record": {"game": "scout", "format": 1, "seed": 1, "rules": {"players": 2}, "actions": []}, "bots": ["random", "random"], "with": ["scores"]}),
    ]);
    assert!(
        replies[0]["view"] == json!(game.view(Player::FIRST))
            && replies[0]["details"]["moves"][1]["kind"] == "flip"
    );
    assert!(
        replies[1]["view"] == json!(game.view(Player::new(2)))
            && replies[2]["error"] == "seat 1 is not yours"
    );
    assert!(
        replies[3]["to_move"] == 2
            && replies[3]["hints"][1]["win_chance"].is_f64()
            && replies[3]["changes"][1].is_object()
    );
    assert!(
        replies[4]["ok"] == false
            && replies[5]["view"] == replies[0]["view"]
            && replies[6]["ok"] == false
    );
    assert!(
        replies[7]["totals"] == replies[7]["outcome"]["scores"]
            && replies[7]["rounds"][1][1].is_i64()
    );
}

#[test]
fn undo_shows_nothing_of_a_deal_that_the_referee_made() {
    let (flee, undo) =
        (json!({"op": "act", "action": "flee"}), json!({"op": "undo", "with": ["view"]}));
    let peek = |new: Value| {
        referee(&[new, flee.clone(), undo.clone(), flee.clone(), undo.clone(), flee.clone()])
    };
    let secret = peek(json!({"op": "new", "game": "scoundrel", "with": ["view"]}));
    assert!(secret[0]["view"] == secret[2]["view"] && secret[0]["view"] == secret[4]["view"]);
    assert!(secret[1] != secret[3] || secret[1] != secret[5]);
    let seeded = peek(json!({"op": "new", "game": "scoundrel", "seed": 1}));
    assert!(seeded[1] == seeded[3]);
}

#[test]
fn the_referee_gives_each_refusal_a_code() {
    let act = |action: Value| json!({"op": "act", "action": action});
    let replies = referee(&[
        json!({"op": "new", "game": "scoundrel", "seed": "42"}),
        act(json!("drink 6H")),
        act(json!("dance")),
        act(json!(72)),
        json!({"op": "dance"}),
    ]);
    let codes: Vec<&Value> = replies[1..].iter().map(|reply| &reply["code"]).collect();
    assert_eq!(codes, ["not_in_room", "not_notation", "no_such_index", "bad_request"]);
    assert_eq!(replies[1]["error"], "6H is not in the room");
}
