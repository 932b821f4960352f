//! The arena.

use std::fs;

use crate::{command, crates, run, run_in, scratch};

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
    assert!(
        run("arena scoundrel heuristic heuristic --until-decided", "")
            .unwrap()
            .contains("is within 2 points")
    );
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
fn a_panic_is_a_forfeit_with_its_seed_and_the_run_goes_on() {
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
