//! What a batch does in any game. Each game's own tests hold its batches to single games.

mod deals;
mod rivals;
#[cfg(feature = "serde")]
mod snapshots;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use cards_core::batch::{Batch, BatchError, Buffers, MOST_GAMES, Refusal, Reward, seed_of};
use cards_core::{ActionList, Encode, Game, Player, View, generator};
use scoundrel::Scoundrel;
use scout::{Action, Scout, ScoutView};

/// A match of one round for three.
fn short_match() -> scout::Rules {
    scout::Rules::new(3).unwrap().with_rounds(1).unwrap()
}

fn dungeons(games: usize) -> Batch<Scoundrel> {
    Batch::new(scoundrel::Rules::default(), 1, games).unwrap()
}

fn first_legal(view: &ScoutView, _seed: u64) -> Action {
    view.legal_actions().get(0).unwrap()
}

/// The index of the first legal action in each game.
fn first_indices<G: Encode>(batch: &Batch<G>) -> Vec<usize> {
    let first_index = |game: &G| G::action_index(game.legal_actions().get(0).unwrap()).unwrap();
    batch.games().map(first_index).collect()
}

fn index_of<G: Encode>(action: &str) -> usize {
    G::action_index(action.parse().ok().unwrap()).unwrap()
}

/// Plays the first legal move in a batch of one game until that game ends, and returns the last step.
fn finish_game<G: Encode>(batch: &mut Batch<G>) -> Buffers {
    let mut out = batch.buffers();
    for _ in 0..1000 {
        batch.step(&first_indices(batch), &mut out).unwrap();
        if out.ended[0] {
            return out;
        }
    }
    panic!("the game doesn't end");
}

#[test]
fn the_seeds_of_a_batch_never_change() {
    // Worked out apart from this crate, by the formula in the docs.
    assert_eq!(seed_of(7, 100, 3), 15_408_408_654_637_468_658);
    assert!(dungeons(2).seeds().eq([seed_of(1, 0, 0), seed_of(1, 1, 0)]));
}

#[test]
fn a_batch_has_a_limit_on_its_size() {
    let rules = scoundrel::Rules::default();
    assert_eq!(
        Batch::<Scoundrel>::new(rules, 1, MOST_GAMES + 1).unwrap_err(),
        BatchError::TooLarge
    );
    assert_eq!(Batch::<Scoundrel>::new(rules, 1, usize::MAX).unwrap_err(), BatchError::TooLarge);
    assert_eq!(dungeons(MOST_GAMES).games().len(), 1_048_576);
    // The limit is on the number of games, and not on their places.
    assert_eq!(Batch::<Scoundrel>::at(rules, 1, u64::MAX - 2..u64::MAX).unwrap().games().len(), 2);
}

#[test]
fn new_buffers_already_show_the_games() {
    let batch = Batch::<Scout>::new(short_match(), 1, 2).unwrap();
    let out = batch.with_rivals(Player::new(2), first_legal).unwrap().buffers();
    assert_eq!(out.to_move, [2, 2]);
    assert_eq!(out.masks.iter().filter(|&&is_legal| is_legal).count(), 4, "keep or flip, twice");
    assert_eq!(out.rewards, [0.0; 6]);
    assert_eq!(out.observations.len(), 2 * Scout::LAYOUT.size());
    assert!(out.observations.iter().any(|&value| value != 0.0));
}

#[test]
fn an_illegal_index_names_its_game_and_moves_nothing() {
    let mut batch = dungeons(3);
    let before: Vec<Scoundrel> = batch.games().cloned().collect();
    let mut out = batch.buffers();
    let mut actions = first_indices(&batch);

    actions[2] = index_of::<Scoundrel>("next");
    let rule = before[2].clone().apply(scoundrel::Action::Next).unwrap_err();
    let error = batch.step(&actions, &mut out).unwrap_err();
    assert_eq!(error.to_string(), format!("in game 2, action 71, `next`, is illegal: {rule}"));

    actions[1] = usize::MAX;
    let error = batch.step(&actions, &mut out).unwrap_err();
    assert_eq!(error.to_string(), "in game 1, the index is out of range: actions go from 0 to 71");

    assert!(batch.games().eq(&before));
    assert_eq!(out, batch.buffers());
    assert_eq!(batch.refusals().count(), 0);
}

