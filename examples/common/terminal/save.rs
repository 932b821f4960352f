//! Saving without ever overwriting.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::{Playable, Result, expand_home};

/// Saves a game for `example`, and says how to go on with it or why it wasn't saved.
pub fn save<G: Playable>(example: &str, game: &impl Serialize, name: &str) -> String {
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(name);
    let wanted = if unquoted.is_empty() {
        Path::new(G::NAME).with_extension("json")
    } else {
        expand_home(Path::new(unquoted))
    };
    match write(game, wanted) {
        Ok(path) => format!(
            "Saved. Go on later with:\n  cargo run --release --example {example} -- --resume {}",
            for_shell(&path)
        ),
        Err(error) => format!("Not saved: {error}"),
    }
}

/// `path` as one argument that isn't taken for a flag.
fn for_shell(path: &Path) -> String {
    let text = path.display().to_string();
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    if text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Writes to `wanted`, or to that name with a number added if the file exists.
fn write(game: &impl Serialize, wanted: PathBuf) -> Result<PathBuf> {
    let text = serde_json::to_string(game)? + "\n";
    if wanted.is_dir() {
        return Err(format!("{} is a directory", wanted.display()).into());
    }
    for path in
        std::iter::once(wanted.clone()).chain((2..10_000).map(|number| numbered(&wanted, number)))
    {
        let written = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            Err(error) => Err(error),
            // Half a save is of no use, and the file is our own.
            Ok(mut file) => file
                .write_all(text.as_bytes())
                .and_then(|()| file.sync_all())
                .inspect_err(|_| drop(fs::remove_file(&path))),
        };
        written.map_err(|error| format!("{}: {error}", path.display()))?;
        return Ok(path);
    }
    Err(format!("{} and all its numbered names are taken", wanted.display()).into())
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension =
        path.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
    path.with_file_name(format!("{stem}-{number}{extension}"))
}
