//! A bot's name, and the weights file that it may give.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cards_bots::{BotMaker, BotName, BotNameError, WeightsError};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Bindable;
use crate::convert::invalid;

/// A bot's name, with the bytes of its weights file if it has one. So a pickle needs no file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct NamedBot {
    pub(crate) name: BotName,
    weights: Option<Vec<u8>>,
}

impl NamedBot {
    /// Reads the bot's weights, and checks that they are those of some game.
    pub(crate) fn load(py: Python<'_>, name: BotName) -> PyResult<Self> {
        let Some(file) = name.weights_file() else { return Ok(Self { name, weights: None }) };
        let path: PathBuf = py.import("os.path")?.call_method1("expanduser", (file,))?.extract()?;
        let bot = Self { weights: Some(read_weights(&path)?), name };

        let faults = [
            bot.try_maker::<scoundrel::Scoundrel>().err(),
            bot.try_maker::<stonefall::Stonefall>().err(),
            bot.try_maker::<scout::Scout>().err(),
        ];
        if faults.contains(&None) {
            return Ok(bot);
        }
        // That the weights are for another game is the least that can be said against them.
        let is_wrong_game = |fault: &BotNameError| {
            matches!(fault, BotNameError::Weights(WeightsError::WrongGame { .. }))
        };
        match faults.into_iter().flatten().min_by_key(is_wrong_game) {
            Some(fault) => Err(bot.refusal(fault)),
            None => Ok(bot),
        }
    }

    pub(crate) fn maker<G: Bindable>(&self) -> PyResult<BotMaker<G>> {
        self.try_maker().map_err(|fault| self.refusal(fault))
    }

    fn try_maker<G: Bindable>(&self) -> Result<BotMaker<G>, BotNameError> {
        self.name.maker(self.weights.as_deref())
    }

    fn refusal(&self, fault: BotNameError) -> PyErr {
        invalid(format_args!("{}: {fault}", self.name))
    }
}

pub(crate) fn parse_name(name: &str) -> PyResult<BotName> {
    name.parse().map_err(invalid)
}

fn read_weights(path: &Path) -> PyResult<Vec<u8>> {
    const MOST_BYTES: u64 = 16 << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(invalid(format!("{}: the file is larger than 16 MiB", path.display())));
    }
    Ok(bytes)
}
