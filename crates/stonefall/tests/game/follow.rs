//! Following a game, and starting one from a list of cards.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use stonefall::{
    Card, CardSet, Event, Game, Player, Report, Rules, STONE, SetupError, Slot, Stonefall,
};

fn floor(game: &Stonefall) -> [Card; 3] {
    Slot::ALL.map(|slot| game.floor().get(slot).map_or(STONE, |monster| monster.card()))
}

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    the_view_is_the_real_one::<Stonefall>(
        |game, _| vec![Report::Cards(game.hand().iter().chain(floor(game)).collect())],
        |_, _, step| {
            let (healed, floor) = match step.effect.event {
                Event::Played { healed, new_floor, .. } => {
                    (healed, new_floor.map_or(Vec::new(), Vec::from))
                }
                _ => (CardSet::EMPTY, Vec::new()),
            };
            let seen = [healed.iter().collect(), step.effect.drawn.iter().collect(), floor];
            [step.action.into()]
                .into_iter()
                .chain(seen.into_iter().filter(|cards| !cards.is_empty()).map(Report::Cards))
                .collect()
        },
    );
}

#[test]
fn impossible_reports_name_their_cause() {
    let told = |reports: &str| {
        told::<Stonefall>(Rules::default(), 0, &format!("2H 2D 3D 4S 5S 6S 7S 8S,{reports}"))
    };
    assert_impossible(
        &told(""),
        &[
            ("2C 3C 4H", "4H is not in this deck"),
            ("2C 3C", "3 cards, not 2"),
            ("jester", "next is the floor"),
        ],
    );
    assert_impossible(
        &told("2S 3C AD,play 2D at 0"),
        &[("2H", "2H has already been seen"), ("KH", "not in this deck")],
    );
    let healing = told("2S 3C AD,play 4S at 0,discard 5S,play 2H at 1");
    assert_impossible(&healing, &[("4S 6S", "6S is not in the discard pile"), ("4S 4S", "twice")]);
    assert_eq!(healing.foregone(), "4S 5S".parse().ok());
    assert_impossible(
        &told("2S 3C AD,play 4S at 0,discard 5S,play 2H at 1,4S 5S,discard 6S,play 2D at 1"),
        &[("4S 9C", "4S can't come yet")],
    );
}

#[test]
fn a_list_of_cards_starts_the_game_that_dealt_them() {
    for seed in 0..30 {
        let game = Stonefall::new(Rules::default(), seed);
        let monsters: Vec<Card> =
            floor(&game).into_iter().chain(game.monsters().iter().copied()).collect();
        let tavern: Vec<Card> = game.hand().iter().chain(game.tavern().iter().copied()).collect();
        for cards in [[&monsters[..], &tavern].concat(), [&tavern[..], &monsters].concat()] {
            let dealt = Stonefall::from_deal(Rules::default(), &cards, seed).unwrap();
            assert!(dealt == game && dealt.view(Player::FIRST) == game.view(Player::FIRST));
            assert_eq!(
                Stonefall::from_deal(Rules::default(), &cards[..66], seed),
                Err(SetupError::CardMissing(cards[66]))
            );
        }
    }
}
