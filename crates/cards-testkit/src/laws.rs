//! What holds in every position of every game.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use cards_core::{ActionList, Player, Record, View, conformance, perft};
use proptest::prelude::*;

use crate::{Stored, Subject, assert_even, choose, for_all, json, positions, rng, starts};

pub fn games_follow_the_reference_model<G: Subject>() {
    for_all(150, starts::<G>(), |(mut game, seed)| {
        let mut rng = rng(seed);
        for _ in 0..G::MAX_LENGTH {
            let mut listed: Vec<String> =
                game.legal_actions().iter().map(|action| action.to_string()).collect();
            let mut modelled = game.model_actions();
            listed.sort();
            modelled.sort();
            assert_eq!(listed, modelled, "in\n{game}");
            assert_eq!(game.outcome().is_some(), listed.is_empty());
            let Some(action) = choose(&game, &mut rng) else { return };
            let before = game.clone();
            let effect = game.apply(action).unwrap();
            before.check_step(action, effect, &game);
        }
        panic!("the game doesn't end");
    });
}

pub fn apply_takes_exactly_the_listed_actions<G: Subject>() {
    for_all(400, positions::<G>(), |game| {
        let mut mask = vec![false; G::ACTION_COUNT];
        G::write_mask(&game.legal_actions(), &mut mask).unwrap();
        assert_eq!(mask.iter().filter(|&&legal| legal).count(), game.legal_actions().len());
        for (index, listed) in mask.into_iter().enumerate() {
            let (action, mut after) = (G::action_at(index).unwrap(), game.clone());
            assert_eq!(after.apply(action).is_ok(), listed, "{action} in\n{game}");
            assert_eq!(after == game, !listed);
        }
    });
}

#[track_caller]
pub fn round_trip<T: Stored>(value: &T) -> T {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), *value);
    // A `Value` sorts its keys, which puts some fields before the header.
    assert_eq!(serde_json::from_value::<T>(json(value)).unwrap(), *value);
    let loaded = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!(loaded, *value);
    loaded
}

pub fn positions_views_and_effects_round_trip<G: Subject>() {
    let hasher = RandomState::new();
    for_all(300, positions::<G>(), |mut game| {
        assert_eq!(hasher.hash_one(round_trip(&game)), hasher.hash_one(&game));
        round_trip(&game.rules());
        for player in Player::all(game.player_count() + 1) {
            let view = game.view(player);
            assert_eq!(hasher.hash_one(round_trip(&view)), hasher.hash_one(&view));
            assert_eq!(round_trip(&view.sample(&mut rng(1))).view(player), view);
        }
        if let Some(action) = game.legal_actions().choose(&mut rng(game.prospects() as u64)) {
            let before = hasher.hash_one(&game);
            round_trip(&action);
            round_trip(&game.apply(action).unwrap());
            assert_ne!(hasher.hash_one(&game), before);
        }
        game.outcome().map(|outcome| round_trip(&outcome));
    });
}

pub fn records_undo_step_and_round_trip<G: Subject>() {
    for_all(30, starts::<G>(), |(start, seed)| {
        let dealt = start == G::new(start.rules(), seed);
        let mut record = if dealt {
            Record::new(start.rules(), seed)
        } else {
            Record::from_position(start.clone())
        };
        let (mut rng, mut positions) = (rng(seed), vec![start]);
        while let Some(action) = choose(record.game(), &mut rng) {
            assert!(record.apply_as(Player::SPECTATOR, action).is_err());
            record.apply_as(record.game().current_player().unwrap(), action).unwrap();
            positions.push(record.game().clone());
        }
        assert_eq!(round_trip(&record).seed(), dealt.then_some(seed));
        assert!(record.steps().map(|step| step.game).eq(positions[1..].iter().cloned()));
        assert!(
            (0..=positions.len())
                .all(|moves| record.game_at(moves).as_ref() == positions.get(moves))
        );
        let (whole, actions) = (record.clone(), record.actions().to_vec());
        for (moves, &action) in actions.iter().enumerate().rev() {
            assert_eq!((record.undo(), record.game()), (Some(action), &positions[moves]));
        }
        assert_eq!(record.undo(), None);
        let error = record.replay(actions.iter().copied().chain(G::action_at(0))).unwrap_err();
        assert_eq!((error.index, record.actions().len()), (actions.len(), 0));
        record.replay(actions).unwrap();
        assert_eq!(record, whole);
    });
}

