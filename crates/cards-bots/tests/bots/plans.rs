//! The built-in bots with plans that the caller keeps: move by move, as rivals, and in a whole batch.

use cards_bots::{Agent, BatchPlans, BotGame, BotMaker, BotName, Plan};
use cards_core::batch::{Batch, Deal, LearnerSeat};
use cards_core::{Encode, Game, Player, Present, generator};
use cards_testkit::formats::survives;
use cards_testkit::{Subject, assert_refused, json, merged, round_trip};
use scoundrel::Scoundrel;
use scout::Scout;
use serde_json::json;
use stonefall::Stonefall;

fn maker<G: BotGame>(name: &str) -> BotMaker<G> {
    name.parse::<BotName>().unwrap().maker(None).unwrap()
}

fn every_bot_moves_as_its_agent<G: BotGame + Present + Subject>() {
    const SEED: u64 = 5;
    let searches = ["expert:8", "ismcts:8", "rollout:4", "guided:4"];
    for name in ["random", "heuristic", "casual", "network"].into_iter().chain(searches) {
        let maker = maker::<G>(name);
        let mut agent = maker.make(SEED);
        let mut position = 0;
        let mut plan = Plan::default();
        let mut game = G::new(G::Rules::default(), 1);
        for _ in 0..25 {
            let Some(player) = game.current_player() else { break };
            // Nothing is carried over but what could be stored.
            let mut rng = generator(SEED).with_position(position);
            let action = maker.act(&game.view(player), &mut rng, &mut plan);
            position = rng.position();
            plan = round_trip(&plan);
            assert_eq!(action, agent.act(&game.view(player)), "{name}");
            game.apply(action).unwrap();
        }
    }
}

#[test]
fn with_its_generator_and_plan_a_bot_moves_as_its_agent() {
    every_bot_moves_as_its_agent::<Scoundrel>();
    every_bot_moves_as_its_agent::<Stonefall>();
    every_bot_moves_as_its_agent::<Scout>();
}

/// Lets `name` play every game of `batch` once, and returns the batch and how many games it won.
fn play_out(name: &str, batch: Batch<Stonefall>) -> (Batch<Stonefall>, f32) {
    let maker = maker(name);
    let mut batch = batch.without_autoreset();
    let mut plans = BatchPlans::default();
    let mut out = batch.buffers();
    let mut wins = 0.0;
    while batch.waiting().any(|is_waiting| !is_waiting) {
        let moves: Vec<_> = maker.act_in_batch(&batch, 7, &mut plans).collect();
        assert!(maker.act_in_batch(&batch, 7, &mut plans).eq(moves.iter().copied()), "asked twice");
        assert!(moves.iter().map(Option::is_none).eq(batch.waiting()));
        let actions: Vec<usize> = moves.iter().map(|index| index.unwrap_or(0)).collect();
        batch.step(&actions, &mut out).unwrap();
        wins += out.rewards.iter().sum::<f32>();
    }
    (batch, wins)
}

#[test]
fn in_a_batch_a_level_wins_as_often_as_in_the_arena() {
    // It wins 49% there, and 16% if it loses its plans.
    let (_, wins) = play_out("casual", Batch::new(Default::default(), 1, 100).unwrap());
    assert!((35.0..65.0).contains(&wins), "{wins}");
}

#[test]
fn a_bot_plays_a_deal_alike_in_any_row_of_any_batch() {
    let (whole, _) = play_out("beginner", Batch::new(Default::default(), 1, 4).unwrap());
    let seeds: Vec<u64> = whole.seeds().collect();
    let (mut other, _) = play_out("random", Batch::new(Default::default(), 2, 2).unwrap());
    other.deal(|row| Some(Deal::Seed(seeds[row + 2])), &mut other.buffers()).unwrap();
    let (other, _) = play_out("beginner", other);
    assert!(whole.games().skip(2).eq(other.games()));
}

#[test]
fn each_move_in_a_batch_has_a_seed_of_its_own() {
    // With one seed for a whole game, random play would keep or flip every hand alike.
    let random = maker::<Scout>("random");
    let mut batch = Batch::<Scout>::new(Default::default(), 1, 16).unwrap();
    let mut plans = BatchPlans::default();
    let first: Vec<usize> = random.act_in_batch(&batch, 0, &mut plans).flatten().collect();
    batch.step(&first, &mut batch.buffers()).unwrap();
    assert!(random.act_in_batch(&batch, 0, &mut plans).flatten().ne(first));
}