#[test]
fn each_buffer_has_to_have_its_length() {
    let shortenings: [fn(&mut Buffers); 6] = [
        |out| out.observations.truncate(1),
        |out| out.masks.truncate(1),
        |out| out.to_move.truncate(1),
        |out| out.rewards.truncate(1),
        |out| out.ended.truncate(1),
        |out| out.last_observations.truncate(1),
    ];
    let mut batch = dungeons(2);
    for shorten in shortenings {
        let mut out = batch.buffers();
        shorten(&mut out);
        assert!(matches!(batch.observe(&mut out), Err(BatchError::Buffer(_))));
        let error = batch.step(&first_indices(&batch), &mut out).unwrap_err();
        assert!(matches!(error, BatchError::Buffer(error) if error.found == 1));
    }
    assert!(batch.games().eq(dungeons(2).games()));
}

#[test]
fn there_has_to_be_one_action_for_each_game() {
    let mut batch = dungeons(3);
    for count in [2, 4] {
        let message = format!("there are 3 games, but {count} actions");
        let mut actions = vec![99; count];
        assert_eq!(batch.step(&actions, &mut batch.buffers()).unwrap_err().to_string(), message);
        let error = batch.try_choose(&mut generator(0), &mut actions).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(actions, vec![99; count]);
    }
}

#[test]
fn chosen_actions_are_legal_and_the_unchecked_form_fills_what_it_can() {
    let mut batch = dungeons(20);
    let mut chosen = [99; 20];
    batch.try_choose(&mut generator(0), &mut chosen).unwrap();
    assert_ne!(chosen[..], first_indices(&batch));

    let mut longer = [99; 21];
    batch.choose(&mut generator(0), &mut longer);
    assert_eq!(longer[..20], chosen);
    assert_eq!(longer[20], 99);
    batch.step(&chosen, &mut batch.buffers()).unwrap();
}

#[test]
fn errors_are_equal_only_if_they_say_the_same() {
    let step = |actions: &[usize], spare_rewards: usize| {
        let mut batch = dungeons(2);
        let mut out = batch.buffers();
        out.rewards.resize(2 + spare_rewards, 0.0);
        batch.step(actions, &mut out).unwrap_err()
    };
    let flee = index_of::<Scoundrel>("flee");
    let errors = [
        BatchError::TooLarge,
        BatchError::NoSuchSeat(Player::new(1)),
        BatchError::NoSuchSeat(Player::new(2)),
        BatchError::Stopped,
        step(&[], 0),
        step(&[flee], 0),
        dungeons(3).try_choose(&mut generator(0), &mut []).unwrap_err(),
        step(&[flee, flee], 1),
        step(&[flee, flee], 2),
        step(&[99, flee], 0),
        step(&[flee, 99], 0),
        step(&[flee, 98], 0),
    ];
    for (index, error) in errors.iter().enumerate() {
        for (other_index, other) in errors.iter().enumerate() {
            assert_eq!(error == other, index == other_index, "{error} and {other}");
        }
    }
}

#[test]
fn a_forfeit_is_reported_for_one_step_and_stops_the_rivals() {
    let moves = Arc::new(Mutex::new(0));
    let counted = Arc::clone(&moves);
    let rival = move |view: &ScoutView, seed| {
        *counted.lock().unwrap() += 1;
        first_legal(view, seed)
    };
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap().with_reward(Reward::Score);
    let mut batch = batch.with_forfeits().with_rivals(Player::new(1), rival).unwrap();
    let mut out = batch.buffers();

    batch.step(&[9999], &mut out).unwrap();
    let lowest_score = *Scout::score_bounds(&short_match()).start();
    assert_eq!(out.rewards, [0.0, lowest_score as f32, 0.0]);
    assert_eq!(out.ended, [true]);
    assert!(batch.refusals().eq([(0, &Refusal::NoSuchIndex(9999))]));
    assert_eq!(*moves.lock().unwrap(), 2, "the first seat orients its hand in each deal");

    batch.step(&first_indices(&batch), &mut out).unwrap();
    assert_eq!(out.ended, [false]);
    assert_eq!(batch.refusals().count(), 0);
}

#[test]
fn a_finished_game_pays_its_winner_and_leaves_its_last_tensor() {
    let mut game = Scout::new(short_match(), seed_of(1, 0, 0));
    let mut last_mover = Player::FIRST;
    while let Some(action) = game.legal_actions().get(0) {
        last_mover = game.apply(action).unwrap().player;
    }
    let outcome = game.outcome().unwrap();
    let mut last_tensor = vec![0.0; Scout::LAYOUT.size()];
    Scout::write_tensor(&game.view(last_mover), &mut last_tensor).unwrap();

    let mut batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
    let out = finish_game(&mut batch);
    assert!(out.rewards.iter().copied().eq(Player::all(3).map(|seat| outcome.reward(seat) as f32)));
    assert_eq!(out.last_observations, last_tensor);
    assert!(batch.games().eq([&Scout::new(short_match(), seed_of(1, 0, 1))]));
}

