//! What the caller controls in both searches: the sampler, and when to stop.

use std::cell::Cell;

use cards_bots::scout::likely_sample;
use cards_bots::{Agent, BotGame, Estimate, Expert, Ismcts};
use cards_core::chance::Stream;
use cards_core::{ActionList, Game, Player, View};
use scoundrel::Scoundrel;
use scout::{Scout, ScoutView};
use stonefall::Stonefall;

/// The positions of a game that the network plays, in which there is a choice.
fn choices<G: BotGame>(seed: u64) -> Vec<G> {
    let mut network = Expert::<G>::new(0).with_samples(0);
    let mut game = G::new(G::Rules::default(), seed);
    let mut positions = Vec::new();
    while let Some(player) = game.current_player() {
        if game.legal_actions().len() > 1 {
            positions.push(game.clone());
        }
        assert!(game.apply(network.act(&game.view(player))).is_ok());
    }
    positions
}

fn movers_view<G: Game>(game: &G) -> G::View {
    game.view(game.current_player().unwrap())
}

fn assert_ranks_every_action<G: Game>(ranking: &[Estimate<G::Action>], game: &G) {
    let legal = game.legal_actions();
    assert_eq!(ranking.len(), legal.len());
    assert!(legal.iter().all(|action| ranking.iter().any(|hint| hint.action == action)));
    assert!(ranking.iter().all(|hint| hint.value.is_finite()), "{ranking:?}");
}

/// Says yes `times` times, counts the questions in `asked`, and must not be asked after its no.
fn yes_for(times: u32, asked: &mut u32) -> impl FnMut() -> bool {
    move || {
        assert!(*asked <= times, "asked again after a no");
        *asked += 1;
        *asked <= times
    }
}

/// Stops both searches, whose budgets would last for minutes, at each of several early points.
fn check_stopping<G: BotGame>() {
    let mut experts_stopped = 0;
    for game in choices::<G>(1).iter().step_by(3) {
        let view = movers_view(game);
        for times in [0, 1, 2, 7] {
            let mut asked = 0;
            let mut expert = Expert::<G>::new(0).with_samples(u32::MAX);
            assert_ranks_every_action(&expert.rank_while(&view, yes_for(times, &mut asked)), game);
            assert!(times > 0 || asked == 1, "the Expert never asked");
            experts_stopped += u32::from(asked > times);

            let mut asked = 0;
            let mut search = Ismcts::new(0, u32::MAX).with_evaluator(|_: &G, _| 0.5);
            assert_ranks_every_action(&search.rank_while(&view, yes_for(times, &mut asked)), game);
            assert_eq!(asked, times + 1);
        }
    }
    assert!(experts_stopped > 20, "{experts_stopped} in {}", G::NAME);
}

#[test]
fn however_soon_a_search_is_stopped_it_ranks_every_action() {
    check_stopping::<Scoundrel>();
    check_stopping::<Stonefall>();
    check_stopping::<Scout>();
}

fn check_stopping_at_once<G: BotGame>() {
    for game in choices::<G>(2) {
        let view = movers_view(&game);
        let stopped = Expert::<G>::new(0).rank_while(&view, || false)[0];
        let network = Expert::<G>::new(0).with_samples(0).rank(&view);
        // Several actions may lead to the best afterstate.
        let same_action = network.iter().find(|hint| hint.action == stopped.action).unwrap();
        assert_eq!(same_action.win_chance, network[0].win_chance);
        assert_eq!(stopped.win_chance, network[0].win_chance);
    }
}

#[test]
fn an_expert_that_is_stopped_at_once_gives_its_networks_choice() {
    check_stopping_at_once::<Scoundrel>();
    check_stopping_at_once::<Stonefall>();
    check_stopping_at_once::<Scout>();
}

#[test]
fn an_expert_that_is_stopped_keeps_its_rollouts() {
    let view = Stonefall::new(Default::default(), 42).view(Player::FIRST);
    let best_after = |rounds| {
        // This budget is too small to be worked up to, so the first search is the one that is stopped.
        let mut expert = Expert::<Stonefall>::new(0).with_samples(120);
        let mut asked = 0;
        let best = expert.rank_while(&view, yes_for(rounds, &mut asked))[0];
        assert_eq!(asked, rounds + 1);
        best
    };
    assert_ne!(best_after(6).margin, best_after(0).margin);
    assert_ne!(best_after(6).margin, best_after(3).margin);
}

fn check_never_stopping<G: BotGame>(samples: u32) {
    let mut stoppable = Expert::<G>::new(0).with_samples(samples);
    let mut plain = stoppable.clone();
    for game in choices::<G>(2).iter().step_by(5) {
        let view = movers_view(game);
        assert_eq!(stoppable.rank_while(&view, || true), plain.rank(&view));
    }
}

