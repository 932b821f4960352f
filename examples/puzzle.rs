//! Sets up the end of a Scoundrel dungeon as a puzzle, and solves it by trying every line.
//!
//! To copy it out, depend on `scoundrel`.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;

use scoundrel::{Action, Card, Game, ParseError, Player, Scoundrel, Setup};

fn cards(notation: &str) -> Result<Vec<Card>, ParseError> {
    notation.split(' ').map(str::parse).collect()
}

/// Every way to play `game` to its end, each with whether it wins.
fn all_lines(game: &Scoundrel) -> Vec<(Vec<Action>, bool)> {
    if let Some(outcome) = game.outcome() {
        return vec![(Vec::new(), outcome.is_winner(Player::FIRST))];
    }
    let mut lines = Vec::new();
    for action in game.legal_actions() {
        let mut next = game.clone();
        next.apply(action).expect("a listed action is legal");
        for (mut line, wins) in all_lines(&next) {
            line.insert(0, action);
            lines.push((line, wins));
        }
    }
    lines
}

fn main() -> Result<(), Box<dyn Error>> {
    // A `Setup` is plain data. What we leave alone is as at the start of a game, without any cards.
    let mut setup = Setup::default();
    setup.health = 2;
    setup.weapon = Some("8D".parse()?);
    setup.last_kill = Some("KC".parse()?);
    setup.room = cards("3C JS 6H 10D")?;
    setup.dungeon = cards("AS 9S")?;
    // We have just fled, so we can't flee again.
    setup.fled = true;

    // It becomes a game only if it is consistent.
    let mut slip = setup.clone();
    slip.dungeon = cards("AS JS")?;
    if let Err(error) = Scoundrel::try_from(slip) {
        println!("A setup with a slip is refused: {error}.\n");
    }

    let mut game = Scoundrel::try_from(setup)?;
    println!("Can you get out alive?\n{game}\n");

    let lines = all_lines(&game);
    let wins: Vec<&[Action]> =
        lines.iter().filter(|(_, wins)| *wins).map(|(line, _)| &line[..]).collect();
    println!("{} of the {} lines win. One is:", wins.len(), lines.len());
    for &action in *wins.first().ok_or("the puzzle has no solution")? {
        println!("  {}", game.apply(action)?);
    }
    Ok(())
}
