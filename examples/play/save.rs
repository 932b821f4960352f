//! Saving without ever overwriting.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use cards_core::Record;
use cards_examples::{Playable, Result};

/// Writes `record` to `name`, or to `name` with a number added if that file exists.
pub(crate) fn save<G: Playable>(record: &Record<G>, name: &str) -> Result<PathBuf> {
    let text = serde_json::to_string(record)? + "\n";
    let wanted =
        if name.is_empty() { Path::new(G::NAME).with_extension("json") } else { name.into() };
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
