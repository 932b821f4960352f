//! The arena.

#[cfg(unix)]
mod forfeits;
#[cfg(unix)]
mod programs;
mod records;
mod saves;
#[cfg(unix)]
mod script;
#[cfg(unix)]
mod signals;

use std::fs;

use serde_json::Value;

use crate::{crates, run, run_in, scratch};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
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
    let level = run("arena scoundrel heuristic heuristic --until-decided", "").unwrap();
    assert!(level.ends_with("is within 2 points of 1 heuristic.\n"), "{level}");
    assert!(run("arena scout ./bot.py", "").unwrap_err().contains(r#"is "cmd:COMMAND""#));
}

#[test]
fn merging_takes_a_bare_tally_and_says_what_another_file_is() {
    let golden = crates().join("cards-bots/tests/golden");
    assert!(
        run_in(&golden, "arena --merge tally.json", "").unwrap().contains("Forfeits by 2 cheat")
    );
    let error =
        run_in(&golden, "arena --merge ../../../scout/tests/golden/view.json", "").unwrap_err();
    assert!(error.contains("this is a view, not an arena's tally"), "{error}");

    let text = run("arena scoundrel random --games 1", "").unwrap();
    assert!(run("arena --merge -", text).unwrap_err().contains("reads what --json prints"));
}

#[test]
fn shards_get_a_verdict_on_their_sum() {
    let directory = scratch("verdict-on-shards");
    for first in [0, 6, 12, 18] {
        let line = format!(
            "arena scout heuristic random --rounds 1 --json --first-seed {first} --games 6"
        );
        fs::write(directory.join(first.to_string()), run(&line, "").unwrap()).unwrap();
    }
    let verdict =
        |files| run_in(&directory, &format!("arena --until-decided --merge {files}"), "").unwrap();
    assert!(verdict("0").ends_with("\nUndecided: 0 heuristic against 1 random.\n"));
    let all = verdict("0 6 12 18");
    assert!(all.contains("\nDecided: 0 heuristic is better than 1 random.\n"), "{all}");
    // The copies that fill the table get no verdict of their own.
    assert_eq!(all.matches("ecided:").count(), 1, "{all}");
    assert_eq!(verdict("18 0 12 6"), all);
}

#[test]
fn the_text_has_no_differences_between_copies_of_a_filler() {
    for (entrants, expected) in [
        ("scout heuristic random", &["0-1", "0-2", "0-3"][..]),
        ("scout random heuristic random", &["0-1", "0-2", "0-3", "1-2", "1-3"]),
        ("scout random", &[]),
        ("scout random random --until-decided", &["0-1"]),
        ("scout random random --players 2", &["0-1"]),
        ("scout heuristic random random --players 3 --field random", &["0-1", "0-2", "1-2"]),
        ("scoundrel heuristic random random", &["0-1", "0-2", "1-2"]),
    ] {
        let report = run(&format!("arena {entrants} --games 1"), "").unwrap();
        let rows = report.lines().filter_map(|row| row.split_once(" - "));
        let pairs: Vec<String> = rows.map(|(a, b)| format!("{}-{}", &a[..1], &b[..1])).collect();
        assert_eq!(pairs, expected, "{report}");
    }
    let json = json(&run("arena scout heuristic random --games 1 --json", "").unwrap());
    assert_eq!(json["report"]["differences"].as_array().unwrap().len(), 6);
}

#[test]
fn an_entrants_panic_is_a_forfeit_with_its_seed() {
    use scoundrel::{Action, ActionList, Scoundrel, ScoundrelView, View};

    struct Squeamish;

    impl cards_bots::Agent<Scoundrel> for Squeamish {
        fn act(&mut self, view: &ScoundrelView) -> Action {
            assert!(view.weapon().is_none(), "a sword!");
            view.legal_actions().get(0).unwrap()
        }
    }

    let entrant = cards_apps::arena::Entrant::<Scoundrel>::new(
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
