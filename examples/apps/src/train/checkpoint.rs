//! The file from which a run goes on: the trainer's checkpoint, and then the run's settings.
//!
//! The settings are the flags that the trainer's checkpoint doesn't hold, and that must not change.
//! They are JSON: an array of the rules, `--against` and `--from`, and then any `--learning-rate`.

use std::error::Error;
use std::fs;
use std::path::Path;

use cards_bots::{Trainer, WeightsError};

use super::Flags;
use crate::files::{LockedFile, in_file, is_empty_file};
use crate::flags::{RuleFields, flag_name};
use crate::{Playable, Result};

const FOR_DAMAGE: &str = "delete it to start again";
const FOR_OTHER_FLAGS: &str = "give the flags that its run had, or delete it to start again";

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
        let mut bytes = fs::read(self.file.path()).map_err(|error| in_file(&path, error))?;
        let Some((start, stored_flags)) = find_settings(&bytes) else {
            return Err(in_file(&path, format!("it is damaged; {FOR_DAMAGE}")));
        };
        if as_flags(&self.settings).as_ref() != Some(&stored_flags) {
            let list = if stored_flags.is_empty() { "none".into() } else { stored_flags.join(" ") };
            return Err(in_file(
                &path,
                format!("its run had other flags ({list}); {FOR_OTHER_FLAGS}"),
            ));
        }
        bytes.truncate(start);
        Ok(bytes)
    }

    /// The message for a trainer's `refusal` of what was [read](Self::read).
    pub(super) fn failure(&self, refusal: &WeightsError) -> Box<dyn Error> {
        use WeightsError::{OtherRun, OtherWidth, WrongGame};

        let advice = match refusal {
            OtherRun { .. } | OtherWidth { .. } | WrongGame { .. } => FOR_OTHER_FLAGS,
            _ => FOR_DAMAGE,
        };
        in_file(self.file.path().display(), format!("{refusal}; {advice}"))
    }

    /// Call it once the weights are safe. A checkpoint that is already gone, or must stay, is then no
    /// failure.
    pub(super) fn remove(self) {
        let _ = fs::remove_file(self.file.path());
    }
}

/// Where the settings start in a `file`, and their flags. Their length isn't stored, so each `[` is tried.
fn find_settings(file: &[u8]) -> Option<(usize, Vec<String>)> {
    let mut starts = (0..file.len()).rev().filter(|&start| file[start] == b'[');
    starts.find_map(|start| Some((start, as_flags(&file[start..])?)))
}

/// The flags that give these stored `settings`, each with its value.
fn as_flags(settings: &[u8]) -> Option<Vec<String>> {
    let mut values = serde_json::Deserializer::from_slice(settings).into_iter();
    let (rules, against, from): (Option<RuleFields>, Vec<String>, Option<String>) =
        values.next()?.ok()?;
    let learning_rate: Option<f32> = match &settings[values.byte_offset()..] {
        [] => None,
        rest => serde_json::from_slice(rest).ok()?,
    };

    let mut flags = Vec::new();
    for (field, value) in rules.unwrap_or_default() {
        let value = value.as_str().map_or_else(|| value.to_string(), String::from);
        flags.push(format!("--{} {value}", flag_name(&field)));
    }
    flags.extend(against.iter().map(|bot| format!("--against {bot}")));
    flags.extend(from.map(|path| format!("--from {path}")));
    flags.extend(learning_rate.map(|rate| format!("--learning-rate {rate}")));
    Some(flags)
}
