//! `play`, through pipes.

use std::fs;
use std::io::Write;

use serde_json::json;

use crate::{assert_says, command, run, run_in, scratch, screens};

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
fn saving_never_overwrites_and_a_save_resumes() {
    let directory = scratch("saves");
    let screen = run_in(
        &directory,
        "play scout --seed 1 --bot random",
        "save\nflip\nsave\nsave no/such/place\n",
    )
    .unwrap();
    assert!(screen.contains("--resume scout-2.json") && screen.contains("Not saved"));
    assert!(fs::read_to_string(directory.join("scout.json")).unwrap().contains(r#""actions":[]"#));
    let resumed = run_in(&directory, "play --resume scout-2.json", "").unwrap();
    assert!(screen.contains(resumed.split_once("\n\n").unwrap().1.trim_end()));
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
            && screen.contains("You keep your hand")
    );
    assert!(screen.contains(resumed.split_once("\n\n").unwrap().1.trim_end()), "{resumed}");
}

#[test]
fn q_is_a_queen_and_never_quits() {
    assert_says(&run("play scoundrel --seed 3", "Q\n").unwrap(), &["You fight QC bare-handed"]);
    for game in ["scoundrel --seed 42", "stonefall --seed 1", "scout --seed 1"] {
        let output = run(&format!("play {game}"), "q\nhelp\nquit\nrules\n").unwrap();
        assert_says(&output, &["To leave, type `quit`", "Other commands"]);
        assert!(!output.contains(", by ") && !output.contains("stonefallgame"), "{output}");
    }
}

#[test]
fn commands_explain_advise_and_take_back() {
    let input = "undo\nFLEE\nflee\n99\nhint please\nhint\ncards\nfix 2C 3C\nhistory\nundo\n";
    let expected = [
        "nothing to undo",
        "You flee.",
        "No: two rooms in a row",
        "no move with that number",
        "`hint` takes nothing after it",
        "wins about",
        "The dungeon has 40 cards",
        "the fled cards come last",
        "no such command here",
        "You flee.",
        "Took back: You flee.",
    ];
    assert_says(&run("play scoundrel --seed 1", input).unwrap(), &expected);
}

#[test]
fn a_line_of_several_moves_is_made_and_taken_back_whole() {
    let directory = scratch("payments");
    let input = "4C at 2\nhint\n10C 10D 2C\n2C 10D\nsave\nundo\n";
    let output = run_in(&directory, "play stonefall --seed 42", input).unwrap();
    let taken_back = ["Took back: You discard 2C. You discard 10D.", "Discard 11 more."];
    assert_says(&output, &["No: by the time of `discard 10D`, no monster is attacking"]);
    assert_says(&output, &taken_back);
    assert_says(
        &run_in(&directory, "play --resume stonefall.json", "undo\n").unwrap(),
        &taken_back,
    );

    // No one card covers 11, so each hint has two.
    let hints = screens(&output)[2].lines().map(|line| line.split("  ").nth(1).unwrap());
    assert!(hints.map(|hint| hint.split(' ').count()).all(|words| words >= 3), "{output}");
}

#[test]
fn an_open_question_takes_its_answers_and_no_menu_number() {
    let play = |lines: &str| {
        let input = format!("keep|show 0|{lines}|history|").replace('|', "\n");
        run("play scout --seed 1 --players 3 --bot heuristic", input).unwrap()
    };
    // 15 is on the menu, but is no position in a hand of 11.
    let question = "At which position does 7/5 go (0-11)?";
    let said = [question, "No: that isn't one of the answers", question, "You scout 7/5"];
    assert_says(&play("scout|15|3"), &said);

    // `undo` takes back the line that led to the question, and no move.
    let output = play("scout|undo");
    assert_says(&output, &[question, "You show 4/6."]);
    assert!(!output.contains("Took back:") && !output.contains("You scout"), "{output}");
}

#[test]
fn a_saved_seat_or_bot_counts_without_the_other() {
    let record =
        json!({"game": "scout", "format": 1, "rules": {"players": 3}, "seed": 42, "actions": []});
    let opening = |file: serde_json::Value| run("play --resume -", file.to_string()).unwrap();
    assert_says(&opening(json!({"seat": 2, "record": record})), &["You are seat 2", "`expert`"]);
    assert_says(
        &opening(json!({"bot": "casual", "record": record})),
        &["You are seat 0", "`casual`"],
    );
}

#[test]
fn every_screen_of_a_whole_game_fits_80_by_24_with_its_news() {
    for game in [
        "scoundrel --fourth-card optional",
        "stonefall",
        "scout --players 2 --bot heuristic",
        "scout --players 5 --bot random --rounds 2",
        "scout --players 4 --bot heuristic --seat 3",
    ] {
        let input = "1\n1\n1\n0\n2\n\n".repeat(300);
        let output = run(&format!("play {game} --seed 1"), input).unwrap();
        assert_says(&output, &["┌───┐", "Game over", "Type `review`"]);
        assert!(!output.contains('\x1b'));
        for line in output.lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
        // A screen begins after a blank line, and ends at the prompt.
        for screen in output.split("\n\n").filter_map(|text| text.split_once("\n> ")) {
            assert!(screen.0.lines().count() < 24, "{}", screen.0);
        }
        // Each screen after the first starts with the player's move, unless a round's scores leave no room.
        for screen in output.split("\n\n").filter(|screen| screen.contains("  1) ")).skip(1) {
            let is_cut_short = screen.starts_with("(`history`") && screen.contains("in chips");
            assert!(screen.starts_with("You ") || is_cut_short, "{screen}");
        }
    }
}

#[test]
fn the_cards_lose_their_frames_before_the_list_loses_a_move() {
    let output = run("play scout --players 5 --seed 3 --seat 4 --bot heuristic", "flip\n").unwrap();
    let screens = screens(&output);
    assert!(screens[0].contains('┌'), "{output}");
    assert!(!screens[1].contains('┌') && !screens[1].contains("`moves` lists"), "{output}");
}

#[test]
fn the_review_that_a_finished_game_offers_names_cards() {
    let output =
        run("play scoundrel --seed 3", "9H\n4H\nQC\n".to_owned() + &"1\n".repeat(40) + "review\n")
            .unwrap();
    assert_says(&output, &["Type `review`", "mistakes that mattered", "drink 9H"]);
}

#[test]
fn a_review_goes_by_the_numbers_of_the_history() {
    // The rival's choice of a way up is a move, but is no turn of the history.
    let input = "keep\nshow 0\nhistory\nreview\nundo 2\n";
    let output = run("play scout --players 2 --seed 1 --bot heuristic --rounds 1", input).unwrap();
    let said = ["2. You show 2/7.", "2. `show 0 (2/7)` cut the chance", "Took back 2 lines"];
    assert_says(&output, &said);
}

#[test]
fn numbers_alone_are_never_cards() {
    let output = run("play stonefall --seed 3", "4 4 at 1\n4C 4S at 1\n2 3 6\n").unwrap();
    let refusal = "No: numbers pick one move";
    assert_says(&output, &[refusal, "You play 4C 4S", refusal]);
}

#[test]
fn a_daily_deal_is_a_seed_of_that_days() {
    let today = || (std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400) as u32;
    let first_day = today();
    let output = run("play scoundrel --daily easy", "").unwrap();
    let is_deal_of = |day: u32| {
        let easy = "easy".parse().unwrap();
        let seed = cards_bots::daily_seed::<scoundrel::Scoundrel>(Default::default(), easy, day);
        output == run(&format!("play scoundrel --seed {seed}"), "").unwrap()
    };
    assert!((first_day..=today()).any(is_deal_of), "{output}");
}

#[test]
fn own_weights_are_found_again_from_any_directory() {
    let directory = scratch("own-weights");
    fs::copy(crate::crates().join("cards-bots/weights/scoundrel.bin"), directory.join("a.bin"))
        .unwrap();
    run_in(&directory, "play scoundrel --seed 1 --weights a.bin", "save\n").unwrap();
    let resume = "play --resume own-weights/scoundrel.json";
    assert_says(&run(resume, "hint\n").unwrap(), &["wins about"]);
    fs::remove_file(directory.join("a.bin")).unwrap();
    assert_says(&run(resume, "").unwrap_err(), &["a.bin"]);
}

#[test]
fn a_screen_tells_each_rivals_move_and_a_rounds_end_in_cards() {
    let input = "keep\nshow 8-9\n".to_owned() + &"1\n1\n1\n0\n\n".repeat(40);
    let output = run("play scout --seed 42 --players 3 --bot heuristic", input).unwrap();
    let turn = ["You show 7/2 7/1.", "Seat 1 s", "Seat 2 s", "Round 1 of 3"];
    assert_says(screens(&output)[2], &turn);
    assert_says(
        &output,
        &["Round 1 is over: ", "you ", "captured", "seat 2", "total", "Round 2 of 3"],
    );
}

#[test]
fn only_a_number_that_was_shown_picks_a_move() {
    // Four Aces make a list that is too long for the screen.
    let hand = "AC AD AH AS 2C 2D 2H 2S".parse().unwrap();
    let monsters = stonefall::MONSTERS.iter().chain([stonefall::STONE]);
    let deal: Vec<String> =
        monsters.chain(hand).chain(stonefall::TAVERN - hand).map(|card| card.to_string()).collect();
    let output = run(&format!("play --deal {}", deal.join(",")), "41 0\nmoves\n41 0\n").unwrap();
    assert_says(&output, &["`moves` lists", "no move with that number", " 41) play", "You play"]);
}

#[test]
fn the_rules_are_for_players_and_fit_the_screen() {
    for (game, option) in [
        ("scoundrel", "monsters weaker than its last kill"),
        ("scoundrel --original --fourth-card optional", "no stronger than"),
        ("stonefall --difficulty hard --shield floor", "J 16"),
        ("scout --players 2", "one of your three chips"),
        ("scout --capture owner", "Its owner captures"),
    ] {
        let output = run(&format!("play {game} --seed 1"), "rules\n").unwrap();
        let rules = screens(&output)[1];
        assert_says(rules, &[option]);
        assert!(
            rules.lines().count() < 24 && !rules.contains(['`', '#', '*', '|', '{']),
            "{rules}"
        );
    }
}
