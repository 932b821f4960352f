//! Chooses moves in Stonefall by sampling the hidden cards, and playing each sample out at random.
//!
//! To copy it out, depend on `stonefall`.
//! Take our crates by git or by path: the registry has other people's under some of their names.

use std::error::Error;

use stonefall::rand::Rng;
use stonefall::{
    Action, ActionList, Game, Player, Rules, Stonefall, StonefallView, View, generator,
};

const SAMPLES: u32 = 200;

/// Plays `game` to its end at random, and returns its score: the monsters defeated.
fn playout(mut game: Stonefall, rng: &mut impl Rng) -> i32 {
    while let Some(action) = game.legal_actions().choose(rng) {
        game.apply(action).expect("a listed action is legal");
    }
    game.outcome().expect("a game without a legal action is over").scores()[0]
}

/// Each legal action with its mean score, best first. It sees only the view, so it can't cheat.
fn rank(view: &StonefallView, rng: &mut impl Rng) -> Vec<(Action, f64)> {
    let mut ranking: Vec<_> =
        view.legal_actions().into_iter().map(|action| (action, 0.0)).collect();
    for _ in 0..SAMPLES {
        // A sample is a whole game that fits what we know, with the decks in some possible order.
        // All the actions are tried on the same one, so that luck favours none of them.
        let sample = view.sample(rng);
        for (action, mean_score) in &mut ranking {
            let mut game = sample.clone();
            game.apply(*action).expect("a view's action is legal in each of its samples");
            *mean_score += f64::from(playout(game, rng)) / f64::from(SAMPLES);
        }
    }
    ranking.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranking
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = generator(7);
    let start = Stonefall::new(Rules::default(), 42);
    let view = start.view(Player::FIRST);

    println!("{view}\n\nThe best first moves, by the monsters that random play then defeats:");
    for (action, mean_score) in rank(&view, &mut rng).iter().take(3) {
        println!("  {action:<16} {mean_score:.1}");
    }

    let mut game = start.clone();
    while let Some(&(best, _)) = rank(&game.view(Player::FIRST), &mut rng).first() {
        game.apply(best)?;
    }
    let defeated = game.outcome().ok_or("the game should be over")?.scores()[0];
    println!("\nChoosing every move that way defeats {defeated} of the 26 monsters.");

    let total: i32 = (0..SAMPLES).map(|_| playout(start.clone(), &mut rng)).sum();
    println!("Random play on this deal defeats {:.1}.", f64::from(total) / f64::from(SAMPLES));
    Ok(())
}
