//! Weights as files.

use std::path::Path;

use cards_bots::{Expert, WeightsError};

use super::text::read_bytes;
use super::{Document, in_file};
use crate::{Playable, Result};

/// The bytes of a file that holds weights for `G`.
pub(crate) fn read_weights<G: Playable>(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_bytes(path)?;
    let Err(error) = Expert::<G>::from_weights(0, &bytes) else { return Ok(bytes) };
    if error == WeightsError::NoHeader
        && let Ok(document) = Document::open(path)
    {
        return Err(document.is_not("weights"));
    }
    Err(in_file(path.display(), error))
}
