//! The Expert's advice.

use cards_bots::{Estimate, Expert};

use crate::{Playable, Result};

/// A hint is worth a longer look than a bot's move.
const SAMPLES: u32 = 2000;

/// The viewer's actions, best first, by the built-in network or by these `weights`.
pub fn hints<G: Playable>(
    view: &G::View,
    weights: Option<&[u8]>,
) -> Result<Vec<Estimate<G::Action>>> {
    let expert =
        weights.map_or(Ok(Expert::<G>::new(0)), |weights| Expert::from_weights(0, weights))?;
    Ok(expert.with_samples(SAMPLES).rank(view))
}
