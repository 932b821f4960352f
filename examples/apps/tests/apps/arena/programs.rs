//! How outside programs are started, timed and restarted.

use std::fs;

use super::json;
use super::script::{HANG, Script, exit_of, finish, under_shell};

#[test]
fn a_program_that_plays_well_keeps_its_process_unless_each_game_is_to_have_a_fresh_one() {
    let script = Script::new("fresh", r#"echo '{"op":"mask"}'; read -r mask"#);
    let line = "scout BOT random --players 2 --rounds 1 --games 2";
    let report = script.report(line);
    assert!(!report.contains("Forfeits"), "{report}");
    assert_eq!(script.take_starts(), 1);
    assert_eq!(script.report(&format!("{line} --fresh")), report);
    assert_eq!(script.take_starts(), 4);
}

#[test]
fn a_program_that_never_gets_to_a_move_is_an_error_and_leaves_no_save() {
    let script = Script::new("never-moves", "");
    for (hook, flags, expected) in [
        ("exit 3", "--until-decided", "in each of its first 3 starts: ended with exit status: 3"),
        ("echo hello", "--until-decided", "starts: wrote `hello`: that is not JSON"),
        (
            HANG,
            "--timeout 0.01 --startup 0.02",
            "in 30ms; it must flush each line, or needs a longer --startup",
        ),
        ("exit 0", "--games 2", "in each of its first 2 starts"),
        ("exit 0", "--games 1", "in its only start"),
    ] {
        script.rewrite(hook);
        let ended =
            script.run(&format!("scoundrel heuristic BOT {flags} --save save --records games"));
        assert_eq!((ended.status.code(), &*ended.out), (Some(1), ""), "{ended:?}");
        assert!(ended.errors.contains("`. ./bot.sh` failed before its first move"), "{ended:?}");
        assert!(ended.errors.contains(expected), "{ended:?}");
        assert!(!script.directory.join("save").exists());
        assert_eq!(script.read("games"), "");
    }
}

#[test]
fn a_missing_program_is_an_error_in_any_seat_and_on_any_number_of_threads() {
    let script = Script::new("missing", "");
    for entrants in ["heuristic cmd:./missing", "BOT random --field cmd:./missing"] {
        let mut arena = script.arena(&format!("scout {entrants} --players 2 --until-decided"));
        let ended = finish(arena.env("RAYON_NUM_THREADS", "16"));
        assert_eq!((ended.status.code(), &*ended.out), (Some(1), ""), "{ended:?}");
        assert!(ended.errors.contains("`./missing` failed before its first move"), "{ended:?}");
    }
}

#[test]
fn after_an_error_a_long_move_gets_no_longer_than_a_program_would() {
    let line = "scout cmd:./missing rollout:10000000 --players 2 --timeout 0.01 --startup 600";
    let mut arena = Script::new("error-and-long-move", "").arena(line);
    let mut arena = arena.env("RAYON_NUM_THREADS", "16").spawn().unwrap();
    assert_eq!(exit_of(&mut arena, |_| {}).code(), Some(1));
}

#[test]
fn a_program_that_the_system_will_not_start_is_an_error_and_no_forfeit() {
    // With each limit on open files, the arena gets a step further.
    let script = Script::new("no-files", "");
    let arena = script.arena("scoundrel BOT --games 1");
    let under_limit =
        |limit| finish(&mut under_shell(&format!(r#"ulimit -n {limit}; exec "$@""#), &arena));
    let mut failures = (4..64).map(under_limit).take_while(|ended| !ended.status.success());
    assert!(failures.any(|ended| ended.errors.contains("`. ./bot.sh` could not be started")));
}

#[test]
fn failed_starts_are_only_forfeits_if_one_of_the_first_three_gets_to_a_move() {
    for (hook, forfeits) in
        [("[ $start -le 2 ] && exit 1", 2), ("[ $start = 1 ] && [ $games = 1 ] || exit 1", 7)]
    {
        let report = Script::new("shaky-start", hook).report("scoundrel BOT --games 8");
        assert!(report.contains(&format!("bot.sh: {forfeits}\n")), "{report}");
    }
}

#[test]
fn a_fourth_start_that_works_is_always_too_late() {
    let script = Script::new("fourth-start", "[ $start -le 3 ] && exit 1");
    for _ in 0..10 {
        let ended = script.run("scout BOT random --rounds 1 --games 2");
        assert!(ended.errors.contains("in each of its first 3 starts"), "{ended:?}");
        script.take_starts();
    }
}

#[test]
fn a_move_may_be_an_index_and_need_not_name_its_op() {
    let script = Script::new("index", "");
    let by_notation = script.report("stonefall BOT --games 2");
    script.rewrite(r#"indices=${turn#*'"indices":['}; answer='{"action":'${indices%%[],]*}'}'"#);
    assert_eq!(script.report("stonefall BOT --games 2"), by_notation);
}

#[test]
fn all_programs_see_the_end_of_their_input_together() {
    let hook = r#"case $turn in *'"to_move":null'*) continue;; esac
        [ $moves = 1 ] && echo '{"op":"results"}' && read -r reply"#;
    let script = Script::new("together", hook);
    let waits_for_the_other = "\necho >> ended
        for try in $(seq 1000); do [ $(wc -l < ended) = 2 ] && echo >> met && exit; sleep 0.05; done";
    fs::write(script.directory.join("bot.sh"), script.read("bot.sh") + waits_for_the_other)
        .unwrap();
    script.report("scout random BOT --players 3 --rounds 1 --games 1");
    assert_eq!(script.read("met"), "\n\n");
}

#[test]
fn later_starts_that_fail_while_the_first_are_loading_are_only_forfeits() {
    // The first seeds go to three threads, whose processes load until the fourth has failed four times.
    let script = Script::new("crowded-start", "");
    let loads = "if mkdir first || mkdir second || mkdir third; then
            until [ -e failures ] && [ $(wc -l < failures) -ge 4 ]; do sleep 0.05; done
        else
            echo >> failures; exit 1
        fi 2>/dev/null\n";
    fs::write(script.directory.join("bot.sh"), loads.to_owned() + &script.read("bot.sh")).unwrap();
    let ended = finish(script.arena("scoundrel BOT --games 7").env("RAYON_NUM_THREADS", "4"));
    assert!(ended.status.success() && ended.out.contains("bot.sh: 4\n"), "{ended:?}");
}

#[test]
fn a_repeated_answer_costs_one_game_and_one_restart() {
    // The old answer comes again only after the next turn has been sent, so it is taken for the new one.
    let hook =
        r#"[ $start = 1 ] && [ $moves = 3 ] && echo "$last" && read -r unanswered; last=$answer"#;
    let script = Script::new("repeats", hook);
    let report = script.report("scoundrel BOT --games 30");
    assert!(report.contains("bot.sh: 1\n") && report.contains("tried `"), "{report}");
    assert_eq!(script.take_starts(), 2);

    // Written at once, it is found either way.
    script.rewrite(r#"[ $start = 1 ] && [ $moves = 3 ] && echo "$answer""#);
    let report = script.report("scoundrel BOT --games 30");
    assert!(report.contains("bot.sh: 1\n"), "{report}");
    assert_eq!(script.take_starts(), 2);
}

#[test]
fn only_the_first_move_of_a_process_gets_the_time_to_start_up() {
    let script =
        Script::new("loads", &format!("if [ $moves = 1 ]; then sleep 0.3; else {HANG}; fi"));
    for flags in ["", "--startup 600"] {
        let report = script.report(&format!("scoundrel BOT --games 2 --timeout 0.05 {flags}"));
        assert!(
            report.contains("gave no move in 50ms; it must flush each line (2 times)"),
            "{report}"
        );
    }
}

#[test]
fn a_timeout_has_one_cause_whether_or_not_the_process_is_new() {
    let hook = format!("if [ $moves = 2 ] || [ $start = 2 ]; then {HANG}; fi");
    let script = Script::new("new-or-not", &hook);
    let report = script.report("scoundrel BOT --games 3 --timeout 0.05 --startup 5");
    assert!(report.contains("gave no move in 50ms; it must flush each line (3 times)"), "{report}");
}

#[test]
fn a_program_that_answers_a_result_forfeits_the_next_game_and_is_restarted() {
    let hook = r#"[ $start = 1 ] && [ $moves = 1 ] && echo '{"op":"results"}' && read -r reply
        case $turn in *'"to_move":null'*) answer=thanks;; esac"#;
    let script = Script::new("answers-results", hook);
    let report = script.report("scoundrel BOT --games 5");
    assert!(report.contains("bot.sh: 1\n") && report.contains("Seed 1,"), "{report}");
    assert!(report.contains("wrote `thanks`"), "{report}");
    assert_eq!(script.take_starts(), 2);
}

#[test]
fn a_program_that_asks_without_reading_cannot_make_the_arena_block() {
    let script = Script::new("deaf", r#"[ $moves = 2 ] && yes '{"op":"view"}'"#);
    let report = script.report("scoundrel BOT --games 1");
    assert!(report.contains("doesn't read its input"), "{report}");
}

#[test]
fn the_time_for_which_the_arena_is_suspended_is_not_the_programs() {
    let hook = "kill -STOP $PPID; sleep 4.2; kill -CONT $PPID; sleep 0.1";
    let script = Script::new("suspended", &format!(r#"{hook}; answer='{{"action":"drink 2H"}}'"#));
    let report = script.report("scoundrel BOT --games 1 --timeout 4 --startup 0");
    assert!(report.contains("tried `drink 2H`"), "{report}");
}

#[test]
fn a_program_that_asks_is_told_each_result_and_has_time_for_the_last() {
    let hook = r#"case $turn in *'"to_move":null'*)
            [ $games = 4 ] && sleep 1; echo "$turn" >> told; continue;;
        esac
        if [ $moves = 1 ] && [ -e asks ]; then echo '{"op":"results"}'; read -r reply; echo "$reply" > reply; fi"#;
    let script = Script::new("results", hook);
    let line = "scout BOT random --players 2 --rounds 1 --games 2";
    let report = script.report(line);
    assert!(!script.directory.join("told").exists());

    fs::write(script.directory.join("asks"), "").unwrap();
    assert_eq!(script.report(&format!("{line} --records games")), report);
    assert_eq!(script.read("reply"), "{\"ok\":true}\n");
    let told = script.read("told");
    assert_eq!(told.lines().count(), 4);
    for (result, game) in told.lines().map(json).zip(script.read("games").lines().map(json)) {
        let seat = result["seat"].as_u64().unwrap() as usize;
        assert_eq!(game["seats"][seat]["entrant"], 0);
        assert_eq!(result["outcome"]["scores"][seat], game["seats"][seat]["score"]);
        assert_eq!(result["view"]["player"], seat);
        assert!(!result["effects"].as_array().unwrap().is_empty());
    }
}

#[test]
fn a_process_that_ignores_the_end_of_its_input_is_ended_with_the_run() {
    let script = Script::new("lingers", "");
    fs::write(script.directory.join("bot.sh"), script.read("bot.sh") + "\n" + HANG).unwrap();
    assert!(!script.report("scoundrel BOT --games 1").contains("Forfeits"));
}
