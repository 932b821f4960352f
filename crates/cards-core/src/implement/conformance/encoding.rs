//! The law of action indices, masks and tensors.

use alloc::vec;
use alloc::vec::Vec;

use super::law::{Breach, Law, Violation};
use super::views::viewers;
use super::walk::walk;
use crate::chance::Stream;
use crate::{ActionList, Encode, Player, View};

/// Plays a random game from each seed, and checks [`Law::Encodes`] in every position.
///
/// # Errors
/// The first position that breaks it.
pub fn check_encoding<G: Encode>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
) -> Result<(), Violation> {
    walk(rules, seeds, |game: &G, moves_made, rng| {
        if moves_made == 0 {
            check_indices::<G>()?;
        }
        check_mask(game)?;
        for player in viewers(game) {
            check_tensor(game, player, rng)?;
        }
        Ok(())
    })
}

fn check_indices<G: Encode>() -> Result<(), Breach> {
    let maps_back = |index| G::action_at(index).and_then(G::action_index) == Some(index);
    Law::Encodes.require((0..G::ACTION_COUNT).all(maps_back), "an index doesn't map back")?;
    Law::Encodes.require(G::action_at(G::ACTION_COUNT).is_none(), "there is an index too many")
}

fn check_mask<G: Encode>(game: &G) -> Result<(), Breach> {
    let actions = game.legal_actions();
    // The mask starts full, to show whether it is cleared.
    let mut mask = vec![true; G::ACTION_COUNT];
    Law::Encodes.require(G::write_mask(&actions, &mut mask).is_ok(), "the mask is refused")?;

    let indices = (0..mask.len()).filter(|&index| mask[index]);
    let masked: Vec<G::Action> = indices.filter_map(G::action_at).collect();
    let are_same =
        masked.len() == actions.len() && actions.iter().all(|action| masked.contains(&action));
    Law::Encodes.require(are_same, "the mask differs from the list")
}

/// Checks that a sample, which has the same view as the game, gives the same tensor.
fn check_tensor<G: Encode>(game: &G, player: Player, rng: &mut Stream) -> Result<(), Breach> {
    let view = game.view(player);
    let samples_view = view.sample(rng).view(player);
    // The buffers start with different values, to show whether every place is overwritten.
    let mut real = vec![f32::NAN; G::LAYOUT.size()];
    let mut sampled = vec![7.0; G::LAYOUT.size()];
    let are_written = G::write_tensor(&view, &mut real).is_ok()
        && G::write_tensor(&samples_view, &mut sampled).is_ok();
    Law::Encodes.require(are_written && real == sampled, "equal views give different tensors")
}
