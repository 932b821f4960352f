//! Runs the examples as a user would. `cargo test` builds them first.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const EXAMPLES: [&str; 10] = [
    "arena",
    "companion",
    "score",
    "first_bot",
    "play",
    "referee",
    "replay",
    "selfplay",
    "solve",
    "train",
];

mod apps;
mod markdown;

fn scratch(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}

fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let examples = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let mut command = Command::new(examples.join(words.next().unwrap()));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Standard output after a success, and standard error after a failure.
fn run_in(directory: &Path, line: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = command(line)
        .current_dir(directory)
        .spawn()
        .expect("`cargo build --examples` has been run");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn run(line: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    run_in(Path::new(env!("CARGO_TARGET_TMPDIR")), line, input)
}

#[test]
fn every_example_has_help_and_refuses_an_unknown_flag() {
    for example in EXAMPLES {
        assert!(run(&format!("{example} --help"), "").unwrap().contains("Usage"));
        assert!(run(&format!("{example} --nonsense"), "").unwrap_err().contains("--nonsense"));
    }
}

#[test]
fn bad_input_gets_a_message_and_a_failure() {
    for (line, message) in [
        ("selfplay --players 6", "2 to 5 players"),
        ("selfplay --game scout --jesters 1", "--jesters is not an option of SCOUT"),
        ("play stonefall --original", "--original is not an option of Stonefall"),
        ("play scout --seat 4", "no seat 4"),
        ("play --resume missing.json --players 3", "cannot be used with"),
        ("replay missing.json", "missing.json"),
        ("replay -", "not a JSON object"),
        ("arena scout clever", "there is no bot `clever`"),
        ("arena scout heuristic:5", "has no budget"),
        ("arena scoundrel --field random", "played alone"),
        ("arena scout --first-seed 18446744073709551615", "past the last seed"),
        ("train scout .", "exists"),
    ] {
        let error = run(line, "").unwrap_err();
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for line in [
        "selfplay --bot random",
        "play scout",
        "solve",
        "arena scout random --games 1",
        "first_bot --games 1",
        "referee",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(line).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"{}\n");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn selfplay_plays_all_three_the_same_way_every_time() {
    let story = run("selfplay --bot network", "").unwrap();
    assert_eq!(story.matches("Game over").count(), 3);
    assert!(
        run("selfplay --bot network", "").unwrap() == story
            && run("selfplay --bot network --seed 2", "").unwrap() != story
    );
}

#[test]
fn replay_reads_files_as_people_save_them() {
    for game in ["scoundrel --original", "stonefall --difficulty hard", "scout --players 2"] {
        let story = run(&format!("selfplay --bot heuristic --game {game}"), "").unwrap();
        let record = run(&format!("selfplay --bot heuristic --json --game {game}"), "").unwrap();
        let sorted =
            serde_json::to_string_pretty(&serde_json::from_str::<Value>(&record).unwrap()).unwrap();
        let windows = format!("\u{FEFF}{}", sorted.to_uppercase().replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [record.into_bytes(), windows.into_bytes(), utf16] {
            assert_eq!(run("replay -", file).unwrap().trim_end(), story.trim_end());
        }
    }
}

#[test]
fn replay_shows_positions_and_views_and_names_a_bad_move() {
    for file in ["position.json", "view.json", "record.json --at 0"] {
        let shown = run_in(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/scout/tests/golden"),
            &format!("replay {file}"),
            "",
        );
        assert!(shown.unwrap().contains("legal actions"));
    }
    let record = json!({"game": "scoundrel", "format": 1, "seed": 1, "actions": ["flee", "flee"]});
    assert!(
        run("replay -", record.to_string())
            .unwrap_err()
            .contains("index 1, `flee`, is illegal: two rooms in a row")
    );
}

#[test]
fn play_reaches_the_end_of_each_game_by_numbers() {
    for game in ["scoundrel", "stonefall", "scout --players 3 --bot heuristic"] {
        let screen = run(&format!("play {game} --seed 1"), "1\n1\n1\n0\n2\n".repeat(200)).unwrap();
        assert!(
            screen.contains("Game over") && screen.contains("┌───┐") && !screen.contains('\x1b')
        );
    }
}

#[test]
fn play_explains_hints_and_takes_back() {
    let screen =
        run("play scoundrel --seed 1", "undo\nFLEE\nflee\n99\nhint\nrules\nundo\nquit\nflee\n")
            .unwrap();
    for expected in [
        "nothing to undo",
        "No: two rooms in a row",
        "no move with that number",
        "wins about",
        "Zach Gage",
        "Took back `flee`",
    ] {
        assert!(screen.contains(expected), "{expected}: {screen}");
    }
    assert_eq!(screen.matches("You flee.").count(), 1);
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
fn merged_shards_equal_a_single_run() {
    let directory = scratch("shards");
    let shard = |first, games| {
        run(&format!("arena scout heuristic random --players 2 --json --first-seed {first} --games {games}"), "").unwrap()
    };
    fs::write(directory.join("a"), shard(0, 5)).unwrap();
    fs::write(directory.join("b"), shard(5, 7)).unwrap();
    assert_eq!(run_in(&directory, "arena --json --merge b a", "").unwrap(), shard(0, 12));
    assert!(
        run_in(&directory, "arena --merge a a", "")
            .unwrap_err()
            .contains("both tallies have played seed 0")
    );
}

#[test]
fn solve_wins_proves_and_gives_up() {
    assert!(run("solve --seed 1", "").unwrap().contains("won with a score"));
    assert!(run("solve --nodes 1", "").unwrap().contains("Unknown"));
    assert_eq!(run("solve --seed 836 --next", "").unwrap(), "837\n");
    let doomed = json!({"game": "scoundrel", "format": 1, "health": 1, "room": ["2C"], "dungeon": [], "weapon": null, "last_kill": null, "potion_used": false, "fled": false, "bonus": 0});
    assert!(run("solve -", doomed.to_string()).unwrap().contains("cannot be won"));
}

#[test]
fn the_arena_takes_budgets_a_field_spare_entrants_and_a_stopping_rule() {
    let report =
        run("arena scout Heuristic ISMCTS:2 random --players 2 --rounds 1 --games 6", "").unwrap();
    assert!(report.contains("Ranking: 0 heuristic") && report.contains("1 ismcts:2"), "{report}");
    let line = "arena scout heuristic random --field random --rounds 1 --until-decided";
    let decided = run(line, "").unwrap();
    assert!(
        decided.contains("Decided: 0 heuristic is better than 1 random.")
            && decided == run(line, "").unwrap()
    );
    assert!(
        run("arena scoundrel heuristic heuristic --until-decided", "")
            .unwrap()
            .contains("is within 2 points")
    );
}

#[test]
fn merging_takes_a_bare_tally_and_says_what_another_file_is() {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/cards-bots/tests/golden");
    assert!(
        run_in(&golden, "arena --merge tally.json", "").unwrap().contains("Forfeits by 2 cheat")
    );
    let error =
        run_in(&golden, "arena --merge ../../../scout/tests/golden/view.json", "").unwrap_err();
    assert!(error.contains("this is a view, not an arena's tally"), "{error}");
}

#[test]
#[cfg(unix)]
fn a_program_that_misbehaves_forfeits_with_the_cause_and_the_run_goes_on() {
    let first = r#"sed -e 's/.*"actions":\[\("[^"]*"\).*/{"op":"act","action":\1}/'"#;
    let plays = format!(
        r#"while read -r turn; do echo '{{"op":"mask"}}'; read -r mask; echo "$turn" | {first}; done"#
    );
    for (program, expected) in [
        (plays.as_str(), "3 seeds"),
        ("read turn; exit 3", "ended with exit status: 3"),
        ("sleep 60; true", "gave no move in"),
        ("read turn; echo hello", "wrote `hello`: that is not JSON"),
        (r#"read turn; echo '{"action":"dance"}'"#, "expected equip"),
        (
            r#"while read turn; do echo '{"action":70}'; done"#,
            "tried `flee`, but two rooms in a row",
        ),
    ] {
        let timeout = if program.starts_with("sleep") { 0.1 } else { 60.0 };
        let mut arena = command(&format!("arena scoundrel --games 3 --timeout {timeout}"));
        let output = arena.arg(format!("cmd:{program}")).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && report.contains(expected), "{report}");
        assert_eq!(
            report.matches("\nSeed ").count(),
            if program == plays { 0 } else { 3 },
            "{report}"
        );
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_a_shard_of_the_seeds_so_far() {
    // The program interrupts the arena when it is asked to move in its fourth game.
    let program = r#"cmd:n=0; while read -r turn; do case $turn in *'"new":true'*) n=$((n+1));; esac;
        [ $n = 4 ] && kill -INT $PPID && sleep 60; echo '{"action":70}'; done"#;
    let mut arena = command("arena scoundrel --games 99 --json");
    let output = arena.env("RAYON_NUM_THREADS", "1").arg(program).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("--first-seed 3 --games 96"),
        "{output:?}"
    );
    assert!(run("arena --merge -", output.stdout).unwrap().contains("3 seeds"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    assert!(!command("first_bot --games 1").stdout(full).output().unwrap().status.success());
}

#[test]
fn a_panic_is_a_forfeit_with_its_seed_and_the_run_goes_on() {
    use scoundrel::{Action, ActionList, Scoundrel, ScoundrelView, View};

    struct Squeamish;

    impl cards_bots::Agent<Scoundrel> for Squeamish {
        fn act(&mut self, view: &ScoundrelView) -> Action {
            assert!(view.weapon().is_none(), "a sword!");
            view.legal_actions().get(0).unwrap()
        }
    }

    let entrant = cards_examples::Entrant::<Scoundrel>::new(
        "squeamish".into(),
        Box::new(|_| Box::new(Squeamish)),
    );
    let arena = cards_bots::arena::Arena::new(Default::default())
        .with_entrant("", |seed| entrant.agent(seed));
    let tally = arena.play(42..52).unwrap();
    let first = &tally.forfeits()[0];
    assert_eq!((first.record.seed(), first.record.actions().len()), (Some(42), 1));
    assert_eq!((first.to_string().as_str(), tally.report().seeds), ("panicked: a sword!", 10));
}
