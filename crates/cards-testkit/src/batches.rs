//! Batches, against games played one by one.

use cards_core::batch::{Batch, BatchError, Buffers, Reward, seed_of};
use cards_core::{ActionList, Player};

use crate::memory::allocated;
use crate::{Subject, choose, rng};

fn tensor<G: Subject>(game: &G, player: Player) -> Vec<f32> {
    let mut tensor = vec![0.0; G::LAYOUT.size()];
    G::write_tensor(&game.view(player), &mut tensor).unwrap();
    tensor
}

fn row<T>(buffer: &[T], game: usize, games: usize) -> &[T] {
    buffer.chunks(buffer.len() / games).nth(game).unwrap()
}

pub fn a_batch_plays_what_single_games_would<G: Subject>() {
    const GAMES: usize = 3;
    let mut endings = 0;
    for (seed, rules) in (0..).zip(G::every_rules()) {
        let reward = [Reward::Win, Reward::Score][seed as usize % 2];
        let mut batch = Batch::<G>::new(rules, seed, GAMES).unwrap().with_reward(reward);
        let (mut out, mut rng, seats) = (batch.buffers(), rng(seed), G::player_count_under(&rules));
        let mut plain = [0, 1, 2]
            .map(|place| (G::new(rules, seed_of(seed, place, 0)), 0, vec![0.0; seats], Vec::new()));
        for _ in 0..150 {
            let actions = plain.each_ref().map(|(game, ..)| choose(game, &mut rng).unwrap());
            batch.step(&actions.map(|action| G::action_index(action).unwrap()), &mut out).unwrap();
            for (place, (game, deals, paid, last)) in plain.iter_mut().enumerate() {
                let mover = game.current_player().unwrap();
                game.apply(actions[place]).unwrap();
                paid.iter_mut()
                    .zip(row(&out.rewards, place, GAMES))
                    .for_each(|(paid, reward)| *paid += reward);
                assert_eq!(out.ended[place], game.is_over());
                if let Some(outcome) = game.outcome() {
                    let due = |seat: Player| {
                        if reward == Reward::Win {
                            outcome.reward(seat) as f32
                        } else {
                            outcome.scores()[seat.index()] as f32
                        }
                    };
                    assert!(
                        Player::all(seats).map(due).eq(std::mem::replace(paid, vec![0.0; seats]))
                    );
                    (*last, *deals, endings) = (tensor(game, mover), *deals + 1, endings + 1);
                    *game = G::new(rules, seed_of(seed, place as u64, *deals));
                }
                let (player, legal) = (game.current_player().unwrap(), game.legal_actions());
                let mut mask = vec![false; G::ACTION_COUNT];
                legal.iter().for_each(|action| mask[G::action_index(action).unwrap()] = true);
                assert!(
                    row(&out.masks, place, GAMES) == mask
                        && usize::from(out.to_move[place]) == player.index()
                );
                assert!(row(&out.observations, place, GAMES) == tensor(game, player));
                assert!(last.is_empty() || row(&out.last_observations, place, GAMES) == last);
            }
        }
    }
    assert!(endings > 10);
}

pub fn any_split_plays_the_same_games<G: Subject>() {
    let rival = |view: &G::View, seed: u64| {
        cards_core::View::legal_actions(view).choose(&mut rng(seed)).unwrap()
    };
    let last_seat = Player::all(G::player_count_under(&G::Rules::default())).last().unwrap();
    let play = |places: std::ops::Range<u64>| {
        let mut batch = Batch::<G>::at(G::Rules::default(), 5, places)
            .unwrap()
            .with_rivals(last_seat, rival)
            .unwrap();
        let mut out = batch.buffers();
        for _ in 0..200 {
            let first = |mask: &[bool]| mask.iter().position(|&legal| legal).unwrap();
            batch
                .step(&out.masks.chunks(G::ACTION_COUNT).map(first).collect::<Vec<_>>(), &mut out)
                .unwrap();
            assert!(out.to_move.iter().all(|&seat| usize::from(seat) == last_seat.index()));
        }
        batch.games().cloned().zip(batch.seeds()).collect::<Vec<_>>()
    };
    let whole = play(0..5);
    assert_eq!(whole, [play(0..2), play(2..5)].concat());
    assert!(whole[0] != whole[1] && whole[0].1 != seed_of(5, 0, 0));
}

fn with_one_illegal<G: Subject>(batch: &Batch<G>, out: &Buffers) -> [usize; 3] {
    let mut actions = [0; 3];
    batch.choose(&mut rng(0), &mut actions);
    actions[2] = row(&out.masks, 2, 3).iter().position(|&legal| !legal).unwrap();
    actions
}

pub fn an_illegal_index_names_its_game_and_moves_nothing<G: Subject>() {
    let mut batch = Batch::<G>::new(G::Rules::default(), 1, 3).unwrap();
    let (mut out, before): (_, Vec<G>) = (batch.buffers(), batch.games().cloned().collect());
    let mut actions = with_one_illegal(&batch, &out);
    let rule = before[2].clone().apply(G::action_at(actions[2]).unwrap()).unwrap_err().to_string();
    let error = batch.step(&actions, &mut out).unwrap_err().to_string();
    assert!(error.starts_with("in game 2, action") && error.ends_with(&rule), "{error}");
    actions[1] = usize::MAX;
    assert!(matches!(batch.step(&actions, &mut out), Err(BatchError::Refused { game: 1, .. })));
    assert!(matches!(batch.step(&[0], &mut out), Err(BatchError::ActionCount { .. })));
    assert!(batch.games().eq(&before) && out == batch.buffers());
    out.rewards.pop();
    assert!(matches!(batch.step(&actions, &mut out), Err(BatchError::Buffer(_))));
    assert!(matches!(
        Batch::<G>::new(G::Rules::default(), 1, usize::MAX),
        Err(BatchError::TooLarge)
    ));
}

pub fn a_forfeit_is_a_loss<G: Subject>() {
    let lowest = *G::score_bounds(&G::Rules::default()).start() as f32;
    for (reward, due) in [(Reward::Win, 0.0), (Reward::Score, lowest)] {
        let mut batch =
            Batch::<G>::new(G::Rules::default(), 1, 3).unwrap().with_forfeits().with_reward(reward);
        let mut out = batch.buffers();
        batch.step(&with_one_illegal(&batch, &out), &mut out).unwrap();
        assert!(
            out.ended[2]
                && row(&out.rewards, 2, 3)[0] == due
                && batch.refusals().map(|(game, _)| game).eq([2])
        );
        assert_eq!(batch.seeds().last(), Some(seed_of(1, 2, 1)));
    }
}

pub fn a_batch_never_allocates<G: Subject>() {
    let mut batch = Batch::<G>::new(G::Rules::default(), 1, 8).unwrap().with_reward(Reward::Score);
    let (mut out, mut rng, mut actions) = (batch.buffers(), rng(0), [0; 8]);
    let step = |_| {
        batch.choose(&mut rng, &mut actions);
        batch.step(&actions, &mut out).unwrap();
    };
    assert_eq!(allocated(|| (0..500).for_each(step)), 0);
}
