//! Asking an agent for a move when the viewer has none.

use cards_bots::{Agent, BotGame, Expert, Ismcts, Level, LevelBot, Random, Rollout};
use cards_core::{ActionList, Game, Player};
use scoundrel::Scoundrel;
use scout::Scout;
use stonefall::Stonefall;

fn built_in_agents<G: BotGame>() -> Vec<Box<dyn Agent<G>>> {
    let mut agents: Vec<Box<dyn Agent<G>>> = vec![
        Box::new(Random::new(1)),
        Box::new(G::Heuristic::default()),
        Box::new(Ismcts::new(1, 4)),
        Box::new(Ismcts::new(1, 4).with_evaluator(Rollout(G::Heuristic::default()))),
        Box::new(Expert::<G>::new(1)),
    ];
    for level in Level::ALL {
        agents.push(Box::new(LevelBot::<G>::new(level, 1)));
    }
    agents
}

/// Asserts that every built-in agent answers `viewer`'s view of `game` with the fault `cause`.
#[track_caller]
fn assert_every_agent_faults<G: BotGame>(game: &G, viewer: Player, cause: &str) {
    for (index, mut agent) in built_in_agents::<G>().into_iter().enumerate() {
        let answer = agent.try_act(&game.view(viewer)).map_err(|fault| fault.to_string());
        assert_eq!(answer, Err(cause.into()), "agent {index} of {}", G::NAME);
    }
}

fn new_game<G: Game>() -> G {
    G::new(G::Rules::default(), 42)
}

fn finished_game<G: Game>() -> G {
    let mut game = new_game::<G>();
    let mut random = Random::new(0);
    while let Some(player) = game.current_player() {
        game.apply(random.act(&game.view(player))).unwrap();
    }
    game
}

#[test]
fn another_seats_move_is_a_fault() {
    let cause = "it is seat 0's move, not seat 2's";
    assert_every_agent_faults(&new_game::<Scout>(), Player::new(2), cause);
}

#[test]
fn a_spectators_view_is_a_fault() {
    let cause = "a spectator has no move";
    assert_every_agent_faults(&new_game::<Scoundrel>(), Player::SPECTATOR, cause);
    assert_every_agent_faults(&new_game::<Stonefall>(), Player::SPECTATOR, cause);
    assert_every_agent_faults(&new_game::<Scout>(), Player::SPECTATOR, cause);
}

#[test]
fn a_finished_game_is_a_fault() {
    let cause = "the game is over";
    assert_every_agent_faults(&finished_game::<Scoundrel>(), Player::FIRST, cause);
    assert_every_agent_faults(&finished_game::<Stonefall>(), Player::FIRST, cause);
    assert_every_agent_faults(&finished_game::<Scout>(), Player::FIRST, cause);
}

#[test]
fn the_seat_to_move_gets_a_legal_move() {
    let mut game = new_game::<Scout>();
    cards_testkit::play(&mut game, "keep");
    for mut agent in built_in_agents::<Scout>() {
        let action = agent.try_act(&game.view(Player::new(1))).unwrap();
        assert!(game.legal_actions().contains(action), "{action}");
    }
}
