//! Previews and details, against what the moves really do.

use cards_testkit::{for_all, json, positions};
use scoundrel::{Action, ActionList, Event, Game, Player, Rules, Scoundrel};

#[test]
fn a_preview_is_what_the_move_does() {
    for_all(2000, positions::<Scoundrel>(), |game| {
        let view = game.view(Player::FIRST);
        assert!(view.details().moves.iter().map(|details| details.action).eq(game.legal_actions()));
        assert_eq!(view.preview(Action::Next).err(), game.clone().apply(Action::Next).err());
        for action in game.legal_actions().iter() {
            let (preview, mut after) = (view.preview(action).unwrap(), game.clone());
            let effect = after.apply(action).unwrap();
            assert_eq!(
                (preview.health, preview.reach, preview.outcome),
                (after.health(), after.reach(), after.outcome())
            );
            assert_eq!(after.health() - game.health(), preview.healed as i8 - preview.damage as i8);
            assert_eq!(
                preview.loses,
                after.outcome().is_some_and(|outcome| !outcome.is_winner(Player::FIRST))
            );
            assert_eq!(
                preview.wasted,
                matches!(effect.event, Event::Drank { healed: 0, .. }) && after.bonus() == 0
            );
            assert_eq!(preview.turns_up > 0, effect.new_room.is_some());
        }
    });
}

#[test]
fn the_rulebooks_details_are_real() {
    let mut details = Scoundrel::new(Rules::default(), 42).view(Player::FIRST).details();
    details.room.truncate(2);
    details.moves = details.moves[1..2].into();
    assert_eq!(
        json(&details),
        cards_testkit::laws::clients_sample::<Scoundrel>(),
        "{}",
        serde_json::to_string(&details).unwrap()
    );
}
