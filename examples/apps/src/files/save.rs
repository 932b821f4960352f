//! Saving without ever overwriting.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{expand_home, in_file};
use crate::Result;

/// A name that is taken gets a number, up to this one.
const HIGHEST_NUMBER: u32 = 9999;

/// Saves `game` as JSON in a new file, and returns the file's name as an argument for a shell.
///
/// The file is named as the player `typed` it, or `default_name` if they typed nothing.
pub(crate) fn save(game: &impl Serialize, typed: &str, default_name: &str) -> Result<String> {
    let wanted = match without_quotes(typed) {
        "" => PathBuf::from(default_name),
        name => expand_home(Path::new(name)),
    };
    let path = write_under_free_name(&wanted, &(serde_json::to_string(game)? + "\n"))?;

    let name = path.to_string_lossy();
    // A name with a dash in front would be taken for a flag.
    let prefix = if name.starts_with('-') { "./" } else { "" };
    Ok(shlex::try_quote(&format!("{prefix}{name}"))?.into_owned())
}

fn without_quotes(name: &str) -> &str {
    let between = |quote: char| name.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or(between('\'')).unwrap_or(name)
}

/// Writes to `wanted`, or to that name with a number added if the file exists.
fn write_under_free_name(wanted: &Path, text: &str) -> Result<PathBuf> {
    if wanted.is_dir() {
        return Err(format!("{} is a directory", wanted.display()).into());
    }
    for number in 1..=HIGHEST_NUMBER {
        let path = if number == 1 { wanted.to_owned() } else { numbered(wanted, number) };
        match write_new(&path, text) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(in_file(path.display(), error)),
        }
    }
    Err(format!("{} and all its numbered names are taken", wanted.display()).into())
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    if written.is_err() {
        // Half a save is of no use, and the file is our own.
        let _ = fs::remove_file(path);
    }
    written
}

/// Such as `scout-2.json` for `scout.json`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
