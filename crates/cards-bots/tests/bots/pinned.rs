//! A hash of each bot's play, which has to be the same in every build and on every target.

use cards_bots::{Agent, BotGame, Expert, Ismcts, Level, LevelBot, Random, Rollout};

pub(crate) const PINNED: &str = include_str!("pinned.txt");

fn hash(bytes: &[u8]) -> u32 {
    bytes
        .iter()
        .fold(0x811C_9DC5, |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn play<G: BotGame>(mut bot: impl Agent<G>) -> u32 {
    let (mut game, mut story) = (G::new(G::Rules::default(), 1), String::new());
    for _ in 0..40 {
        let Some(player) = game.current_player() else { break };
        let action = bot.act(&game.view(player));
        assert!(game.apply(action).is_ok());
        story += &action.to_string();
    }
    hash(story.as_bytes())
}

fn of_game<G: BotGame>() -> String {
    let view = G::new(G::Rules::default(), 1).view(cards_core::Player::FIRST);
    let estimates: Vec<u8> =
        Expert::<G>::new(1).rank(&view).iter().flat_map(|hint| hint.value.to_le_bytes()).collect();
    let hashes = [
        ("random", play::<G>(Random::new(1))),
        ("heuristic", play::<G>(G::Heuristic::default())),
        ("ismcts", play::<G>(Ismcts::new(1, 20))),
        ("rollout", play::<G>(Ismcts::new(1, 8).with_evaluator(Rollout(G::Heuristic::default())))),
        ("guided", play::<G>(Ismcts::new(1, 20).with_evaluator(Expert::<G>::new(1)))),
        ("casual", play(LevelBot::<G>::new(Level::Casual, 1))),
        ("network", play(Expert::<G>::new(1).with_samples(0))),
        ("expert", play(Expert::<G>::new(1))),
        ("estimates", hash(&estimates)),
        ("training", hash(&Expert::<G>::train(1, 40, |_| {}))),
    ];
    hashes.map(|(bot, hash)| format!("{} {bot} {hash:08x}\n", G::NAME)).concat()
}

pub(crate) fn hashes() -> String {
    of_game::<scoundrel::Scoundrel>()
        + &of_game::<stonefall::Stonefall>()
        + &of_game::<scout::Scout>()
}