#[test]
fn score_rewards_add_up_to_the_scores_over_several_rounds() {
    let rules = scout::Rules::new(3).unwrap();
    let mut game = Scout::new(rules, seed_of(1, 0, 0));
    let mut batch = Batch::<Scout>::new(rules, 1, 1).unwrap().with_reward(Reward::Score);
    let mut out = batch.buffers();
    let mut paid = [0; 3];
    while let Some(action) = game.legal_actions().get(0) {
        game.apply(action).unwrap();
        batch.step(&first_indices(&batch), &mut out).unwrap();
        for (paid, &reward) in paid.iter_mut().zip(&out.rewards) {
            *paid += reward as i32;
        }
    }
    assert_eq!(paid, game.outcome().unwrap().scores());
}

#[test]
fn each_move_of_a_rival_has_its_own_seed() {
    let seeds = Arc::new(Mutex::new(Vec::new()));
    let recorded = Arc::clone(&seeds);
    let rival = move |view: &ScoutView, seed| {
        recorded.lock().unwrap().push(seed);
        first_legal(view, seed)
    };
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
    let mut batch = batch.with_rivals(Player::new(2), rival).unwrap();
    finish_game(&mut batch);

    // Two rivals have moved in the next deal already.
    let seeds = seeds.lock().unwrap();
    let (first_game, second_game) = seeds.split_at(seeds.len() - 2);
    assert!(first_game.len() > 5);
    for (deals, seeds) in [(0, first_game), (1, second_game)] {
        let expected =
            (0..).map(|earlier_moves| seed_of(seed_of(1, 0, deals), u64::MAX, earlier_moves));
        assert!(seeds.iter().copied().eq(expected.take(seeds.len())));
    }
    assert_eq!(seeds.iter().collect::<HashSet<_>>().len(), seeds.len());
}

#[test]
fn a_rivals_move_is_made_or_else_the_first_legal_one() {
    let after_rivals_play = |action: &str| {
        let action: Action = action.parse().unwrap();
        let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
        let batch = batch.with_rivals(Player::new(2), move |_, _| action).unwrap();
        batch.games().next().unwrap().clone()
    };
    let after = |action: Action| {
        let mut game = Scout::new(short_match(), seed_of(1, 0, 0));
        game.apply(action).unwrap();
        game.apply(action).unwrap();
        game
    };
    assert_eq!(after_rivals_play("flip"), after(Action::Flip));
    assert_eq!(after_rivals_play("show 0"), after(Action::Keep));
}

#[test]
fn the_learners_seat_has_to_exist() {
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
    let error = batch.with_rivals(Player::new(3), first_legal).unwrap_err();
    assert_eq!(error, BatchError::NoSuchSeat(Player::new(3)));
}

#[test]
fn a_batch_prints_its_settings_and_not_its_games() {
    let text = format!("{:?}", dungeons(2));
    assert!(text.starts_with("Batch(2 games of scoundrel, Rules"), "{text}");
    assert!(text.ends_with("seed 1, Win)"), "{text}");
}

#[test]
fn a_lead_is_a_score_less_the_mean_of_the_others() {
    let start = Scout::new(short_match(), seed_of(1, 0, 0));
    let mut end = start.clone();
    while let Some(action) = end.legal_actions().get(0) {
        end.apply(action).unwrap();
    }
    let &[a, b, c] = end.outcome().unwrap().scores() else { panic!("there are three seats") };
    let [a, b, c] = [a, b, c].map(f64::from);
    let leads = [a - (b + c) / 2.0, b - (a + c) / 2.0, c - (a + b) / 2.0];
    assert_ne!(leads, [a, b, c]);

    assert!(Player::all(3).map(|seat| Reward::Lead.between(&start, &end, seat)).eq(leads));
    let mut batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap().with_reward(Reward::Lead);
    assert_eq!(finish_game(&mut batch).rewards, leads.map(|lead| lead as f32));

    let winner = end.outcome().unwrap().winners().next().unwrap();
    assert!(Reward::Win.between(&start, &end, winner) > 0.0);
    assert_eq!(Reward::Win.between(&end, &end, winner), 0.0, "a win is paid once");
}

#[test]
fn a_forfeit_gives_the_others_the_lead() {
    let batch = Batch::<Scout>::new(short_match(), 1, 1).unwrap();
    let mut batch = batch.with_forfeits().with_reward(Reward::Lead);
    let mut out = batch.buffers();
    batch.step(&[9999], &mut out).unwrap();
    assert_eq!(out.rewards, [-36.0, 18.0, 18.0]);
}
