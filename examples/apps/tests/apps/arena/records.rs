//! `--records`.

use std::fs;

use serde_json::Value;

use super::json;
#[cfg(unix)]
use super::script::{Script, finish, under_shell};
#[cfg(unix)]
use crate::command;
use crate::{assert_says, run, run_in, scratch};

#[test]
fn the_records_have_every_game_in_order_and_add_up_to_the_report() {
    let directory = scratch("records");
    let line = "arena scout heuristic random --field random --players 3 --rounds 1 --first-seed 7 --games 20 --json";
    let results = run_in(&directory, &format!("{line} --records games"), "").unwrap();
    assert_eq!(results, run(line, "").unwrap());

    let text = fs::read_to_string(directory.join("games")).unwrap();
    let games: Vec<Value> = text.lines().map(json).collect();
    let seeds =
        games.iter().map(|game| game["record"]["seed"].as_str().unwrap().parse::<u64>().unwrap());
    assert!(seeds.eq((7..27).flat_map(|seed| [seed; 6])));

    let mut wins = [0.0; 2];
    let mut scores = [0.0; 2];
    for game in &games {
        let seats = game["seats"].as_array().unwrap();
        let winners = seats.iter().filter(|seat| seat["won"] == true).count() as f64;
        let own: Vec<&Value> = seats.iter().filter(|seat| !seat["entrant"].is_null()).collect();
        let [own] = own[..] else { panic!("the field has all seats but one: {game}") };
        let entrant = own["entrant"].as_u64().unwrap() as usize;
        assert_eq!(own["name"], ["heuristic", "random"][entrant]);
        wins[entrant] += f64::from(own["won"] == true) / winners;
        scores[entrant] += own["score"].as_f64().unwrap();
    }
    for entrant in 0..2 {
        let mean =
            |of: &str| json(&results)["report"]["standings"][entrant][of]["mean"].as_f64().unwrap();
        assert!((wins[entrant] / 60.0 - mean("win_rate")).abs() < 1e-9);
        assert!((scores[entrant] / 60.0 - mean("score")).abs() < 1e-9);
    }
    assert_eq!(run("replay -", text).unwrap().matches("Game over").count(), 120);
}

#[test]
fn a_loss_that_is_found_by_its_text_can_be_reviewed() {
    let directory = scratch("a-loss");
    run_in(&directory, "arena scoundrel heuristic random --games 1 --records games", "").unwrap();
    let text = fs::read_to_string(directory.join("games")).unwrap();
    let loss = text.lines().find(|line| line.contains(r#""entrant":1,"won":false"#)).unwrap();
    assert_says(
        &run("replay - --review", loss).unwrap(),
        &["seat 0 (random):", "mistakes that mattered"],
    );

    let mut seatless = json(loss);
    seatless["seats"] = Value::Array(Vec::new());
    assert!(
        run("replay - --review", seatless.to_string()).unwrap_err().contains("one entry a seat")
    );
}

#[test]
fn a_run_that_is_decided_records_only_the_seeds_that_it_counts() {
    let directory = scratch("decided-records");
    let line = "arena scoundrel heuristic random --until-decided --json --records games";
    let seeds = json(&run_in(&directory, line, "").unwrap())["report"]["seeds"].as_u64().unwrap();
    assert_eq!(
        fs::read_to_string(directory.join("games")).unwrap().lines().count() as u64,
        2 * seeds
    );
}

#[test]
fn records_never_replace_a_file() {
    let directory = scratch("taken-records");
    fs::write(directory.join("games"), "mine").unwrap();
    for (flags, cause) in [
        ("--records games", "games: the file already exists"),
        ("--records games --save save", "games: the file already exists"),
        ("--records both --save ./both", "a file each"),
        ("--records . --save save", "a regular file"),
        ("--records no/such", "no/such: "),
    ] {
        let error = run_in(&directory, &format!("arena scoundrel random {flags}"), "").unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(directory.join("games")).unwrap(), "mine");
    }
}

#[test]
#[cfg(unix)]
fn records_that_cannot_be_written_stop_the_run_and_the_same_command_goes_on() {
    // The second limit comes in the middle of the first seed.
    for (blocks, game, seeds) in
        [(100, "scoundrel random --games 2000", 1..2000), (8, "scout random --games 1", 0..1)]
    {
        let directory = scratch("full-disk");
        let line = format!("arena {game} --json --save save --records games");
        let limit = format!(r#"ulimit -f {blocks}; exec "$@""#);
        let ended = finish(&mut under_shell(&limit, command(&line).current_dir(&directory)));
        assert!(
            ended.status.code() == Some(1) && ended.errors.contains("error: games: "),
            "{ended:?}"
        );
        let printed = ended.out.lines().map(|out| json(out)["report"]["seeds"].as_u64().unwrap());
        assert!(seeds.contains(&printed.sum::<u64>()), "{ended:?}");

        let unbroken = scratch("enough-disk");
        assert_eq!(run_in(&directory, &line, ""), run_in(&unbroken, &line, ""));
        assert!(
            fs::read(directory.join("games")).unwrap() == fs::read(unbroken.join("games")).unwrap()
        );
    }
}

#[test]
#[cfg(unix)]
fn records_that_are_replaced_or_removed_during_the_run_are_an_error() {
    for change in ["cp games copy; mv copy games", "rm games"] {
        let script = Script::new("changed-records", &format!("[ $moves = 1 ] && {{ {change}; }}"));
        let ended = script.run("scoundrel BOT --games 3 --records games");
        assert_eq!(ended.status.code(), Some(1), "{ended:?}");
        assert!(
            ended.errors.contains("games: the file has been changed, moved or removed"),
            "{ended:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_takes_the_records_of_one_run_at_a_time() {
    let second_run = r#"[ -e second ] || "$ARENA" scoundrel random --records pipe > second 2>&1"#;
    let script = Script::new("piped-records", second_run);
    let pipe = script.directory.join("pipe");
    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
    let mut first = script.arena("scoundrel BOT --games 3 --records pipe");
    let first = finish(first.env("ARENA", command("arena").get_program()));
    assert!(first.status.success(), "{first:?}");
    // Other systems can't lock a pipe.
    if cfg!(target_os = "linux") {
        assert!(script.read("second").contains("another run is using this file"));
        assert_eq!(reader.join().unwrap().lines().map(json).count(), 3);
    }
}
