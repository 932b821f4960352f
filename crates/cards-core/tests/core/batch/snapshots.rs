//! Loading a snapshot. Each game's own tests resume one, and hold it to a golden file.

use cards_core::batch::{Batch, Snapshot};
use cards_core::{Game, Record};
use scoundrel::{Rules, Scoundrel};
use serde_json::{Value, json};

use super::{dungeons, finish_game, first_indices};

/// A snapshot of two rows, with these fields changed in the second.
fn load(changes: Value) -> Result<Snapshot<Scoundrel>, serde_json::Error> {
    let mut document = json!(dungeons(2).snapshot());
    for (field, value) in changes.as_object().unwrap() {
        document["rows"][1][field] = value.clone();
    }
    serde_json::from_value(document)
}

#[test]
fn a_row_that_no_batch_can_have_is_refused_by_its_number() {
    let mut finished = dungeons(1).without_autoreset();
    finish_game(&mut finished);
    let record = Record::<Scoundrel>::new(Rules::default(), 1);
    for (changes, cause) in [
        (json!({"position": null}), "row 1 needs either a `position` or a `record`"),
        (json!({"record": record}), "row 1 needs either a `position` or a `record`"),
        (json!({"position": Scoundrel::new(Rules::ORIGINAL, 1)}), "row 1 has other rules"),
        (json!({"position": finished.game(0)}), "row 1 has a game that is over"),
        (json!({"ended_by": 1}), "row 1 was ended by a seat that doesn't exist"),
        (json!({"luck": 1}), "unknown field `luck`"),
    ] {
        let error = load(changes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_largest_counts_load_and_play() {
    let counts = json!({"seeds_used": u64::MAX, "recent_rival_moves": usize::MAX, "ended_by": 0});
    let mut batch = Batch::resume(load(counts).unwrap()).with_records();
    assert_eq!(batch.rival_moves(1).count(), 0);
    batch.step(&first_indices(&batch), &mut batch.buffers()).unwrap();
    assert!(batch.waiting().eq([false, false]), "a batch with autoreset deals to a waiting row");
}
