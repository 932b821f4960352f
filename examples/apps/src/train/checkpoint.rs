//! The file from which a run goes on: the trainer's checkpoint, and then the run's settings.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use cards_bots::Trainer;
use serde_json::Value;

use super::Flags;
use crate::files::{LockedFile, in_file, is_empty_file};
use crate::{Playable, Result};

/// The flags that the trainer's checkpoint doesn't hold, and that must not change. They are stored as
/// a JSON array of the first three, and then the learning rate if one was given.
const SETTINGS: [&str; 4] = ["game options", "--against", "--from", "--learning-rate"];

/// The value of each of the [`SETTINGS`].
type Settings = [Value; SETTINGS.len()];

pub(super) struct Checkpoint {
    file: LockedFile,
    /// This run's settings, as they are stored.
    settings: Vec<u8>,
}

impl Checkpoint {
    pub(super) fn open<G: Playable>(flags: &Flags, rules: Option<G::Rules>) -> Result<Self> {
        let mut settings = serde_json::to_vec(&(rules, &flags.against, &flags.from))?;
        if let Some(rate) = flags.learning_rate {
            serde_json::to_writer(&mut settings, &rate)?;
        }
        let mut path = flags.out.clone().into_os_string();
        path.push(".checkpoint");
        Ok(Self { file: LockedFile::open(Path::new(&path))?, settings })
    }

    /// Whether there is no run to go on with.
    pub(super) fn is_empty(&self) -> bool {
        is_empty_file(self.file.path())
    }

    pub(super) fn write<G: Playable>(&mut self, trainer: &Trainer<'_, G>) -> Result {
        self.file.replace(&[trainer.checkpoint(), self.settings.clone()].concat())
    }

    /// The trainer's checkpoint, if the run's settings are the same as they were.
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        let path = self.file.path().display();
        let bytes = fs::read(self.file.path()).map_err(|error| in_file(&path, error))?;
        if let Some(checkpoint) = bytes.strip_suffix(&*self.settings) {
            return Ok(checkpoint.to_vec());
        }
        Err(match changed_setting(&bytes, &self.settings) {
            Some(setting) => self.failure(&format!("its run had other flags ({setting})")),
            None => in_file(&path, "it is damaged; delete it to start again"),
        })
    }

    pub(super) fn failure(&self, cause: &dyn Display) -> Box<dyn Error> {
        let advice = "give the flags that its run had, or delete it to start again";
        in_file(self.file.path().display(), format!("{cause}; {advice}"))
    }

    /// Call it once the weights are safe. A checkpoint that is already gone, or must stay, is then no
    /// failure.
    pub(super) fn remove(self) {
        let _ = fs::remove_file(self.file.path());
    }
}

/// The first setting of the `stored` file that differs from the `wanted` ones, in words.
fn changed_setting(stored: &[u8], wanted: &[u8]) -> Option<String> {
    let stored = settings_at_end(stored)?;
    let wanted = settings_at_end(wanted)?;
    let place = (0..SETTINGS.len()).find(|&place| stored[place] != wanted[place])?;
    let name = SETTINGS[place];
    let value = &stored[place];
    let was_given = !value.is_null() && value.as_array().is_none_or(|list| !list.is_empty());
    Some(if was_given { format!("{name} {value}") } else { format!("no {name}") })
}

/// The settings that `bytes` end with. Their length isn't stored, so each `[` is tried as their start.
fn settings_at_end(bytes: &[u8]) -> Option<Settings> {
    let mut starts = (0..bytes.len()).rev().filter(|&start| bytes[start] == b'[');
    starts.find_map(|start| parse_settings(&bytes[start..]))
}

fn parse_settings(json: &[u8]) -> Option<Settings> {
    let mut values = serde_json::Deserializer::from_slice(json).into_iter();
    let [rules, against, from] = values.next()?.ok()?;
    let rate = match &json[values.byte_offset()..] {
        [] => Value::Null,
        rest => Value::Number(serde_json::from_slice(rest).ok()?),
    };
    Some([rules, against, from, rate])
}
