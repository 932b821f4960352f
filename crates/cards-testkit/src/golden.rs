//! The files in each game's `tests/golden`. They are what their formats mean, and never change: every
//! later release has to pass them as they are.

use std::fmt::Write;

use cards_core::batch::{Batch, Deal, Snapshot, seed_of};
use cards_core::{ActionList, Follow, Follower, Outcome, Player, Record};
use serde::Deserialize;
use serde_json::Value;

use crate::following::after_reports;
use crate::{Stored, Subject, json};

/// Cargo runs a test in its own crate's directory.
fn read(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/golden/{name}")).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

/// Loads a document from both formats, and checks that it is still written the same.
fn document<T: Stored>(name: &str) -> T {
    let text = text(&format!("{name}.json"));
    let bytes = read(&format!("{name}.postcard"));
    let value: T = serde_json::from_str(&text).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(serde_json::to_string(&value).unwrap(), text.trim_end());
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    value
}

pub fn golden_documents_keep_their_meaning<G: Subject>() {
    let position = document::<G>("position");
    assert_eq!(*document::<Record<G>>("record").game(), position);
    assert_eq!(document::<G::View>("view"), position.view(Player::FIRST));
    assert_eq!(document::<G::Rules>("rules"), position.rules());
    assert_eq!(*document::<Record<G>>("record-from-position").start(), position);
}

/// The snapshot has places 5 and 6 of seed 1. The first has made one move and has no record. The
/// second is in its second game, which has a record and has been forfeited.
pub fn a_golden_snapshot_keeps_its_meaning<G: Subject>() {
    let mut batch = Batch::resume(document::<Snapshot<G>>("snapshot")).with_records();
    let seeds = [seed_of(1, 5, 0), seed_of(1, 6, 1)];
    let mut moved = G::new(G::Rules::default(), seeds[0]);
    moved.apply(moved.legal_actions().get(0).unwrap()).unwrap();
    assert_eq!(batch.game(0), Some(&moved));
    assert_eq!(batch.record(1), Some(&Record::new(G::Rules::default(), seeds[1])));
    assert!(batch.seeds().eq(seeds));
    assert!(batch.move_counts().eq([1, 0]));
    assert!(batch.waiting().eq([false, true]));

    batch.deal(|_| Some(Deal::Next), &mut batch.buffers()).unwrap();
    assert!(batch.seeds().eq([seed_of(1, 5, 1), seed_of(1, 6, 2)]));
}

/// Asserts that the stored follower of format 2 is one that began from the first view of seed 42
/// under these `rules`, and was told these `reports`, which have commas between them.
pub fn assert_format_2_follower<G: Subject + Follow>(rules: G::Rules, reports: &str) {
    let start = Follower::<G>::from_view(G::new(rules, 42).view(Player::FIRST)).unwrap();
    assert_eq!(document::<Follower<G>>("follower-format-2"), after_reports(start, reports));
}

#[derive(Deserialize)]
struct Playthrough {
    record: Value,
    deal: Value,
    end: Value,
    outcome: Outcome,
    /// Where each action stood in the list of legal actions, and how long that was.
    choices: Vec<(usize, usize)>,
}

pub fn golden_playthroughs_keep_their_meaning<G: Subject>() {
    let lines = text("playthroughs.jsonl");
    assert!(lines.lines().count() >= 4);
    for line in lines.lines() {
        let Playthrough { record, deal, end, outcome, choices } =
            serde_json::from_str(line).unwrap();
        let record = Record::<G>::deserialize(record).unwrap();
        assert_eq!(*record.start(), G::deserialize(deal).unwrap());
        assert_eq!(*record.game(), G::deserialize(end).unwrap());
        assert_eq!(record.game().outcome(), Some(outcome));
        assert_eq!(record.actions().len(), choices.len());
        for (moves, (index, list_length)) in choices.into_iter().enumerate() {
            let actions = record.game_at(moves).unwrap().legal_actions();
            assert_eq!(actions.get(index), Some(record.actions()[moves]));
            assert_eq!(actions.len(), list_length);
        }
    }
}

pub fn golden_indices_keep_their_meaning<G: Subject>() {
    let mut indices = String::new();
    for index in 0..G::ACTION_COUNT {
        writeln!(indices, "{index} {}", G::action_at(index).unwrap()).unwrap();
    }
    assert_eq!(indices, text("indices.txt"));
}

/// One value of a tensor that isn't 0.
#[derive(Deserialize)]
struct Entry {
    part: String,
    place: usize,
    value: f32,
}

pub fn golden_tensors_keep_their_meaning<G: Subject>() {
    assert_eq!(json(&G::LAYOUT), serde_json::from_str::<Value>(&text("layout.json")).unwrap());
    let lines = text("tensors.jsonl");
    assert!(lines.lines().count() >= 4);
    for line in lines.lines() {
        let (view, entries): (G::View, Vec<Entry>) = serde_json::from_str(line).unwrap();
        let mut expected = vec![0.0; G::LAYOUT.size()];
        for Entry { part, place, value } in entries {
            expected[G::LAYOUT.range(&part).unwrap()][place] = value;
        }
        // The tensor starts dirty, to show whether every place is overwritten.
        let mut tensor = vec![9.0; G::LAYOUT.size()];
        G::write_tensor(&view, &mut tensor).unwrap();
        assert_eq!(tensor, expected);
    }
}
