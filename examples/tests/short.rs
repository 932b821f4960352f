//! Runs the short examples, which `cargo test` builds first, and checks what they print.

mod markdown;

use std::fs;
use std::path::Path;
use std::process::Command;

const EXAMPLES: [&str; 6] =
    ["first_bot", "first_game", "host", "puzzle", "sampling", "save_and_undo"];

fn command(example: &str) -> Command {
    let test_programs = std::env::current_exe().unwrap().parent().unwrap().to_owned();
    Command::new(test_programs.with_file_name("examples").join(example))
}

fn printed_by(command: &mut Command) -> String {
    let output = command.output().expect("`cargo build --examples` has been run");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Asserts that `example` prints each of `parts`, and returns all that it prints.
#[track_caller]
fn assert_prints(example: &str, parts: &[&str]) -> String {
    let printed = printed_by(&mut command(example));
    for part in parts {
        assert!(printed.contains(part), "`{part}` is not in:\n{printed}");
    }
    printed
}

#[test]
fn each_is_under_100_lines_and_in_the_readme() {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let readme = fs::read_to_string(directory.join("README.md")).unwrap();
    for name in EXAMPLES {
        let source = fs::read_to_string(directory.join(format!("{name}.rs"))).unwrap();
        assert!(source.lines().count() < 100, "{name}");
        assert!(readme.contains(&format!("({name}.rs)")), "{name}");
    }
}

#[test]
fn first_game_lists_refuses_and_plays_to_the_end() {
    let parts = [
        "The first room is 5D 5C JS 9D.\n  equip 5D\n",
        "Refused: no weapon is equipped",
        "Equips 9D.\nFights JS with 9D and takes 2: health 18.",
        "We lost with a score of -125.",
    ];
    assert_prints("first_game", &parts);
}

#[test]
fn save_and_undo_saves_only_the_moves_that_stood() {
    let parts = [
        "Took back `play 2C at 0`.",
        r#""seed":"42","actions":["play 4C at 2","discard 2C","discard 10D"]}"#,
        "A forged save is refused: the action at index 1",
        "3. discard 10D   leaves 4H 5S 7S 8C 10C",
        "we owed 11, and now 0",
    ];
    assert_prints("save_and_undo", &parts);
}

#[test]
fn puzzle_refuses_a_slip_and_is_solved() {
    let parts =
        ["JS appears twice", "5 of the 181 lines win", "Fights 9S with 10D and takes 0: health 3."];
    assert_prints("puzzle", &parts);
}

#[test]
fn host_shows_a_seat_no_card_of_another() {
    use scout::{Game, Player, Rules, Scout};

    let parts = ["seat 0 holds 12 hidden cards", "(not_your_move)", "scores 14 10 14"];
    let printed = assert_prints("host", &parts);
    let (to_seat_1, _) = printed.split_once("What everyone is sent").unwrap();
    // The unseen cards are one sorted list, which doesn't tell who holds which.
    let (before, rest) = to_seat_1.split_once(r#""unseen":["#).unwrap();
    let to_seat_1 = [before, rest.split_once(']').unwrap().1].concat();
    let game = Scout::new(Rules::new(3).unwrap(), 42);
    for seat in Player::all(3) {
        for card in game.hand(seat).unwrap() {
            assert_eq!(to_seat_1.contains(&card.to_string()), seat.index() == 1, "{card}");
        }
    }
}

#[test]
fn sampling_beats_random_play_by_far() {
    let parts = ["play 8C at 2     5.2", "defeats 22 of the 26 monsters", "this deal defeats 3.5."];
    assert_prints("sampling", &parts);
}

#[test]
fn first_bot_measures_its_change() {
    let report = printed_by(command("first_bot").args(["--games", "20"]));
    assert!(report.starts_with("20 seeds, 80 games each"), "{report}");
    let difference = report.lines().find(|line| line.starts_with("0 flips - 1 keeps")).unwrap();
    let (_, score_interval) = difference.rsplit_once('(').unwrap();
    assert!(!score_interval.starts_with('-'), "flipping should be shown to score more: {report}");
}

#[test]
#[cfg(target_os = "linux")]
fn first_bot_tells_a_closed_pipe_from_a_full_disk() {
    let succeeds = |out: std::process::Stdio| {
        command("first_bot").args(["--games", "1"]).stdout(out).output().unwrap().status.success()
    };
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(succeeds(writer.into()));
    assert!(!succeeds(fs::File::create("/dev/full").unwrap().into()));
}
