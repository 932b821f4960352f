//! What each game's layout says of its tensors.

use cards_core::Player;

use crate::{Subject, playout};

/// The share of SCOUT's turn limit that is used, which is the one value that is no count.
const FRACTION: (&str, usize) = ("counters", 2);

pub fn tensors_keep_to_their_bounds_and_scales<G: Subject>() {
    let mut described = Vec::new();
    for part in G::LAYOUT.parts() {
        for (place, (scale, bounds)) in part.scales().zip(part.bounds()).enumerate() {
            assert!(bounds.start().is_finite() && bounds.end().is_finite(), "{}", part.name());
            let meaning = part.meaning().replace(',', "");
            assert!(scale == 1.0 || meaning.contains(&format!("÷ {scale}")), "{scale}: {meaning}");
            described.push(((part.name(), place), scale, bounds));
        }
    }
    assert_eq!(described.len(), G::LAYOUT.size());

    let mut tensor = vec![0.0; G::LAYOUT.size()];
    for (seed, rules) in (0..).zip(G::every_rules()) {
        for game in playout(G::new(rules, seed), seed).iter().rev().step_by(3) {
            G::write_tensor(&game.view(Player::FIRST), &mut tensor).unwrap();
            for (value, (place, scale, bounds)) in tensor.iter().zip(&described) {
                let number = value * scale;
                assert!(bounds.contains(value), "{place:?} is {value}");
                let is_whole = (number - number.round()).abs() < 1e-3;
                assert!(is_whole || *place == FRACTION, "{place:?} stands for {number}");
            }
        }
    }
}

pub fn the_docs_table_is_the_layouts<G: Subject>() {
    // Cargo runs a test in its own crate's directory.
    let source = std::fs::read_to_string("src/encode/mod.rs").unwrap();
    let source = source.replace(['[', ']'], "");
    for part in G::LAYOUT.parts() {
        let shape: Vec<String> = part.shape().iter().map(usize::to_string).collect();
        let row = format!("| `{}` | {} | {} |", part.name(), shape.join(" × "), part.meaning());
        assert!(source.contains(&row), "the docs lack {row}");
    }
}
