//! Telling apart the weights that one file name has stood for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Result;

/// The CRC-32 of each weights file that a match has used, by the file's name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct WeightsChecksums(BTreeMap<String, u32>);

impl WeightsChecksums {
    pub(super) fn add(&mut self, file: &str, bytes: &[u8]) {
        self.0.insert(file.into(), crc32fast::hash(bytes));
    }

    /// Adds the `other` files, unless one of them had other weights here. A bare tally names none.
    pub(super) fn merge(&mut self, other: Self) -> Result {
        for (file, checksum) in other.0 {
            if *self.0.entry(file.clone()).or_insert(checksum) != checksum {
                return Err(format!("it was played with other weights in {file}").into());
            }
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
