//! The bytes and the text of a file, and the lines of a stream.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use super::in_file;
use crate::Result;

/// Several times the longest record that a game can make.
const LARGEST_FILE_MIB: u64 = 16;
pub(crate) const LARGEST_FILE: u64 = LARGEST_FILE_MIB << 20;
const LONGEST_LINE: usize = 64 << 10;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// `path` with a leading `~` as the home directory, where no shell has seen to that.
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// The bytes of a file, or of standard input for `-`.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes =
        read_up_to(LARGEST_FILE + 1, path).map_err(|error| in_file(path.display(), error))?;
    if bytes.len() as u64 > LARGEST_FILE {
        let error = format!("the file is larger than {LARGEST_FILE_MIB} MiB");
        return Err(in_file(path.display(), error));
    }
    Ok(bytes)
}

fn read_up_to(limit: u64, path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(expand_home(path))?)
    };
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file, or of standard input for `-`. It is UTF-8, unless a byte-order mark says
/// that it is UTF-16.
pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    let problem = if bytes.starts_with(b"CARDSNET") {
        "this is a network's weights, not a game"
    } else if bytes.starts_with(b"CARDSRUN") {
        "this is a trainer's checkpoint, not a game"
    } else if has_errors || text.contains('\0') {
        "the file is not UTF-8 text, nor UTF-16 with a byte-order mark: save it as UTF-8"
    } else {
        return Ok(text.into_owned());
    };
    Err(in_file(path.display(), problem))
}

/// A line of input without the space round it, or why it was passed over.
pub(crate) type Line = Result<String, String>;

/// The next line, or `None` at the end of input. An overlong one is skipped without being kept.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {LONGEST_LINE} bytes"))));
    }
    let line = match String::from_utf8(bytes) {
        Ok(line) => Ok(line.trim_start_matches(BYTE_ORDER_MARK).trim().to_owned()),
        Err(_) => Err("the line is not UTF-8".to_owned()),
    };
    Ok(Some(line))
}
