//! Reading files and lines as people make them, without trusting their size.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use crate::Result;

/// Several times the longest record that a game can make.
const LARGEST_FILE: u64 = 16 << 20;
const LONGEST_LINE: u64 = 64 << 10;

/// `path` with a leading `~` as the home directory, where no shell has seen to that.
pub fn expand_home(path: &Path) -> PathBuf {
    let rest = path.strip_prefix("~").ok();
    std::env::home_dir().zip(rest).map_or_else(|| path.into(), |(home, rest)| home.join(rest))
}

/// The bytes of a file, or of standard input for `-`.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(expand_home(path))?)
        };
        let mut bytes = Vec::new();
        if source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
            return Err(format!("the file is larger than {} MiB", LARGEST_FILE >> 20).into());
        }
        Ok(bytes)
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// The text of a file, or of standard input for `-`. It may be UTF-8 or UTF-16, and may have a
/// byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    let read = || -> Result<String> {
        match bytes.get(..8) {
            Some(b"CARDSNET") => return Err("this is a network's weights, not a game".into()),
            Some(b"CARDSRUN") => return Err("this is a trainer's checkpoint, not a game".into()),
            _ => {}
        }
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
                .ok()
        };
        let text = match bytes[..] {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
            _ => String::from_utf8(bytes).ok(),
        };
        Ok(text
            .ok_or("the file is not UTF-8 or UTF-16 text")?
            .trim_start_matches('\u{FEFF}')
            .to_owned())
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// A line of input without the space round it, or why it was passed over.
pub type Line = std::result::Result<String, String>;

/// The next line, or `None` at the end of input. An overlong one is skipped without being kept.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let read = input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)?;
    if read as u64 > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {LONGEST_LINE} bytes"))));
    }
    let line = String::from_utf8(bytes).map_err(|_| "the line is not UTF-8".to_owned());
    Ok((read > 0).then(|| line.map(|line| line.trim_start_matches('\u{FEFF}').trim().to_owned())))
}
