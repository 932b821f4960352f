//! Previews, changes and details, against what the moves really do.

use cards_testkit::{for_all, json, play, positions};
use scout::{ActionList, Changes, Error, Event, Game, Player, Rules, Scout};

#[test]
fn a_preview_is_what_the_move_does() {
    for_all(1500, positions::<Scout>(), |game| {
        let Some(player) = game.current_player() else { return };
        let (view, first) = (game.view(player), game.legal_actions().get(0).unwrap());
        assert_eq!(
            game.view(player.next(game.player_count())).preview(first),
            Err(Error::NotYourMove)
        );
        for (details, action) in view.details().moves.into_iter().zip(game.legal_actions()) {
            let (preview, mut after) = (details.preview, game.clone());
            let effect = after.apply(action).unwrap();
            let changes = Changes::new(&game, effect, &after);
            assert_eq!(
                preview.shown,
                if let Event::Showed { set, .. } = effect.event { Some(set) } else { None }
            );
            if preview.may_end {
                assert!(
                    game.player_count() == 2
                        && (preview.ending, preview.outcome, &preview.changes.scores)
                            == (None, None, &None)
                );
            } else {
                assert_eq!(
                    (preview.ending, preview.outcome, &preview.changes),
                    (effect.ending, after.outcome(), &changes)
                );
            }
            if effect.ending.is_some() {
                assert!(
                    changes
                        .scores
                        .unwrap()
                        .iter()
                        .map(|score| score.total)
                        .eq(after.seats().iter().map(|seat| seat.total()))
                );
                continue;
            }
            assert_eq!(Some(preview.hand), after.hand(player));
            assert_eq!(
                preview.points,
                after.seats()[player.index()].points() - game.seats()[player.index()].points()
            );
            for (seat, (was, is)) in Player::all(5).zip(game.seats().iter().zip(after.seats())) {
                let captured = changes
                    .captured
                    .filter(|_| changes.captor == Some(seat))
                    .map(|set| set.cards());
                assert_eq!(is.captured() - was.captured(), captured.unwrap_or_default());
                assert_eq!(
                    is.chips() + u16::from(changes.chip_from == Some(seat)),
                    was.chips() + u16::from(changes.chip_to == Some(seat))
                );
            }
        }
    });
}

#[test]
fn the_rulebooks_details_are_real() {
    let mut game = Scout::new(Rules::new(3).unwrap(), 42);
    play(&mut game, "keep,keep,keep,show 0");
    let mut details = game.view(Player::new(1)).details();
    details.moves = vec![details.moves.pop().unwrap()];
    assert_eq!(
        json(&details),
        cards_testkit::laws::clients_sample::<Scout>(),
        "{}",
        serde_json::to_string(&details).unwrap()
    );
}
