//! Flags, messages and exit statuses.

use std::io::Write;

use crate::{command, run, scratch};

const EXAMPLES: [&str; 9] =
    ["arena", "companion", "play", "referee", "replay", "score", "selfplay", "solve", "train"];

#[test]
fn every_example_has_help_and_refuses_an_unknown_flag() {
    for example in EXAMPLES {
        assert!(
            run(&format!("{example} --help"), "").unwrap().contains(&format!("Usage: {example}"))
        );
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
        ("replay -", "the file is empty"),
        ("play scoundrel --seat 1", "only seat 0"),
        ("play scout --daily easy", "only the solo games"),
        ("companion scoundrel --round 2 --totals 3", "not an option of Scoundrel"),
        ("companion scout --round 5 --totals 1,2,3,4", "--round is from 1 to 4"),
        ("companion scout --round 2 --totals -1,2", "needs 4 numbers"),
        ("companion scout --round 1 --totals 0,0,3,0", "seat 2 can't have that total"),
        ("score Ann Bo --players 3", "3 players, but 2 names"),
        ("score Ann Ann", "two players are called Ann"),
        ("score Ann,Bo", "2 to 5 names with spaces"),
        ("arena scout clever", "there is no bot `clever`"),
        ("arena scout heuristic:5", "has no budget"),
        ("arena scoundrel --field random", "played alone"),
        ("arena scout --first-seed 18446744073709551615", "past the last seed"),
        ("arena scout ismcts:4294967295", "a budget is at most 10000000"),
        ("arena scout --save -", "it must name a file"),
        ("arena --merge a --records b", "cannot be used with"),
        ("train scout .", "exists"),
    ] {
        let error = run(line, "").unwrap_err();
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for line in
        ["selfplay --bot random", "play scout", "solve", "arena scout random --games 1", "referee"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(line).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"{}\n");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    assert!(!command("solve").stdout(full).output().unwrap().status.success());
}

#[test]
fn a_flag_without_effect_gets_a_warning_and_no_other_does() {
    let directory = scratch("warnings");
    let warnings = |line: &str| {
        let output = command(line).current_dir(&directory).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        let errors = String::from_utf8(output.stderr).unwrap();
        errors.lines().filter_map(|line| line.strip_prefix("warning: ")).collect::<String>()
    };
    for (line, flag) in [
        ("play scoundrel --level 1", "--level"),
        ("play stonefall --bot random", "--bot"),
        ("play stonefall --seat 0", "--seat"),
        ("companion scoundrel --seat 0", "--seat"),
        ("arena scoundrel random --games 1 --timeout 5", "--timeout"),
        ("arena scoundrel random --games 1 --startup 5", "--startup"),
        ("arena scoundrel random --games 1 --fresh", "--fresh"),
        ("arena scoundrel random --games 1 --rotating", "--rotating"),
        ("arena scout random --games 1 --players 2 --rotating", "--rotating"),
        ("train scoundrel a.bin --games 0 --against random", "--against"),
    ] {
        assert!(warnings(line).starts_with(&format!("{flag} has no effect: ")), "{line}");
    }
    for line in [
        "play scout --level 1 --seat 0",
        "play scoundrel --bot expert:a.bin",
        "companion scout --seat 0",
        "arena scout random --games 1 --rotating",
    ] {
        assert_eq!(warnings(line), "", "{line}");
    }
}

#[test]
fn the_help_has_the_limit_on_a_budget() {
    let limit = format!("N is at most {}\n", cards_bots::BotName::MAX_BUDGET);
    assert!(run("arena --help", "").unwrap().contains(&limit));
}
