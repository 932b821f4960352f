//! The examples that people and front ends talk to.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use cards_examples::typed::{Typed, Typing};
use scoundrel::{Game, Player, Scoundrel};
use scout::Scout;
use serde_json::{Value, json};
use stonefall::Stonefall;

use crate::{command, run, run_in, scratch};

/// Each case is lines with `|` between them, and the moves, the question or a part of the refusal that they all give.
fn assert_read<G: Typing>(game: &G, cases: &[(&str, &str)]) {
    let view = game.view(game.current_player().unwrap());
    for action in game.legal_actions() {
        assert_eq!(G::read_move(&view, &action.to_string()).unwrap(), Typed::Moves(vec![action]));
    }
    for (line, expected) in cases
        .iter()
        .flat_map(|(lines, expected)| lines.split('|').map(move |line| (line, expected)))
    {
        match G::read_move(&view, line) {
            Ok(Typed::Moves(moves)) => assert_eq!(
                moves.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
                *expected,
                "{line}"
            ),
            Ok(Typed::Ask { question, .. }) => assert!(
                expected.ends_with('?') && question.contains(expected),
                "{line}: {question}"
            ),
            Err(error) => assert!(
                expected.contains('`') && error.to_string().contains(expected),
                "{line}: {error}"
            ),
        }
    }
}

fn cards(text: &str) -> Vec<scoundrel::Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

#[test]
fn scoundrel_moves_are_read_as_people_type_them() {
    let mut setup = scoundrel::Setup::default();
    (setup.room, setup.dungeon) = (cards("8S KC 5D 10H"), cards("2C"));
    assert_read(
        &Scoundrel::try_from(setup.clone()).unwrap(),
        &[
            ("avoid|Run away|skip this room|escape|scoop|FLEE!", "flee"),
            ("fight 8S|8s|8♠|♠8|attack the 8 of spades|fight 8|８Ｓ|8 ♤\u{FE0F}", "fight 8S bare"),
            ("5D|take 5♦️|equip|wield 5◆", "equip 5D"),
            ("drink|th|10❤️|use 10H|heal", "drink 10H"),
            ("fight", "8S or KC?"),
            ("dance|fight dragons", "`fight 8S bare`"),
        ],
    );
    setup.weapon = cards("7D").pop();
    assert_read(
        &Scoundrel::try_from(setup).unwrap(),
        &[
            ("fight 8S|8S", "with the weapon (w)?"),
            ("8S w|fight 8S with 7D|fight 8S, with my weapon", "fight 8S armed"),
            ("kc b|fight king bare-handed|KC without weapon", "fight KC bare"),
        ],
    );
}

#[test]
fn stonefall_moves_are_read_as_people_type_them() {
    let monsters = cards("2C 3C 9S")
        .into_iter()
        .chain(stonefall::MONSTERS - "2C 3C 9S".parse().unwrap())
        .chain([stonefall::STONE]);
    let hand = "AC 2H 2S 3S 4D 9H 10S 10H".parse().unwrap();
    let deal: Vec<_> = monsters.chain(hand).chain(stonefall::TAVERN - hand).collect();
    let mut game = Stonefall::from_deal(Default::default(), &deal, 0).unwrap();
    assert_read(
        &game,
        &[
            ("play 9H|9h", "play 9H at (0-2)?"),
            ("9H 2|9 at 2|play 9♡ on 9S|9H -> slot 2|9H@2", "play 9H at 2"),
            ("AC, 4D at 0|ac+4d 0|play ace and 4 against 2C", "play AC 4D at 0"),
            ("2H 2S 1", "play 2H 2S at 1"),
            ("joker|j", "jester"),
            ("play|play 9H at 7", "at 0`"),
        ],
    );
    cards_testkit::play(&mut game, "play 10S at 2");
    assert_read(
        &game,
        &[
            ("discard 3S 4D|4D,3S|drop 3 and 4", "discard 3S; discard 4D"),
            ("discard", "`discard 3S 4D`"),
        ],
    );
    cards_testkit::play(&mut game, "discard 2H,discard 3S,play 2S at 0,discard 4D");
    assert_read(&game, &[("play 9H|9H", "play 9H at 1")]);
}

