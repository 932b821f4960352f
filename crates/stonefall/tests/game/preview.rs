//! Previews and details, against what the moves really do.

use std::cell::Cell;

use cards_testkit::{for_all, json, positions, rng};
use stonefall::{Difficulty, Event, Game, Player, Rules, Stonefall, View};

#[test]
fn a_preview_is_what_the_move_does_whatever_is_drawn() {
    let gambles = Cell::new(0);
    for_all(1500, positions::<Stonefall>(), |game| {
        let (view, mut rng) = (game.view(Player::FIRST), rng(0));
        assert!(view.details().moves.iter().map(|details| details.action).eq(game.legal_actions()));
        for action in game.legal_actions() {
            let preview = view.preview(action).unwrap();
            for mut after in [game.clone(), view.sample(&mut rng), view.sample(&mut rng)] {
                let effect = after.apply(action).unwrap();
                let won = after.outcome().map(|outcome| outcome.is_winner(Player::FIRST));
                assert_eq!(
                    (preview.owed, preview.drawn.into(), preview.wins),
                    (after.owed(), effect.drawn.len(), won == Some(true))
                );
                assert!(if won == Some(false) { preview.may_lose } else { !preview.loses });
                assert!(preview.drawn > 0 || preview.loses == preview.may_lose);
                if let Event::Played { healed, damage, defeated, new_floor, .. } = effect.event {
                    assert_eq!(
                        (preview.healed.into(), preview.damage, preview.kills),
                        (healed.len(), damage, defeated)
                    );
                    assert_eq!(preview.clears_floor, new_floor.is_some() || preview.wins);
                }
            }
            gambles.set(gambles.get() + u32::from(preview.may_lose && !preview.loses));
        }
    });
    assert!(gambles.get() > 0);
}

#[test]
fn a_shield_on_a_fallen_monster_goes_untold() {
    let mut game = Stonefall::from_deal(
        Rules::default(),
        &stonefall::MONSTERS
            .iter()
            .rev()
            .chain([stonefall::STONE])
            .chain(stonefall::TAVERN.iter().rev())
            .collect::<Vec<_>>(),
        0,
    )
    .unwrap();
    assert!(cards_testkit::play(&mut game, "play 9S at 0").to_string().contains("Shields 9"));
    let kill = cards_testkit::play(&mut game, "discard 10C,discard 10D,discard 10H,play 10S at 0");
    assert!(kill.to_string().contains("defeats KS") && !kill.to_string().contains("Shields"));
}

#[test]
fn the_rulebooks_details_are_real() {
    let mut details = Stonefall::new(Rules::default().with_difficulty(Difficulty::Hard), 42)
        .view(Player::FIRST)
        .details();
    details.hand.truncate(2);
    details.moves.truncate(1);
    assert_eq!(
        json(&details),
        cards_testkit::laws::clients_sample::<Stonefall>(),
        "{}",
        serde_json::to_string(&details).unwrap()
    );
}
