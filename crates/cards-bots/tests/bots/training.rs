//! Weights, and the trainer that makes them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cards_bots::{BotGame, Expert, Random, Trainer, WeightsError};
use cards_core::{Game, Player};
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

fn finish<G: BotGame>(mut trainer: Trainer<'_, G>) -> Vec<u8> {
    while !trainer.is_finished() {
        trainer.step();
    }
    trainer.weights()
}

fn check_weights<G: BotGame>() {
    let train = |seed, games| Expert::<G>::train(seed, games, |_| {});
    let (weights, built_in) = (train(1, 7), Expert::<G>::WEIGHTS);
    assert!(weights == train(1, 7) && weights != train(2, 7) && weights != train(1, 0));
    assert!(weights.len() == built_in.len() && built_in.len() < 500_000);
    let view = G::new(G::Rules::default(), 1).view(Player::FIRST);
    let rank = |weights| Expert::<G>::from_weights(1, weights).unwrap().rank(&view);
    assert!(rank(built_in) == Expert::<G>::new(1).rank(&view) && rank(built_in) != rank(&weights));
}

#[test]
fn even_a_short_run_makes_seeded_weights_that_load() {
    check_weights::<Scoundrel>();
    check_weights::<Stonefall>();
    check_weights::<Scout>();
}

#[test]
fn the_header_keeps_its_form() {
    let header = |weights: &[u8]| {
        (
            weights[..26].to_vec(),
            weights[26..36]
                .chunks(2)
                .map(|pair| u16::from_le_bytes([pair[0], pair[1]]))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(header(Expert::<Scout>::WEIGHTS).0, b"CARDSNET\x01\0scout\0\0\0\0\0\0\0\0\0\0\0");
    let sizes =
        [Expert::<Scoundrel>::WEIGHTS, Expert::<Stonefall>::WEIGHTS, Expert::<Scout>::WEIGHTS]
            .map(|weights| header(weights).1);
    assert_eq!(sizes, [788, 550, 717].map(|inputs| [1, inputs, 192, 24, 8]));
}

#[test]
fn bad_weights_say_what_is_wrong() {
    let good = Expert::<Scout>::WEIGHTS;
    let refusal = |bytes: &[u8]| Expert::<Scout>::from_weights(0, bytes).unwrap_err();
    let changed = |place: usize| {
        let mut bytes = good.to_vec();
        bytes[place] ^= 2;
        refusal(&bytes)
    };
    assert!(
        (1..60)
            .chain([good.len() / 2, good.len() - 1])
            .all(|len| refusal(&good[..len]) == WeightsError::Truncated)
    );
    assert!(
        [refusal(&[]), refusal(&good[36..]), changed(0)]
            .iter()
            .all(|error| *error == WeightsError::NoHeader)
    );
    assert!(
        [changed(40), changed(good.len() - 1), refusal(&[good, &[0]].concat())]
            .iter()
            .all(|error| *error == WeightsError::Damaged)
    );
    assert_eq!(changed(8), WeightsError::LaterFormat(3));
    assert!((26..36).all(|place| matches!(changed(place), WeightsError::UnknownNetwork { .. })));
    assert!(
        matches!(refusal(Expert::<Stonefall>::WEIGHTS), WeightsError::WrongGame { found, .. } if found == "stonefall")
    );
    assert!(
        refusal(&Trainer::<Scout>::new(0, 1).checkpoint())
            .to_string()
            .contains("this is a trainer's checkpoint")
    );
}

#[test]
fn threads_and_stops_change_no_byte() {
    let mut trainer = Trainer::<Scout>::new(3, 100);
    while !trainer.is_finished() {
        trainer.step_with(|games, play| {
            let (first, last) = (games.start, games.end - 1);
            std::thread::scope(|scope| {
                [last, first]
                    .map(|game| scope.spawn(move || play(game)))
                    .map(|thread| thread.join().unwrap())
                    .into()
            })
        });
        trainer = Trainer::new(3, 100).resuming(&trainer.checkpoint()).unwrap();
    }
    assert!(trainer.weights() == Expert::<Scout>::train(3, 100, |_| {}));
    assert!(matches!(
        Trainer::<Scout>::new(4, 100).resuming(&trainer.checkpoint()),
        Err(WeightsError::OtherRun { seed: 3, .. })
    ));
}

#[test]
fn a_trainer_takes_rules_opponents_and_a_start() {
    let made = AtomicU32::new(0);
    let opponent = |seed| (made.fetch_add(1, Relaxed), Random::new(seed)).1;
    let trainer = Trainer::<Scout>::new(0, 200)
        .with_rules(scout::Rules::new(3).unwrap())
        .with_opponent(opponent);
    let tuned = finish(trainer.starting_from(Expert::<Scout>::WEIGHTS).unwrap());
    assert_eq!(made.load(Relaxed), 2 * 200);
    let game = Scout::new(Default::default(), 0);
    let [before, after] = [Expert::<Scout>::WEIGHTS, &tuned]
        .map(|weights| Expert::from_weights(0, weights).unwrap().values(&game)[0].margin);
    assert!(before != after && (before - after).abs() < 3.0);
}