pub fn the_conformance_kit_passes<G: Subject>() {
    for (seed, rules) in (0..).zip(G::every_rules()) {
        conformance::check(&rules, [seed], G::hidden).unwrap();
        conformance::check_encoding::<G>(&rules, [seed]).unwrap();
    }
}

pub fn no_view_or_effect_leaks<G: Subject>() {
    for (seed, rules) in (0..).zip(G::every_rules()).filter(|(seed, _)| seed % 5 < 2) {
        conformance::check_secrecy(&rules, [seed], G::hidden).unwrap();
    }
}

pub fn views_give_nothing_away<G: Subject>() {
    for_all(100, positions::<G>(), |game| {
        let seed = json(&game)["chance"]["seed"].as_str().unwrap().to_owned();
        for player in Player::all(game.player_count() + 1) {
            let outputs = |view: G::View| {
                (format!("{view} {view:?} {}", json(&view)), postcard::to_allocvec(&view).unwrap())
            };
            let real = outputs(game.view(player));
            assert_eq!(outputs(game.view(player).sample(&mut rng(2)).view(player)), real);
            assert!(!real.0.contains(&seed) && !real.0.contains("seed"));
        }
    });
}

pub fn hidden_cards_are_sampled_evenly<G: Subject>() {
    let (game, mut rng) = (G::new(G::Rules::default(), 5), rng(3));
    let samples: Vec<_> = (0..4000)
        .map(|_| game.view(Player::FIRST).sample(&mut rng).hidden(Player::FIRST))
        .collect();
    for place in 0..samples[0].len() {
        let mut counts = HashMap::new();
        samples.iter().for_each(|sample| *counts.entry(&sample[place]).or_insert(0) += 1);
        assert!(counts.len() >= 24, "every hidden deck here has at least that many cards");
        assert_even(&counts, counts.len());
    }
}

pub fn perft_counts_every_sequence<G: Subject>() {
    fn plain<G: Subject>(game: &G, depth: u32) -> u64 {
        let below = |action: String| {
            let mut next = game.clone();
            next.apply(action.parse().unwrap()).unwrap();
            plain(&next, depth - 1)
        };
        if depth == 0 { 1 } else { game.model_actions().into_iter().map(below).sum() }
    }
    let game = G::new(G::Rules::default(), 7);
    assert!((0..4).all(|depth| perft(&game, depth) == plain(&game, depth)));
}

pub fn parsing_never_panics<G: Subject>() {
    for_all(
        2000,
        (0..G::ACTION_COUNT, any::<prop::sample::Index>(), "[0-9 ♠\u{FE0F}ATSé/-]{0,4}"),
        |(index, at, noise)| {
            let action = G::action_at(index).unwrap();
            let mut text = action.to_string();
            assert_eq!(
                format!(" {}\t", text.to_uppercase().replace(' ', "  ")).parse().ok(),
                Some(action)
            );
            text.insert_str(at.index(text.len() + 1), &noise);
            if let Ok(action) = text.parse::<G::Action>() {
                assert_eq!(action.to_string().parse().ok(), Some(action));
                let mut game = G::new(G::Rules::default(), 0);
                assert_eq!(game.legal_actions().contains(action), game.apply(action).is_ok());
                assert!(
                    G::action_index(action).is_none_or(|index| G::action_at(index) == Some(action))
                );
            }
        },
    );
}

pub fn buffers_of_the_wrong_length_are_refused<G: Subject>() {
    let game = G::new(G::Rules::default(), 0);
    let (mut mask, mut tensor) = (vec![true; G::ACTION_COUNT - 1], vec![0.5; G::LAYOUT.size() + 1]);
    assert_eq!(
        G::write_mask(&game.legal_actions(), &mut mask).unwrap_err().expected,
        G::ACTION_COUNT
    );
    assert_eq!(
        G::write_tensor(&game.view(Player::FIRST), &mut tensor).unwrap_err().found,
        tensor.len()
    );
    assert!(mask.iter().all(|&untouched| untouched) && tensor.iter().all(|&value| value == 0.5));
}

/// The first `json` block under the rules page's heading for clients, which is a real sample.
pub fn clients_sample<G: Subject>() -> serde_json::Value {
    let section = G::RULEBOOK.split("# Data for a client").nth(1).unwrap();
    serde_json::from_str(section.split("```").nth(1).unwrap().trim_start_matches("json")).unwrap()
}
