//! What holds in every position of every game.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, RandomState};

use cards_core::{ActionList, Player, Record, View, conformance, perft};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::notation::legal_names;
use crate::random_play::{positions_of, transitions};
use crate::subject::viewers;
use crate::{
    Subject, assert_even, for_all, for_all_games, for_all_positions, json, rng, round_trip,
};

pub fn games_follow_the_reference_model<G: Subject>() {
    for_all_games::<G>(150, |record| {
        assert_lists_what_the_model_does(record.start());
        for (before, step) in transitions(&record) {
            before.check_step(step.action, step.effect, &step.game);
            assert_lists_what_the_model_does(&step.game);
        }
    });
}

fn assert_lists_what_the_model_does<G: Subject>(game: &G) {
    let mut listed = legal_names(game);
    let mut modelled = game.model_actions();
    listed.sort();
    modelled.sort();
    assert_eq!(listed, modelled, "in\n{game}");
    assert_eq!(game.outcome().is_some(), listed.is_empty());
}

pub fn apply_takes_exactly_the_listed_actions<G: Subject>() {
    for_all_positions::<G>(400, |game| {
        let mut mask = vec![false; G::ACTION_COUNT];
        G::write_mask(&game.legal_actions(), &mut mask).unwrap();
        assert_eq!(mask.iter().filter(|&&legal| legal).count(), game.legal_actions().len());
        for (index, is_listed) in mask.into_iter().enumerate() {
            let action = G::action_at(index).unwrap();
            let mut after = game.clone();
            assert_eq!(after.apply(action).is_ok(), is_listed, "{action} in\n{game}");
            assert_eq!(after != game, is_listed, "{action} in\n{game}");
        }
    });
}

pub fn positions_views_and_effects_round_trip<G: Subject>() {
    let hasher = RandomState::new();
    for_all_positions::<G>(300, |game| {
        assert_eq!(hasher.hash_one(round_trip(&game)), hasher.hash_one(&game));
        round_trip(&game.rules());
        for player in viewers(&game) {
            let view = game.view(player);
            assert_eq!(hasher.hash_one(round_trip(&view)), hasher.hash_one(&view));
            assert_eq!(round_trip(&view.sample(&mut rng(1))).view(player), view);
        }
        // Any seed will do that differs between positions.
        let seed = game.prospects() as u64;
        if let Some(action) = game.legal_actions().choose(&mut rng(seed)) {
            let mut after = game.clone();
            round_trip(&action);
            round_trip(&after.apply(action).unwrap());
            assert_ne!(hasher.hash_one(&after), hasher.hash_one(&game));
        }
        if let Some(outcome) = game.outcome() {
            round_trip(&outcome);
        }
    });
}

pub fn records_undo_step_and_round_trip<G: Subject>() {
    for_all_games::<G>(30, |whole| {
        let actions = whole.actions();
        assert_eq!(round_trip(&whole).seed(), whole.seed());

        // The positions come from the bare game, to hold the record to them.
        let mut positions = vec![whole.start().clone()];
        for &action in actions {
            let mut next = positions.last().unwrap().clone();
            next.apply(action).unwrap();
            positions.push(next);
        }
        assert_eq!(positions_of(&whole), positions);
        for moves in 0..=positions.len() {
            assert_eq!(whole.game_at(moves).as_ref(), positions.get(moves));
        }

        let mut record: Record<G> = whole.clone();
        for (moves, &action) in actions.iter().enumerate().rev() {
            assert_eq!(record.undo(), Some(action));
            assert_eq!(record.game(), &positions[moves]);
        }
        assert_eq!(record.undo(), None);

        let illegal = first_illegal_action(whole.game());
        let error = record.replay(actions.iter().copied().chain([illegal])).unwrap_err();
        assert_eq!(error.index, actions.len());
        assert!(record.actions().is_empty());

        for &action in actions {
            assert!(record.apply_as(Player::SPECTATOR, action).is_err());
            record.apply_as(record.game().current_player().unwrap(), action).unwrap();
        }
        assert_eq!(record, whole);
    });
}

/// The illegal action with the lowest index.
pub(crate) fn first_illegal_action<G: Subject>(game: &G) -> G::Action {
    let mut actions = (0..).map_while(G::action_at);
    actions.find(|&action| !game.legal_actions().contains(action)).unwrap()
}

