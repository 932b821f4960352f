//! The laws of views and their samples.

use alloc::format;

use super::hashed::hashed_bytes;
use super::law::{Breach, Law};
use super::moves::check_ending;
use crate::chance::Stream;
use crate::{ActionList, Game, Player, View};

/// Every seat, and a spectator.
pub(super) fn viewers(game: &impl Game) -> impl Iterator<Item = Player> {
    Player::all(game.player_count()).chain([Player::SPECTATOR])
}

/// Checks that `player`'s view agrees with the game, and that a sample of it has the same view.
pub(super) fn check_view<G: Game>(
    game: &G,
    player: Player,
    rng: &mut Stream,
) -> Result<(), Breach> {
    let view = game.view(player);
    check_agreement(game, player, &view)?;

    let sample = view.sample(rng);
    let samples_view = sample.view(player);
    Law::SampleFitsView.require(samples_view == view, "a sample has another view")?;
    Law::SampleFitsView.require(check_ending(&sample).is_ok(), "a sample can't be played on")?;

    // A secret that `Eq` overlooks could still get out in one of these ways.
    let behave_alike = hashed_bytes(&samples_view) == hashed_bytes(&view)
        && format!("{samples_view:?}") == format!("{view:?}")
        && samples_view.sample(&mut rng.clone()) == view.sample(rng);
    Law::HidesCards.require(behave_alike, "equal views hash, print or sample differently")
}

fn check_agreement<G: Game>(game: &G, player: Player, view: &G::View) -> Result<(), Breach> {
    let require = |agrees: bool, subject: &str| {
        Law::ViewAgrees.require(agrees, format_args!("a view disagrees with its game on {subject}"))
    };
    let seats = game.player_count();
    let is_over = game.outcome().is_some();
    let is_seated = player.index() < seats;
    require(view.player() == is_seated.then_some(player), "whose view it is")?;
    require(view.rules() == game.rules(), "the rules")?;
    require(view.player_count() == seats, "the number of seats")?;
    require(G::player_count_under(&game.rules()) == seats, "the number of seats")?;
    require(view.is_over() == is_over && game.is_over() == is_over, "whether it is over")?;
    require(view.current_player() == game.current_player(), "whose move it is")?;
    require(view.outcome() == game.outcome(), "the outcome")?;

    let actions_agree = if game.current_player() == Some(player) {
        view.legal_actions().into_iter().eq(game.legal_actions())
    } else {
        view.legal_actions().iter().next().is_none()
    };
    require(actions_agree, "the legal actions")
}
