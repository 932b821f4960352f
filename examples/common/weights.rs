//! Weights as files.

use std::path::Path;

use cards_bots::{Expert, WeightsError};

use crate::input::read_bytes;
use crate::{Playable, Result, SavedFile};

/// The bytes of a file that holds weights for `G`.
pub fn read_weights<G: Playable>(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_bytes(path)?;
    match Expert::<G>::from_weights(0, &bytes) {
        Ok(_) => Ok(bytes),
        Err(error) => {
            let other =
                (error == WeightsError::NoHeader).then(|| SavedFile::open(path).ok()).flatten();
            Err(other.map_or_else(
                || format!("{}: {error}", path.display()).into(),
                |file| file.is_not("weights"),
            ))
        }
    }
}
