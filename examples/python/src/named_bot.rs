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
    pub(crate) fn load(name: BotName) -> PyResult<Self> {
        let Some(file) = name.weights_file() else { return Ok(Self { name, weights: None }) };
        let bot = Self { weights: Some(read_weights(&expand_home(file)?)?), name };
        let results = [
            bot.try_maker::<scoundrel::Scoundrel>().map(drop),
            bot.try_maker::<stonefall::Stonefall>().map(drop),
            bot.try_maker::<scout::Scout>().map(drop),
        ];
        // Weights are for one game, and the other two refuse them for that alone.
        let is_wrong_game = |result: &&Result<(), BotNameError>| {
            matches!(result, Err(BotNameError::Weights(WeightsError::WrongGame { .. })))
        };
        match results.iter().find(|result| !is_wrong_game(result)).unwrap_or(&results[0]) {
            Ok(()) => Ok(bot),
            Err(fault) => Err(bot.refusal(fault)),
        }
    }

    pub(crate) fn maker<G: Bindable>(&self) -> PyResult<BotMaker<G>> {
        self.try_maker().map_err(|fault| self.refusal(&fault))
    }

    fn try_maker<G: Bindable>(&self) -> Result<BotMaker<G>, BotNameError> {
        self.name.maker(self.weights.as_deref())
    }

    fn refusal(&self, fault: &BotNameError) -> PyErr {
        invalid(format_args!("{}: {fault}", self.name))
    }
}

pub(crate) fn parse_name(name: &str) -> PyResult<BotName> {
    name.parse().map_err(invalid)
}

fn expand_home(file: &str) -> PyResult<PathBuf> {
    Python::attach(|py| py.import("os.path")?.call_method1("expanduser", (file,))?.extract())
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