#[test]
fn an_expert_that_is_never_stopped_gives_its_usual_ranking() {
    check_never_stopping::<Scoundrel>(6000);
    check_never_stopping::<Stonefall>(600);
    check_never_stopping::<Scout>(200);
}

#[test]
fn an_expert_that_is_stopped_gives_the_largest_search_that_it_finished() {
    let view = Stonefall::new(Default::default(), 42).view(Player::FIRST);
    let expert = |samples| Expert::<Stonefall>::new(0).with_samples(samples);
    for finished in [32, 128, 512] {
        let mut questions = 0;
        let expected = expert(finished).rank_while(&view, yes_for(u32::MAX, &mut questions));
        // Two more questions take it into the next search.
        let stopped = expert(2048).rank_while(&view, yes_for(questions + 2, &mut 0));
        assert_eq!(stopped, expected, "{finished}");
    }
}

#[test]
fn an_action_that_was_never_tried_has_a_zero_with_no_sign() {
    let view = Scoundrel::new(Default::default(), 42).view(Player::FIRST);
    let hint = Ismcts::new(1, 100).rank_while(&view, || false)[0];
    assert_eq!(format!("{} {} {}", hint.value, hint.win_chance, hint.margin), "0 0 0");
}

#[test]
fn a_search_that_is_stopped_keeps_what_it_has_found() {
    let view = Scoundrel::new(Default::default(), 42).view(Player::FIRST);
    let health = |game: &Scoundrel, _| f64::from(game.health());
    let mut search = Ismcts::new(0, u32::MAX).with_evaluator(health);
    let ranking = search.rank_while(&view, yes_for(50, &mut 0));
    assert!(ranking.iter().all(|hint| hint.uncertainty.is_finite()), "{ranking:?}");
    assert!(ranking[0].value > ranking[ranking.len() - 1].value, "{ranking:?}");
}

/// The rankings that `rank` gives at the start of a SCOUT match.
fn opening_rankings(
    mut rank: impl FnMut(&ScoutView) -> Vec<Estimate<scout::Action>>,
) -> Vec<Vec<Estimate<scout::Action>>> {
    choices::<Scout>(3).iter().take(12).map(|game| rank(&movers_view(game))).collect()
}

fn uniform(view: &ScoutView, rng: &mut Stream) -> Scout {
    view.sample(rng)
}

fn expert() -> Expert<Scout> {
    Expert::new(0).with_samples(16)
}

fn search() -> Ismcts<Expert<Scout>> {
    Ismcts::new(0, 16).with_evaluator(Expert::new(0))
}

#[test]
fn the_experts_sampler_is_the_likely_one_unless_it_is_given_another() {
    let default = opening_rankings(|view| expert().rank(view));
    assert_eq!(default, opening_rankings(|view| expert().with_sampler(likely_sample).rank(view)));
    assert_ne!(default, opening_rankings(|view| expert().with_sampler(uniform).rank(view)));
}

#[test]
fn the_generic_searchs_sampler_is_the_uniform_one_unless_it_is_given_another() {
    let default = opening_rankings(|view| search().rank(view));
    assert_eq!(default, opening_rankings(|view| search().with_sampler(uniform).rank(view)));
    assert_ne!(default, opening_rankings(|view| search().with_sampler(likely_sample).rank(view)));
}

#[test]
fn a_sampler_is_used_for_moves_too() {
    let calls = Cell::new(0);
    let counting = |view: &ScoutView, rng: &mut Stream| {
        calls.set(calls.get() + 1);
        view.sample(rng)
    };
    let bots: [Box<dyn Agent<Scout>>; 2] =
        [Box::new(expert().with_sampler(counting)), Box::new(search().with_sampler(counting))];
    for mut bot in bots {
        for game in choices::<Scout>(3).iter().take(12) {
            bot.act(&movers_view(game));
        }
        assert!(calls.take() > 12);
    }
}

#[test]
fn a_sample_that_does_not_fit_the_view_gives_way_to_a_uniform_one() {
    let other_table = |_: &ScoutView, _: &mut Stream| Scout::new(scout::Rules::new(2).unwrap(), 0);
    assert_eq!(
        opening_rankings(|view| expert().with_sampler(other_table).rank(view)),
        opening_rankings(|view| expert().with_sampler(uniform).rank(view)),
    );
    assert_eq!(
        opening_rankings(|view| search().with_sampler(other_table).rank(view)),
        opening_rankings(|view| search().rank(view)),
    );
}
