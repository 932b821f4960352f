//! Each game's batches, against games played one by one.

use std::ops::Range;

use cards_core::batch::{Batch, Buffers, Ending, LearnerSeat, Reward, seed_of};
use cards_core::{ActionList, Player, View};

use crate::formats::survives;
use crate::{Subject, choose, rng};

/// How many games the batches here have.
const GAMES: usize = 3;

/// One game's part of a batch's buffer.
fn row<T>(buffer: &[T], game: usize) -> &[T] {
    buffer.chunks(buffer.len() / GAMES).nth(game).unwrap()
}

fn tensor<G: Subject>(game: &G, player: Player) -> Vec<f32> {
    let mut tensor = vec![0.0; G::LAYOUT.size()];
    G::write_tensor(&game.view(player), &mut tensor).unwrap();
    tensor
}

/// The games of one place in a batch, played without the batch.
struct SingleGame<G> {
    game: G,
    batch_seed: u64,
    place: usize,
    finished_games: u64,
    /// What the batch has paid each seat since the deal.
    paid: Vec<f32>,
    /// The last mover's tensor at the end of the last game.
    last_tensor: Option<Vec<f32>>,
}

impl<G: Subject> SingleGame<G> {
    fn new(rules: G::Rules, batch_seed: u64, place: usize) -> Self {
        let game = G::new(rules, seed_of(batch_seed, place as u64, 0));
        let paid = vec![0.0; game.player_count()];
        Self { game, batch_seed, place, finished_games: 0, paid, last_tensor: None }
    }

    /// Makes the move that the batch has made, and checks the rewards and the ending.
    fn step(&mut self, action: G::Action, reward: Reward, out: &Buffers, endings: &[Ending]) {
        let mover = self.game.current_player().unwrap();
        self.game.apply(action).unwrap();
        for (paid, reward) in self.paid.iter_mut().zip(row(&out.rewards, self.place)) {
            *paid += reward;
        }
        assert_eq!(out.ended[self.place], self.game.is_over());

        let ending = endings.iter().find(|ending| ending.row == self.place);
        assert_eq!(ending.map(|ending| ending.outcome), self.game.outcome());

        let Some(&Ending { outcome, seed, .. }) = ending else { return };
        assert_eq!(seed, seed_of(self.batch_seed, self.place as u64, self.finished_games));
        let scores = outcome.scores();
        for seat in Player::all(self.paid.len()) {
            let score = scores[seat.index()] as f32;
            let paid = self.paid[seat.index()];
            match reward {
                Reward::Win => assert_eq!(paid, outcome.reward(seat) as f32),
                Reward::Lead => {
                    let others = scores.iter().sum::<i32>() as f32 - score;
                    let lead = score - others / (scores.len() - 1).max(1) as f32;
                    // Each step's mean is rounded on its own, so their sum is only close.
                    assert!((paid - lead).abs() < 1e-4, "{paid}: {outcome}");
                }
                _ => assert_eq!(paid, score),
            }
        }
        self.paid.fill(0.0);
        self.last_tensor = Some(tensor(&self.game, mover));
        self.finished_games += 1;
        let seed = seed_of(self.batch_seed, self.place as u64, self.finished_games);
        self.game = G::new(self.game.rules(), seed);
    }

    fn assert_is_observed_in(&self, out: &Buffers) {
        let player = self.game.current_player().unwrap();
        let mut mask = vec![false; G::ACTION_COUNT];
        for action in self.game.legal_actions() {
            mask[G::action_index(action).unwrap()] = true;
        }
        assert_eq!(usize::from(out.to_move[self.place]), player.index());
        assert_eq!(row(&out.masks, self.place), mask);
        assert_eq!(row(&out.observations, self.place), tensor(&self.game, player));
        if let Some(last_tensor) = &self.last_tensor {
            assert_eq!(row(&out.last_observations, self.place), last_tensor);
        }
    }
}

pub fn a_batch_plays_what_single_games_would<G: Subject>() {
    let mut finished_games = 0;
    let runs = (0..).zip(G::every_rules()).flat_map(|(seed, rules)| {
        let exact_reward = if seed % 2 == 0 { Reward::Win } else { Reward::Score };
        [(seed, rules, exact_reward), (seed, rules, Reward::Lead)]
    });
    for (seed, rules, reward) in runs {
        let mut batch = Batch::<G>::new(rules, seed, GAMES).unwrap().with_reward(reward);
        let mut out = batch.buffers();
        let mut rng = rng(seed);
        let mut singles: [SingleGame<G>; GAMES] =
            std::array::from_fn(|place| SingleGame::new(rules, seed, place));
        for _ in 0..150 {
            let actions = singles.each_ref().map(|single| choose(&single.game, &mut rng).unwrap());
            let indices = actions.map(|action| G::action_index(action).unwrap());
            batch.step(&indices, &mut out).unwrap();
            for (single, action) in singles.iter_mut().zip(actions) {
                single.step(action, reward, &out, batch.endings());
                single.assert_is_observed_in(&out);
            }
        }
        finished_games += singles.iter().map(|single| single.finished_games).sum::<u64>();
    }
    assert!(finished_games > 10);
}

