//! `selfplay`, `replay`, `solve` and `train`.

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::{command, crates, run, run_in, scratch};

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
fn replay_shows_positions_and_views_and_names_a_bad_move() {
    for file in ["position.json", "view.json", "record.json --at 0"] {
        let shown = run_in(&crates().join("scout/tests/golden"), &format!("replay {file}"), "");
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
fn replay_takes_all_that_selfplay_prints_and_reviews_it() {
    let records = run("selfplay --json --bot heuristic", "").unwrap();
    assert_eq!(run("replay -", records).unwrap().matches("Game over").count(), 3);
    let blunder =
        json!({"game": "scoundrel", "format": 1, "seed": 42, "actions": ["fight 5C bare"]});
    assert!(
        run("replay - --review", blunder.to_string())
            .unwrap()
            .contains("1. `fight 5C bare` cut the chance")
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
#[cfg(unix)]
fn training_survives_ctrl_c_and_makes_weights_for_the_arena() {
    let directory = scratch("training");
    let mut first = command("train scoundrel a.bin --games 3000")
        .current_dir(&directory)
        .env("RAYON_NUM_THREADS", "1")
        .spawn()
        .unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", first.id())])
            .status()
            .unwrap()
            .success()
    );
    // The first report comes early in the run, which leaves the signal ample time.
    assert!(!first.wait().unwrap().success(), "the run ended before it was interrupted");
    assert!(!directory.join("a.bin").exists());
    let other_flags = run_in(&directory, "train scoundrel a.bin --games 3000 --original", "");
    assert!(other_flags.unwrap_err().contains("other flags"));
    let resumed = run_in(&directory, "train scoundrel a.bin --games 3000", "").unwrap();
    assert!(resumed.starts_with("Going on after"), "{resumed}");
    assert!(!resumed.starts_with("Going on after 0 games"), "{resumed}");
    run_in(&directory, "train scoundrel b.bin --games 3000", "").unwrap();
    assert!(
        fs::read(directory.join("a.bin")).unwrap() == fs::read(directory.join("b.bin")).unwrap()
    );
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
    assert!(
        run_in(&directory, "arena scoundrel network:a.bin expert:4:a.bin level:2 --games 2", "")
            .unwrap()
            .contains("casual")
    );
}
