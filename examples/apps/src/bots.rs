//! The built-in bots, with their weights read from files.

use std::path::{self, Path};

use cards_bots::{BotMaker, BotName, Expert};

use crate::files::{expand_home, read_weights};
use crate::{Playable, Result};

/// What `--help` says of the bots.
pub(crate) const BOTS: &str = "Bots, in any letter case:
  random             any legal action
  heuristic          a fast rule of thumb
  level:1 to 5       or beginner, casual, skilled, strong and expert
  expert[:N][:FILE]  the strongest, with up to N samples a move, and weights from `train`
  scorer[:N][:FILE]  the same, but playing for the score and not for the win
  network[:FILE]     the Expert's network without its search
  ismcts[:N]         generic search, with N random rollouts a move [default: 1000]
  rollout[:N]        the same with the Heuristic's, to the round's end [default: 200]
  guided[:N][:FILE]  the same with the network as the judge [default: 200]
  N is at most 10000000";

/// A hint is worth a longer look than a bot's move.
const HINT_SAMPLES: u32 = 2000;

/// The bytes of the weights file that `name` gives, if it gives one.
pub(crate) fn weights_of<G: Playable>(name: &BotName) -> Result<Option<Vec<u8>>> {
    name.weights_file().map(|file| read_weights::<G>(Path::new(file))).transpose()
}

/// What makes the agents of the bot with this `name`.
pub(crate) fn load_bot<G: Playable>(name: &BotName) -> Result<BotMaker<G>> {
    let weights = weights_of::<G>(name)?;
    Ok(name.maker(weights.as_deref())?)
}

/// `name`, with its weights file named so that it can be found from any directory.
pub(crate) fn with_absolute_path(name: &BotName) -> Result<BotName> {
    let Some(file) = name.weights_file() else { return Ok(name.clone()) };
    let absolute = path::absolute(expand_home(Path::new(file)))?;
    Ok(name.clone().with_weights_file(&absolute.to_string_lossy())?)
}

/// The Expert that gives hints, with the built-in network or with these `weights`.
pub(crate) fn adviser<G: Playable>(weights: Option<&[u8]>) -> Result<Expert<G>> {
    let expert = match weights {
        Some(weights) => Expert::from_weights(0, weights)?,
        None => Expert::new(0),
    };
    Ok(expert.with_samples(HINT_SAMPLES))
}
