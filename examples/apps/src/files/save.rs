//! Saving a game under the name that a player has typed.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{create_under_free_name, expand_home};
use crate::Result;

/// Saves `game` as JSON in a new file, and returns the file's name as an argument for a shell.
///
/// The file is named as the player `typed` it, or `default_name` if they typed nothing.
pub(crate) fn save(game: &impl Serialize, typed: &str, default_name: &str) -> Result<String> {
    let wanted = match without_quotes(typed) {
        "" => PathBuf::from(default_name),
        name => expand_home(Path::new(name)),
    };
    if wanted.is_dir() {
        return Err(format!("{} is a directory", wanted.display()).into());
    }
    let text = serde_json::to_string(game)? + "\n";
    let path = create_under_free_name(&wanted, text.as_bytes())?;

    let name = path.to_string_lossy();
    // A name with a dash in front would be taken for a flag.
    let prefix = if name.starts_with('-') { "./" } else { "" };
    Ok(shlex::try_quote(&format!("{prefix}{name}"))?.into_owned())
}

fn without_quotes(name: &str) -> &str {
    let between = |quote: char| name.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or(between('\'')).unwrap_or(name)
}
