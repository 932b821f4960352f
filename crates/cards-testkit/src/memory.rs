//! What is allocated, and how much of an oversized document is read.

use std::hint::black_box;
use std::io::{self, Read};

use cards_core::batch::{Batch, Reward};
use cards_core::{ActionList, Player, Record, View};
use serde::de::DeserializeOwned;

use crate::allocator::allocated;
use crate::{Stored, Subject, json, rng};

pub fn the_hot_path_never_allocates<G: Subject>() {
    assert_eq!(allocated(|| drop(black_box(vec![0_u8; 3]))), 3, "the allocator isn't counting");
    let mut rng = rng(0);
    let mut mask = vec![false; G::ACTION_COUNT];
    let mut tensor = vec![0.0; G::LAYOUT.size()];
    for (seed, rules) in (0..).zip(G::every_rules()) {
        let rare = G::rare(rules, seed);
        let bytes = allocated(|| {
            for mut game in [G::new(rules, seed), rare] {
                while let Some(action) = game.legal_actions().choose(&mut rng) {
                    let view = game.view(Player::FIRST);
                    G::write_mask(&view.legal_actions(), &mut mask).unwrap();
                    G::write_tensor(&view, &mut tensor).unwrap();
                    black_box(view.sample(&mut rng));
                    black_box(game.apply(action).unwrap());
                    black_box(game.outcome());
                    // The same move again is mostly refused, which must not allocate either.
                    let _ = black_box(game.clone().apply(action));
                }
            }
        });
        assert_eq!(bytes, 0);
    }
}

pub fn a_batch_never_allocates<G: Subject>() {
    let mut batch = Batch::<G>::new(G::Rules::default(), 1, 8).unwrap().with_reward(Reward::Score);
    let mut out = batch.buffers();
    let mut rng = rng(0);
    let mut actions = [0; 8];
    let bytes = allocated(|| {
        for _ in 0..500 {
            batch.choose(&mut rng, &mut actions);
            batch.step(&actions, &mut out).unwrap();
        }
    });
    assert_eq!(bytes, 0);
}

pub fn the_state_is_small<G: Subject>() {
    assert!(size_of::<G>() <= G::MAX_BYTES);
    assert!(size_of::<G::Action>() <= 16);
    assert!(size_of::<G::Effect>() <= 48);
}

/// A reader that repeats a text for ever, a byte at a time.
struct Endless {
    text: String,
    bytes_read: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer[0] = self.text.as_bytes()[self.bytes_read % self.text.len()];
        self.bytes_read += 1;
        assert!(self.bytes_read < 1 << 23, "the list is still being read");
        Ok(1)
    }
}

/// Asserts that JSON which goes on with `item` for ever after its `start` is refused, once about
/// `most_items` have been read.
fn assert_stops_reading<T: DeserializeOwned>(start: &str, item: &str, most_items: usize) {
    let mut items = Endless { text: item.to_owned(), bytes_read: 0 };
    let bytes = allocated(|| {
        let document = start.as_bytes().chain(&mut items);
        assert!(serde_json::from_reader::<_, T>(document).is_err());
    });
    let items_read = items.bytes_read / item.len();
    assert!(items_read <= most_items + 1, "{start}: {items_read} items were read");
    assert!(bytes < 1 << 24, "{start}: {bytes} bytes were allocated");
}

pub fn endless_lists_are_refused_at_once<G: Subject>() {
    let card = json(&G::new(G::Rules::default(), 0).hidden(Player::FIRST)[0]);
    let action = json(&G::action_at(0));
    let with_header = format!(r#"{{"game":"{}","format":1,"#, G::NAME);
    for start in [with_header.as_str(), "{"] {
        let field = format!(r#"{start}"{}":"#, G::LIST_FIELD);
        let list = format!("{field}[");
        let actions = format!(r#"{start}"actions":["#);
        assert_stops_reading::<G>(&list, &format!("{card},"), 64);
        assert_stops_reading::<G::View>(&list, &format!("[{card}],"), 64);
        assert_stops_reading::<G>(&field, "[", 20);
        assert_stops_reading::<G>(start, r#""key":1,"#, 1100);
        assert_stops_reading::<Record<G>>(&actions, &format!("{action},"), G::MAX_LENGTH);
    }
}

pub fn huge_length_prefixes_are_refused_at_once<G: Subject>() {
    /// Puts four billion in the place of each byte in turn, and so in the place of every length.
    fn check<T: Stored>(value: &T) {
        const FOUR_BILLION: [u8; 5] = [0xFF, 0xFF, 0xFF, 0xFF, 0x0F];
        const MORE_ITEMS: [u8; 4096] = [1; 4096];
        let original = postcard::to_allocvec(value).unwrap();
        for place in 0..original.len() {
            let bytes =
                [&original[..place], &FOUR_BILLION, &original[place + 1..], &MORE_ITEMS].concat();
            assert!(allocated(|| drop(postcard::from_bytes::<T>(&bytes))) < 1 << 14);
        }
    }

    let game = G::new(G::Rules::default(), 0);
    check(&game);
    check(&game.view(Player::FIRST));
    check(&Record::from_position(game));
}