#[test]
fn scout_moves_are_read_as_people_type_them() {
    let mut game = Scout::new(scout::Rules::new(3).unwrap(), 1);
    assert_read(&game, &[("K|keep it", "keep"), ("f", "flip"), ("what", "`keep` or `flip`")]);
    cards_testkit::play(&mut game, "keep,keep,keep");
    assert_read(
        &game,
        &[
            (
                "show 1 2|show 1,2|show 1–2|show 2—1|show 1..2|show 1 to 2|6/8 5/8|play 8/5, 8/6",
                "show 1-2",
            ),
            ("show|show x", "`show 2-4`"),
        ],
    );
    cards_testkit::play(&mut game, "show 1-2");
    assert_read(
        &game,
        &[
            ("scout l 3|left at 3|scout 6/8 at 3", "scout left at 3"),
            ("scout right flipped 0|r f 0|scout 8/5 0", "scout right flipped at 0"),
            (
                "scout and show left at 3|scout & show l 3|s&s l 3|Scout‑and‑Show left 3",
                "scout-and-show left at 3",
            ),
            ("scout left", "at (0-12)?"),
            ("scout|scout at 2", "right (r)?"),
        ],
    );
}

#[test]
fn no_jumble_of_words_makes_a_reader_panic() {
    fn check<G: Typing>(game: &G, question: G::Question) {
        let words: Vec<&str> = "show scout l r s & - / 0 1 2 10 255 999 3/7 37 at ♠ é ß K ks 8 fight play discard w flip , @".split(' ').collect();
        let (view, mut rng, mut understood) =
            (game.view(game.current_player().unwrap()), cards_testkit::rng(0), 0);
        for length in (0..6).cycle().take(6000) {
            let line: Vec<&str> = (0..length)
                .map(|_| words[cards_core::chance::below(&mut rng, words.len())])
                .collect();
            let line = line.join([" ", ""][length % 2]);
            understood += u32::from(G::read_move(&view, &line).is_ok())
                + u32::from(G::read_reports(question, Some(&view), &line).is_ok());
        }
        assert!(understood > 100);
    }
    let mut game = Scout::new(Default::default(), 1);
    cards_testkit::play(&mut game, "keep,keep,keep,keep,show 0");
    check(&game, scout::Question::RivalsMove(Player::FIRST));
    check(&Scoundrel::new(Default::default(), 1), scoundrel::Question::TurnedUp(3));
    check(&Stonefall::new(Default::default(), 1), stonefall::Question::Floor);
}

#[test]
fn play_marks_what_kills_and_says_why() {
    let deal = format!("KS QS 10S 2D {}", scoundrel::DECK - "KS QS 10S 2D".parse().unwrap())
        .replace(' ', ",");
    let screen = run(&format!("play --deal {deal}"), "KS\n10S\n").unwrap();
    for expected in [
        "fourth card stays",
        "fight 10S bare: -10 health, FATAL",
        "You fight KS bare-handed and take 13",
        "you lost",
        "health to -3",
    ] {
        assert!(screen.contains(expected), "{expected}: {screen}");
    }
    assert!(run(&format!("solve --par --deal {deal}"), "").unwrap().contains("Par is"));
    for file in [
        json!(deal.split(',').collect::<Vec<_>>()),
        json!({"game": "scoundrel", "dungeon": deal.split(',').collect::<Vec<_>>()}),
    ] {
        assert_eq!(run("solve -", file.to_string()), run("solve -", &deal));
    }
    assert!(run("solve -", "KS QS 10S 2D").unwrap_err().contains("is missing: a deal has all 44"));
}

#[test]
#[cfg(unix)]
fn a_resumed_game_keeps_its_seat_and_bots_under_any_name() {
    let directory = scratch("sittings");
    let play = command("play scout --seed 1 --seat 2 --level 1")
        .current_dir(&directory)
        .env("HOME", &directory)
        .spawn()
        .unwrap();
    play.stdin.as_ref().unwrap().write_all(b"keep\nsave ~/Jo's \"best\" game.json\n").unwrap();
    let screen = String::from_utf8(play.wait_with_output().unwrap().stdout).unwrap();
    let flags = screen.lines().find_map(|line| line.split_once("play -- ")).unwrap().1;
    let line = format!("'{}' {flags} </dev/null", command("play").get_program().display());
    let resumed = String::from_utf8(
        std::process::Command::new("sh").args(["-c", &line]).output().unwrap().stdout,
    )
    .unwrap();
    assert!(
        resumed.contains("You are seat 2, and the others are played by `beginner`")
            && screen.contains("You have chosen")
    );
    assert!(screen.contains(resumed.split_once("\n\n").unwrap().1.trim_end()), "{resumed}");
}

