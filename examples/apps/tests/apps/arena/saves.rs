//! `--save`.

use std::fs;
use std::path::Path;

use super::json;
#[cfg(unix)]
use super::script::{HANG, Script, finish};
use crate::{command, run, run_in, scratch};

#[test]
#[cfg(unix)]
fn a_run_that_is_killed_again_and_again_ends_like_an_unbroken_one() {
    let line = "scoundrel heuristic BOT random --until-decided --json --save save --records games";
    // The program forfeits the games for which its own seed ends in 7.
    let forfeits = r#"case $turn in *'"new":false'*'7","to_move"'*) exit 3;; esac"#;
    let unbroken = Script::new("never-killed", forfeits);
    let expected = unbroken.report(line);
    assert!(expected.contains("exit status: 3") && !expected.contains(r#""decision":null"#));

    // In the third game of each run, it waits for a new save and then kills the arena.
    let kills = format!(
        r#"case $turn in *'"new":true'*) echo >> played;; esac
        if [ $(wc -l < played) -ge 3 ]; then
            while grep -qF "$(cat saved)" save; do sleep 0.01; done
            kill -KILL $PPID; {HANG}
        fi
        {forfeits}"#
    );
    let script = Script::new("often-killed", &kills);
    let mut saved = 0;
    let ended = loop {
        fs::write(script.directory.join("played"), "").unwrap();
        fs::write(script.directory.join("saved"), format!(r#""report":{{"seeds":{saved},"#))
            .unwrap();
        let ended = script.run(line);
        if ended.status.code().is_some() {
            break ended;
        }
        saved = json(&script.read("save"))["report"]["seeds"].as_u64().unwrap();
        // Until the last save, a kill can also come in the middle of a line of the records.
        if json(&expected)["report"]["seeds"] != saved {
            let torn = script.read("games") + r#"{"seats":[{"entr"#;
            fs::write(script.directory.join("games"), torn).unwrap();
        }
    };
    assert!(saved > 4 && ended.errors.contains(&format!(" {saved} seeds.")), "{ended:?}");
    assert_eq!(ended.out, expected);
    assert!(script.read("games") == unbroken.read("games"));
}

#[test]
#[cfg(unix)]
fn a_signal_saves_every_finished_seed_and_a_program_that_is_gone_spoils_none() {
    let line = "scoundrel BOT --games 6 --save save";
    let script =
        Script::new("signalled-save", &format!("[ $games = 4 ] && kill $PPID && {{ {HANG}; }}"));
    assert!(script.run(line).errors.ends_with("The same command goes on from seed 3.\n"));
    let saved = script.read("save");

    script.rewrite("exit 127");
    assert_eq!(script.run(line).status.code(), Some(1));
    assert_eq!(script.read("save"), saved);
    for flag in ["--timeout 599", "--startup 1", "--fresh"] {
        let name = flag.split(' ').next().unwrap();
        assert!(
            script
                .run(&format!("{line} {flag}"))
                .errors
                .contains(&format!("another match: {name} was"))
        );
    }

    script.rewrite("");
    assert_eq!(script.report(line), script.report("scoundrel BOT --games 6"));
}

#[test]
#[cfg(unix)]
fn a_second_run_cannot_use_the_same_save_or_records() {
    for (files, file) in [("--save save", "save"), ("--records games", "games")] {
        // By the first move, the save has been replaced once.
        let second_run = format!(
            r#"[ -e second ] || "$ARENA" scoundrel 'cmd:. ./bot.sh' --timeout 600 {files} > second 2>&1"#
        );
        let script = Script::new("two-runs", &second_run);
        let mut first = script.arena(&format!("scoundrel BOT --games 2 {files}"));
        let first = finish(first.env("ARENA", command("arena").get_program()));
        assert!(first.status.success(), "{first:?}");
        assert_eq!(
            script.read("second"),
            format!("error: {file}: another run is using this file\n")
        );
    }
}

#[test]
#[cfg(unix)]
fn a_run_goes_on_through_seeds_whose_first_move_crashes_the_program() {
    // The program's own seed shows which games come after the first three, in any process.
    let script = Script::new("crashes-late", r#"echo "${turn#*'"seed":'}" | cut -d, -f1 >> early"#);
    script.report("scoundrel BOT --games 3 --save save");
    script.rewrite(r#"grep -qF "$(echo "${turn#*'"seed":'}" | cut -d, -f1)" early || exit 3"#);
    for games in [4, 12] {
        let line = format!("scoundrel BOT --games {games}");
        let resumed = script.report(&format!("{line} --save save"));
        assert!(resumed.contains(&format!("bot.sh: {}\n", games - 3)), "{resumed}");
        assert_eq!(resumed, script.report(&line));
    }
}

#[test]
#[cfg(unix)]
fn a_save_keeps_its_link_and_its_permissions_and_a_failed_run_leaves_it_empty() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let script = Script::new("private-save", "exit 1");
    let file = script.directory.join("private");
    fs::write(&file, "").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
    symlink("private", script.directory.join("link")).unwrap();

    assert_eq!(script.run("scoundrel BOT --games 1 --save link").status.code(), Some(1));
    assert_eq!(script.read("link"), "");
    script.rewrite("");
    script.report("scoundrel BOT --games 1 --save link");
    assert!(script.directory.join("link").is_symlink() && !script.read("private").is_empty());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_finished_save_prints_its_report_again_merges_and_can_be_extended() {
    let directory = scratch("extended");
    // An empty file, as from `mktemp`, is no obstacle.
    fs::write(directory.join("save"), "").unwrap();
    let unsaved =
        |games| format!("arena stonefall heuristic random --first-seed 5 --games {games}");
    for games in [4, 4, 9] {
        let expected = run(&unsaved(games), "");
        let mut saved = command(&(unsaved(games) + " --save save"));
        saved.current_dir(&directory).env("RAYON_NUM_THREADS", games.to_string());
        assert_eq!(Ok(String::from_utf8(saved.output().unwrap().stdout).unwrap()), expected);
        assert_eq!(run_in(&directory, "arena --merge save", ""), expected);
    }
    let fewer = run_in(&directory, &(unsaved(8) + " --save save"), "");
    assert!(fewer.unwrap_err().contains("has 9 seeds, which is more than --games"));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
fn a_saved_decision_stands_whatever_the_later_seeds_show() {
    let directory = scratch("decision-stands");
    let line = "arena scoundrel heuristic random heuristic --until-decided --margin 10 --save save";
    run_in(&directory, &format!("{line} --games 2"), "").unwrap();
    let mut save = json(&fs::read_to_string(directory.join("save")).unwrap());
    save["decisions"][0]["decision"] = "worse".into();
    fs::write(directory.join("save"), save.to_string()).unwrap();
    assert!(run_in(&directory, line, "").unwrap().contains("0 heuristic is worse than 1 random"));
}

/// Asserts that `line` is refused for this `cause`, and that it changes no file.
#[track_caller]
fn assert_refused(directory: &Path, line: &str, cause: &str) {
    let files = || {
        let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| (fs::read(&path).unwrap(), path))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = files();
    let error = run_in(directory, line, "").unwrap_err();
    assert!(error.contains(cause), "{line}: {error}");
    assert!(files() == before, "{line} has changed a file");
}

#[test]
fn the_save_of_another_match_is_refused_and_left_alone() {
    let directory = scratch("another-match");
    let weights = |seed| cards_bots::Trainer::<scout::Scout>::new(seed, 0).weights();
    fs::write(directory.join("net"), weights(1)).unwrap();
    let saved = "arena scout network:net random --players 3 --rounds 1 --games 1 --save save";
    run_in(&directory, saved, "").unwrap();

    for (line, difference) in [
        ("arena scoundrel random --save save".into(), "its game is SCOUT"),
        (saved.replace("--rounds 1", ""), r#"its rules are {"players":3,"rounds":1"#),
        (saved.replace("random", "heuristic"), "entrant 1 was `random`, and is now `heuristic`"),
        (saved.replace("random", "random random"), "entrant 2 was not given, and is now `random`"),
        (format!("{saved} --field random"), "--field was not given"),
        (format!("{saved} --rotating"), "the tallies differ in seating"),
        (format!("{saved} --first-seed 1"), "--first-seed was `0`, and is now `1`"),
        (format!("{saved} --until-decided"), "--until-decided was not given"),
        (format!("{saved} --records games"), "--records was not given"),
    ] {
        assert_refused(
            &directory,
            &line,
            &format!("save: this is the save of another match: {difference}"),
        );
    }
    fs::write(directory.join("net"), weights(2)).unwrap();
    assert_refused(&directory, saved, "another match: it was played with other weights in net");

    // Nor do shards merge if the file has changed between them.
    let shard = run_in(&directory, &saved.replace("--save save", "--first-seed 1 --json"), "");
    fs::write(directory.join("shard"), shard.unwrap()).unwrap();
    assert_refused(
        &directory,
        "arena --merge save shard",
        "shard: it was played with other weights",
    );
}

#[test]
fn a_file_that_is_no_sound_save_is_refused_and_left_alone() {
    let directory = scratch("no-save");
    let unsaved = "arena scoundrel heuristic random --until-decided --games 3";
    let line = format!("{unsaved} --save save");
    run_in(&directory, &line, "").unwrap();
    let save = fs::read_to_string(directory.join("save")).unwrap();

    for (text, cause) in [
        ("my notes".into(), "not a JSON object"),
        (save[..save.len() / 2].into(), "EOF while parsing"),
        (run(&format!("{unsaved} --json"), "").unwrap(), "not a file that --save has written"),
        (save.replacen(r#""format":1"#, r#""format":2,"more":1"#, 1), "this save has format 2"),
        (save.replace(r#"[["0","3"]]"#, r#"[["1","4"]]"#), "its seeds are not one run"),
        (
            save.replace(r#""baseline":1,"decision""#, r#""baseline":2,"decision""#),
            "`decisions` doesn't fit",
        ),
    ] {
        fs::write(directory.join("save"), text).unwrap();
        assert_refused(&directory, &line, cause);
    }
    assert_refused(&directory, &format!("{unsaved} --save ."), "not a regular file");
    assert_refused(&directory, &format!("{unsaved} --save no/such"), "no/such: ");
}

#[test]
fn records_that_are_not_the_saved_runs_are_refused_and_left_alone() {
    let directory = scratch("other-records");
    let line = "arena scoundrel random --save save --records games";
    run_in(&directory, &format!("{line} --games 3"), "").unwrap();
    let games = fs::read_to_string(directory.join("games")).unwrap();
    let records_of = |flags: &str| {
        let elsewhere = scratch("other-run");
        run_in(&elsewhere, &format!("arena scoundrel {flags} --games 2 --records games"), "")
            .unwrap();
        fs::read_to_string(elsewhere.join("games")).unwrap()
    };
    let unsaved = records_of("random --first-seed 3");
    for text in [
        games.replace("random", "RANDOM"),
        games[..games.len() - 1].into(),
        games.clone() + "a note",
        games.clone() + &unsaved + "a note\n",
        games.clone() + &unsaved + &games,
        games.clone() + &records_of("random --first-seed 4"),
        games.clone() + &records_of("heuristic --first-seed 3"),
        games.clone() + &records_of("random --first-seed 3 --original"),
    ] {
        fs::write(directory.join("games"), text).unwrap();
        assert_refused(&directory, line, "games: these are not the records");
    }
    fs::remove_file(directory.join("games")).unwrap();
    assert_refused(&directory, line, "games: the saved run's records are missing");

    // A finished run has no more use for its records.
    fs::write(directory.join("games"), "mine").unwrap();
    run_in(&directory, &format!("{line} --games 3"), "").unwrap();
    assert_eq!(fs::read_to_string(directory.join("games")).unwrap(), "mine");

    // The run's own games may follow those that it has saved.
    fs::write(directory.join("games"), games.clone() + &unsaved).unwrap();
    run_in(&directory, &format!("{line} --games 5").replace(" games", " ./games"), "").unwrap();
    assert_eq!(fs::read_to_string(directory.join("games")).unwrap(), games + &unsaved);
}

#[test]
fn the_golden_save_goes_on_with_its_records() {
    let directory = scratch("golden-save");
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    for file in ["arena-save.json", "arena-games.jsonl"] {
        fs::copy(golden.join(file), directory.join(file)).unwrap();
    }
    let line =
        "arena scoundrel random random --first-seed 5 --until-decided --margin 2.5 --games 4";
    let files = "--save arena-save.json --records arena-games.jsonl";
    let mut resumed = command(&format!("{line} {files}"));
    let resumed = resumed.current_dir(&directory).output().unwrap();
    assert!(resumed.stderr.starts_with(b"Going on after 2 seeds."), "{resumed:?}");
    assert_eq!(resumed.stdout, run(line, "").unwrap().as_bytes());
    let replayed = run_in(&directory, "replay arena-games.jsonl", "").unwrap();
    assert_eq!(replayed.matches("Game over").count(), 8);
}
