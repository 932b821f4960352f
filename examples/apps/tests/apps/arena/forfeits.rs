//! How a program's forfeits are reported.

use std::fs;

use super::json;
use super::script::{ENTRANT, Script};
use crate::{assert_says, run, run_in};

#[test]
fn a_fault_after_the_first_move_is_a_forfeit_that_is_shown_once_with_its_count() {
    for (fault, cause) in [
        ("exit 3", "ended with exit status: 3"),
        ("(sleep 120; echo survived >&2) & exit 3", "ended with exit status: 3"),
        (r"printf '\377'", "the line is not UTF-8"),
        ("printf %70000s", "the line is longer than 65536 bytes"),
        ("exec >&-; sleep 120", "closed its output"),
        ("answer=hello", "wrote `hello`: that is not JSON"),
        (r#"answer='{"action":"dance"}'"#, "expected equip"),
        (r#"answer='{"op":"dance"}'"#, "there is no question `dance`"),
    ] {
        let games = if fault.starts_with("exec") { 2 } else { 12 };
        let script = Script::new("faults", &format!("[ $moves = 2 ] && {{ {fault}; }}"));
        let report = script.report(&format!("scoundrel BOT --games {games}"));
        assert_says(&report, &["Seed 0, 0 cmd:", cause, &format!("({games} times)"), "after {"]);
        assert_eq!(report.matches("\nSeed ").count(), 1, "{report}");
        assert_eq!(script.take_starts(), games);
    }
}

#[test]
fn the_copies_that_fill_a_table_share_the_line_for_a_cause() {
    let script = Script::new("filler-faults", "[ $moves = 2 ] && exit 3");
    let report = script.report("scout random BOT --players 3 --rounds 1 --games 1");
    assert_says(&report, &["Seed 0, 1 to 2 cmd:", "exit status: 3 (6 times)", "after {"]);
    assert_eq!(report.matches("\nSeed ").count(), 1, "{report}");
}

#[test]
fn causes_that_come_late_are_counted_too_and_shards_add_them_up() {
    let script = Script::new("late-cause", "[ $moves = 2 ] && exit $((start <= 9 ? 3 : 4))");
    let report = script.report("scoundrel BOT --games 12");
    assert_says(
        &report,
        &["Seed 0,", "status: 3 (9 times)", "after", "Seed 9,", "status: 4 (3 times)"],
    );

    script.take_starts();
    for (file, seeds) in [("a", "--games 10"), ("b", "--first-seed 10 --games 2")] {
        let shard = script.report(&format!("scoundrel BOT --json {seeds}"));
        fs::write(script.directory.join(file), shard).unwrap();
    }
    assert_eq!(run_in(&script.directory, "arena --merge b a", "").unwrap(), report);

    let mut shard = json(&script.read("a"));
    let bare = run("arena --merge -", shard["tally"].to_string()).unwrap();
    assert_says(&bare, &["status: 3 (8 times)", "Forfeits whose cause is not shown: 2"]);
    shard["forfeits"][0]["count"] = 10.into();
    assert!(run("arena --merge -", shard.to_string()).unwrap_err().contains("doesn't fit"));
}

#[test]
fn endless_different_causes_keep_the_report_short_and_the_shards_exact() {
    let script = Script::new("many-causes", "[ $moves = 2 ] && answer=$((1000 - start))");
    let whole = script.report("scoundrel BOT --json --games 270");
    assert_eq!(json(&whole)["forfeits"].as_array().unwrap().len(), 256);

    script.take_starts();
    for (file, seeds) in [("a", "--games 260"), ("b", "--first-seed 260 --games 10")] {
        let shard = script.report(&format!("scoundrel BOT --json {seeds}"));
        fs::write(script.directory.join(file), shard).unwrap();
    }
    assert_eq!(run_in(&script.directory, "arena --json --merge b a", "").unwrap(), whole);
    let report = run("arena --merge -", whole).unwrap();
    assert_eq!(report.matches("\nSeed ").count(), 16, "{report}");
    assert_eq!(report.matches("\n  after ").count(), 8, "{report}");
    assert!(report.ends_with("Forfeits whose cause is not shown: 254\n"), "{report}");
}

#[test]
fn a_cause_that_is_crowded_out_of_the_count_is_not_shown_as_rarer_than_it_was() {
    let script =
        Script::new("crowded-out", "[ $moves = 2 ] && answer=$((start <= 10 ? 999 : start))");
    let report = script.report("scoundrel BOT --games 270");
    assert_says(&report, &["wrote `999`", "(at least 8 times)"]);
}

#[test]
fn a_verdict_names_the_forfeits_that_it_rests_on() {
    let script = Script::new("verdict", "[ $moves = 2 ] && exit 3");
    let verdicts = |line: &str| {
        let line = format!("{line} --until-decided --margin 30");
        let text = script.report(&line);
        let json = json(&script.report(&format!("{line} --json")));
        let lines: Vec<String> =
            text.lines().filter(|line| line.starts_with("Decided")).map(Into::into).collect();
        (lines, json)
    };

    let (lines, json) = verdicts("scoundrel heuristic BOT random");
    let games = &json["report"]["games"];
    assert!(lines[0].ends_with(&format!(
        "rests on {games} games each, with forfeits: {games} by 1 {ENTRANT}."
    )));
    assert_eq!(&json["decisions"][0]["forfeits"], games);
    // In a solo game, one entrant's forfeits are nothing to the others.
    assert_eq!(lines[1], "Decided: 0 heuristic is better than 2 random.");
    assert_eq!(json["decisions"][1]["forfeits"], 0);

    let (lines, _) = verdicts("scout heuristic random BOT --players 3 --rounds 1");
    assert_says(&lines[0], &["better than 1 random. That rests", "by 2 cmd:"]);
    let (lines, _) = verdicts("scout heuristic random --field BOT --players 2 --rounds 1");
    assert_says(&lines[0], &["That rests", "by the field."]);
}

#[test]
fn a_forfeit_is_in_the_records_and_the_random_moves_after_it_are_not_reviewed() {
    let script = Script::new("forfeit-record", "[ $moves = 3 ] && exit 3");
    script.report("scoundrel BOT --games 1 --records games");
    let game = json(&script.read("games"));
    assert_eq!(
        game["seats"][0]["forfeit"],
        serde_json::json!({"after": 2, "cause": "ended with exit status: 3"})
    );
    assert!(game["record"]["actions"].as_array().unwrap().len() > 2);
    let review = run_in(&script.directory, "replay games --review", "").unwrap();
    assert_says(
        &review,
        &[ENTRANT, "of 2 moves", "forfeited after move 2: ended with exit status: 3"],
    );
    let told = run_in(&script.directory, "replay games", "").unwrap();
    assert_says(
        &told,
        &["Game over", "Forfeit by seat 0", "after move 2: ended with exit status: 3"],
    );

    let late = script.read("games").replace(r#""after":2,"#, r#""after":999,"#);
    assert!(run("replay - --review", late).unwrap_err().contains("a forfeit is after move 999"));
}