#[test]
fn replay_takes_all_that_selfplay_prints_and_reviews_it() {
    let records = run("selfplay --json --bot heuristic", "").unwrap();
    assert_eq!(run("replay -", records).unwrap().matches("Game over").count(), 3);
    let blunder =
        json!({"game": "scoundrel", "format": 1, "seed": 42, "actions": ["fight 5C bare"]});
    assert!(
        run("replay - --review", blunder.to_string())
            .unwrap()
            .contains("1. `fight 5C bare` cut the chance")
    );
}

#[test]
fn every_example_says_what_a_wrong_file_is() {
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    for (line, message) in [
        ("play --resume scout/tests/golden/view.json", "this is a view, not"),
        ("solve scoundrel/tests/golden/view.json", "this is a view, not"),
        ("companion --resume scout/tests/golden/record.json", "this is a record, not"),
        ("replay cards-bots/tests/golden/tally.json", "this is an arena's tally, not"),
        ("replay cards-bots/weights/scout.bin", "this is a network's weights"),
        ("arena scout expert:scout/tests/golden/position.json", "this is a position, not weights"),
        ("play scout --weights cards-bots/weights/stonefall.bin", "for the game \"stonefall\""),
    ] {
        let error = run_in(&crates, line, "").unwrap_err();
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn the_companion_advises_refuses_takes_back_and_resumes() {
    let directory = scratch("companion");
    let screen = run_in(
        &directory,
        "companion scoundrel",
        "KS 9C 2D\nks, 9♣, 2d, 4h\navoid\nKS 5D 6D 7D\nundo\nflee\n3S 5D 6D 7D\nsave\n",
    )
    .unwrap();
    for expected in [
        "should be 4 cards, not 3",
        "wins about",
        "KS can't come yet",
        "Took back `flee`",
        "40 cards are left",
    ] {
        assert!(screen.contains(expected), "{expected}: {screen}");
    }
    assert!(
        run_in(&directory, "companion --resume scoundrel.json", "").unwrap().contains("monster 3")
    );
    let screen = run(
        "companion scout --players 5 --seat 1",
        "12 34 56 78 90 23 45 67 89\n\n41 49\nscout left 0\n39\nl 61\n16\nr\n",
    )
    .unwrap();
    for expected in [
        "No: 3/9 doesn't beat 4/9",
        "Type seat 3's move",
        "No: 1/6 has already been seen",
        "Type seat 4's move",
    ] {
        assert!(screen.contains(expected), "{expected}: {screen}");
    }
}

#[test]
fn the_score_pad_asks_again_after_a_slip() {
    let screen = run(
        "score --players 3 --rounds 2",
        "8 2 6\n6 3\n6 3 3 unbeaten\n0 0 0\n2 1 2\n2 1 9\n9 9 9\nundo\n11 0 0\n11 0 1\n0 0 12\n",
    )
    .unwrap();
    let rows = [
        "Round 1        4       9      -6",
        "Total         15      19     -18",
        "seat 1 wins",
        "9 of the round's cards missing",
        "`undo` back to it",
        "seat 1 ended this round",
        "number of cards left",
    ];
    assert!(rows.iter().all(|row| screen.contains(row)), "{screen}");
}

#[test]
#[cfg(unix)]
fn training_survives_ctrl_c_and_makes_weights_for_the_arena() {
    let directory = scratch("training");
    let mut first = command("train scoundrel a.bin --games 3000")
        .current_dir(&directory)
        .env("RAYON_NUM_THREADS", "1")
        .spawn()
        .unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", first.id())])
            .status()
            .unwrap()
            .success()
    );
    // The first report comes early in the run, which leaves the signal ample time.
    assert!(!first.wait().unwrap().success(), "the run ended before it was interrupted");
    assert!(!directory.join("a.bin").exists());
    let other_flags = run_in(&directory, "train scoundrel a.bin --games 3000 --original", "");
    assert!(other_flags.unwrap_err().contains("other flags"));
    let resumed = run_in(&directory, "train scoundrel a.bin --games 3000", "").unwrap();
    assert!(resumed.starts_with("Going on after"), "{resumed}");
    assert!(!resumed.starts_with("Going on after 0 games"), "{resumed}");
    run_in(&directory, "train scoundrel b.bin --games 3000", "").unwrap();
    assert!(
        fs::read(directory.join("a.bin")).unwrap() == fs::read(directory.join("b.bin")).unwrap()
    );
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
    assert!(
        run_in(&directory, "arena scoundrel network:a.bin expert:4:a.bin level:2 --games 2", "")
            .unwrap()
            .contains("casual")
    );
}

fn referee(requests: &[Value]) -> Vec<Value> {
    let lines: Vec<String> = requests.iter().map(ToString::to_string).collect();
    run("referee", lines.join("\n"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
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
