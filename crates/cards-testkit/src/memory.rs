//! What is allocated, counted for each thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::io::{self, Read};

use cards_core::{ActionList, Player, Record, View};
use serde::de::DeserializeOwned;

use crate::{Subject, json, rng};

thread_local!(static BYTES: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub(crate) fn allocated(work: impl FnOnce()) -> usize {
    let before = BYTES.get();
    work();
    BYTES.get() - before
}

pub fn the_hot_path_never_allocates<G: Subject>() {
    assert_eq!(allocated(|| drop(black_box(vec![0_u8; 3]))), 3);
    let (mut rng, mut mask, mut tensor) =
        (rng(0), vec![false; G::ACTION_COUNT], vec![0.0; G::LAYOUT.size()]);
    for (seed, rules) in (0..).zip(G::every_rules()) {
        let rare = G::rare(rules, seed);
        let bytes = allocated(|| {
            for mut game in [G::new(rules, seed), rare] {
                while let Some(action) = game.legal_actions().choose(&mut rng) {
                    let view = game.view(Player::FIRST);
                    G::write_mask(&view.legal_actions(), &mut mask).unwrap();
                    G::write_tensor(&view, &mut tensor).unwrap();
                    black_box((view.sample(&mut rng), game.apply(action).unwrap(), game.outcome()));
                    let _ = black_box(game.clone().apply(action));
                }
            }
        });
        assert_eq!(bytes, 0);
    }
}

pub fn the_state_is_small<G: Subject>() {
    assert!(
        size_of::<G>() <= G::MOST_BYTES
            && size_of::<G::Action>() <= 16
            && size_of::<G::Effect>() <= 48
    );
}

/// Repeats a text for ever, and counts the bytes that were asked for.
struct Endless(String, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer[0] = self.0.as_bytes()[self.1 % self.0.len()];
        self.1 += 1;
        assert!(self.1 < 1 << 23, "the list is still being read");
        Ok(1)
    }
}

pub fn endless_lists_are_refused_at_once<G: Subject>() {
    fn check<T: DeserializeOwned>(start: String, item: String, most_items: usize) {
        let mut items = Endless(item, 0);
        let bytes = allocated(|| {
            assert!(serde_json::from_reader::<_, T>(start.as_bytes().chain(&mut items)).is_err())
        });
        assert!(
            items.1 / items.0.len() <= most_items + 1 && bytes < 1 << 24,
            "{start}: {} read, {bytes} allocated",
            items.1
        );
    }
    let card = json(&G::new(G::Rules::default(), 0).hidden(Player::FIRST)[0]);
    for header in [format!(r#""game":"{}","format":1,"#, G::NAME), String::new()] {
        check::<G>(format!(r#"{{{header}"{}":["#, G::LIST), format!("{card},"), 64);
        check::<G::View>(format!(r#"{{{header}"{}":["#, G::LIST), format!("[{card}],"), 64);
        check::<G>(format!(r#"{{{header}"{}":"#, G::LIST), "[".into(), 20);
        check::<G>(format!("{{{header}"), r#""key":1,"#.into(), 1100);
        let action = json(&G::action_at(0));
        check::<Record<G>>(
            format!(r#"{{{header}"actions":["#),
            format!("{action},"),
            G::MAX_LENGTH,
        );
    }
}

pub fn huge_length_prefixes_are_refused_at_once<G: Subject>() {
    fn check<T: crate::Stored>(value: &T) {
        let bytes = postcard::to_allocvec(value).unwrap();
        // Four billion, in the place of each byte in turn, and so of every length.
        for at in 0..bytes.len() {
            let bytes =
                [&bytes[..at], &[0xFF, 0xFF, 0xFF, 0xFF, 0x0F], &bytes[at + 1..], &[1; 4096]]
                    .concat();
            assert!(allocated(|| drop(postcard::from_bytes::<T>(&bytes))) < 1 << 14);
        }
    }
    let game = G::new(G::Rules::default(), 0);
    check(&game);
    check(&game.view(Player::FIRST));
    check(&Record::from_position(game));
}