pub fn any_split_plays_the_same_games<G: Subject>() {
    const SEED: u64 = 5;
    let rules = G::Rules::default();
    let last_seat = Player::all(G::player_count_under(&rules)).last().unwrap();
    let rival = |view: &G::View, seed: u64| view.legal_actions().choose(&mut rng(seed)).unwrap();
    let first_legal = |mask: &[bool]| mask.iter().position(|&is_legal| is_legal).unwrap();

    // The games at `places` after some steps, each with the seed that dealt it.
    let play = |places: Range<u64>| -> Vec<(G, u64)> {
        let batch = Batch::<G>::at(rules, SEED, places).unwrap();
        let mut batch = batch.with_rivals(last_seat, rival).unwrap();
        let mut out = batch.buffers();
        for _ in 0..200 {
            let actions: Vec<usize> = out.masks.chunks(G::ACTION_COUNT).map(first_legal).collect();
            batch.step(&actions, &mut out).unwrap();
            assert!(out.to_move.iter().all(|&seat| Player::new(seat) == last_seat));
        }
        batch.games().cloned().zip(batch.seeds()).collect()
    };

    let whole = play(0..5);
    assert_eq!(whole, [play(0..2), play(2..5)].concat());
    assert_ne!(whole[0], whole[1]);
    let (_, last_seed) = whole[0];
    assert_ne!(last_seed, seed_of(SEED, 0, 0), "no game was finished");
}

pub fn a_forfeit_is_a_loss<G: Subject>() {
    let rules = G::Rules::default();
    let lowest_score = *G::score_bounds(&rules).start() as f32;
    for (reward, due) in [(Reward::Win, 0.0), (Reward::Score, lowest_score)] {
        let mut batch =
            Batch::<G>::new(rules, 1, GAMES).unwrap().with_forfeits().with_reward(reward);
        let mut out = batch.buffers();
        let mut actions = [0; GAMES];
        batch.try_choose(&mut rng(0), &mut actions).unwrap();
        actions[2] = row(&out.masks, 2).iter().position(|&is_legal| !is_legal).unwrap();

        batch.step(&actions, &mut out).unwrap();
        assert!(out.ended[2]);
        let (forfeiters, others) = row(&out.rewards, 2).split_first().unwrap();
        assert_eq!(*forfeiters, due);
        assert!(others.iter().all(|&reward| reward == 0.0));
        assert!(batch.refusals().map(|(game, _)| game).eq([2]));
        assert_eq!(batch.seeds().last(), Some(seed_of(1, 2, 1)));

        let ending = batch.endings().last().unwrap();
        assert_eq!((ending.row, ending.seed), (2, seed_of(1, 2, 0)));
        assert_eq!(ending.outcome.winners().count(), 0);
        assert_eq!(ending.outcome.scores()[0] as f32, lowest_score);
    }
}

pub fn a_resumed_batch_plays_on_alike<G: Subject>() {
    for keeps_records in [false, true] {
        let configure = |batch: Batch<G>| {
            let batch = if keeps_records { batch.with_records() } else { batch };
            let rival =
                |view: &G::View, seed, (): &mut ()| view.legal_actions().choose(&mut rng(seed));
            batch.with_planning_rivals(LearnerSeat::Random, rival).unwrap()
        };
        let play = |batch: &mut Batch<G>| {
            let mut out = batch.buffers();
            let mut rng = rng(0);
            let mut actions = [0; GAMES];
            let mut endings = Vec::new();
            while endings.len() < 4 {
                batch.try_choose(&mut rng, &mut actions).unwrap();
                batch.step(&actions, &mut out).unwrap();
                endings.extend_from_slice(batch.endings());
            }
            endings
        };

        let mut batch = configure(Batch::at(G::Rules::default(), 3, 10..13).unwrap());
        play(&mut batch);
        survives(&batch.snapshot());
        let mut copy = configure(Batch::resume(batch.snapshot()));
        assert!(copy.rival_moves(0).eq(batch.rival_moves(0)));
        assert_eq!(play(&mut copy), play(&mut batch));
        assert_eq!(copy.snapshot(), batch.snapshot());
    }
}
