//! Keeps a game of Stonefall in a `Record`: undoes a move, saves the game, and replays it.
//!
//! To copy it out, depend on `stonefall` and `serde_json`.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;

use stonefall::{Record, Rules, Stonefall};

fn main() -> Result<(), Box<dyn Error>> {
    let mut record = Record::<Stonefall>::new(Rules::default(), 42);
    println!("We hold {}.", record.game().hand());

    // A weak first blow leaves all three monsters standing. Take it back.
    println!("{}", record.apply("play 2C at 0".parse()?)?);
    if let Some(action) = record.undo() {
        println!("Took back `{action}`.");
    }

    for notation in ["play 4C at 2", "discard 2C", "discard 10D"] {
        println!("{}", record.apply(notation.parse()?)?);
    }

    // A save is just the rules, the seed and the moves. Any serde format will do.
    let saved = serde_json::to_string(&record)?;
    println!("\nSaved: {saved}");

    // Loading plays every move again, so the same cards come, and a false save is caught.
    let loaded: Record<Stonefall> = serde_json::from_str(&saved)?;
    assert_eq!(loaded.game(), record.game());
    let forged = saved.replace("discard 2C", "discard 9H");
    if let Err(error) = serde_json::from_str::<Record<Stonefall>>(&forged) {
        println!("A forged save is refused: {error}");
    }

    println!("\nThe replay:");
    for (number, step) in (1..).zip(loaded.steps()) {
        println!("{number}. {:<13} leaves {}", step.action, step.game.hand());
    }

    // Any earlier position can be looked at without undoing.
    let earlier = loaded.game_at(1).ok_or("the record has a first move")?;
    println!("After move 1 we owed {}, and now {}.", earlier.owed(), loaded.game().owed());
    Ok(())
}