#[test]
fn a_bots_choices_in_a_batch_vary_with_its_seed_and_a_forfeited_game_gets_none() {
    let random = maker::<Stonefall>("random");
    let mut batch =
        Batch::new(Default::default(), 1, 8).unwrap().with_forfeits().without_autoreset();
    let mut plans = BatchPlans::default();
    let mut moves = |batch: &Batch<Stonefall>, seed| -> Vec<_> {
        random.act_in_batch(batch, seed, &mut plans).collect()
    };
    assert_ne!(moves(&batch, 0), moves(&batch, 1));
    batch.step(&[Stonefall::ACTION_COUNT; 8], &mut batch.buffers()).unwrap();
    assert_eq!(moves(&batch, 0), [None; 8]);
}

#[test]
fn a_rival_finishes_the_turn_that_it_chose() {
    let beginner = maker::<Scout>("beginner");
    let rival = move |view: &scout::ScoutView, seed, plan: &mut Plan<Scout>| {
        let has_plan = *plan != Plan::default();
        assert_eq!(has_plan, view.phase() == scout::Phase::MustShow, "{view}");
        Some(beginner.act(view, &mut generator(seed), plan))
    };
    let batch = Batch::<Scout>::new(Default::default(), 1, 4).unwrap().with_records();
    let mut batch = batch.with_planning_rivals(LearnerSeat::Random, rival).unwrap();
    let mut actions = [0; 4];
    let mut long_turns = 0;
    for step in 0..20 {
        batch.try_choose(&mut generator(step), &mut actions).unwrap();
        batch.step(&actions, &mut batch.buffers()).unwrap();
        let moves = (0..4).flat_map(|row| batch.rival_moves(row));
        long_turns += moves.filter(|made| made.action.to_string().contains("and-show")).count();
    }
    assert!(long_turns > 0);
}

/// The network's plans for the first room of one batch's only game, and for that game alone.
fn first_plans() -> (BatchPlans<Scoundrel>, Plan<Scoundrel>) {
    let network = maker::<Scoundrel>("network");
    let batch = Batch::new(Default::default(), 4, 1).unwrap();
    let mut plans = BatchPlans::default();
    assert_eq!(network.act_in_batch(&batch, 7, &mut plans).count(), 1);
    let mut plan = Plan::default();
    network.act(&batch.game(0).unwrap().view(Player::FIRST), &mut generator(0), &mut plan);
    assert_ne!(plan, Plan::default());
    (plans, plan)
}

#[test]
fn plans_survive_every_format_and_an_illegal_one_is_refused() {
    let (plans, plan) = first_plans();
    survives(&plans);
    survives(&plan);

    let planned = json(&plan)["moves"][0].clone();
    let with_moves = |moves| merged(json(&plan), json!({"moves": moves}));
    let illegal = merged(planned.clone(), json!({"action": "flee"}));
    assert_refused::<Plan<Scoundrel>>(with_moves(vec![illegal]), "move `flee` is illegal");
    assert_refused::<Plan<Scoundrel>>(with_moves(vec![planned; 9]), "at most 8 items");
    assert_refused::<Plan<Stonefall>>(json(&plan), "for the game \"scoundrel\"");
}

#[test]
fn golden_plans_are_still_followed() {
    let mut plans: BatchPlans<Scoundrel> =
        serde_json::from_str(include_str!("../golden/batch-plans.json")).unwrap();
    let mut plan: Plan<Scoundrel> =
        serde_json::from_str(include_str!("../golden/plan.json")).unwrap();
    assert_eq!(
        postcard::from_bytes(include_bytes!("../golden/batch-plans.postcard")),
        Ok(plans.clone())
    );
    assert_eq!(postcard::from_bytes(include_bytes!("../golden/plan.postcard")), Ok(plan.clone()));

    // A beginner would hardly choose this whole line by itself.
    let beginner = maker::<Scoundrel>("beginner");
    let mut batch = Batch::new(Default::default(), 4, 1).unwrap();
    for (step, action) in ["equip 3D", "fight 3S armed", "equip 7D"].into_iter().enumerate() {
        let action = action.parse().unwrap();
        let index = Scoundrel::action_index(action);
        assert!(beginner.act_in_batch(&batch, 7, &mut plans).eq([index]));
        if step > 0 {
            let view = batch.game(0).unwrap().view(Player::FIRST);
            assert_eq!(beginner.act(&view, &mut generator(0), &mut plan), action);
        }
        batch.step(&[index.unwrap()], &mut batch.buffers()).unwrap();
    }
}
