//! `selfplay`, `replay` and `solve`.

use serde_json::json;

use crate::{crates, run, run_in};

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