pub fn the_conformance_kit_passes<G: Subject>() {
    for (seed, rules) in (0..).zip(G::every_rules()) {
        conformance::check(&rules, [seed], G::hidden).unwrap();
        conformance::check_encoding::<G>(&rules, [seed]).unwrap();
    }
}

pub fn no_view_or_effect_leaks<G: Subject>() {
    for (seed, rules) in (0..).zip(G::every_rules()) {
        // The check is slow, so it takes two options in five.
        if seed % 5 < 2 {
            conformance::check_secrecy(&rules, [seed], G::hidden).unwrap();
        }
    }
}

pub fn views_give_nothing_away<G: Subject>() {
    for_all_positions::<G>(100, |game| {
        let seed = json(&game)["chance"]["seed"].as_str().unwrap().to_owned();
        let as_text = |view: &G::View| format!("{view} {view:?} {}", json(view));
        let as_bytes = |view: &G::View| postcard::to_allocvec(view).unwrap();
        for player in viewers(&game) {
            let view = game.view(player);
            let samples_view = view.sample(&mut rng(2)).view(player);
            assert_eq!(as_text(&samples_view), as_text(&view));
            assert_eq!(as_bytes(&samples_view), as_bytes(&view));
            assert!(!as_text(&view).contains(&seed));
            assert!(!as_text(&view).contains("seed"));
        }
    });
}

pub fn hidden_cards_are_sampled_evenly<G: Subject>() {
    let game = G::new(G::Rules::default(), 5);
    let view = game.view(Player::FIRST);
    let mut rng = rng(3);
    let samples: Vec<Vec<String>> =
        (0..4000).map(|_| view.sample(&mut rng).hidden(Player::FIRST)).collect();
    for place in 0..game.hidden(Player::FIRST).len() {
        let mut counts = HashMap::new();
        for sample in &samples {
            *counts.entry(sample[place].clone()).or_insert(0) += 1;
        }
        let possible = game.possible_cards(place);
        assert_eq!(counts.keys().cloned().collect::<BTreeSet<String>>(), possible);
        assert_even(&counts, possible.len());
    }
}

pub fn perft_counts_every_sequence<G: Subject>() {
    fn perft_by_the_model<G: Subject>(game: &G, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut sequences = 0;
        for action in game.model_actions() {
            let mut next = game.clone();
            next.apply(action.parse().unwrap()).unwrap();
            sequences += perft_by_the_model(&next, depth - 1);
        }
        sequences
    }

    let game = G::new(G::Rules::default(), 7);
    for depth in 0..4 {
        assert_eq!(perft(&game, depth), perft_by_the_model(&game, depth));
    }
}

pub fn parsing_never_panics<G: Subject>() {
    let noise = "[0-9 ♠\u{FE0F}ATSé/-]{0,4}";
    for_all(2000, (0..G::ACTION_COUNT, any::<Index>(), noise), |(index, place, noise)| {
        let action = G::action_at(index).unwrap();
        let mut text = action.to_string();
        let untidy = format!(" {}\t", text.to_uppercase().replace(' ', "  "));
        assert_eq!(untidy.parse().ok(), Some(action));

        // If the text still parses with noise in it, what it parses to must be sound.
        text.insert_str(place.index(text.len() + 1), &noise);
        let Ok(action) = text.parse::<G::Action>() else { return };
        assert_eq!(action.to_string().parse().ok(), Some(action));
        let mut game = G::new(G::Rules::default(), 0);
        assert_eq!(game.legal_actions().contains(action), game.apply(action).is_ok());
        if let Some(index) = G::action_index(action) {
            assert_eq!(G::action_at(index), Some(action));
        }
    });
}

pub fn buffers_of_the_wrong_length_are_refused<G: Subject>() {
    let game = G::new(G::Rules::default(), 0);

    let mut mask = vec![true; G::ACTION_COUNT - 1];
    let error = G::write_mask(&game.legal_actions(), &mut mask).unwrap_err();
    assert_eq!(error.expected, G::ACTION_COUNT);
    assert!(mask.iter().all(|&value| value), "the mask was changed");

    let mut tensor = vec![0.5; G::LAYOUT.size() + 1];
    let error = G::write_tensor(&game.view(Player::FIRST), &mut tensor).unwrap_err();
    assert_eq!(error.found, tensor.len());
    assert!(tensor.iter().all(|&value| value == 0.5), "the tensor was changed");
}
