//! A hash of each bot's play, which has to be the same in every build and on every target.
//!
//! The WebAssembly check includes this file too, so it uses nothing from the other tests.

use cards_bots::{Agent, BotGame, Expert, Ismcts, Level, LevelBot, Random, Rollout};
use cards_core::Player;

/// What [`hashes`] has to give.
pub(crate) const PINNED: &str = include_str!("pinned.txt");

/// The number of a bot's moves that are hashed, and of the games that are trained on.
const MOVES: usize = 40;
const TRAINING_GAMES: u64 = 40;

/// The 32-bit FNV-1a hash.
fn hash(bytes: &[u8]) -> u32 {
    const OFFSET_BASIS: u32 = 0x811C_9DC5;
    const PRIME: u32 = 0x0100_0193;
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

/// The hash of the first moves of a game in which `bot` plays every seat.
fn hash_of_play<G: BotGame>(mut bot: impl Agent<G>) -> u32 {
    let mut game = G::new(G::Rules::default(), 1);
    let mut moves = String::new();
    for _ in 0..MOVES {
        let Some(player) = game.current_player() else { break };
        let action = bot.act(&game.view(player));
        assert!(game.apply(action).is_ok());
        moves += &action.to_string();
    }
    hash(moves.as_bytes())
}

/// The hash of the values of the Expert's hints for a game's first move.
fn hash_of_estimates<G: BotGame>() -> u32 {
    let view = G::new(G::Rules::default(), 1).view(Player::FIRST);
    let hints = Expert::<G>::new(1).rank(&view);
    let bytes: Vec<u8> = hints.iter().flat_map(|hint| hint.value.to_le_bytes()).collect();
    hash(&bytes)
}

fn lines_for<G: BotGame>() -> String {
    let search_with_rollouts = Ismcts::new(1, 8).with_evaluator(Rollout(G::Heuristic::default()));
    let search_with_network = Ismcts::new(1, 20).with_evaluator(Expert::<G>::new(1));
    let hashes = [
        ("random", hash_of_play::<G>(Random::new(1))),
        ("heuristic", hash_of_play::<G>(G::Heuristic::default())),
        ("ismcts", hash_of_play::<G>(Ismcts::new(1, 20))),
        ("rollout", hash_of_play::<G>(search_with_rollouts)),
        ("guided", hash_of_play::<G>(search_with_network)),
        ("casual", hash_of_play(LevelBot::<G>::new(Level::Casual, 1))),
        ("network", hash_of_play(Expert::<G>::new(1).with_samples(0))),
        ("expert", hash_of_play(Expert::<G>::new(1))),
        ("estimates", hash_of_estimates::<G>()),
        ("training", hash(&Expert::<G>::train(1, TRAINING_GAMES, |_| {}))),
    ];
    hashes.map(|(bot, hash)| format!("{} {bot} {hash:08x}\n", G::NAME)).concat()
}

/// One line for each game and bot, with the hash of its play.
pub(crate) fn hashes() -> String {
    lines_for::<scoundrel::Scoundrel>()
        + &lines_for::<stonefall::Stonefall>()
        + &lines_for::<scout::Scout>()
}
