//! The width and the learning rate.

use cards_bots::{Agent, Expert, SettingError, Trainer, WeightsError};
use scoundrel::{ActionList, Game, Player, Scoundrel};

use super::finish;

fn trainer() -> Trainer<'static, Scoundrel> {
    Trainer::new(1, 256)
}

fn weights_of(mut trainer: Trainer<'_, Scoundrel>) -> Vec<u8> {
    finish(&mut trainer);
    trainer.weights()
}

#[test]
fn a_network_of_any_width_trains_resumes_and_plays() {
    let game = Scoundrel::new(Default::default(), 1);
    for width in [64, 192, 448, 1024] {
        let mut first = trainer().with_width(width).unwrap();
        first.step();
        let resumed = trainer().resuming(&first.checkpoint()).unwrap();
        assert_eq!(resumed.width(), width);
        let weights = weights_of(resumed);
        assert!(weights == weights_of(first));
        assert_eq!(trainer().starting_from(&weights).unwrap().width(), width);

        let mut expert = Expert::<Scoundrel>::from_weights(0, &weights).unwrap();
        assert!(game.legal_actions().contains(expert.act(&game.view(Player::FIRST))));
    }
}

#[test]
fn a_width_that_no_network_has_is_refused() {
    for width in [0, 1, 100, 1088, usize::MAX] {
        assert_eq!(trainer().with_width(width).unwrap_err(), SettingError::Width(width));
    }
}

#[test]
fn a_width_that_differs_from_the_networks_is_refused_in_either_order() {
    let narrow = || trainer().with_width(64).unwrap();
    let fine_tuning = trainer().starting_from(&narrow().weights()).unwrap();
    assert_eq!(fine_tuning.with_width(128).unwrap_err(), SettingError::WidthFixed(64));
    let mut begun = narrow();
    begun.step();
    assert_eq!(begun.with_width(128).unwrap_err(), SettingError::WidthFixed(64));

    let wider = || trainer().with_width(128).unwrap();
    for error in
        [wider().starting_from(&narrow().weights()), wider().resuming(&narrow().checkpoint())]
    {
        let error = error.unwrap_err();
        assert!(matches!(error, WeightsError::OtherWidth { found: 64, expected: 128, .. }));
    }
}

#[test]
fn the_learning_rate_is_the_users_or_else_the_documented_one() {
    let at_rate = |rate| weights_of(trainer().with_learning_rate(rate).unwrap());
    assert!(at_rate(0.003) == weights_of(trainer()));
    assert!(at_rate(0.004) != weights_of(trainer()));
}

#[test]
fn a_learning_rate_out_of_range_is_refused() {
    for rate in [0.0, -0.001, 1.5, f32::INFINITY, f32::NAN] {
        let error = trainer().with_learning_rate(rate).unwrap_err();
        assert!(matches!(error, SettingError::LearningRate(_)), "{rate}");
    }
}

#[test]
fn the_highest_learning_rate_still_gives_checkpoints_that_resume() {
    // A shorter run takes too few steps for a weight to reach its limit.
    let long_run = || Trainer::<Scoundrel>::new(1, 4096);
    let mut reckless = long_run().with_learning_rate(1.0).unwrap();
    finish(&mut reckless);
    assert!(long_run().resuming(&reckless.checkpoint()).is_ok());
}
