//! Plays Scoundrel by `legal_actions()` and `apply`, with a rule of thumb of a few lines.
//!
//! To copy it out, depend on `scoundrel`.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;

use scoundrel::{Action, Game, Rules, Scoundrel, value};

/// Our weapon's value, or that of the strongest monster that it can still fight if that is less.
fn weapon_worth(game: &Scoundrel) -> u8 {
    game.weapon().map_or(0, value).min(game.reach())
}

/// How much we like `action`. Higher is better.
fn liking(game: &Scoundrel, action: Action) -> i8 {
    // A game is a small flat value, so trying a move on a copy costs next to nothing.
    let mut after = game.clone();
    after.apply(action).expect("a listed action is legal");
    let health_gained = after.health() - game.health();
    match action {
        // A weapon is worth taking if it beats ours. One that has been worn down counts for less.
        Action::Equip(card) if value(card) > weapon_worth(game) => 20,
        Action::Equip(_) => -8,
        // A weapon can only fight ever weaker monsters, so the strongest go first.
        Action::FightArmed(monster) => health_gained + value(monster) as i8 / 2,
        Action::Flee => -4,
        _ => health_gained,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // A seed always deals the same dungeon.
    let mut game = Scoundrel::new(Rules::default(), 42);
    println!("The first room is {}.", game.room());
    for action in game.legal_actions() {
        println!("  {action}");
    }

    // An illegal move changes nothing, and its error names the rule.
    if let Err(refusal) = game.apply("fight JS armed".parse()?) {
        println!("Refused: {refusal}.\n");
    }

    // The list is empty exactly when the game is over.
    while let Some(action) = game.legal_actions().into_iter().max_by_key(|&a| liking(&game, a)) {
        let effect = game.apply(action)?;
        println!("{effect}");
    }
    let outcome = game.outcome().ok_or("the game should be over")?;
    println!("\nWe {outcome}.");
    Ok(())
}
