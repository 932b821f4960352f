//! A user's program, built outside the checkout: it plays all three games.

use cards_bots::Agent;
use cards_core::Game;

fn play<G: Game>(mut bot: impl Agent<G>) -> Result<(), G::Error> {
    let mut game = G::new(G::Rules::default(), 1);
    while let Some(player) = game.current_player() {
        game.apply(bot.act(&game.view(player)))?;
    }
    println!("{}: {}", G::NAME, game.outcome().expect("the game is over"));
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    play::<scoundrel::Scoundrel>(cards_bots::scoundrel::Expert::new(1).with_samples(0))?;
    play::<stonefall::Stonefall>(cards_bots::stonefall::Expert::new(1).with_samples(0))?;
    play::<scout::Scout>(cards_bots::scout::Expert::new(1).with_samples(0))?;
    Ok(())
}
